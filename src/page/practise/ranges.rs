//! An exercise with an unknown leaf: for which values is a node skipped, or a move chosen?

use super::guided::{ask, feedback, record, show_score};
use super::sheet::fresh_start;
use super::work::Work;
use super::{Exercise, picture, rules};
use crate::base::error::Error;
use crate::base::messages::Lang;
use crate::course::Kind;
use crate::course::practice::ranges::RangePractice;
use crate::course::unknowns::Puzzle;
use crate::page::action::Part;
use crate::page::scene::Scene;
use crate::page::widget::{Shape, Tone};
use crate::show::Look;
use crate::show::conversation::Reply;

/// The session after the replies so far, and what the last of them got.
fn session<'a>(
    puzzle: &'a Puzzle,
    lang: Lang,
    work: &Work,
) -> Result<(RangePractice<'a>, Option<Reply>), Error> {
    let mut session = RangePractice::new(puzzle, lang)?;
    let mut last = None;
    for reply in &work.replies {
        last = session.take(reply);
    }
    Ok((session, last))
}

pub(super) fn first_answers(puzzle: &Puzzle, lang: Lang, work: &Work) -> Vec<String> {
    session(puzzle, lang, work).map(|(session, _)| session.first_answers).unwrap_or_default()
}

pub(super) fn answer(puzzle: &Puzzle, lang: Lang, work: &mut Work, part: Part, text: &str) {
    record(work, part, text, |work| session(puzzle, lang, work).ok()?.1);
}

pub(super) fn show(
    exercise: &Exercise,
    puzzle: &Puzzle,
    work: &Work,
    scene: &mut Scene,
) -> Result<(), Error> {
    let write = exercise.writer();
    let diagram = exercise.diagram()?;
    let (session, last) = session(puzzle, write.0, work)?;
    scene.picture = picture(&diagram, |place| Look { to_fill: false, ..diagram.look(place, None) });
    scene.main = vec![feedback(last, work, write)];
    if let Some(question) = session.question() {
        scene.main.extend(ask(Kind::Range, question, session.progress(), work, write));
        scene.detail = vec![write.paragraph(Tone::Plain, session.forms())];
        scene.detail.extend(rules(exercise, write.0));
        scene.detail.push(Shape::Row.of(fresh_start(work, write)));
    } else {
        show_score(&session.score().0, work, write, scene);
    }
    Ok(())
}
