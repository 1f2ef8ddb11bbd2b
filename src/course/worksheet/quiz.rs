//! A question as gaps and choices, for a quiz that a machine grades.

use super::Question;
use crate::base::error::Error;
use crate::base::messages::{Text, marks as say, report};
use crate::base::score::Score;
use crate::course::exam::Prompt;
use crate::course::key::{Expected, Key, Slot};
use crate::course::{right_moves, successors};
use crate::game::{Role, Side};
use crate::search::trace::{Item, Outline, path_name};
use crate::show::{Ask, name_on_sheet, phrases};

/// The most lines from which a strategy is chosen.
const MOST_LINES: usize = 100;

pub(crate) struct Gap<'k> {
    pub(crate) label: String,
    pub(crate) answer: Answer<'k>,
    /// Whether it earns. One that is only copied from the question does not.
    pub(crate) earns: bool,
}

pub(crate) enum Answer<'k> {
    Typed(&'k Expected<'k>),
    /// The node has no value to give.
    Skipped,
    /// Options, each with whether it is right.
    OneOf(Vec<(String, bool)>),
    SomeOf(Vec<(String, bool)>),
}

fn alone(answer: Answer) -> Gap {
    Gap { label: String::new(), answer, earns: true }
}

/// The options, each with whether the key accepts the text that goes with it.
fn judged(
    expected: &Expected,
    options: impl Iterator<Item = (String, String)>,
) -> Vec<(String, bool)> {
    options.map(|(shown, text)| (shown, expected.accepts(&text).unwrap_or(false))).collect()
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
        sentences
            .extend(self.how_to_write().into_iter().filter(|rule| *rule == say::rule_rounding()));
        sentences.extend(task.asks(Ask::AlphaBeta).then(say::gaps_limits));
        sentences.extend(rules.may_skip().then(if rules.is_two_sided() {
            say::gaps_skipped
        } else {
            say::gaps_cut_short
        }));
        Some(self.say(Text::join(sentences, " ")))
    }

    /// Lines, each with its label and its gaps.
    pub(crate) fn gaps<'k>(&self, key: &'k Key<'k>) -> Result<Vec<(String, Vec<Gap<'k>>)>, Error> {
        let task = &self.task;
        let outline = self.task.outline()?;
        let mut lines = Vec::new();
        if task.ranges.is_some() {
            let kind = self.say(&self.how_to_write()[0]);
            for (entry, prompt) in key.entries().iter().zip(&self.prompts) {
                let label = format!("{} {kind}", self.say(&prompt.question));
                lines.push((label, vec![alone(self.ranges(&entry.expected, &outline))]));
            }
            return Ok(lines);
        }
        for item in task.in_listed_order(&outline) {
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
            // The key has the nodes in the order of the search.
            let gaps = key.outline.find(&item.path()).map(|item| self.gaps_at(key, item));
            lines.push((self.say(name) + ":", gaps.unwrap_or_default()));
        }
        for prompt in &self.prompts {
            let choices = self.choices(key, prompt, &outline)?;
            lines.push((self.say(&prompt.question), choices.into_iter().map(alone).collect()));
        }
        Ok(lines)
    }

    fn gaps_at<'k>(&self, key: &'k Key<'k>, item: Item) -> Vec<Gap<'k>> {
        let part = key.part_of_value(item);
        let mut slots = vec![(part, Slot::Value, self.say(report::value()).to_lowercase())];
        if part == Ask::Values {
            slots.push((Ask::AlphaBeta, Slot::Limit(Side::Max), "α".into()));
            slots.push((Ask::AlphaBeta, Slot::Limit(Side::Min), "β".into()));
        }
        let trials = self.task.trace.trials().zip(item.node());
        let earns = trials.is_none_or(|(trials, node)| !trials.visits(node).is_empty());
        let gap = |(_, slot, label)| {
            let answer = key
                .entry(item, slot)
                .map_or(Answer::Skipped, |entry| Answer::Typed(&entry.expected));
            Gap { label, answer, earns }
        };
        slots.into_iter().filter(|slot| self.task.asks(slot.0)).map(gap).collect()
    }

    /// The options that answer a prompt. The root's value has its gap among the nodes.
    fn choices<'k>(
        &self,
        key: &Key,
        prompt: &Prompt,
        outline: &Outline,
    ) -> Result<Vec<Answer<'k>>, Error> {
        let name = |item: Item| self.say(name_on_sheet(item, &self.task.asked));
        if prompt.part == Ask::Pruned {
            let leaves = outline.items().filter(Item::is_leaf);
            let mut options: Vec<_> =
                leaves.map(|leaf| (name(leaf), leaf.searched().is_none())).collect();
            options.push((self.say(report::none()), options.iter().all(|option| !option.1)));
            return Ok(vec![Answer::SomeOf(options)]);
        }
        let mut answers = Vec::new();
        for entry in key.entries().iter().filter(|entry| entry.part == prompt.part) {
            answers.push(Answer::OneOf(match entry.slot {
                Slot::Move => right_moves(key.trace)?,
                Slot::Strategy => self.lines_of_play(&entry.expected, outline),
                Slot::Selection(_) => {
                    let nodes = outline
                        .items()
                        .filter_map(|item| Some((name(item), format!("#{}", item.node()?.id()))));
                    judged(&entry.expected, nodes)
                }
                _ => continue,
            }));
        }
        Ok(answers)
    }

    /// Each line from the root to a leaf or to chance, and whether it is a strategy. Where the
    /// moves are themselves a question, a line goes by the node at its end.
    fn lines_of_play(&self, expected: &Expected, outline: &Outline) -> Vec<(String, bool)> {
        let task = &self.task;
        let mut lines = Vec::new();
        let ends = |item: &Item| item.is_leaf() || item.role() == Role::Chance;
        let word = |item: &Item| {
            if task.trace.is_explicit_tree() {
                Some(item.view().to_string())
            } else {
                item.move_name()
            }
        };
        for end in outline.items().filter(ends) {
            let mut line: Vec<Item> = std::iter::successors(Some(end), Item::parent).collect();
            let is_key = end.node() == task.trace.strategy().pop();
            if line[1..].iter().any(ends) || (lines.len() >= MOST_LINES && !is_key) {
                continue;
            }
            line.reverse();
            let paths: Vec<String> = line[1..].iter().map(|item| path_name(&item.path())).collect();
            let shown = if task.asks(Ask::Successors) {
                self.say(say::line_to(name_on_sheet(end, &task.asked)))
            } else {
                line.iter().filter_map(word).collect::<Vec<_>>().join(", ")
            };
            lines.push((shown, is_key || expected.accepts(&paths.join(",")).unwrap_or(false)));
        }
        lines
    }

    /// The right range, among the half-lines that end where it does and at the other leaves' values.
    fn ranges<'k>(&self, expected: &Expected, outline: &Outline) -> Answer<'k> {
        let Expected::Range(puzzle, question) = expected else { return Answer::Skipped };
        let ends =
            question.right[0].0.iter().flat_map(|span| [span.low.at.clone(), span.high.at.clone()]);
        let others = outline
            .items()
            .filter(|item| !item.is_unknown())
            .filter_map(|item| item.leaf_score())
            .take(3);
        let mut ends: Vec<Score> = ends.chain(others).filter(Score::is_finite).collect();
        ends.sort();
        ends.dedup();
        let claims = ends.iter().flat_map(|end| {
            ["<", "≤", "≥", ">"]
                .map(|sign| format!("{} {sign} {}", puzzle.unknowns[0], end.typeset()))
        });
        let mut options = judged(expected, claims.map(|claim| (claim.clone(), claim)));
        if options.iter().all(|option| !option.1) {
            options.push((self.say(expected.text()), true));
        }
        Answer::OneOf(options)
    }

    /// All that the question's picture gives, for those who cannot see it.
    pub(crate) fn tree_in_words(&self) -> Result<String, Error> {
        let task = &self.task;
        let outline = self.task.outline()?;
        let described = |item: Item| {
            let is_withheld = task.asks(Ask::Successors) && item.ply() > 0;
            let state =
                (!task.trace.is_explicit_tree() && !is_withheld).then(|| item.view().to_string());
            let edge = Some(phrases::edge(&item))
                .filter(|_| task.trace.is_explicit_tree() || item.odds().is_some());
            let value = item.trace().presenter().given(&item).filter(|_| !task.asks(Ask::Leaves));
            let mut facts: Vec<_> = [state, edge]
                .into_iter()
                .flatten()
                .filter(|fact| !fact.is_empty())
                .map(|fact| format!("({fact})"))
                .collect();
            facts.insert(0, self.say(name_on_sheet(item, &task.asked)));
            facts.extend(value.map(|value| format!("= {value}")));
            facts.join(" ")
        };
        let mut sentences = Vec::new();
        for item in outline.items() {
            let children: Vec<_> =
                item.children().filter(|child| !task.is_added(*child)).map(described).collect();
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
