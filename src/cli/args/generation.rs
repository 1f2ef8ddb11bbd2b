//! What exercise to generate.

use clap::Args;

use super::problem::refuse;
use super::{Named, SearchArgs, range};
use crate::cli::context::Context;
use crate::error::Error;
use crate::exercise::{Constraints, Draft, Generator, Shape};
use crate::game::Role;
use crate::input::Notation;
use crate::messages::{command, exercise as say};
use crate::trace::Trace;

#[derive(Args, Clone)]
#[command(
    next_help_heading = "Generated exercises (trees take --branching [default: 3,2] and --depth [default: 3])"
)]
pub(in crate::cli) struct GenerationArgs {
    /// The same seed always gives the same exercise [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<u64>,
    /// The leaves' range: 1-20, -9..9 [default: 1-20]
    #[arg(long, value_name = "RANGE")]
    values: Option<String>,
    /// Let some branches end early
    #[arg(long)]
    uneven: bool,
    /// Put chance between the players: --levels max,chance,min,chance
    #[arg(long, conflicts_with = "levels")]
    chance: bool,
    /// A position so many random moves into the game, instead of a tree [default with --game: 4; 2 on heaps and small boards]
    #[arg(long, value_name = "N")]
    plies: Option<usize>,
    /// At least this many cuts
    #[arg(long, value_name = "N")]
    min_cuts: Option<u64>,
    /// A cut by a limit from further up than the parent; needs --depth 4
    #[arg(long)]
    deep_cut: bool,
    /// No other move as good as the best
    #[arg(long)]
    unique_best: bool,
    /// Distinct leaves, and an answer that does not depend on --cut
    #[arg(long)]
    no_ties: bool,
}

/// A source of exercises, each as the flags that give it again.
pub(in crate::cli) struct Exercises {
    generator: Generator,
    flags: SearchArgs,
    pub(in crate::cli) seed: u64,
}

impl GenerationArgs {
    fn tree_flags(&self) -> [(&'static str, bool); 3] {
        [("--values", self.values.is_some()), ("--uneven", self.uneven), ("--chance", self.chance)]
    }

    fn constraint_flags(&self) -> [(&'static str, bool); 4] {
        [
            ("--min-cuts", self.min_cuts.is_some()),
            ("--deep-cut", self.deep_cut),
            ("--unique-best", self.unique_best),
            ("--no-ties", self.no_ties),
        ]
    }

    /// The source of exercises, unless `search` gives one itself.
    pub(in crate::cli) fn exercises(
        &self,
        search: &SearchArgs,
        context: &Context,
    ) -> Result<Option<Exercises>, Error> {
        if search.problem.is_given() && self.plies.is_none() {
            refuse(
                &[&self.tree_flags()[..], &self.constraint_flags()].concat(),
                say::only_generated,
            )?;
            return Ok(None);
        }
        let mut flags = search.clone();
        flags.method.algorithm.get_or_insert(Named::AlphaBeta);
        let mut constraints = Constraints {
            min_cuts: self.min_cuts.unwrap_or(0),
            deep_cut: self.deep_cut,
            unique_best: self.unique_best,
            no_ties: self.no_ties,
            no_quick_end: false,
        };
        let shape = if self.plies.is_some() || search.problem.game.game.is_some() {
            refuse(
                &[
                    &self.tree_flags()[..],
                    &[
                        ("--tree", search.problem.tree.is_some()),
                        ("--from", search.problem.game.restarts()),
                    ],
                ]
                .concat(),
                say::only_generated_trees,
            )?;
            let start = flags.resolve(context)?.0;
            // A fuller board has fewer moves, so its tree fits a page.
            let roomy = start.view().grid().is_some() && start.game().branches(false).len() > 6;
            constraints.no_quick_end = roomy && self.plies.is_none();
            Shape::Game { start, plies: self.plies.unwrap_or(if roomy { 4 } else { 2 }) }
        } else {
            // The default exercise is worth setting without being asked to be.
            let shaped = flags.problem.branching.is_some()
                || flags.method.depth.is_some()
                || !flags.problem.levels.is_empty();
            let asked = self.tree_flags().iter().chain(&self.constraint_flags()).any(|flag| flag.1);
            if !shaped && !asked {
                constraints.unique_best = true;
                constraints.min_cuts =
                    if flags.method.algorithm.is_some_and(|named| named.algorithm().prunes()) {
                        2
                    } else {
                        0
                    };
            }
            self.tree_shape(&mut flags)?
        };
        let seed = super::seed_or_new(self.seed, context);
        Ok(Some(Exercises { generator: Generator::new(shape, constraints, seed), flags, seed }))
    }

    /// Takes the flags that give a tree's shape, and leaves those that its search needs.
    fn tree_shape(&self, flags: &mut SearchArgs) -> Result<Shape, Error> {
        let widths = flags.problem.branching.take();
        let width = |text: &str| {
            Some(range("--branching", text)?)
                .filter(|range| *range.start() > 0)
                .ok_or_else(|| Error::input(command::bad_branching(text)))
        };
        let branching = widths
            .as_deref()
            .unwrap_or("3,2")
            .split(',')
            .map(width)
            .collect::<Result<Vec<_>, _>>()?;
        let default = if self.deep_cut { 4 } else { 3 };
        let depth = flags.method.depth()?.unwrap_or(Some(default.max(branching.len() as u32)));
        flags.method.depth = None;
        if self.chance {
            flags.problem.levels = vec![Role::Max, Role::Chance, Role::Min, Role::Chance];
        }
        Ok(Shape::Tree {
            branching,
            depth: depth
                .filter(|&depth| depth > 0)
                .ok_or_else(|| Error::input(say::needs_depth()))?,
            values: self.values.as_deref().map(|text| range("--values", text)).transpose()?,
            uneven: self.uneven,
        })
    }
}

impl Exercises {
    pub(in crate::cli) fn next(&mut self, context: &Context) -> Result<(SearchArgs, Trace), Error> {
        let flags = |draft: &Draft| {
            let mut flags = self.flags.clone();
            match draft {
                Draft::Tree(text) => flags.problem.tree = Some(text.clone()),
                Draft::Moves(moves) => flags.problem.game.extend_moves(moves),
            }
            flags
        };
        // A generated tree is what it was meant to be, whatever it looks like.
        let resolve = |draft: &Draft| {
            let mut flags = flags(draft);
            if let Draft::Tree(_) = draft {
                flags.problem.game.notation = Some(Notation::Brackets);
            }
            flags.resolve(context)
        };
        let (draft, trace) = self.generator.next(resolve)?;
        Ok((flags(&draft), trace))
    }
}
