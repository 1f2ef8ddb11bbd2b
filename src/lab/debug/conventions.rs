//! The conventions that a search may keep, and those that it is seen to.

use strum::{Display, IntoStaticStr, VariantArray};

use super::case::{Case, Node};
use super::catalogue::Place;
use super::model::Habits;
use super::subject::Run;
use super::trees::{Family, Scale, Task};
use crate::base::keywords::Keyword;
use crate::search::{CutRule, Returns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    Left,
    Right,
}

impl Keyword for Direction {}

/// The conventions that are demanded, or those that were seen. `None` is any.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Required {
    pub(crate) cut: Option<CutRule>,
    pub(crate) returns: Option<Returns>,
    pub(crate) deep_cuts: Option<bool>,
    pub(crate) order: Option<Direction>,
}

impl Required {
    /// Every right search that keeps to these conventions, the commonest first.
    pub(super) fn habits(self, family: Family) -> Vec<Habits> {
        let mut stops = vec![None];
        if family.scale == Scale::Narrow {
            stops.extend([Place::Everywhere, Place::BelowRoot, Place::Root].map(Some));
        }
        let mut all = Vec::new();
        for stops_at_win in stops {
            let plain = Habits {
                cut: None,
                returns: Returns::Soft,
                deep_cuts: true,
                stops_at_win,
                compares_limits: false,
                uses_child: false,
            };
            if family.task != Task::AlphaBeta && self.cut.is_none() {
                all.push(plain);
            }
            for cut in allowed(self.cut, CutRule::ALL) {
                for returns in allowed(self.returns, Returns::ALL) {
                    for deep_cuts in allowed(self.deep_cuts, &[true, false]) {
                        all.push(Habits { cut: Some(cut), returns, deep_cuts, ..plain });
                    }
                }
            }
        }
        all.retain(|habits| habits.cut.is_none() || !family.task.has_chance());
        all
    }

    /// What all these searches have in common.
    pub(super) fn shared_by(all: &[Habits], order: Option<Direction>) -> Required {
        let prunes = all.iter().all(|habits| habits.cut.is_some());
        Required {
            cut: only(all.iter().map(|habits| habits.cut)).flatten(),
            returns: only(all.iter().map(|habits| habits.returns)).filter(|_| prunes),
            deep_cuts: only(all.iter().map(|habits| habits.deep_cuts)).filter(|_| prunes),
            order,
        }
    }
}

fn allowed<T: Copy>(demanded: Option<T>, all: &[T]) -> Vec<T> {
    demanded.map_or(all.to_vec(), |one| vec![one])
}

/// The value, if they are all the same.
fn only<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|other| other == first).then_some(first)
}

/// The direction in which a search always went; `None` if it has an order of its own.
pub(super) fn direction(runs: &[Run]) -> Option<Direction> {
    let keeps_to = |direction: &Direction| {
        runs.iter().all(|run| {
            let paths: Vec<_> = run.scored.iter().map(|&id| run.case.root.path_to(id)).collect();
            paths.windows(2).all(|pair| (pair[0] < pair[1]) == (*direction == Direction::Left))
        })
    };
    Direction::ALL.iter().copied().find(keeps_to)
}

/// A run's tree with the children in a direction, or else in the order in which they were searched.
pub(super) fn arranged(run: &Run, direction: Option<Direction>) -> Case {
    let mut case = run.case.clone();
    // A look at an inner node, as to sort the moves, is no search of it.
    let frontier = case.frontier();
    let mut leaves = run.scored.clone();
    leaves.retain(|&id| frontier.iter().any(|end| end.id == id));
    arrange(&mut case.root, &leaves, direction);
    case
}

/// Gives the turn at which the first leaf below was scored.
fn arrange(node: &mut Node, scored: &[usize], direction: Option<Direction>) -> usize {
    let mut children = Vec::new();
    for mut child in std::mem::take(&mut node.children) {
        children.push((arrange(&mut child, scored, direction), child));
    }
    match direction {
        Some(Direction::Left) => {}
        Some(Direction::Right) => children.reverse(),
        None => children.sort_by_key(|child| child.0),
    }
    let own = scored.iter().position(|&id| id == node.id);
    let first = children.iter().map(|child| child.0).chain(own).min();
    node.children = children.into_iter().map(|child| child.1).collect();
    first.unwrap_or(usize::MAX)
}
