//! How to search.

use std::time::Duration;

use clap::Args;

use super::problem::refuse;
use super::{Problem, flag, keyword, switch};
use crate::cli::context::Context;
use crate::error::Error;
use crate::eval::{Formula, Zero, split_label};

use crate::keywords::keywords;
use crate::limits::Watch;
use crate::messages::command as say;
use crate::score::Score;
use crate::search::{Algorithm, CutRule, Order, Preset, Returns, RootWindow, Settings};
use crate::trace::Position;

keywords! {
    enum Switch {
        On = "on",
        Off = "off",
    }
}

keywords! {
    /// An algorithm as it is asked for.
    pub(in crate::cli) enum Named {
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Negamax = "negamax",
        NegamaxAlphaBeta = "negamax-alphabeta",
        Expectimax = "expectimax",
    }
}

impl Named {
    pub(in crate::cli) fn algorithm(self) -> Algorithm {
        match self {
            Named::Minimax | Named::Expectimax => Algorithm::Minimax,
            Named::AlphaBeta => Algorithm::AlphaBeta,
            Named::Negamax => Algorithm::Negamax,
            Named::NegamaxAlphaBeta => Algorithm::NegamaxAlphaBeta,
        }
    }
}

#[derive(Args, Clone, Default)]
pub(in crate::cli) struct TimeLimit {
    /// Give up after this long, with exit status 3: 10, 0.5, 200ms, 5m
    #[arg(long, value_name = "SECONDS", value_parser = duration, help_heading = "Limits")]
    time_limit: Option<Duration>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("min", 60.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units.into_iter().find_map(|(unit, size)| {
        Some(text.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * size)
    });
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a time such as 10, 0.5 or 200ms")
}

impl TimeLimit {
    pub(in crate::cli) const PARSER: fn(&str) -> Result<Duration, &'static str> = duration;

    pub(in crate::cli) fn watch(&self, context: &Context) -> Watch {
        let watch = context.watch.clone();
        match self.time_limit {
            Some(limit) => watch.with_time_limit(limit.saturating_sub(context.started.elapsed())),
            None => watch,
        }
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Search")]
pub(in crate::cli) struct MethodArgs {
    /// Plies to search, or full [default: 2 on a board, otherwise full]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) depth: Option<String>,
    /// The algorithm [default: minimax]
    #[arg(long, value_parser = keyword::<Named>())]
    pub(in crate::cli) algorithm: Option<Named>,
    /// A course's conventions; a flag beside it wins [default: galo on a board, otherwise aima]
    #[arg(long, value_parser = keyword::<Preset>())]
    preset: Option<Preset>,
    /// galo, open-lines, aima, cells, zero, or a formula such as "3*x2 + x1 - o1"
    #[arg(long, value_name = "NAME")]
    eval: Option<String>,
    /// Drop siblings that are rotations or mirror images of each other [default: on]
    #[arg(long, value_parser = keyword::<Switch>())]
    symmetry: Option<Switch>,
    /// The order in which children are searched
    #[arg(long, value_parser = keyword::<Order>())]
    order: Option<Order>,
    /// Reuse the value of a position that is reached again
    #[arg(long)]
    transpositions: bool,
    /// Search each depth in turn, up to --depth
    #[arg(long)]
    deepen: bool,
    /// A win's score [default: 1000, or more if an estimate could reach that]
    #[arg(long, value_name = "N")]
    win: Option<String>,
    /// Take one off a win for each ply from the root
    #[arg(long)]
    quickest: bool,

    /// Cut at ≥ β and ≤ α, or only at > and <
    #[arg(long, value_parser = keyword::<CutRule>(), help_heading = CUTS)]
    cut: Option<CutRule>,
    /// A node returns its best child; or starts from α or β; or also stays inside the window
    #[arg(long, value_parser = keyword::<Returns>(), help_heading = CUTS)]
    returns: Option<Returns>,
    /// With off, a child inherits only its parent's own best so far [default: on]
    #[arg(long, value_parser = keyword::<Switch>(), help_heading = CUTS)]
    deep_cuts: Option<Switch>,
    /// The root's α and β; inf is allowed
    #[arg(long, value_name = "A,B", help_heading = CUTS)]
    window: Option<String>,
    /// Known limits on the leaves, which allow cuts at chance nodes
    #[arg(long, value_name = "LO,HI", help_heading = CUTS)]
    leaf_range: Option<String>,

    /// The most nodes to record [default: 2000000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub(in crate::cli) max_nodes: Option<usize>,
    #[command(flatten)]
    time_limit: TimeLimit,
}

const CUTS: &str = "Cuts (each implies --algorithm alphabeta)";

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

impl MethodArgs {
    fn cut_flags(&self) -> [(&'static str, bool); 5] {
        [
            ("--cut", self.cut.is_some()),
            ("--returns", self.returns.is_some()),
            ("--deep-cuts", self.deep_cuts.is_some()),
            ("--window", self.window.is_some()),
            ("--leaf-range", self.leaf_range.is_some()),
        ]
    }

    pub(super) fn is_expectimax(&self) -> bool {
        self.algorithm == Some(Named::Expectimax)
    }

    /// `--depth`, if it was given; `Some(None)` is `full`.
    pub(in crate::cli) fn depth(&self) -> Result<Option<Option<u32>>, Error> {
        let read = |text: &str| match text.trim() {
            full if full.eq_ignore_ascii_case("full") => Ok(None),
            number => number.parse().map(Some).map_err(|_| Error::input(say::bad_depth(text))),
        };
        self.depth.as_deref().map(read).transpose()
    }

    pub(in crate::cli) fn apply(
        &self,
        problem: &Problem,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let on_board = matches!(problem, Problem::Line(..));
        let preset = self.preset.unwrap_or(if on_board { Preset::Galo } else { Preset::Aima });
        let base = Settings::preset(preset);
        let implied = if self.cut_flags().iter().any(|flag| flag.1) {
            Algorithm::AlphaBeta
        } else {
            base.algorithm
        };
        let settings = Settings {
            depth: self.depth()?.unwrap_or(on_board.then_some(2)),
            deepen: self.deepen,
            algorithm: self.algorithm.map_or(implied, Named::algorithm),
            symmetry: self.symmetry != Some(Switch::Off),
            transpositions: self.transpositions,
            order: self.order.unwrap_or(base.order),
            cut: self.cut.unwrap_or(base.cut),
            returns: self.returns.unwrap_or(base.returns),
            deep_cuts: self.deep_cuts != Some(Switch::Off),
            window: pair("--window", self.window.as_deref())?
                .map_or(base.window, |(alpha, beta)| RootWindow::Between(alpha, beta)),
            leaf_range: pair("--leaf-range", self.leaf_range.as_deref())?,
            win: self
                .win
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(|error: Error| error.within("--win"))?,
            quickest: self.quickest,
            max_nodes: self.max_nodes.unwrap_or(base.max_nodes),
            watch: self.time_limit.watch(context),
            course: preset,
            fresh_windows: false,
        };
        if !settings.algorithm.prunes() {
            refuse(&self.cut_flags(), say::needs_cuts)?;
        }
        let (eval, named) = (self.eval.as_deref(), |error: Error| error.within("--eval"));
        let position = match problem {
            Problem::Line(game, board) => {
                let default = if preset == Preset::Galo { "galo" } else { "aima" };
                Position::new(
                    game.clone(),
                    Formula::new(eval.unwrap_or(default), game).map_err(named)?,
                    *board,
                )
            }
            Problem::Heap(game, heaps) => Position::new(
                game.clone(),
                Formula::without_board(eval.unwrap_or("zero")).map_err(named)?,
                heaps.clone(),
            ),
            Problem::Tree(tree) => {
                let other_eval = eval
                    .is_some_and(|name| !split_label(name).1.trim().eq_ignore_ascii_case("zero"));
                refuse(
                    &[
                        ("--win", self.win.is_some()),
                        ("--quickest", self.quickest),
                        ("--eval", other_eval),
                    ],
                    say::not_for_trees,
                )?;

                if eval.is_some() {
                    Position::start(tree.clone(), Zero)
                } else {
                    Position::of_tree(tree.clone())
                }
            }
        };
        Ok((position, settings))
    }

    pub(super) fn command_line(&self) -> Vec<String> {
        [
            flag("depth", self.depth.as_ref()),
            flag("algorithm", self.algorithm),
            flag("preset", self.preset),
            flag("eval", self.eval.as_ref()),
            flag("symmetry", self.symmetry),
            flag("order", self.order),
            switch("transpositions", self.transpositions),
            switch("deepen", self.deepen),
            flag("win", self.win.as_ref()),
            switch("quickest", self.quickest),
            flag("cut", self.cut),
            flag("returns", self.returns),
            flag("deep-cuts", self.deep_cuts),
            flag("window", self.window.as_ref()),
            flag("leaf-range", self.leaf_range.as_ref()),
        ]
        .concat()
    }
}
