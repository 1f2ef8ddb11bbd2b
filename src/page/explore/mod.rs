//! The screen that draws a search, steps through it, and lets its tree be changed.

mod editing;
mod inspector;
mod unknowns;

use std::cell::RefCell;

use super::action::{Action, Edit, Screen};
use super::fields::OF_ONE_SEARCH;
use super::memory::{Memory, read_or_start};
use super::room::Window;
use super::scene::{Picture, Ring, Scene};
use super::widget::{self, Shape, Tone, Writer};
use super::{Engine, Outcome, notice, samples, settings, source};
use crate::app::commands::search::{prepare, shorten};
use crate::app::request::{Command, Group, Link};
use crate::base::error::{Cause, Error};
use crate::base::messages::{amount, page as say, report};
use crate::course::answers::read_path;
use crate::search::trace::{Item, Replay, Scope, Skipped, Trace, path_name};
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
    /// The last picture that was drawn, with its window and whether it has steps.
    drawn: RefCell<Option<(Window, bool, Picture)>>,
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
        Ok(Searched {
            trace,
            options,
            shortened_to,
            told: browser.told(),
            drawn: RefCell::default(),
        })
    })
}

impl Searched {
    fn picture(&self, window: Window, has_steps: bool) -> Result<Picture, Error> {
        let mut drawn = self.drawn.borrow_mut();
        if let Some((.., picture)) =
            drawn.as_ref().filter(|drawn| (drawn.0, drawn.1) == (window, has_steps))
        {
            return Ok(picture.clone());
        }
        let picture = self.draw(&window.fit(&self.trace, &self.options, has_steps), has_steps)?;
        Ok(drawn.insert((window, has_steps, picture)).2.clone())
    }

    fn draw(&self, options: &Options, has_steps: bool) -> Result<Picture, Error> {
        let diagram = Lesson::diagram(&self.trace, options)?;
        if has_steps {
            let Lesson { stage, steps, table } = Lesson::new(&self.trace, options)?;
            return Ok(Picture::new(&diagram, stage, Some(steps), Some(table)));
        }
        let mut stage = Stage::new(&diagram, |place| vec![(1, diagram.look(place, None))]);
        let is_chosen =
            |item: &Item| item.node().is_some_and(|node| diagram.strategy.contains(&node.id()));
        stage.data["strategy"] =
            diagram.outline.items().filter(is_chosen).map(|item| item.place()).collect();
        Ok(Picture::new(&diagram, stage, None, Some(table(&diagram, &Replay::new(&self.trace)))))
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
    let result = notice::check(memory).and_then(|()| {
        let searched = searched(engine, memory, &form)?;
        scene.picture = Some(searched.picture(memory.window, step_of(&form).is_some())?);
        Ok(searched)
    });
    let trace = result.as_ref().ok().map(|searched| &searched.trace);
    let error = result.as_ref().err();
    scene.title = write
        .say(trace.map_or_else(say::explore, |trace| phrases::heading(&trace.root().position())));
    if result.is_ok() {
        memory.good = memory.link.clone();
    } else {
        show_last_good(engine, memory, scene);
    }

    scene.side.push(samples::chooser(&form, false, write));
    if memory.halt.is_none() {
        scene.side.extend(source::board(&form, &engine.browser(memory), write));
    }
    let start = result.as_ref().ok().map(|searched| searched.trace.root().view());
    scene.side.push(source::text(&form, start, error, write));
    scene.side.extend(settings::widgets(memory, trace, error));

    match &result {
        Ok(searched) => add_result(searched, memory, scene),
        Err(error) => scene.main = notice::widgets(error, write),
    }
    if scene.is_stale {
        scene.main.push(write.paragraph(Tone::Faint, say::last_good()));
    }
    result.is_ok()
}

/// Keeps the last picture that could be drawn in view, while the user mends an error.
fn show_last_good(engine: &mut Engine, memory: &Memory, scene: &mut Scene) {
    let link = read_or_start(&memory.good);
    scene.picture = match link.command.as_str() {
        _ if memory.good.is_empty() => None,
        "when" => unknowns::solved(engine, memory, &link)
            .ok()
            .and_then(|solved| unknowns::picture(&solved, memory, |_| ())),
        _ => searched(engine, memory, &link)
            .and_then(|searched| searched.picture(memory.window, false))
            .ok(),
    };
    scene.is_stale = scene.picture.is_some();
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
    let enter = write
        .button(crate::base::messages::entering::title(), Action::Go { screen: Screen::Enter });
    let tip = if editing::is_editable(&trace.root().position()) {
        say::tap_node()
    } else {
        say::tap_state()
    };
    let is_tapped = editing::is_editable(&trace.root().position())
        || (trace.rules().is_two_sided() && !trace.is_explicit_tree());
    let tip = is_tapped.then(|| write.paragraph(Tone::Faint, tip));
    scene.main.push(Shape::Row.of([start.into(), enter.into()].into_iter().chain(tip)));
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
    // A search from a node is of part of the tree, but the whole tree is written again.
    let start = source::position(&form, &engine.browser(memory))?;
    let (Some((tree, _)), Some(above)) = (start.in_tree(), editing::path_to(&start)) else {
        return Ok(());
    };
    let path = [above, read_path(&selected)?].concat();
    let is_typed = matches!(edit, Edit::Value | Edit::Odds);
    if is_typed {
        memory.draft = Some(text.into());
    }
    let edited = match editing::edit(tree, &path, edit, text) {
        // The field says what is wrong with it.
        Err(_) if is_typed => return Ok(()),
        edited => edited?,
    };
    // The text now says who moves where.
    let command = if form.command == "when" { "when" } else { "search" };
    let mut link = form.for_command(command).without(&OF_ONE_SEARCH);
    link = link.without(&["example", "notation", "root", "levels", "branching", "let"]);
    if tree.has_counts() {
        link = link.with("algorithm", "mcts");
    } else if link.get("algorithm").is_some_and(|name| name.eq_ignore_ascii_case("expectimax")) {
        link = link.without(&["algorithm"]);
    } else if tree.players().is_some() && !link.has("algorithm") {
        link = link.with("algorithm", "maxn");
    }
    memory.change(link.with("tree", edited.text));
    memory.remark = edited.remark.map(|remark| Writer(memory.lang()).say(remark));
    match edit {
        Edit::Value | Edit::Odds => memory.selected = Some(path_name(&path)),
        Edit::Remove => memory.select(None),
        Edit::Role | Edit::AddChild => memory.select(Some(path_name(&path))),
    }
    Ok(())
}
