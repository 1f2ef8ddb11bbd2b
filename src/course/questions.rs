//! The questions of a practice session, taken from the steps of a search.

use super::grading::{Answer, grade};
use super::{Ask, moves, others, strategy, successors};
use crate::course::answers::{Typed, read_list};
use crate::error::Error;
use crate::game::Role;
use crate::input::Spelling;
use crate::keywords::keywords;
use crate::limits::Watch;
use crate::messages::exercise as say;
use crate::score::Score;
use crate::trace::{Progress, Replay, Stage, Step, Trace};

keywords! {
    pub(crate) enum Kind {
        Score = "score",
        Value = "value",
        Window = "window",
        Cut = "cut",
        Limit = "limit",
        Strategy = "strategy",
        Select = "select",
        Range = "range",
        Successors = "successors",
        Move = "move",
    }
}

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
    let (rules, mut questions) = (trace.rules(), Vec::new());
    for (number, step) in replay.steps(trace) {
        let mut ask = |kind, step| questions.push(Question { kind, step, shown: number - 1 });
        match step {
            // An explicit tree's leaves are given.
            Step::Score(_) if !trace.is_explicit_tree() => ask(Kind::Score, step),
            Step::Expand(node) if rules.prunes() && node.ply() > 0 => ask(Kind::Window, step),
            Step::BackUp(child) if rules.may_skip() => {
                let parent = step.subject();
                let (cuts, last) =
                    (replay.cut(parent) == Some(number + 1), replay.finished(parent) == number + 1);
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
            Step::Trial(_, _, Stage::Select) => ask(Kind::Select, step),
            Step::Trial(start, trial, Stage::Update) => {
                for node in start.lineage() {
                    ask(Kind::Value, Step::Trial(node, trial, Stage::Update));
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

/// The numbers of `-inf 3`, `[3, inf]` or `0,5; 2`.
fn parts(answer: &str) -> Vec<String> {
    let entries = read_list(answer, &|text| Typed::read(text).is_ok());
    entries.into_iter().flat_map(|entry| entry.parts).collect()
}

impl Question<'_> {
    /// The numbers of the right answer, as the algorithm shows them.
    pub(crate) fn numbers(&self) -> Vec<Score> {
        let node = self.step.subject();
        let viewpoint = node.viewpoint();
        if let (Kind::Limit, Step::BackUp(child)) = (self.kind, self.step)
            && let Some(Progress::Best { limit, .. }) = child.parent_progress()
        {
            return vec![viewpoint.score(&limit)];
        }
        match (self.kind, node.window(), node.value()) {
            (Kind::Window, Some(window), _) => {
                let shown = viewpoint.window(&window);
                vec![shown.alpha, shown.beta]
            }
            (Kind::Window, None, _) | (_, _, None) => Vec::new(),
            (_, _, Some(value)) => vec![viewpoint.score(&value)],
        }
    }

    /// Whether an answer is right; an error if it is no answer to this kind of question.
    pub(crate) fn accepts(&self, answer: &str) -> Result<bool, Error> {
        let node = self.step.subject();
        if let (Step::Trial(_, trial, _), Some(trials)) = (self.step, node.trace().trials()) {
            return match trials.selected_below(node, trial).filter(|_| self.kind == Kind::Select) {
                Some(child) => others::is_node(child, answer),
                None => others::is_counts(trials.counts(node, trial + 1), answer),
            };
        }
        match self.kind {
            Kind::Select | Kind::Range => Ok(false),
            Kind::Successors => {
                let (position, words) = (
                    node.position(),
                    answer.split([',', ';', ' ']).filter(|word| !word.is_empty()),
                );
                let played =
                    words.map(|word| Ok(moves::play(&position, word, &Spelling::default())?.name));
                let picked = played.collect::<Result<Vec<_>, Error>>()?;
                Ok(successors::fault(&successors::choices_at(node.trace(), &position), &picked)
                    .is_none())
            }
            Kind::Move => Ok(grade(
                node.trace(),
                &Answer { played: Some(answer.into()), ..Answer::default() },
            )?
            .is_empty()),
            Kind::Value if node.payoffs().is_some() => others::is_value(node, answer),
            Kind::Strategy if node.payoffs().is_some() => {
                Ok(others::strategy(node.trace(), answer)?.is_none())
            }
            Kind::Score | Kind::Value | Kind::Limit => {
                Ok(Typed::read(answer)?.is(&self.numbers()[0]))
            }
            Kind::Window => match parts(answer).as_slice() {
                [alpha, beta] => Ok(Typed::read(alpha)?.is(&self.numbers()[0])
                    & Typed::read(beta)?.is(&self.numbers()[1])),
                _ => Err(Error::input(say::two_numbers())),
            },
            Kind::Cut => match answer.to_lowercase().as_str() {
                "cut" | "c" | "cortar" | "corta" | "corte" | "prune" => {
                    Ok(matches!(self.step, Step::Cut(_)))
                }
                "go" | "go on" | "g" | "seguir" | "s" | "continue" | "continuar" | "continua" => {
                    Ok(!matches!(self.step, Step::Cut(_)))
                }
                _ => Err(Error::input(say::cut_or_go())),
            },
            Kind::Strategy => Ok(strategy::grade(
                self.step.subject().trace(),
                answer,
                &Spelling::default(),
                &Watch::default(),
            )?
            .is_none()),
        }
    }
}
