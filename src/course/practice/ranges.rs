//! An exercise with one unknown: for which values is a node skipped, or a move chosen?

use super::report;
use crate::base::error::Error;
use crate::base::messages::{Lang, Text, exercise, narration, unknowns as say};
use crate::course::key::{Expected, Verdict};
use crate::course::unknowns::{Puzzle, RangeQuestion, range_questions, report as when};
use crate::course::{Kind, Why};
use crate::show::conversation::{Conversation, Reply, Shown, Turn};
use crate::show::{Ask, Object, Report, TextStyle, algorithm, indent, phrases};

const MOST_QUESTIONS: usize = 12;
const WHOLE_TREE_LINES: usize = 130;

pub(crate) struct RangePractice<'a> {
    puzzle: &'a Puzzle,
    questions: Vec<RangeQuestion>,
    /// For each question that is done, the attempt that was right, if one was.
    results: Vec<(Kind, Option<u8>)>,
    /// The first answer to each question so far; empty where the solution was asked for.
    pub(crate) first_answers: Vec<String>,
    attempt: u8,
    lang: Lang,
}

impl<'a> RangePractice<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, lang: Lang) -> Result<RangePractice<'a>, Error> {
        let questions = range_questions(puzzle, MOST_QUESTIONS, false)?;
        Ok(RangePractice {
            puzzle,
            questions,
            results: Vec::new(),
            first_answers: Vec::new(),
            attempt: 1,
            lang,
        })
    }

    pub(crate) fn score(&self) -> (Report, Object) {
        let (done, all) = self.progress();
        report::describe(&self.puzzle.posed, &self.results, all - done, self.lang)
    }

    /// Asks about these parts only, if any are named.
    pub(crate) fn about(mut self, parts: &[Ask]) -> RangePractice<'a> {
        self.questions.retain(|question| parts.is_empty() || parts.contains(&question.part()));
        self
    }

    /// The open question, unless all are done.
    pub(crate) fn question(&self) -> Option<Text> {
        let question = self.questions.get(self.results.len())?;
        Some(question.wording(self.puzzle))
    }

    /// How an answer is written.
    pub(crate) fn forms(&self) -> Text {
        Text::join([say::claim_forms(&self.puzzle.unknowns[0]).capitalized(), Text::plain(".")], "")
    }

    /// How many questions are done, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.results.len(), self.questions.len())
    }

    /// Answers the open question. A wrong answer is shown wrong, and a second gets the solution.
    pub(crate) fn take(&mut self, answer: &str) -> Option<Reply> {
        let question = self.questions.get(self.results.len())?;
        let why = question.condition.iter().map(|condition| when::sentence(self.puzzle, condition));
        let solution = exercise::answer_is(question.answer(self.puzzle), Text::join(why, ""));
        let verdict = Expected::Range(self.puzzle, question).compare(answer);
        if self.attempt == 1 && (verdict.is_ok() || answer == "?") {
            self.first_answers.push(if answer == "?" { String::new() } else { answer.into() });
        }
        let (reply, right_at) = match verdict {
            _ if answer == "?" => (Reply::Solution(solution), None),
            Err(error) => return Some(Reply::Unreadable(error)),
            Ok(Verdict::Right) => (Reply::Right, Some(self.attempt)),
            Ok(Verdict::Wrong(Some(Why::Said(why)))) if self.attempt == 1 => {
                self.attempt += 1;
                return Some(Reply::Hint(exercise::try_again(why)));
            }
            Ok(Verdict::Wrong(_)) => (Reply::Solution(solution), None),
        };
        self.results.push((Kind::Range, right_at));
        self.attempt = 1;
        Some(reply)
    }

    /// Adds the next question to what is shown, or ends.
    fn pose(&self, mut shown: Vec<Shown>) -> Turn {
        let Some(text) = self.question() else { return Turn::end(shown) };
        shown.extend([
            Shown::Lines(String::new()),
            Shown::Paragraph(Text::plain(TextStyle::Strong.on(text.get(self.lang)))),
        ]);
        Turn::ask(shown)
    }
}

impl Conversation for RangePractice<'_> {
    fn proceed(&mut self) -> Result<Turn, Error> {
        let posed = &self.puzzle.posed;
        let position = self.puzzle.posed.root().position();
        let conventions = algorithm::conventions(&position, posed.rules());
        let mut shown =
            vec![Shown::Paragraph(narration::start(phrases::heading(&position), conventions))];
        shown.extend(indent::question(posed, self.lang, WHOLE_TREE_LINES)?.map(Shown::Lines));
        shown.push(Shown::Paragraph(exercise::practice_intro()));
        shown.push(Shown::Paragraph(self.forms()));
        Ok(self.pose(shown))
    }

    fn answer(&mut self, answer: &str) -> Result<Turn, Error> {
        let Some(reply) = self.take(answer) else { return Ok(self.quit()) };
        let shown = vec![reply.shown(self.lang)];
        Ok(if reply.moves_on() { self.pose(shown) } else { Turn::ask(shown) })
    }

    fn quit(&mut self) -> Turn {
        Turn::end(Vec::new())
    }
}
