//! Explore, for a tree whose search depends on unknown leaves: what each value leads to.

use super::inspector;
use crate::app::commands::when::{self, Solved};
use crate::app::request::{Command, Group, Link};
use crate::base::messages::{page as say, report};
use crate::course::answers::read_path;
use crate::course::unknowns::Puzzle;
use crate::course::unknowns::report::{describe, number_line};
use crate::page::memory::Memory;
use crate::page::scene::{Picture, Ring, Scene};
use crate::page::widget::{self, Tone, Widget, Writer};
use crate::page::{Engine, Outcome, notice, samples, settings, source};
use crate::show::diagram::Diagram;
use crate::show::render::html::lesson::MOST_NODES;
use crate::show::render::html::stage::Stage;
use crate::show::{Block, Feature, Look, Options, Theme, phrases};

pub(super) fn solved(engine: &mut Engine, memory: &Memory, link: &Link) -> Outcome<Solved> {
    let browser = engine.browser(memory);
    let link = link.clone().for_command("when").without(&["lang", "blank"]);
    engine.puzzles.get(&link, memory.lang(), || {
        let request = link.request()?;
        request.check()?;
        let Command::When(args) = &request.command else { unreachable!("the link is of `when`") };
        when::solve(&args.search, &args.written(), &browser.context())
    })
}

/// Whether the link has no unknown left, or has tuples or counts, and so is one of a plain search.
pub(super) fn is_settled(engine: &mut Engine, memory: &Memory) -> bool {
    let Err(error) = solved(engine, memory, &memory.form()) else { return false };
    error.message() == Puzzle::nothing_unknown().message() || source::is_in_text(&error)
}

/// The tree, with nothing of any search. `visit` is shown its diagram.
pub(super) fn picture(
    solved: &Solved,
    memory: &Memory,
    visit: impl FnOnce(&Diagram),
) -> Option<Picture> {
    let posed = &solved.puzzle.posed;
    let mut options = Options { lang: memory.lang(), ..Options::default() };
    options.drawing.blank = true;
    options.drawing.hidden = vec![Feature::AlphaBeta, Feature::Numbers];
    let options = memory.window.fit(posed, &options, false);
    let diagram = Diagram::new(posed, &options, "", MOST_NODES).ok()?;
    visit(&diagram);
    let look = |place| vec![(1, Look { to_fill: false, ..diagram.look(place, None) })];
    Some(Picture::new(&diagram, Stage::new(&diagram, look), None, None))
}

/// Says whether there is a result.
pub(super) fn show(engine: &mut Engine, memory: &mut Memory, scene: &mut Scene) -> bool {
    let form = memory.form();
    let write = Writer(memory.lang());
    let result = notice::check(memory).and_then(|()| solved(engine, memory, &form));
    // While a fact is being typed, the tree stays in view.
    let bare = form.clone().without(&["value", "move", "pruned", "node", "skips", "reaches"]);
    let shown = result
        .clone()
        .or_else(|_| notice::check(memory).and_then(|()| solved(engine, memory, &bare)))
        .ok();
    let posed = shown.as_ref().map(|solved| &solved.puzzle.posed);
    let error = result.as_ref().err();
    scene.title = write
        .say(posed.map_or_else(say::explore, |posed| phrases::heading(&posed.root().position())));
    scene.side =
        vec![samples::chooser(&form, false, write), source::text(&form, None, error, write)];
    scene.side.extend(settings::widgets(memory, posed, error));
    scene.side.push(write.heading(say::known_facts()));
    scene.side.extend(settings::facts(memory, error));

    let mut picked = None;
    let pick = |diagram: &Diagram| {
        let item = memory
            .selected
            .as_deref()
            .and_then(|path| diagram.outline.find(&read_path(path).ok()?));
        picked = item.map(|item| (item.place(), inspector::widgets(diagram, item, memory)));
    };
    match &shown {
        Some(solved) => scene.picture = picture(solved, memory, pick),
        None => super::show_last_good(engine, memory, scene),
    }
    if result.is_ok() {
        memory.good = memory.link.clone();
    }
    let Solved { puzzle, facts, answer } = match &result {
        Ok(solved) => &**solved,
        Err(error) => {
            scene.main = notice::widgets(error, write);
            return false;
        }
    };
    let mut told = describe(puzzle, facts, answer, write.0).0;
    told.blocks
        .retain(|block| !matches!(block, Block::Heading(_) | Block::Figures(_) | Block::Table(_)));
    if let Some(Block::Facts(facts)) = told.blocks.last_mut() {
        facts.retain(|fact| fact.0 != write.say(report::conventions()));
    }
    scene.main = widget::of_report(&told);
    scene.detail = match crate::course::unknowns::picture::number_line(
        &number_line(puzzle, facts, answer),
        Theme::Color,
        write.0,
    ) {
        Ok(line) => vec![Widget::Figure { svg: line.svg, caption: String::new() }],
        Err(_) => vec![write.paragraph(Tone::Faint, say::state_facts())],
    };
    if let Some((place, widgets)) = picked {
        scene.ring = Some((place, Ring::Picked));
        scene.detail = widgets;
    }
    true
}
