//! The screen on which a student works an exercise: first the moves that symmetry keeps, where it
//! drops any; then the blank picture, or one question at a time.

mod guided;
mod handing_in;
mod homework;
mod levels;
mod marking;
mod ranges;
mod sheet;
mod symmetry;
mod work;

use super::action::{Action, Level, Manner, Part};
use super::memory::Memory;
use super::scene::{Picture, Scene};
use super::widget::{Cell, Shape, Tone, Widget, Writer};
use super::{Engine, Outcome, notice, samples, settings};
use crate::app::commands::practice;
use crate::app::request::{Command, Group, Link};
use crate::base::error::{Error, ErrorKind};
use crate::base::messages::{Lang, amount, exercise as said, page as say};
use crate::course::unknowns::Puzzle;
use crate::search::trace::{Position, Trace};
use crate::show::diagram::Diagram;
use crate::show::render::html::stage::Stage;
use crate::show::{Direction, Feature, Look, Options, phrases};
pub(super) use handing_in::{file as answers_file, is_answers, not_answers, open_answers};
pub(super) use homework::is_allowed as is_allowed_in_homework;
pub(super) use levels::{another, fresh_seed};
pub(super) use work::Work;

/// Nobody works a larger tree by hand.
const MOST_NODES: usize = 600;

pub(super) struct Exercise {
    /// The link of the search that answers it.
    pub(super) search: Link,
    trace: Trace,
    /// Where the search starts. A Monte Carlo trace's own tree has already grown.
    start: Position,
    /// What is asked instead, if the search depends on an unknown leaf.
    puzzle: Option<Puzzle>,
    /// How its question is drawn.
    blank: Options,
    told: Vec<String>,
}

pub(super) fn exercise(engine: &mut Engine, memory: &Memory) -> Outcome<Exercise> {
    let browser = engine.browser(memory);
    let link = memory.form().without(&["lang"]);
    notice::check(memory)?;
    let key = link.clone().with("room", serde_json::json!(memory.window));
    engine.exercises.get(&key, memory.lang(), || {
        let request = link.request()?;
        let context = browser.context();
        request.check()?;
        let Command::Practice(args) = &request.command else {
            return Err(Error::input(say::only_program()));
        };
        let (search, trace) = practice::exercise(args, &context)?;
        let mut blank = context.options();
        let mut puzzle = None;
        blank.drawing.blank = true;
        if trace.is_only_posed() {
            puzzle = Some(Puzzle::new(&trace.root().position(), &trace.rules().settings)?);
            blank.drawing.hidden = vec![Feature::AlphaBeta, Feature::Numbers];
        }
        let blank = memory.window.fit(&trace, &blank, false);
        let start = search.resolve(&context)?.0;
        let search = Link::of("search", &search);
        let exercise = Exercise { search, trace, start, puzzle, blank, told: browser.told() };
        exercise.diagram()?;
        Ok(exercise)
    })
}

impl Exercise {
    /// The link that draws the question.
    pub(super) fn question(&self) -> Link {
        let command = if self.puzzle.is_some() { "when" } else { "search" };
        self.search.clone().for_command(command).with("blank", "")
    }

    /// The question: the whole tree, with nothing of its search.
    fn diagram(&self) -> Result<Diagram<'_>, Error> {
        Diagram::new(&self.trace, &self.blank, "", MOST_NODES).map_err(|error| match error.kind() {
            ErrorKind::Limit => {
                let hint = if self.trace.is_explicit_tree() {
                    say::smaller_tree()
                } else {
                    say::smaller_game()
                };
                Error::limit(say::too_large_to_practise(amount::states(MOST_NODES))).hint(hint)
            }
            _ => error,
        })
    }

    /// Counts and ranges have no blank picture to fill in.
    fn is_always_guided(&self) -> bool {
        self.trace.trials().is_some()
            || self.trace.rules().searches_again()
            || self.puzzle.is_some()
    }

    fn is_guided(&self, memory: &Memory) -> bool {
        memory.homework.map_or(memory.is_guided, |manner| manner == Manner::Guided)
            || self.is_always_guided()
    }

    fn writer(&self) -> Writer {
        Writer(self.blank.lang)
    }

    /// Whether the student scores the leaves. An explicit tree's are given.
    fn asks_leaves(&self) -> bool {
        !self.trace.is_explicit_tree()
    }

    /// How leaves are scored, in words; nothing if they are given.
    fn evaluation(&self) -> Vec<Widget> {
        let write = self.writer();
        let rules = self.trace.rules();
        let position = self.trace.root().position();
        let Some(win) = &rules.win else { return Vec::new() };
        let mut widgets = vec![write.heading(say::scoring())];
        if rules.settings.depth.is_some() {
            let formula = position
                .game()
                .evaluation_in_print()
                .unwrap_or_else(|| position.game().evaluation_name());
            widgets.push(write.paragraph(Tone::Strong, formula));
            let terms = position.game().working().unwrap_or_default().terms;
            let facts =
                terms.iter().map(|term| (term.name.clone(), Cell::new(&write.say(term.meaning()))));
            widgets.push(Widget::Facts { facts: facts.collect() });
        }
        let mut rest =
            vec![if rules.settings.quickest { said::ends_quickest(win) } else { said::ends(win) }];
        if rules.settings.algorithm.is_negamax() {
            rest.push(said::negated_leaves());
        }
        widgets.extend(rest.into_iter().map(|text| write.paragraph(Tone::Faint, text)));
        widgets
    }
}

/// A picture in which each node has one look.
fn picture(diagram: &Diagram, look: impl Fn(usize) -> Look) -> Option<Picture> {
    Some(Picture::new(diagram, Stage::new(diagram, |place| vec![(1, look(place))]), None, None))
}

/// Says whether there is an exercise.
pub(super) fn show(engine: &mut Engine, memory: &Memory, scene: &mut Scene) -> bool {
    let form = memory.form();
    let write = Writer(memory.lang());
    let exercise = exercise(engine, memory);
    let shown = exercise.clone().and_then(|exercise| show_work(&exercise, memory, scene));
    if let Err(error) = &shown {
        (scene.title, scene.main) = (write.say(say::practise()), notice::widgets(error, write));
    }
    if memory.homework.is_some() {
        homework::narrow(memory, scene);
        return shown.is_ok();
    }
    if let Ok(exercise) = &exercise
        && !exercise.trace.rules().searches_again()
    {
        let manner = if exercise.is_guided(memory) { Manner::Guided } else { Manner::FillIn };
        scene.homework = Some((exercise.link().to_string(), manner));
    }
    let levels = [
        (say::easier(), Level::Easier),
        (say::another(), Level::Same),
        (say::harder(), Level::Harder),
    ];
    let levels =
        levels.map(|(label, level)| write.button(label, Action::Another { level }).guarded());
    scene.side = vec![
        Shape::Column.of([write.heading(say::new_exercise()), Shape::Row.of(levels)]),
        samples::chooser(&form, false, write),
    ];
    let trace = exercise.as_ref().ok().map(|exercise| &exercise.trace);
    scene.side.extend(settings::widgets(memory, trace, shown.as_ref().err()));
    scene.side.push(Widget::fold(
        write.say(say::hand_in()),
        String::new(),
        homework::handing_in(memory),
    ));
    scene.side.push(write.paragraph(Tone::Faint, say::own_exercise()));
    shown.is_ok()
}

fn show_work(exercise: &Exercise, memory: &Memory, scene: &mut Scene) -> Result<(), Error> {
    let write = exercise.writer();
    let work = memory.work();
    let diagram = exercise.diagram()?;
    scene.title = write.say(phrases::heading(&exercise.trace.root().position()));
    scene.bar = vec![
        write.button(say::fill_in(), Action::Guide { is_on: false }).pressed(!memory.is_guided),
        write.button(say::guide_me(), Action::Guide { is_on: true }).pressed(memory.is_guided),
    ];
    if exercise.is_always_guided() {
        scene.bar.clear();
    }
    if let Some(puzzle) = &exercise.puzzle {
        ranges::show(exercise, puzzle, &work, scene)?;
    } else if let Some(question) = symmetry::question(&diagram, &work) {
        question.show(&diagram, &work, scene);
    } else if exercise.is_guided(memory) {
        guided::show(exercise, memory.window, &work, scene)?;
    } else {
        sheet::show(exercise, &diagram, memory, &work, scene)?;
    }
    scene.detail.extend(notice::told(&exercise.told, write));
    Ok(())
}

/// What the conventions ask of an answer, for where there is nothing else to say.
fn rules(exercise: &Exercise, lang: Lang) -> Vec<Widget> {
    let write = Writer(lang);
    let mut widgets = exercise.evaluation();
    let mut rules = crate::show::rules::in_full(&exercise.trace);
    if exercise.blank.drawing.direction == Direction::Right {
        rules.insert(0, say::turned());
    }
    widgets.extend(rules.into_iter().map(|rule| write.paragraph(Tone::Faint, rule)));
    widgets
}

pub(super) fn tap(
    engine: &mut Engine,
    memory: &mut Memory,
    path: Option<String>,
    is_edge: bool,
) -> Result<(), Error> {
    let exercise = exercise(engine, memory)?;
    let diagram = exercise.diagram()?;
    let mut work = memory.work();
    if exercise.puzzle.is_some() || symmetry::question(&diagram, &work).is_some() {
        return Ok(());
    }
    if exercise.is_guided(memory) {
        guided::tap(&exercise, &mut work, path.as_deref());
    } else {
        sheet::tap(&diagram, memory, &mut work, path, is_edge);
    }
    memory.keep_work(work);
    Ok(())
}

pub(super) fn answer(
    engine: &mut Engine,
    memory: &mut Memory,
    part: Part,
    text: &str,
) -> Result<(), Error> {
    let exercise = exercise(engine, memory)?;
    let diagram = exercise.diagram()?;
    let mut work = memory.work();
    if part == Part::Clear {
        work.clear();
        memory.select(None);
    } else if let Some(puzzle) = &exercise.puzzle {
        ranges::answer(puzzle, memory.lang(), &mut work, part, text);
    } else if let Some(question) = symmetry::question(&diagram, &work) {
        question.answer(&mut work, part, text);
    } else if exercise.is_guided(memory) {
        guided::answer(&exercise, &mut work, part, text);
    } else {
        sheet::answer(&exercise, &diagram, memory, &mut work, part, text);
    }
    memory.keep_work(work);
    Ok(())
}
