//! An exercise, a question at a time.

use rustc_hash::FxHashSet;

use super::{Conversation, Next, Shown, Turn};
use crate::error::Error;
use crate::exercise::{Kind, Question, questions};
use crate::messages::{Lang, Text, exercise as say, narration};
use crate::present::reports::practice;
use crate::present::snapshot::Snapshot;
use crate::present::{Ink, Object, Report, board_lines, phrases, stems};
use crate::trace::{Replay, Trace};

/// The most lines of the tree that are shown with a question.
const TREE_LINES: usize = 16;
/// The most nodes of an explicit tree that is shown whole at the start.
const WHOLE_TREE_LINES: usize = 130;

pub(crate) struct Practice<'a> {
    trace: &'a Trace,
    replay: &'a Replay,
    questions: Vec<Question<'a>>,
    /// For each question that is done, the attempt that was right, if one was.
    results: Vec<(Kind, Option<u8>)>,
    /// The attempt at the open question, from 1.
    attempt: u8,
    lang: Lang,
}

impl<'a> Practice<'a> {
    pub(crate) fn new(trace: &'a Trace, replay: &'a Replay, lang: Lang) -> Practice<'a> {
        Practice {
            trace,
            replay,
            questions: questions(trace, replay),
            results: Vec::new(),
            attempt: 1,
            lang,
        }
    }

    /// How it has gone so far.
    pub(crate) fn score(&self) -> (Report, Object) {
        let unanswered = self.questions.len() - self.results.len();
        practice::describe(self.trace, &self.results, unanswered, self.lang)
    }

    /// Adds the next question to what is shown, or ends.
    fn pose(&mut self, mut shown: Vec<Shown>) -> Turn {
        self.attempt = 1;
        let Some(question) = self.questions.get(self.results.len()) else { return end(shown) };
        shown.push(Shown::Lines(self.tree_at(question)));
        shown.push(self.inked(Ink::Strong, practice::wording(question)));
        ask(shown)
    }

    fn inked(&self, ink: Ink, text: Text) -> Shown {
        Shown::Paragraph(Text::plain(ink.on(text.get(self.lang))))
    }

    /// The tree as it stands when a question is asked.
    fn tree_at(&self, question: &Question) -> String {
        let (replay, lang, node) = (self.replay, self.lang, question.step.subject());
        let snapshot = Snapshot {
            replay,
            step: question.shown,
            folded: &FxHashSet::default(),
            withheld: (question.kind == Kind::Value).then(|| node.id()),
            lang,
        };
        let seen =
            node.lineage().find(|above| replay.generated(*above) <= question.shown).unwrap_or(node);
        let mut text: String = snapshot
            .around(seen, TREE_LINES)
            .into_iter()
            .map(|line| format!("\n  {}", snapshot.line(line, true, 16)))
            .collect();
        if let Some(parent) = node.parent().filter(|_| seen != node) {
            let played = node.move_name().unwrap_or_default();
            let next = if node.trace().is_explicit_tree() {
                say::next_node(node.title(), parent.title())
            } else {
                say::next_state(node.title(), parent.title(), played)
            };
            text += &format!("\n{}", next.get(lang));
        }
        if question.kind == Kind::Score {
            let view = node.view();
            text += &format!("\n{}", board_lines(&view, node.new_mark(&view)));
        }
        text
    }
}

fn ask(shown: Vec<Shown>) -> Turn {
    Turn { shown, next: Next::Ask(Text::plain(">")) }
}

fn end(mut shown: Vec<Shown>) -> Turn {
    shown.push(Shown::Lines(String::new()));
    Turn { shown, next: Next::End }
}

impl Conversation for Practice<'_> {
    fn proceed(&mut self) -> Result<Turn, Error> {
        let position = self.trace.root().position();
        let conventions = phrases::conventions(&position, self.trace.rules());
        let mut shown =
            vec![Shown::Paragraph(narration::start(phrases::heading(&position), conventions))];
        if let Some(tree) = stems::question(self.trace, self.lang, WHOLE_TREE_LINES)? {
            shown.push(Shown::Lines(tree));
        }
        shown.push(Shown::Paragraph(say::practice_intro()));
        Ok(self.pose(shown))
    }

    /// A wrong answer gets a hint, and a second the explanation. One that cannot be read costs nothing.
    fn answer(&mut self, answer: &str) -> Result<Turn, Error> {
        let Some(question) = self.questions.get(self.results.len()) else { return Ok(self.quit()) };
        let (reply, right_at) = match question.accepts(answer) {
            Ok(true) => (self.inked(Ink::Good, say::right_answer()), Some(self.attempt)),
            verdict if answer == "?" || (verdict.is_ok() && self.attempt > 1) => {
                (Shown::Paragraph(practice::solution(question)), None)
            }
            Ok(false) => {
                self.attempt += 1;
                return Ok(ask(vec![Shown::Paragraph(say::try_again(practice::hint(question)))]));
            }
            Err(error) => {
                return Ok(ask(vec![Shown::Paragraph(Text::plain(error.describe(self.lang)))]));
            }
        };
        self.results.push((question.kind, right_at));
        Ok(self.pose(vec![reply]))
    }

    fn quit(&mut self) -> Turn {
        end(Vec::new())
    }
}
