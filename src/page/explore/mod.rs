//! The screen that draws a search, steps through it, and lets its tree be changed.

mod editing;
mod inspector;
mod unknowns;

use std::cell::OnceCell;

use super::action::{Action, Edit};
use super::fields::{OF_ONE_SEARCH, ONLY_FOR_TREES};
use super::memory::{Memory, read_or_start};
use super::scene::{Picture, Ring, Scene};
use super::widget::{self, Shape, Tone, Writer};
use super::{Engine, Outcome, notice, samples, settings, source};
use crate::app::commands::search::{prepare, shorten};
use crate::app::request::{Command, Group, Link};
use crate::base::error::{Cause, Error};
use crate::base::messages::{amount, page as say, report};
use crate::course::answers::read_path;
use crate::search::trace::{Item, Replay, Scope, Skipped, Trace};
use crate::show::diagram::Diagram;
use crate::show::render::html::lesson::{Lesson, MOST_NODES};
use crate::show::render::html::stage::Stage;
use crate::show::render::html::table::table;
use crate::show::{Block, Options, Report, phrases};

/// A search, drawn.
pub(super) struct Searched {
    trace: Trace,
    options: Options,
    /// The levels below the top that are drawn, if the tree is too large to draw whole.
    shortened_to: Option<usize>,
    told: Vec<String>,
    /// The picture at the end and at every step, each drawn when it is first needed.
    finished: OnceCell<Result<Picture, Error>>,
    lesson: OnceCell<Result<Picture, Error>>,
}

fn searched(engine: &mut Engine, memory: &Memory, link: &Link) -> Outcome<Searched> {
    let browser = engine.browser(memory);
    let lang = memory.lang();
    let link = link.clone().for_command("search").without(&["at", "lang"]);
    engine.searches.get(&link, lang, || {
        let request = link.request()?;
        request.check()?;
        let Command::Search(args) = &request.command else {
            unreachable!("the link is of a search")
        };
        let (trace, mut options) = prepare(args, &browser.context())?;
        let skipped = if trace.is_explicit_tree() { Skipped::Subtrees } else { Skipped::Children };
        let mut scope = Scope { skipped, ..options.scope.clone() };
        let shortened_to =
            shorten(&trace, &mut scope, MOST_NODES)?.then_some(scope.depth).flatten();
        options.scope.depth = scope.depth;
        let (finished, lesson) = Default::default();
        Ok(Searched { trace, options, shortened_to, told: browser.told(), finished, lesson })
    })
}

impl Searched {
    fn picture(&self, has_steps: bool) -> Result<Picture, Error> {
        let draw = || {
            let diagram = Lesson::diagram(&self.trace, &self.options)?;
            if has_steps {
                let Lesson { stage, steps, table } = Lesson::new(&self.trace, &self.options)?;
                return Ok(Picture::new(&diagram, stage, Some(steps), Some(table)));
            }
            let mut stage = Stage::new(&diagram, |place| vec![(1, diagram.look(place, None))]);
            let is_chosen =
                |item: &Item| item.node().is_some_and(|node| diagram.strategy.contains(&node.id()));
            stage.data["strategy"] =
                diagram.outline.items().filter(is_chosen).map(|item| item.place()).collect();
            Ok(Picture::new(
                &diagram,
                stage,
                None,
                Some(table(&diagram, &Replay::new(&self.trace))),
            ))
        };
        if has_steps { &self.lesson } else { &self.finished }.get_or_init(draw).clone()
    }

    /// Does something with the drawn node at a path, if there is one.
    fn at<T>(&self, path: Option<&str>, work: impl FnOnce(&Diagram, Item) -> T) -> Option<T> {
        let path = read_path(path?).ok()?;
        let diagram = Lesson::diagram(&self.trace, &self.options).ok()?;
        let below_top = path.strip_prefix(diagram.outline.item(0).path().as_slice())?;
        Some(work(&diagram, diagram.outline.find(below_top)?))
    }
}

/// The link of the picture as it is on the screen.
pub(super) fn as_drawn(engine: &mut Engine, memory: &Memory) -> Result<Link, Error> {
    let form = memory.form();
    let depth = searched(engine, memory, &form)?.shortened_to;
    Ok(match depth {
        Some(depth) => form.with("draw-depth", depth),
        None => form,
    })
}

/// Turns a search that depends on an unknown leaf into the question of when, and back again.
fn follow_unknowns(engine: &mut Engine, memory: &mut Memory) {
    let form = memory.form();
    if form.command == "when" && unknowns::is_settled(engine, memory) {
        memory.link = form.for_command("search").to_string();
    }
    let form = memory.form();
    if form.command != "when"
        && let Err(error) = searched(engine, memory, &form)
        && let Ok(Command::Search(_args)) =
            form.clone().for_command("search").request().map(|request| request.command)
        && error.cause() == Some(Cause::UnknownLeaf)
    {
        memory.link = form.for_command("when").to_string();
    }
}

/// Says whether there is a result.
pub(super) fn show(engine: &mut Engine, memory: &mut Memory, scene: &mut Scene) -> bool {
    if memory.halt.is_none() {
        follow_unknowns(engine, memory);
    }
    let form = memory.form();
    let write = Writer(memory.lang());
    if form.command == "when" {
        return unknowns::show(engine, memory, scene);
    }
    let mut drawn = |link: &Link, has_steps| {
        let searched = searched(engine, memory, link)?;
        scene.picture = Some(searched.picture(has_steps)?);
        Ok(searched)
    };
    let result = notice::check(memory).and_then(|()| drawn(&form, step_of(&form).is_some()));
    let shown = match &result {
        Ok(searched) => Some(searched.clone()),
        Err(_) if memory.good.is_empty() => None,
        Err(_) => drawn(&read_or_start(&memory.good), false).ok(),
    };
    if result.is_ok() {
        memory.good = memory.link.clone();
    }
    let trace = shown.as_ref().map(|shown| &shown.trace);
    let error = result.as_ref().err();
    scene.title = write
        .say(trace.map_or_else(say::explore, |trace| phrases::heading(&trace.root().position())));
    scene.is_stale = result.is_err();

    scene.side.push(samples::chooser(&form, false, write));
    if memory.halt.is_none() {
        scene.side.extend(source::board(&form, &engine.browser(memory), write));
    }
    let start = result.as_ref().ok().map(|searched| searched.trace.root().view());
    scene.side.push(source::text(&form, start, error, write));
    scene.side.extend(settings::widgets(&form, trace, error, write));

    match &result {
        Ok(searched) => add_result(searched, memory, scene),
        Err(error) if source::is_in_text(error) => {
            scene.main.push(write.paragraph(Tone::Bad, say::mend_text()))
        }
        Err(error) => scene.main = notice::widgets(error, write),
    }
    if scene.is_stale && shown.is_some() {
        scene.main.push(write.paragraph(Tone::Faint, say::last_good()));
    }
    if !memory.undo.is_empty() || !memory.redo.is_empty() {
        scene.bar.push(
            write.button(say::undo(), Action::Undo).icon("undo").only_if(!memory.undo.is_empty()),
        );
        scene.bar.push(
            write.button(say::redo(), Action::Redo).icon("redo").only_if(!memory.redo.is_empty()),
        );
    }
    result.is_ok()
}

/// Adds the answer or the step, and the node that is picked.
fn add_result(searched: &Searched, memory: &Memory, scene: &mut Scene) {
    let form = memory.form();
    let write = Writer(memory.lang());
    let trace = &searched.trace;
    let picked = searched.at(memory.selected.as_deref(), |diagram, item| {
        (item.place(), inspector::widgets(diagram, item, memory))
    });
    if let Some((place, widgets)) = picked {
        (scene.ring, scene.detail) = (Some((place, Ring::Picked)), widgets);
    }
    scene.step = step_of(&form);
    scene.main = notice::told(&searched.told, write);
    if scene.step.is_some() {
        scene.bar.push(write.button(say::stop_stepping(), Action::Step { at: None }));
        return;
    }
    if let Some(depth) = searched.shortened_to {
        let text = say::top_levels(amount::levels(depth + 1), amount::states(trace.nodes().len()));
        scene.main.push(write.paragraph(Tone::Strong, text));
    }
    let start = write.button(say::step_through(), Action::Step { at: Some(1) }).primary();
    let tip = if trace.is_explicit_tree() { say::tap_node() } else { say::tap_state() };
    let tip = trace.rules().is_two_sided().then(|| write.paragraph(Tone::Faint, tip));
    scene.main.push(Shape::Row.of([start.into()].into_iter().chain(tip)));
    let mut result = Report::new(write.0);
    trace.presenter().add_result(&mut result, trace);
    if let Some(Block::Facts(facts)) = result.blocks.last_mut() {
        // The conventions are beside the form that sets them.
        facts.retain(|fact| fact.0 != write.say(report::conventions()));
    }
    scene.main.extend(widget::of_report(&result));
}

fn step_of(link: &Link) -> Option<usize> {
    let at = link.get("at").and_then(|at| at.parse().ok());
    at.or((link.command == "step").then_some(1))
}

/// Goes to a step, or ends stepping.
pub(super) fn step(memory: &mut Memory, at: Option<usize>) {
    let link = match at {
        Some(at) => memory.form().for_command("step").with("at", at),
        None => memory.form().for_command("search").without(&["at"]),
    };
    if memory.form().get("at") != link.get("at") {
        memory.select(None);
    }
    memory.link = link.to_string();
}

/// Searches again from the node that is picked.
pub(super) fn restart(engine: &mut Engine, memory: &mut Memory) -> Result<(), Error> {
    let form = memory.form().for_command("search");
    let searched = searched(engine, memory, &form)?;
    let link = searched.at(memory.selected.as_deref(), |_, item| {
        if item.view().grid().is_some() {
            return Some(source::with_board(form, &item.position()));
        }
        let starts = [form.all("from"), vec![item.node()?.id().to_string()]].concat();
        Some(form.without(&OF_ONE_SEARCH).with_all("from", starts))
    });
    if let Some(link) = link.flatten() {
        memory.visit(link);
    }
    Ok(())
}

/// Changes the node that is picked, and writes the tree again.
pub(super) fn edit(
    engine: &mut Engine,
    memory: &mut Memory,
    edit: Edit,
    text: &str,
) -> Result<(), Error> {
    let (form, Some(selected)) = (memory.form(), memory.selected.clone()) else { return Ok(()) };
    if edit == Edit::Value {
        memory.draft = Some(text.into());
        if inspector::read_leaf(text).is_err() {
            return Ok(());
        }
    }
    let start = searched(engine, memory, &form)?.trace.root().position();
    let edited = editing::edit(&start, &read_path(&selected)?, edit, text)?;
    // The text now says who moves where.
    let mut link = form.for_command("search").without(&OF_ONE_SEARCH).without(&ONLY_FOR_TREES);
    if link.get("algorithm").is_some_and(|name| name.eq_ignore_ascii_case("expectimax")) {
        link = link.without(&["algorithm"]);
    }
    let link = link.without(&["example", "notation"]).with("tree", edited.text);
    memory.change(link, (edit == Edit::Value).then_some(&selected));
    memory.remark = edited.remark.map(|remark| Writer(memory.lang()).say(remark));
    match edit {
        Edit::Value => {}
        Edit::Remove => memory.select(selected.rsplit_once('.').map(|(parent, _)| parent.into())),
        Edit::Role | Edit::AddChild => memory.select(Some(selected)),
    }
    Ok(())
}
