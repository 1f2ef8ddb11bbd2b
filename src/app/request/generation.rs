//! What exercise to generate.

use super::declaration::{option, switch};
use super::group::{options, refuse};
use super::values::UpTo;
use super::{SearchOptions, range};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{command, exercise as say, help, monte_carlo, payoffs};
use crate::base::score::Score;
use crate::course::{Constraints, Draft, Generator, LeafKind, Shape, with_unknowns};
use crate::game::Seat;
use crate::input::Notation;
use crate::search::Algorithm;
use crate::search::trace::Trace;
use std::ops::RangeInclusive;

options! {
    struct GenerationOptions under Generated {
        seed: Option<u64> = option("seed", "N", help::generation_seed)
            .brief(help::generation_seed_brief)
            .only_if(|it| it.is_random),
        values: Option<String> = option("values", "RANGE", help::values).brief(help::values_brief),
        uneven: bool = switch("uneven", help::uneven),
        chance: bool = switch("chance", help::chance).excludes(&["levels"]),
        players: Option<UpTo<9>> = option("players", "N", help::generation_players),
        unknowns: Option<UpTo<6>> = option("unknowns", "N", help::unknowns).excludes(&["players"]),
        plies: Option<usize> = option("plies", "N", help::generation_plies),
        min_cuts: Option<u64> = option("min-cuts", "N", help::min_cuts),
        deep_cut: bool = switch("deep-cut", help::deep_cut),
        unique_best: bool = switch("unique-best", help::unique_best),
        no_ties: bool = switch("no-ties", help::no_ties),
        undecided: bool = switch("undecided", help::undecided),
    }
}

/// A source of exercises, each as the flags that give it again.
pub(crate) struct Exercises {
    generator: Generator,
    flags: SearchOptions,
    pub(crate) seed: u64,
    /// How many leaves of each tree are made unknown.
    unknowns: usize,
}

impl GenerationOptions {
    fn tree_flags(&self) -> [(&'static str, bool); 5] {
        [
            ("--unknowns", self.unknowns.is_some()),
            ("--values", self.values.is_some()),
            ("--uneven", self.uneven),
            ("--chance", self.chance),
            ("--players", self.players.is_some()),
        ]
    }

    fn constraint_flags(&self) -> [(&'static str, bool); 5] {
        [
            ("--undecided", self.undecided),
            ("--min-cuts", self.min_cuts.is_some()),
            ("--deep-cut", self.deep_cut),
            ("--unique-best", self.unique_best),
            ("--no-ties", self.no_ties),
        ]
    }

    pub(crate) fn generates(&self, search: &SearchOptions) -> bool {
        !search.problem.is_given() || self.plies.is_some()
    }

    /// The source of exercises, unless `search` gives one itself.
    pub(crate) fn exercises(
        &self,
        search: &SearchOptions,
        context: &Context,
    ) -> Result<Option<Exercises>, Error> {
        if !self.generates(search) {
            refuse(
                &[&self.tree_flags()[..], &self.constraint_flags()].concat(),
                say::only_generated,
            )?;
            return Ok(None);
        }
        let mut flags = search.clone();
        let default = match &flags.method {
            method if method.is_sampling() => Algorithm::MonteCarlo,
            method if method.is_max_n() || self.players.is_some() => Algorithm::MaxN,
            _ => Algorithm::AlphaBeta,
        };
        let is_two_sided = flags.method.algorithm.get_or_insert(default).is_two_sided();
        if !is_two_sided {
            refuse(
                &[
                    ("--deep-cut", self.deep_cut),
                    ("--no-ties", self.no_ties),
                    ("--unknowns", self.unknowns.is_some()),
                ],
                command::only_two_sided,
            )?;
        }
        let is_game = self.plies.is_some() || search.problem.game.game.is_some();
        refuse(
            &[("--undecided", self.undecided && !is_game)],
            crate::base::messages::marks::only_generated_games,
        )?;
        let mut constraints = Constraints {
            min_cuts: self.min_cuts.unwrap_or(0),
            deep_cut: self.deep_cut,
            unique_best: self.unique_best,
            no_ties: self.no_ties,
            no_quick_end: false,
            undecided: self.undecided,
            has_window: flags.method.window.is_some(),
        };
        let shape = if is_game {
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
            if flags.method.is_sampling() {
                return Err(Error::input(monte_carlo::not_by_hand()));
            }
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
            let asked = self
                .tree_flags()
                .iter()
                .filter(|flag| !["--unknowns", "--players"].contains(&flag.0))
                .chain(&self.constraint_flags())
                .any(|flag| flag.1);
            if !shaped && !asked {
                constraints.unique_best = true;
                constraints.min_cuts = if flags.method.algorithm.is_some_and(|named| named.prunes())
                {
                    2
                } else if flags.method.sum.is_some() {
                    1
                } else {
                    0
                };
            }
            self.tree_shape(&mut flags)?
        };
        let seed = context.seed_or_new(self.seed);
        let unknowns = self.unknowns.map_or(0, |count| count.0 as usize);
        Ok(Some(Exercises {
            generator: Generator::new(shape, constraints, seed),
            flags,
            seed,
            unknowns,
        }))
    }

    /// Takes the flags that give a tree's shape, and leaves those that its search needs.
    fn tree_shape(&self, flags: &mut SearchOptions) -> Result<Shape, Error> {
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
        let leaf_kind = self.leaf_kind(flags)?;
        let default = match leaf_kind {
            Some(LeafKind::Counts(_)) => 2,
            _ if self.deep_cut => 4,
            _ => 3,
        };
        let depth = flags.method.depth()?.unwrap_or(Some(default.max(branching.len() as u32)));
        flags.method.depth = None;
        if self.chance {
            let players = match leaf_kind {
                Some(LeafKind::Tuples { players, .. }) => {
                    (0..players).map(Seat::of_player).collect()
                }
                _ => vec![Seat::Max, Seat::Min],
            };
            flags.problem.levels =
                players.into_iter().flat_map(|player| [player, Seat::Chance]).collect();
        }
        Ok(Shape::Tree {
            branching,
            depth: depth
                .filter(|&depth| depth > 0)
                .ok_or_else(|| Error::input(say::needs_depth()))?,
            values: if leaf_kind.is_some() {
                Some(0..=i64::from(u32::MAX))
            } else {
                self.values()?
            },
            uneven: self.uneven,
            leaf_kind,
        })
    }

    fn values(&self) -> Result<Option<RangeInclusive<i64>>, Error> {
        self.values.as_deref().map(|text| range("--values", text)).transpose()
    }

    /// What the leaves are, if they are not numbers. It adds the flags that their search needs.
    fn leaf_kind(&self, flags: &mut SearchOptions) -> Result<Option<LeafKind>, Error> {
        let method = &mut flags.method;
        if method.is_sampling() {
            refuse(
                &[("--values", self.values.is_some()), ("--players", self.players.is_some())],
                monte_carlo::not_for_sampling,
            )?;
            method.sampling.playouts.get_or_insert_with(|| "win".into());
            return Ok(Some(LeafKind::Counts(method.sampling.credit.unwrap_or_default())));
        }
        if !method.is_max_n() {
            return refuse(&[("--players", self.players.is_some())], payoffs::needs_max_n)
                .map(|()| None);
        }
        let whole = |score: Score| {
            score.to_i64().ok_or_else(|| Error::input(payoffs::sum_out_of_reach(&score)))
        };
        let sum = method.sum()?.map(whole).transpose()?;
        let limits =
            method.leaf_range()?.and_then(|(low, high)| Some(low.to_i64()?..=high.to_i64()?));
        let values =
            self.values()?.or(limits).unwrap_or(0..=sum.filter(|&sum| sum > 0).unwrap_or(9));
        if sum.is_some() {
            method.leaf_range.get_or_insert_with(|| format!("{},{}", values.start(), values.end()));
        }
        let leaf_kind = LeafKind::Tuples {
            players: self.players.map_or(3, |count| count.0 as usize),
            values,
            sum,
        };
        leaf_kind.check().map(|()| Some(leaf_kind))
    }
}

impl Exercises {
    pub(crate) fn next(&mut self, context: &Context) -> Result<(SearchOptions, Trace), Error> {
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
        if self.unknowns == 0 {
            return Ok((flags(&draft), trace));
        }
        let flags = flags(&with_unknowns(&trace, self.unknowns, self.seed)?).about_unknowns();
        let (position, settings) = flags.resolve(context)?;
        Ok((flags, position.game().pose(position.game().rules(&settings)?)))
    }
}
