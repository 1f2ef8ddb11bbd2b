//! How to search.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::{option, switch};
use super::group::{Visitor, options, refuse};
use super::values::UpTo;
use super::{Group, Heading, Reader};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::Watch;
use crate::base::messages::{Text, command as say, help};
use crate::base::score::Score;
use crate::game::eval::{Zero, split_label};
use crate::game::{Spelling, Tree};
use crate::lab::players::Playable;
use crate::search::trace::{Position, Trace};
use crate::search::{Algorithm, Credit, CutRule, Order, Preset, Returns, RootWindow, Settings};

use std::time::Duration;

/// A game in another process is searched to its end, if that takes no more states than this.
const MOST_WITHOUT_DEPTH: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Switch {
    On,
    Off,
}

impl Keyword for Switch {}

options! {
    struct TimeLimit under Limits {
        time_limit: Option<Duration> = option("time-limit", "SECONDS", help::time_limit)
            .under(Heading::Limits)
            .brief(help::time_limit_brief),
    }
}

impl TimeLimit {
    pub(crate) fn watch(&self, context: &Context) -> Watch {
        context.world.watch(self.time_limit)
    }
}

options! {
    struct SamplingOptions under MonteCarlo {
        iterations: Option<UpTo<{ u64::MAX }>> = option("iterations", "N", help::iterations),
        explore: Option<String> = option("explore", "C", help::explore).only_if(|it| !it.is_transcript),
        credit: Option<Credit> = option("credit", "CREDIT", help::credit).only_if(|it| !it.is_transcript),
        playouts: Option<String> = option("playouts", "RESULTS", help::playouts).only_if(|it| !it.is_transcript),
    }
}

/// What a command adds to the options of its search. It has no flags of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Implied {
    /// The seed of a game's playouts, or of a random order.
    pub(crate) seed: Option<u64>,
    /// Whether alpha-beta is the default.
    pub(crate) has_cuts: bool,
    /// Whether the question is about unknown leaves.
    pub(crate) has_unknowns: bool,
    /// Whether the flags are from a set's record of version 1. Its papers numbered only unnamed
    /// leaves, and its key made no cut across chance without `--leaf-range`.
    pub(crate) is_from_first_record: bool,
}

impl Group for Implied {
    fn visit(&mut self, _: &mut Visitor) {}
}

options! {
    struct MethodOptions under Search {
        depth: Option<String> = option("depth", "N", help::method_depth).brief(help::method_depth_brief),
        algorithm: Option<Algorithm> = option("algorithm", "ALGORITHM", help::algorithm)
            .brief(help::algorithm_brief)
            .only_if(|it| it.shows_search),
        preset: Option<Preset> = option("preset", "PRESET", help::preset),
        eval: Option<String> = option("eval", "NAME", help::method_eval).for_games()
            .brief(help::method_eval_brief),
        symmetry: Option<Switch> = option("symmetry", "SYMMETRY", help::symmetry).for_games(),
        order: Option<Order> = option("order", "ORDER", help::order)
            .only_if(|it| it.shows_search),
        transpositions: bool = switch("transpositions", help::transpositions)
            .only_if(|it| it.shows_search),
        deepen: bool = switch("deepen", help::deepen)
            .only_if(|it| it.shows_search),
        win: Option<String> = option("win", "N", help::method_win).for_games(),
        quickest: bool = switch("quickest", help::quickest).for_games(),
        cut: Option<CutRule> = option("cut", "CUT", help::cut).under(Heading::Cuts)
            .only_if(|it| it.shows_search),
        returns: Option<Returns> = option("returns", "RETURNS", help::returns).under(Heading::Cuts)
            .only_if(|it| it.shows_search),
        deep_cuts: Option<Switch> = option("deep-cuts", "DEEP_CUTS", help::deep_cuts).under(Heading::Cuts)
            .only_if(|it| it.shows_search),
        window: Option<String> = option("window", "A,B", help::window).under(Heading::Cuts),
        leaf_range: Option<String> = option("leaf-range", "LO,HI", help::leaf_range).under(Heading::Cuts),
        sum: Option<String> = option("sum", "S", help::sum).under(Heading::Tuples).only_if(|it| !it.is_transcript),
        sampling: SamplingOptions,
        implied: Implied,
        max_nodes: Option<usize> = option("max-nodes", "N", help::max_nodes).under(Heading::Limits),
        time_limit: TimeLimit,
    }
}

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
    fn about_cuts(&self) -> Option<Text> {
        let mut given = self.given().into_iter().map(|(option, _)| option);
        given.find(|option| option.heading == Heading::Cuts).map(|option| option.text())
    }

    pub(super) fn is_expectimax(&self) -> bool {
        self.algorithm == Some(Algorithm::Expectimax)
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
        let mut all = self.clone();
        let rules = trace.rules();
        // Every field is named, so that a new one cannot be forgotten here.
        let Settings {
            depth,
            deepen: _,
            algorithm,
            symmetry,
            transpositions: _,
            order,
            cut,
            returns,
            deep_cuts,
            window: _,
            leaf_range: _,
            chance_cuts: _,
            win: _,
            quickest: _,
            sum: _,
            sampling: _,
            max_nodes: _,
            watch: _,
            course,
            fresh_windows: _,
        } = &rules.settings;
        let switch = |is_on| if is_on { Switch::On } else { Switch::Off };
        if !rules.is_two_sided() {
            all.algorithm = Some(*algorithm);
            return all;
        }
        all.preset = Some(*course);
        all.algorithm = all.algorithm.or(Some(*algorithm));
        all.depth = Some(depth.map_or("full".into(), |depth| depth.to_string()));
        all.order = Some(*order);
        if !trace.is_explicit_tree() {
            all.symmetry = Some(switch(*symmetry));
        }
        all.win = rules.win.as_ref().map(Score::to_string);
        if rules.prunes() {
            all.cut = Some(*cut);
            all.returns = Some(*returns);
            all.deep_cuts = Some(switch(*deep_cuts));
            all.window = Some(format!("{},{}", rules.window.alpha, rules.window.beta));
        }
        all
    }

    /// Changes the settings that were given, and no others.
    pub(super) fn change(&self, settings: &mut Settings) -> Result<(), Error> {
        let is_on = |switch: Switch| switch == Switch::On;
        settings.depth = self.depth()?.unwrap_or(settings.depth);
        settings.deepen |= self.deepen;
        settings.algorithm = self.algorithm.unwrap_or(settings.algorithm);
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

    /// The settings for a position, with its kind of game's defaults.
    fn settings(&self, given: &Position, context: &Context) -> Result<Settings, Error> {
        let on_board = given.game().on_board().is_some();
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
        settings.sampling.seed = self.implied.seed.unwrap_or(settings.sampling.seed);
        settings.chance_cuts = !self.implied.is_from_first_record;
        self.change(&mut settings)?;
        if self.choose_other(given, &mut settings, context)? {
            return Ok(settings);
        }
        if let Some(flag) = about_cuts
            && !settings.algorithm.prunes()
        {
            return Err(Error::input(say::needs_cuts(flag)));
        }
        Ok(settings)
    }

    /// A game's state with its evaluation, and the settings for it.
    pub(super) fn for_game<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        spelling: Spelling,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let given = game.shown(state);
        let mut settings = self.settings(&given, context)?;
        if !settings.algorithm.is_two_sided() {
            return Ok((game.by_sign().shown(state), settings));
        }
        if game.about().is_remote && self.depth.is_none() {
            settings.max_nodes = self.max_nodes.unwrap_or(MOST_WITHOUT_DEPTH);
        }
        let game = &if settings.win.is_some() || settings.quickest {
            game.by_sign()
        } else {
            game.clone()
        };
        let default = match settings.course {
            _ if game.on_board(state).is_none() => game.usual_evaluation(),
            Preset::Galo => "galo",
            Preset::Aima | Preset::Cs188 => "aima",
            Preset::Plain => "zero",
        };
        let reader = Reader::new(spelling, settings.watch.clone(), context);
        let formula = reader.evaluation(self.eval.as_deref().unwrap_or(default), game, &[]);
        let mut formula = formula.map_err(|error| error.within("--eval"))?;
        if self.symmetry == Some(Switch::On) {
            formula = formula.trusted_with_symmetry();
        }
        Ok((game.searchable(&formula, state), settings))
    }

    /// A tree's root with its estimates, and the settings for it.
    pub(super) fn for_tree(
        &self,
        tree: Tree,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let given = Position::of_tree(tree.clone());
        let settings = self.settings(&given, context)?;
        if !settings.algorithm.is_two_sided() {
            return Ok((given, settings));
        }
        let eval = self.eval.as_deref();
        let other_eval =
            eval.is_some_and(|name| !split_label(name).1.trim().eq_ignore_ascii_case("zero"));
        let flags =
            [("--win", self.win.is_some()), ("--quickest", self.quickest), ("--eval", other_eval)];
        refuse(&flags, say::not_for_trees)?;
        Ok((if eval.is_some() { Position::start(tree, Zero) } else { given }, settings))
    }
}
