//! A question as gaps and choices, for a quiz that a machine grades.

use super::Question;
use crate::course::answers::Written;
use crate::course::{Ask, name_on_sheet, right_limits, right_moves, successors};
use crate::error::Error;
use crate::exam::{Points, Prompt};
use crate::game::{Role, Side};
use crate::messages::{Text, marks as say, report};
use crate::present::phrases;
use crate::score::{Counts, Payoffs, Score};
use crate::search::Bound;
use crate::trace::{Item, Outline};
use crate::unknowns::{Puzzle, RangeQuestion, compare_claim};

/// The most lines from which a strategy is chosen.
const MOST_LINES: usize = 100;

pub(crate) struct Gap {
    pub(crate) label: String,
    pub(crate) answer: Answer,
}

pub(crate) enum Answer {
    /// Any of these is right.
    Numbers(Vec<Score>, Bound),
    Tuple(Payoffs),
    Counts(Counts),
    /// The node has no value to give.
    Skipped,
    /// Options, each with whether it is right.
    OneOf(Vec<(String, bool)>),
    SomeOf(Vec<(String, bool)>),
}

fn alone(answer: Answer) -> Gap {
    Gap { label: String::new(), answer }
}

impl Question {
    /// How to fill in the gaps of the nodes.
    pub(crate) fn work_in_gaps(&self) -> Option<String> {
        let (task, rules) = (&self.task, self.task.trace.rules());
        let mut sentences = vec![match task.trace.trials() {
            _ if ![Ask::Leaves, Ask::Values, Ask::AlphaBeta]
                .into_iter()
                .any(|part| task.asks(part)) =>
            {
                return None;
            }
            Some(_) => say::task_counts(),
            None if rules.is_two_sided() => say::gaps_numbers(),
            None => say::gaps_tuples(),
        }];
        sentences.extend(task.asks(Ask::AlphaBeta).then(say::gaps_limits));
        sentences.extend(rules.may_skip().then(if rules.is_two_sided() {
            say::gaps_skipped
        } else {
            say::gaps_cut_short
        }));
        Some(self.say(Text::join(sentences, " ")))
    }

    /// Lines, each with its label and its gaps.
    pub(crate) fn gaps(&self) -> Result<Vec<(String, Vec<Gap>)>, Error> {
        let (task, outline, mut lines) = (&self.task, self.task.outline()?, Vec::new());
        if let Some((puzzle, questions)) = &task.ranges {
            let line = |question: &RangeQuestion| {
                (self.say(question.wording(puzzle)), vec![alone(self.ranges(puzzle, question))])
            };
            return Ok(questions.iter().map(line).collect());
        }
        for item in outline.items() {
            let name = name_on_sheet(item, &task.asked);
            let moves = successors::choices(&task.trace, item);
            if task.asks(Ask::Successors) && !moves.is_empty() {
                let moves =
                    moves.into_iter().map(|branch| (branch.name, branch.image_of.is_none()));
                lines.push((
                    self.say(say::first_moves(&name)),
                    vec![alone(Answer::SomeOf(moves.collect()))],
                ));
            }
            lines.push((self.say(name) + ":", self.gaps_at(item)));
        }
        for prompt in &self.prompts {
            lines.push((
                self.say(&prompt.question),
                self.choices(prompt, &outline)?.into_iter().map(alone).collect(),
            ));
        }
        Ok(lines)
    }

    fn gaps_at(&self, item: Item) -> Vec<Gap> {
        let (task, node, mut gaps) = (&self.task, item.searched(), Vec::new());
        let is_leaf = item.is_leaf() && task.trace.trials().is_none();
        if task.asks(if is_leaf { Ask::Leaves } else { Ask::Values }) {
            let answer = node.and_then(|node| match (task.trace.trials(), node.payoffs()) {
                (Some(trials), _) => Some(Answer::Counts(trials.counts(node, usize::MAX))),
                (_, Some(tuple)) => {
                    (node.bound() == Some(Bound::Exact)).then(|| Answer::Tuple(tuple.clone()))
                }
                _ => phrases::value(node)
                    .map(|value| Answer::Numbers(vec![value.value], value.bound)),
            });
            gaps.push(Gap {
                label: self.say(report::value()).to_lowercase(),
                answer: answer.unwrap_or(Answer::Skipped),
            });
        }
        for (shown, letter) in
            Side::BOTH.into_iter().zip(["α", "β"]).filter(|_| !is_leaf && task.asks(Ask::AlphaBeta))
        {
            let viewpoint = task.trace.rules().viewpoint(item.role());
            let right =
                node.map(|node| right_limits(node, viewpoint.side(shown))).unwrap_or_default();
            let right = Vec::from_iter(right.iter().map(|limit| viewpoint.score(limit)));
            let answer = if right.is_empty() {
                Answer::Skipped
            } else {
                Answer::Numbers(right, Bound::Exact)
            };
            gaps.push(Gap { label: letter.into(), answer });
        }
        gaps
    }

    /// The options that answer a prompt. The root's value has its gap among the nodes.
    fn choices(&self, prompt: &Prompt, outline: &Outline) -> Result<Vec<Answer>, Error> {
        let (task, trace) = (&self.task, &self.task.trace);
        let name = |item: Item| self.say(name_on_sheet(item, &task.asked));
        Ok(match (prompt.part, trace.trials()) {
            (Ask::Pruned, _) => {
                let leaves = outline.items().filter(Item::is_leaf);
                let mut options =
                    Vec::from_iter(leaves.map(|leaf| (name(leaf), leaf.searched().is_none())));
                options.push((self.say(report::none()), options.iter().all(|option| !option.1)));
                vec![Answer::SomeOf(options)]
            }
            (Ask::Move, Some(trials)) => {
                let choice = |selected| {
                    let end = trace.line_to(selected).pop();
                    let items = outline.items();
                    Answer::OneOf(items.map(|item| (name(item), item.node() == end)).collect())
                };
                trials.list().iter().map(|trial| choice(trial.selected)).collect()
            }
            (Ask::Move, None) => vec![Answer::OneOf(right_moves(trace)?)],
            (Ask::Strategy, _) => vec![Answer::OneOf(self.lines_of_play(outline)?)],
            _ => Vec::new(),
        })
    }

    /// Each line from the root to a leaf or to chance, and whether it is a strategy.
    fn lines_of_play(&self, outline: &Outline) -> Result<Vec<(String, bool)>, Error> {
        let (task, mut lines) = (&self.task, Vec::new());
        let ends = |item: &Item| item.is_leaf() || item.role() == Role::Chance;
        for end in outline.items().filter(ends) {
            let mut line = Vec::from_iter(std::iter::successors(Some(end), Item::parent));
            if line[1..].iter().any(ends) {
                continue;
            }
            line.reverse();
            let word = |item: &Item| {
                if task.trace.is_explicit_tree() {
                    Some(item.view().to_string())
                } else {
                    item.move_name()
                }
            };
            let text = Vec::from_iter(line.iter().filter_map(word)).join(", ");
            let written = Written {
                lines: [(Ask::Strategy.to_string(), text.clone())].into(),
                ..Written::default()
            };
            let is_right =
                task.mark(&written, &[Ask::Strategy], &Points::default(), 1.0)?.mistakes.is_empty();
            let is_key = end.node() == task.trace.strategy().pop();
            if is_key || lines.len() < MOST_LINES {
                lines.push((text, is_right || is_key));
            }
        }
        Ok(lines)
    }

    /// The right range, among the half-lines that end where it does and at the other leaves' values.
    fn ranges(&self, puzzle: &Puzzle, question: &RangeQuestion) -> Answer {
        let ends =
            question.right[0].0.iter().flat_map(|span| [span.low.at.clone(), span.high.at.clone()]);
        let others = self.task.outline().into_iter().flat_map(|outline| {
            Vec::from_iter(
                outline
                    .items()
                    .filter(|item| !item.is_unknown())
                    .filter_map(|item| item.leaf_score())
                    .take(3),
            )
        });
        let mut ends = Vec::from_iter(ends.chain(others).filter(Score::is_finite));
        ends.sort();
        ends.dedup();
        let mut options = Vec::new();
        for end in ends {
            for sign in ["<", "≤", "≥", ">"] {
                let claim = format!("{} {sign} {}", puzzle.unknowns[0], end.typeset());
                let is_right = compare_claim(puzzle, &question.facts, &question.right, &claim)
                    .is_ok_and(|wrong| wrong.is_empty());
                options.push((claim, is_right));
            }
        }
        if options.iter().all(|option| !option.1) {
            options.push((self.say(question.answer(puzzle)), true));
        }
        Answer::OneOf(options)
    }

    /// All that the question's picture gives, for those who cannot see it.
    pub(crate) fn tree_in_words(&self) -> Result<String, Error> {
        let (task, outline) = (&self.task, self.task.outline()?);
        let described = |item: Item| {
            let is_withheld = task.asks(Ask::Successors) && item.ply() > 0;
            let state =
                (!task.trace.is_explicit_tree() && !is_withheld).then(|| item.view().to_string());
            let edge = Some(phrases::edge(&item))
                .filter(|_| task.trace.is_explicit_tree() || item.odds().is_some());
            let value = phrases::given(&item).filter(|_| !task.asks(Ask::Leaves));
            let mut facts = Vec::from_iter(
                [state, edge]
                    .into_iter()
                    .flatten()
                    .filter(|fact| !fact.is_empty())
                    .map(|fact| format!("({fact})")),
            );
            facts.insert(0, self.say(name_on_sheet(item, &task.asked)));
            facts.extend(value.map(|value| format!("= {value}")));
            facts.join(" ")
        };
        let mut sentences = Vec::new();
        for item in outline.items() {
            let children = Vec::from_iter(item.children().map(described));
            if !children.is_empty() {
                sentences.push(say::has_children(
                    described(item),
                    item.seat(),
                    children.join("; "),
                ));
            }
        }
        Ok(self.say(Text::join(sentences, " ")))
    }
}
