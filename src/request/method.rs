//! How to search.

use std::time::Duration;

use super::algorithms::{Implied, SamplingOptions, TUPLES};
use super::declaration::{option, switch};
use super::group::{options, refuse};
use super::{Group, Reader};
use crate::error::Error;
use crate::eval::{Zero, split_label};
use crate::game::{HeapGame, LineGame, Tree};
use crate::input::Spelling;
use crate::keywords::Keyword;
use crate::keywords::keywords;
use crate::limits::Watch;
use crate::messages::command as say;
use crate::players::Playable;
use crate::score::Score;
use crate::search::{Algorithm, CutRule, Order, Preset, Returns, RootWindow, Settings};
use crate::trace::{Position, Trace};
use crate::world::Context;

keywords! {
    pub(crate) enum Switch {
        On = "on",
        Off = "off",
    }
}

keywords! {
    /// An algorithm as it is asked for.
    pub(crate) enum Named {
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Negamax = "negamax",
        NegamaxAlphaBeta = "negamax-alphabeta",
        Expectimax = "expectimax",
        Expectiminimax = "expectiminimax",
        MaxN = "maxn",
        Mcts = "mcts",
    }
}

impl Named {
    pub(crate) fn algorithm(self) -> Algorithm {
        match self {
            Named::Minimax | Named::Expectimax | Named::Expectiminimax => Algorithm::Minimax,
            Named::MaxN | Named::Mcts => Algorithm::Minimax,
            Named::AlphaBeta => Algorithm::AlphaBeta,
            Named::Negamax => Algorithm::Negamax,
            Named::NegamaxAlphaBeta => Algorithm::NegamaxAlphaBeta,
        }
    }
}

options! {
    struct TimeLimit under "Limits" {
        /// Give up after this long, with exit status 3: 10, 0.5, 200ms, 5m
        time_limit: Option<Duration> = option("time-limit", "SECONDS")
            .under("Limits")
            .brief("Give up after this long: 10, 200ms, 5m"),
    }
}

impl TimeLimit {
    pub(crate) fn watch(&self, context: &Context) -> Watch {
        context.world.watch(self.time_limit)
    }
}

options! {
    struct MethodOptions under "Search" {
        /// Plies to search, or full [default: 2 on a board, otherwise full]
        depth: Option<String> = option("depth", "N").brief("Plies to search, or full"),
        /// The algorithm [default: minimax]
        algorithm: Option<Named> = option("algorithm", "ALGORITHM")
            .brief("minimax, alphabeta, expectimax, maxn, mcts")
            .only_if(|it| it.shows_search),
        /// A course's conventions; a flag beside it wins [default: galo on a board, otherwise aima]
        preset: Option<Preset> = option("preset", "PRESET"),
        /// galo, open-lines, aima, cells, zero, a formula such as "3*x2 + x1 - o1", or exec:COMMAND
        eval: Option<String> = option("eval", "NAME")
            .brief(r#"galo, aima, cells, or a formula: "3*x2 - o1""#),
        /// Drop siblings that are rotations or mirror images of each other [default: on]
        symmetry: Option<Switch> = option("symmetry", "SYMMETRY"),
        /// The order in which children are searched
        order: Option<Order> = option("order", "ORDER")
            .only_if(|it| it.shows_search),
        /// Reuse the value of a position that is reached again
        transpositions: bool = switch("transpositions")
            .only_if(|it| it.shows_search),
        /// Search each depth in turn, up to --depth
        deepen: bool = switch("deepen")
            .only_if(|it| it.shows_search),
        /// A win's score [default: 1000, or more if an estimate could reach that]
        win: Option<String> = option("win", "N"),
        /// Take one off a win for each ply from the root
        quickest: bool = switch("quickest"),
        /// Cut at ≥ β and ≤ α, or only at > and <
        cut: Option<CutRule> = option("cut", "CUT").under(CUTS)
            .only_if(|it| it.shows_search),
        /// A node returns its best child; or starts from α or β; or also stays inside the window
        returns: Option<Returns> = option("returns", "RETURNS").under(CUTS)
            .only_if(|it| it.shows_search),
        /// With off, a child inherits only its parent's own best so far [default: on]
        deep_cuts: Option<Switch> = option("deep-cuts", "DEEP_CUTS").under(CUTS)
            .only_if(|it| it.shows_search),
        /// The root's α and β; inf is allowed
        window: Option<String> = option("window", "A,B").under(CUTS),
        /// Known limits on the leaves, which allow more cuts; inf is allowed. With none, no cut crosses a chance node
        leaf_range: Option<String> = option("leaf-range", "LO,HI").under(CUTS),
        /// What the entries of each tuple add up to, which may allow cuts
        sum: Option<String> = option("sum", "S").under(TUPLES).only_if(|it| !it.is_transcript),
        sampling: SamplingOptions,
        implied: Implied,
        /// The most nodes to record [default: 2000000]
        max_nodes: Option<usize> = option("max-nodes", "N").under("Limits"),
        time_limit: TimeLimit,
    }
}

pub(crate) const CUTS: &str = "Cuts (each implies --algorithm alphabeta)";

fn pair(flag: &str, text: Option<&str>) -> Result<Option<(Score, Score)>, Error> {
    let read = |text: &str| match text
        .trim_matches(['[', ']', '(', ')', ' '])
        .split([',', ';'])
        .collect::<Vec<_>>()[..]
    {
        [low, high] => Ok((low.parse()?, high.parse()?)),
        _ => Err(Error::input(say::needs_pair(text))),
    };
    text.map(read).transpose().map_err(|error| error.within(flag))
}

fn is_none(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("none")
}

impl MethodOptions {
    /// The first option about cuts that was given.
    fn about_cuts(&self) -> Option<String> {
        let mut given = self.given().into_iter().map(|(option, _)| option);
        given.find(|option| option.heading == CUTS).map(|option| option.label())
    }

    pub(super) fn is_expectimax(&self) -> bool {
        self.algorithm == Some(Named::Expectimax)
    }

    pub(super) fn leaf_range(&self) -> Result<Option<(Score, Score)>, Error> {
        pair("--leaf-range", self.leaf_range.as_deref().filter(|text| !is_none(text)))
    }

    /// `--depth`, if it was given; `Some(None)` is `full`.
    pub(crate) fn depth(&self) -> Result<Option<Option<u32>>, Error> {
        let read = |text: &str| match text.trim() {
            full if full.eq_ignore_ascii_case("full") => Ok(None),
            number => number.parse().map(Some).map_err(|_| Error::input(say::bad_depth(text))),
        };
        self.depth.as_deref().map(read).transpose()
    }

    /// The same options with each convention that a search took from a default written out.
    pub(crate) fn settled(&self, trace: &Trace) -> MethodOptions {
        let (mut all, rules) = (self.clone(), trace.rules());
        let (settings, switch) =
            (&rules.settings, |is_on| if is_on { Switch::On } else { Switch::Off });
        if !rules.is_two_sided() {
            all.algorithm = Some(if trace.trials().is_some() { Named::Mcts } else { Named::MaxN });
            return all;
        }
        all.preset = Some(settings.course);
        all.algorithm = all.algorithm.or(Named::from_keyword(settings.algorithm.keyword()));
        all.depth = Some(settings.depth.map_or("full".into(), |depth| depth.to_string()));
        all.order = Some(settings.order);
        if let Some(win) = &rules.win {
            all.symmetry = Some(switch(settings.symmetry));
            all.win = Some(win.to_string());
        }
        if rules.prunes() {
            all.cut = Some(settings.cut);
            all.returns = Some(settings.returns);
            all.deep_cuts = Some(switch(settings.deep_cuts));
            all.window = Some(format!("{},{}", rules.window.alpha, rules.window.beta));
        }
        all
    }

    /// Changes the settings that were given, and no others.
    pub(super) fn change(&self, settings: &mut Settings) -> Result<(), Error> {
        let is_on = |switch: Switch| switch == Switch::On;
        settings.depth = self.depth()?.unwrap_or(settings.depth);
        settings.deepen |= self.deepen;
        settings.algorithm = self.algorithm.map_or(settings.algorithm, Named::algorithm);
        settings.symmetry = self.symmetry.map_or(settings.symmetry, is_on);
        settings.transpositions |= self.transpositions;
        settings.order = self.order.unwrap_or(settings.order);
        settings.cut = self.cut.unwrap_or(settings.cut);
        settings.returns = self.returns.unwrap_or(settings.returns);
        settings.deep_cuts = self.deep_cuts.map_or(settings.deep_cuts, is_on);
        if let Some((alpha, beta)) = pair("--window", self.window.as_deref())? {
            settings.window = RootWindow::Between(alpha, beta);
        }
        if let Some(text) = &self.leaf_range {
            settings.leaf_range = self.leaf_range()?;
            settings.chance_cuts = !is_none(text);
        }
        if let Some(win) = &self.win {
            settings.win = Some(win.parse().map_err(|error: Error| error.within("--win"))?);
        }
        settings.quickest |= self.quickest;
        settings.max_nodes = self.max_nodes.unwrap_or(settings.max_nodes);
        Ok(())
    }

    /// The position with its evaluation, and the settings with this kind of game's defaults.
    pub(super) fn apply(
        &self,
        given: &Position,
        spelling: Spelling,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let on_board = given.parts::<LineGame>().is_some();
        let preset = self.preset.unwrap_or(if on_board { Preset::Galo } else { Preset::Aima });
        let mut settings = Settings {
            depth: (on_board && preset != Preset::Plain).then_some(2),
            watch: self.time_limit.watch(context),
            ..Settings::preset(preset)
        };
        // A win of 1 would not outrank an estimate, and leaves nothing to count down from.
        if self.eval.is_some() && self.depth()?.flatten().is_some() || self.quickest {
            settings.win = None;
        }
        let about_cuts = self.about_cuts();
        if about_cuts.is_some() || self.implied.has_cuts {
            settings.algorithm = Algorithm::AlphaBeta;
        }
        settings.chance_cuts = !self.implied.is_from_first_record;
        self.change(&mut settings)?;
        if self.choose_other(given, &mut settings, context)? {
            return Ok((given.clone(), settings));
        }
        if let Some(flag) = about_cuts
            && !settings.algorithm.prunes()
        {
            return Err(Error::input(say::needs_cuts(flag)));
        }
        let reader = Reader::new(spelling, settings.watch.clone(), context);
        Ok((self.evaluated(given, preset, &reader)?, settings))
    }

    fn searchable<G: Playable>(
        &self,
        (game, state): (&G, &G::State),
        default: &str,
        reader: &Reader,
    ) -> Result<Position, Error> {
        let formula = reader.evaluation(self.eval.as_deref().unwrap_or(default), game, &[]);
        let mut formula = formula.map_err(|error| error.within("--eval"))?;
        if self.symmetry == Some(Switch::On) {
            formula = formula.trusted_with_symmetry();
        }
        Ok(game.searchable(&formula, state))
    }

    fn evaluated(
        &self,
        given: &Position,
        preset: Preset,
        reader: &Reader,
    ) -> Result<Position, Error> {
        if let Some(parts) = given.parts::<LineGame>() {
            let default = match preset {
                Preset::Galo => "galo",
                Preset::Aima | Preset::Cs188 => "aima",
                Preset::Plain => "zero",
            };
            return self.searchable(parts, default, reader);
        }
        if let Some(parts) = given.parts::<HeapGame>() {
            return self.searchable(parts, HeapGame::EVALUATION, reader);
        }
        let eval = self.eval.as_deref();
        let other_eval =
            eval.is_some_and(|name| !split_label(name).1.trim().eq_ignore_ascii_case("zero"));
        let flags =
            [("--win", self.win.is_some()), ("--quickest", self.quickest), ("--eval", other_eval)];
        refuse(&flags, say::not_for_trees)?;
        Ok(match given.parts::<Tree>() {
            Some((tree, _)) if eval.is_some() => Position::start(tree.clone(), Zero),
            _ => given.clone(),
        })
    }
}
