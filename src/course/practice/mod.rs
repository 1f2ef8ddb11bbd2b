//! An exercise, a question at a time.

pub(crate) mod questions;
pub(crate) mod ranges;
pub(crate) mod report;

use rustc_hash::FxHashSet;

use super::worksheet::wording::scoring_in_words;
use super::{Kind, Question, questions_about};
use crate::base::error::Error;
use crate::base::messages::{Lang, Text, exercise as say, marks, narration};
use crate::search::trace::{Pace, Replay, Trace};
use crate::show::conversation::{Conversation, Reply, Shown, Turn};
use crate::show::render::text::Style;
use crate::show::render::text::tree::Sketch;
use crate::show::snapshot::Snapshot;
use crate::show::{Ask, Object, Report, TextStyle, algorithm, board_lines, indent, phrases};

/// The most lines of the tree that are shown with a question.
const TREE_LINES: usize = 16;
/// The lines of a screen that are kept for a reply, a question and its answer.
const TALK_LINES: usize = 9;
/// The most nodes of an explicit tree that is shown whole at the start.
const WHOLE_TREE_LINES: usize = 130;

pub(crate) struct Practice<'a> {
    trace: &'a Trace,
    replay: &'a Replay,
    questions: Vec<Question<'a>>,
    /// For each question that is done, the attempt that was right, if one was.
    results: Vec<(Kind, Option<u8>)>,
    /// The first answer to each question so far; empty where the solution was asked for.
    first_answers: Vec<String>,
    /// The attempt at the open question, from 1.
    attempt: u8,
    lang: Lang,
    /// How the tree is drawn from the top down, and in how many rows, where it is.
    screen: Option<(Style, usize)>,
}

impl<'a> Practice<'a> {
    pub(crate) fn new(trace: &'a Trace, replay: &'a Replay, lang: Lang) -> Practice<'a> {
        Practice {
            trace,
            replay,
            questions: questions::questions(trace, replay, false),
            results: Vec::new(),
            first_answers: Vec::new(),
            attempt: 1,
            lang,
            screen: None,
        }
    }

    /// For a student at a terminal, with so many rows if it can be drawn on. Answers that are
    /// piped in were written for a fixed list of questions, so only here are α and β asked for too.
    pub(crate) fn at_terminal(self, style: Style, rows: Option<usize>) -> Practice<'a> {
        let screen = rows.map(|rows| (style, rows.saturating_sub(TALK_LINES)));
        Practice { questions: questions::questions(self.trace, self.replay, true), screen, ..self }
    }

    /// Asks about these parts only, if any are named.
    pub(crate) fn about(self, parts: &[Ask]) -> Result<Practice<'a>, Error> {
        if parts.is_empty() {
            return Ok(self);
        }
        let questions = questions_about(self.trace, self.replay, parts);
        if questions.is_empty() {
            return Err(Error::input(marks::nothing_to_ask(Text::join(
                parts.iter().map(Ask::to_string),
                ",",
            ))));
        }
        Ok(Practice { questions, ..self })
    }

    /// The whole tree as it stands at the open question, if it fits the screen.
    fn sketch(&self) -> Option<Shown> {
        let (question, (style, rows)) = self.question().zip(self.screen)?;
        let current = question.step.subject();
        let sketch = Sketch {
            trace: self.trace,
            pace: Pace::All,
            step: question.shown,
            current,
            is_asked: question.kind == Kind::Value && current.counts().is_none(),
            style,
            room: [style.width, rows],
        };
        Some(Shown::Lines(format!("\n{}\n", sketch.lines()?.join("\n"))))
    }

    /// How it has gone so far.
    pub(crate) fn score(&self) -> (Report, Object) {
        let (done, all) = self.progress();
        report::describe(self.trace, &self.results, all - done, self.lang)
    }

    /// The open question, unless all are done.
    pub(crate) fn question(&self) -> Option<&Question<'a>> {
        self.questions.get(self.results.len())
    }

    #[cfg(feature = "page")]
    pub(crate) fn first_answers(&self) -> impl Iterator<Item = (&Question<'a>, &str)> {
        self.questions.iter().zip(self.first_answers.iter().map(String::as_str))
    }

    /// How many questions are done, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.results.len(), self.questions.len())
    }

    /// Answers the open question. A wrong answer gets a hint, and a second the solution, as `?`
    /// does. One that cannot be read costs nothing.
    pub(crate) fn take(&mut self, answer: &str) -> Option<Reply> {
        let question = self.question()?;
        let kind = question.kind;
        let hint = report::hint(question);
        let solution = report::solution(question);
        let verdict = question.expected()?.accepts(answer);
        if self.attempt == 1 && (verdict.is_ok() || answer == "?") {
            self.first_answers.push(if answer == "?" { String::new() } else { answer.into() });
        }
        let (reply, right_at) = match verdict {
            Ok(true) => (Reply::Right, Some(self.attempt)),
            verdict if answer == "?" || (verdict.is_ok() && self.attempt > 1) => {
                (Reply::Solution(solution), None)
            }
            Ok(false) => {
                self.attempt += 1;
                return Some(Reply::Hint(say::try_again(hint)));
            }
            Err(error) => return Some(Reply::Unreadable(error)),
        };
        self.results.push((kind, right_at));
        self.attempt = 1;
        Some(reply)
    }

    /// Adds the open question to what is shown, or ends. The whole tree stands above the last
    /// thing said, so that all three are in view.
    fn pose(&self, mut shown: Vec<Shown>) -> Turn {
        let Some(question) = self.question() else { return Turn::end(shown) };
        match self.sketch() {
            Some(sketch) => shown.insert(shown.len() - 1, sketch),
            None => shown.push(Shown::Lines(self.tree_at(question))),
        }
        let how = match question.kind {
            Kind::Window => Some(say::type_window()),
            Kind::Cut => Some(say::type_cut()),
            _ => None,
        };
        let text = Text::join([report::wording(question)].into_iter().chain(how), " ");
        shown.push(self.inked(TextStyle::Strong, text));
        Turn::ask(shown)
    }

    fn inked(&self, ink: TextStyle, text: Text) -> Shown {
        Shown::Paragraph(Text::plain(ink.on(text.get(self.lang))))
    }

    /// The tree as it stands when a question is asked.
    fn tree_at(&self, question: &Question) -> String {
        let replay = self.replay;
        let lang = self.lang;
        let node = question.step.subject();
        let snapshot = Snapshot {
            replay,
            step: question.shown,
            folded: &FxHashSet::default(),
            withheld: (question.kind == Kind::Value && node.counts().is_none()).then(|| node.id()),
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
        if matches!(question.kind, Kind::Score | Kind::Successors) {
            let view = node.view();
            text += &format!("\n{}", board_lines(&view, node.new_mark(&view)));
        }
        text
    }
}

impl Conversation for Practice<'_> {
    fn proceed(&mut self) -> Result<Turn, Error> {
        let position = self.trace.root().position();
        let conventions = algorithm::conventions(&position, self.trace.rules());
        let mut shown =
            vec![Shown::Paragraph(narration::start(phrases::heading(&position), conventions))];
        let scoring = scoring_in_words(self.trace);
        shown.extend((!scoring.is_empty()).then(|| Shown::Paragraph(Text::join(scoring, " "))));
        let mut intro = vec![say::practice_intro()];
        if self.sketch().is_none() {
            shown.extend(
                indent::question(self.trace, self.lang, WHOLE_TREE_LINES)?.map(Shown::Lines),
            );
        } else if self.trace.rules().prunes() {
            intro.push(say::windows_shown());
        }
        shown.push(Shown::Paragraph(Text::join(intro, " ")));
        Ok(self.pose(shown))
    }

    fn answer(&mut self, answer: &str) -> Result<Turn, Error> {
        let Some(reply) = self.take(answer) else { return Ok(self.quit()) };
        let shown = vec![reply.shown(self.lang)];
        Ok(if reply.moves_on() || self.sketch().is_some() {
            self.pose(shown)
        } else {
            Turn::ask(shown)
        })
    }

    fn quit(&mut self) -> Turn {
        Turn::end(Vec::new())
    }
}
