//! What a question says, and what its key says.

use super::Question;
use crate::base::messages::{Localize, Text, exercise as say, marks, own_games, report};
use crate::game::Role;
use crate::search::trace::{Node, Trace};
use crate::show::algorithm::mcts;
use crate::show::{Ask, Report, phrases, rules};

impl Question {
    pub(crate) fn say(&self, text: impl Localize) -> String {
        text.localize(self.options.lang)
    }

    /// What is given: the teacher's words, the position, and how leaves are scored.
    pub(crate) fn statement(&self) -> Vec<String> {
        let trace = &self.task.trace;
        let mut paragraphs: Vec<_> =
            self.text.iter().flat_map(|text| paragraphs_of(text)).collect();
        let mut sentences =
            vec![Text::join([phrases::heading(&trace.root().position()), Text::plain(".")], "")];
        sentences.extend(scoring_in_words(trace));
        if let Some(all) = trace.trials() {
            let played = (0..all.list().len()).filter(|trial| all.list()[*trial].result.is_some());
            let results = Vec::from_iter(
                played.map(|trial| mcts::narration::result(all, trace.root(), trial)),
            );
            sentences.extend(
                (!results.is_empty()).then(|| marks::playouts_give(Text::join(results, "; "))),
            );
        }
        paragraphs.push(self.say(Text::join(sentences, " ")));
        paragraphs
    }

    /// Whether its states are neither boards nor heaps.
    pub(crate) fn has_patterns(&self) -> bool {
        self.task.trace.root().view().pattern().is_some()
    }

    /// What to write on the tree.
    pub(crate) fn work_on_paper(&self) -> Option<String> {
        let sentence = |part: &Ask| match part {
            _ if self.task.ranges.is_some() => None,
            Ask::Successors if self.has_patterns() => Some(own_games::draw_states()),
            Ask::Successors => Some(marks::task_successors()),
            Ask::Leaves => Some(marks::task_leaves()),
            Ask::Values if self.task.trace.trials().is_some() => Some(marks::task_counts()),
            Ask::Values => Some(marks::task_values()),
            Ask::AlphaBeta => Some(marks::task_limits()),
            Ask::Pruned => Some(marks::task_pruned()),
            Ask::Move | Ask::Strategy => None,
        };
        let mut sentences: Vec<Text> = self.task.asked.iter().filter_map(sentence).collect();
        sentences.extend(self.how_to_write());
        (!sentences.is_empty()).then(|| self.say(Text::join(sentences, " ")))
    }

    pub(crate) fn conventions(&self) -> String {
        self.say(Text::join(rules::in_full(&self.task.trace), " "))
    }

    /// How its answers are to be written. No mark rests on a rule that is not here.
    pub(crate) fn how_to_write(&self) -> Vec<Text> {
        let task = &self.task;
        let mut sentences = Vec::new();
        if let Some((puzzle, _)) = &task.ranges {
            let name = &puzzle.unknowns[0];
            let kind = if task.is_whole { marks::rule_whole(name) } else { marks::rule_real(name) };
            return vec![kind, marks::rule_range(name)];
        }
        let is_fraction = |node: Node| {
            node.role() == Role::Chance
                || node.value().is_some_and(|value| value.is_finite() && value.floor() != value)
        };
        if task.trace.trials().is_none() && task.trace.nodes().any(is_fraction) {
            sentences.push(marks::rule_rounding());
        }
        let names_moves = [Ask::Move, Ask::Strategy].iter().any(|part| task.asks(*part));
        if task.trace.trials().is_none()
            && (names_moves || (self.has_patterns() && task.asks(Ask::Successors)))
        {
            let first = task.trace.strategy().get(1).and_then(Node::move_name).unwrap_or_default();
            sentences.push(match task.trace.root().view().grid() {
                _ if task.trace.is_explicit_tree() => marks::moves_in_tree(),
                Some(_) if first.starts_with(char::is_alphabetic) => marks::moves_on_board(),
                Some(_) => marks::moves_in_columns(),
                None if self.has_patterns() => {
                    let branches = task.trace.root().position().game().branches(false);
                    own_games::moves_by_name(phrases::some_of(
                        branches.iter().map(|branch| &branch.name),
                        12,
                    ))
                }
                None => marks::moves_on_heaps(),
            });
            sentences.extend(task.asks(Ask::Strategy).then(marks::moves_in_line));
        }
        sentences
    }

    /// The key's answers and the search's result, a line each.
    pub(crate) fn answers(&self) -> Vec<String> {
        let mut report = Report::new(self.options.lang);
        if self.task.ranges.is_none() {
            self.task.trace.presenter().add_result(&mut report, &self.task.trace);
        }
        let answers = self
            .prompts
            .iter()
            .map(|prompt| self.say(Text::join([&prompt.question, &prompt.answer], "  ")));
        // The question has the rules, in sentences.
        let conventions = self.say(report::conventions());
        let facts = report.facts().filter(|(label, _)| **label != conventions);
        let facts: Vec<String> = facts.map(|(label, value)| format!("{label}: {value}.")).collect();
        answers.chain((!facts.is_empty()).then(|| facts.join(" "))).collect()
    }
}

/// A teacher's text, split at its empty lines.
pub(crate) fn paragraphs_of(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| crate::base::messages::printable(&lines.join(" "))).collect()
}

/// How a game's leaves are scored, as a formula and in words. An explicit tree's are given.
pub(crate) fn scoring_in_words(trace: &Trace) -> Vec<Text> {
    let rules = trace.rules();
    let position = trace.root().position();
    let mut sentences = Vec::new();
    if trace.is_explicit_tree() || !rules.is_two_sided() {
        return sentences;
    }
    if rules.settings.depth.is_some() {
        let game = position.game();
        sentences.push(say::formula(
            game.evaluation_in_print().unwrap_or_else(|| game.evaluation_name()),
        ));
        let terms = game.working().unwrap_or_default().terms;
        let meanings: Vec<_> =
            terms.iter().map(|term| marks::term(&term.name, term.meaning())).collect();
        sentences
            .extend((!meanings.is_empty()).then(|| marks::terms_are(Text::join(meanings, "; "))));
    }
    sentences.push(match &rules.win {
        Some(win) if rules.settings.quickest => say::ends_quickest(win),
        Some(win) => say::ends(win),
        None => own_games::utilities(),
    });
    sentences.extend(rules.settings.algorithm.is_negamax().then(say::negated_leaves));
    sentences
}
