//! The questions of a practice session, taken from the steps of a search.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::score::Value;
use crate::course::key::Expected;
use crate::course::successors;
use crate::game::Role;
use crate::search::trace::{Progress, Replay, Stage, Step, Trace};
use crate::show::Ask;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Score,
    Value,
    Window,
    Cut,
    Limit,
    Strategy,
    Select,
    Range,
    Successors,
    Move,
}

impl Keyword for Kind {}

pub(crate) struct Question<'a> {
    pub(crate) kind: Kind,
    /// The step that holds the answer.
    pub(crate) step: Step<'a>,
    /// The last step that may be shown without giving it away.
    pub(crate) shown: usize,
}

/// With `asks_limits`, α or β is asked for after each child that has a sibling still to be searched.
pub(crate) fn questions<'a>(
    trace: &'a Trace,
    replay: &Replay,
    asks_limits: bool,
) -> Vec<Question<'a>> {
    let rules = trace.rules();
    let mut questions = Vec::new();
    for (number, step) in replay.steps(trace) {
        let mut ask = |kind, step| questions.push(Question { kind, step, shown: number - 1 });
        match step {
            // An explicit tree's leaves are given.
            Step::Score(_) if !trace.is_explicit_tree() => ask(Kind::Score, step),
            Step::Expand(node) if rules.prunes() && node.ply() > 0 => ask(Kind::Window, step),
            Step::BackUp(child) if rules.may_skip() => {
                let parent = step.subject();
                let cuts = replay.cut(parent) == Some(number + 1);
                let last = replay.finished(parent) == number + 1;
                let may_cut = parent.role() != Role::Chance || rules.narrows_chance();
                if may_cut && !last && child.ply() > 1 || cuts {
                    ask(Kind::Cut, if cuts { Step::Cut(parent) } else { step });
                }
                if asks_limits && rules.prunes() && parent.role() != Role::Chance && !cuts && !last
                {
                    ask(Kind::Limit, step);
                }
            }
            Step::Finish(_) => ask(Kind::Value, step),
            Step::Iteration(_, _, Stage::Select) => ask(Kind::Select, step),
            Step::Iteration(start, trial, Stage::Update) => {
                for node in start.lineage() {
                    ask(Kind::Value, Step::Iteration(node, trial, Stage::Update));
                }
            }
            Step::End(_) if trace.trials().is_none() && trace.strategy().len() > 1 => {
                ask(Kind::Strategy, step)
            }
            _ => {}
        }
    }
    questions
}

/// The questions about these parts, and no others.
pub(crate) fn questions_about<'a>(
    trace: &'a Trace,
    replay: &Replay,
    parts: &[Ask],
) -> Vec<Question<'a>> {
    let mut all = Vec::new();
    for (number, step) in replay.steps(trace) {
        let kind = match step {
            Step::Expand(node) if !successors::choices_at(trace, &node.position()).is_empty() => {
                Kind::Successors
            }
            Step::End(_) if trace.trials().is_none() && trace.summary().best_move.is_some() => {
                Kind::Move
            }
            _ => continue,
        };
        all.push(Question { kind, step, shown: number - 1 });
    }
    all.extend(questions(trace, replay, true));
    all.sort_by_key(|question| question.shown);
    all.retain(|question| parts.contains(&question.kind.part()));
    all
}

impl Kind {
    pub(crate) fn part(self) -> Ask {
        match self {
            Kind::Successors => Ask::Successors,
            Kind::Score => Ask::Leaves,
            Kind::Value => Ask::Values,
            Kind::Window | Kind::Limit => Ask::AlphaBeta,
            Kind::Cut | Kind::Range => Ask::Pruned,
            Kind::Move | Kind::Select => Ask::Move,
            Kind::Strategy => Ask::Strategy,
        }
    }
}

impl<'a> Question<'a> {
    /// What the key accepts at this step.
    pub(crate) fn expected(&self) -> Option<Expected<'a>> {
        let node = self.step.subject();
        let (trace, viewpoint) = (node.trace(), node.viewpoint());
        Some(match (self.kind, self.step) {
            (Kind::Select, Step::Iteration(_, trial, _)) => {
                Expected::Node(trace.trials()?.selected_below(node, trial)?)
            }
            (_, Step::Iteration(_, trial, _)) => {
                Expected::Exact(Value::Counts(trace.trials()?.counts(node, trial + 1)))
            }
            (Kind::Limit, Step::BackUp(child)) => match child.parent_progress()? {
                Progress::Best { limit, .. } => Expected::number(vec![viewpoint.score(&limit)]),
                _ => return None,
            },
            (Kind::Score | Kind::Value, _) => {
                Expected::value(node, viewpoint).or_else(|| node.result().map(Expected::Exact))?
            }
            (Kind::Window, _) => Expected::Window(viewpoint.window(&node.window()?)),
            (Kind::Cut, step) => Expected::Cut(matches!(step, Step::Cut(_))),
            (Kind::Successors, _) => Expected::Successors(node),
            (Kind::Move, _) => Expected::Move(trace),
            (Kind::Strategy, _) => Expected::Strategy(trace),
            (Kind::Select | Kind::Limit | Kind::Range, _) => return None,
        })
    }
}
