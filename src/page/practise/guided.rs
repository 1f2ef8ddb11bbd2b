//! The program's `practice`, a question at a time, beside the picture as it stands.

use super::sheet::{fresh_start, limit_field};
use super::work::Work;
use super::{Exercise, MOST_NODES, picture, rules, symmetry};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as said, page as say, printable};
use crate::course::answers::read_path;
use crate::course::practice::Practice;
use crate::course::practice::report::wording;
use crate::course::{Kind, Question};
use crate::page::action::{Action, Level, Part};
use crate::page::notice;
use crate::page::room::Window;
use crate::page::scene::{Ring, Scene};
use crate::page::widget::{self, Field, Shape, Tone, Widget, Writer};
use crate::search::trace::Replay;
use crate::show::conversation::Reply;
use crate::show::diagram::Diagram;
use crate::show::{Options, Report};

/// The session after the replies so far, and what the last of them got.
fn session<'a>(
    exercise: &'a Exercise,
    replay: &'a Replay,
    work: &Work,
) -> (Practice<'a>, Option<Reply>) {
    let mut session = Practice::new(&exercise.trace, replay, exercise.blank.lang);
    let mut last = None;
    for reply in &work.replies {
        last = session.take(reply);
    }
    (session, last)
}

/// Shows the visitor each question that has been answered, with its first answer.
pub(super) fn first_answers(
    exercise: &Exercise,
    work: &Work,
    mut visit: impl FnMut(&Question, &str),
) {
    let replay = Replay::new(&exercise.trace);
    for (question, answer) in session(exercise, &replay, work).0.first_answers() {
        visit(question, answer);
    }
}

/// While the strategy is asked for, a tap on a node writes the line down to it.
pub(super) fn tap(exercise: &Exercise, work: &mut Work, path: Option<&str>) {
    let replay = Replay::new(&exercise.trace);
    let is_asked = session(exercise, &replay, work)
        .0
        .question()
        .is_some_and(|question| question.kind == Kind::Strategy);
    let path = path.and_then(|path| read_path(path).ok()).filter(|_| is_asked);
    if let Some(last) = exercise.trace.nodes().find(|node| Some(node.path()) == path) {
        let mut line: Vec<_> = last.lineage().map(|node| format!("#{}", node.id())).collect();
        line.reverse();
        work.drafts[0] = line.join(", ");
    }
}

pub(super) fn answer(exercise: &Exercise, work: &mut Work, part: Part, text: &str) {
    let replay = Replay::new(&exercise.trace);
    record(work, part, text, |work| session(exercise, &replay, work).1);
}

/// Keeps a draft, or gives it as the reply. `judge` says what the last of the replies gets.
pub(super) fn record(
    work: &mut Work,
    part: Part,
    text: &str,
    judge: impl Fn(&Work) -> Option<Reply>,
) {
    work.last_pick = None;
    match part {
        Part::Value | Part::Alpha => work.drafts[0] = text.into(),
        Part::Beta => work.drafts[1] = text.into(),
        Part::Reply => {
            let typed: Vec<_> = work
                .drafts
                .iter()
                .map(|draft| draft.trim())
                .filter(|draft| !draft.is_empty())
                .collect();
            let reply = printable(&if text.is_empty() { typed.join("; ") } else { text.into() });
            if reply.is_empty() {
                return;
            }
            work.replies.push(reply);
            if judge(work).is_some_and(|reply| reply.moves_on()) {
                work.drafts = Default::default();
            }
        }
        _ => {}
    }
}

pub(super) fn show(
    exercise: &Exercise,
    window: Window,
    work: &Work,
    scene: &mut Scene,
) -> Result<(), Error> {
    let write = exercise.writer();
    let replay = Replay::new(&exercise.trace);
    let (session, last) = session(exercise, &replay, work);
    draw(exercise, window, session.question(), scene)?;
    scene.main = vec![feedback(last, work, write)];
    if let Some(question) = session.question() {
        scene.main.extend(ask(question.kind, wording(question), session.progress(), work, write));
        scene.detail = rules(exercise, write.0);
        scene.detail.push(Shape::Row.of(fresh_start(work, write)));
    } else {
        show_score(&session.score().0, work, write, scene);
    }
    Ok(())
}

/// One block even when empty, so that the question keeps its place and its field the focus.
pub(super) fn feedback(last: Option<Reply>, work: &Work, write: Writer) -> Widget {
    Shape::Column.of(match last {
        None => symmetry::verdict(work, write),
        Some(Reply::Right) => Some(write.paragraph(Tone::Good, said::right_answer())),
        Some(Reply::Solution(text)) => Some(write.paragraph(Tone::Strong, text)),
        Some(Reply::Hint(text)) => Some(write.paragraph(Tone::Bad, text)),
        Some(Reply::Unreadable(error)) => {
            Some(write.paragraph(Tone::Bad, notice::in_words(&error, write.0)))
        }
    })
}

pub(super) fn show_score(score: &Report, work: &Work, write: Writer, scene: &mut Scene) {
    let mut score = widget::of_report(score);
    let buttons = [
        write.button(say::another_exercise(), Action::Another { level: Level::Same }).primary(),
        write.button(say::harder(), Action::Another { level: Level::Harder }),
    ];
    scene.main.extend(score.pop());
    scene.main.push(Shape::Row.of(buttons.into_iter().chain(fresh_start(work, write))));
    scene.detail = score;
}

/// The whole tree, with what the search has found before a question, or at its end.
fn draw(
    exercise: &Exercise,
    window: Window,
    question: Option<&Question>,
    scene: &mut Scene,
) -> Result<(), Error> {
    let mut options = Options { lang: exercise.blank.lang, ..Options::default() };
    options = window.fit(&exercise.trace, &options, false);
    options.drawing.at = question.map(|question| question.shown);
    let diagram = Diagram::new(&exercise.trace, &options, "", MOST_NODES)?;
    let subject = question.map(|question| question.step.subject());
    let asked = diagram.outline.items().find(|item| subject.is_some() && item.node() == subject);
    let asked = asked.map(|item| item.place());
    scene.picture = picture(&diagram, |place| {
        let mut look = diagram.look(place, diagram.at);
        look.hidden &= exercise.trace.trials().is_some();
        if let Some(question) = question.filter(|_| Some(place) == asked) {
            look.faded = false;
            if !exercise.trace.is_explicit_tree() {
                look.number = format!("#{}", question.step.subject().id());
            }
            if question.kind == Kind::Value && exercise.trace.trials().is_none() {
                look.value.clear();
            }
        }
        look
    });
    let is_strategy = question.is_some_and(|question| question.kind == Kind::Strategy);
    scene.ring = asked.filter(|_| !is_strategy).map(|place| (place, Ring::Current));
    Ok(())
}

pub(super) fn ask(
    kind: Kind,
    wording: Text,
    (done, all): (usize, usize),
    work: &Work,
    write: Writer,
) -> Vec<Widget> {
    let reply = |text| Action::answer(Part::Reply, text);
    let field = |part: Part, label: Text, draft: usize| {
        let mut field = Field::new(write.say(label), &work.drafts[draft], Action::answer(part, ""));
        field.on_enter = Some(reply(""));
        field.focus = (draft == 0).then(|| work.replies.len().to_string());
        limit_field(field, part, write)
    };
    let mut text = vec![say::question_of(done + 1, all), wording];
    let mut controls = match kind {
        Kind::Window => {
            vec![field(Part::Alpha, Text::plain('α'), 0), field(Part::Beta, Text::plain('β'), 1)]
        }
        Kind::Cut => Vec::new(),
        _ => vec![field(Part::Value, said::yours(), 0)],
    };
    if kind == Kind::Strategy {
        text.push(say::tap_strategy());
    }
    let mut buttons = match kind {
        Kind::Cut => vec![
            write.button(said::cut_word().capitalized(), reply("cut")).primary().guarded(),
            write.button(said::go_word().capitalized(), reply("go")).primary().guarded(),
        ],
        _ => vec![write.button(say::answer(), reply("")).primary().guarded()],
    };
    buttons.push(write.button(say::show_me(), reply("?")).guarded());
    controls = vec![Shape::Bar.of(controls), Shape::Row.of(buttons)];
    vec![write.paragraph(Tone::Plain, Text::join(text, " ")), Shape::Row.of(controls)]
}
