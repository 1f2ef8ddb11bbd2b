//! Opening links, and going from screen to screen with the same exercise.

use super::action::Screen;
use super::fields::POSITION;
use super::memory::{Memory, read_or_start};
use super::{Engine, compare, entering, practise, source};
use crate::app::request::{Command, Link};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::Lang;

/// The options about a terminal or a file, which a link may have been written with.
const OUTPUT: [&str; 5] = ["format", "output", "color", "ascii", "plain"];

pub(super) fn open(engine: &Engine, memory: &mut Memory, text: &str, languages: &[String]) {
    if memory.language.is_empty() {
        let known = |tag: &String| Lang::from_keyword(tag.split(['-', '_']).next()?);
        memory.language = languages.iter().find_map(known).unwrap_or_default().to_string();
    }
    // Without a link, the last visit goes on.
    let last = memory.link.clone();
    let text = if text.is_empty() { &last } else { text };
    let mut link = read_or_start(text).without(&OUTPUT);
    if link.has("blank") && Screen::of(&link) == Screen::Explore {
        link = as_exercise(link);
    } else if link.command == "generate" {
        link = link.for_command("practice");
    }
    // With its seed in the link, a reload gives the same exercise.
    if is_generated(&link) && !link.has("seed") {
        link = link.with("seed", practise::fresh_seed(engine));
    }
    if link.to_string() != memory.link {
        memory.visit(link);
    }
    if Link::read(text).is_err() {
        memory.link = text.into();
    }
}

fn is_generated(link: &Link) -> bool {
    match link.request().map(|request| request.command) {
        Ok(Command::Practice(args)) => args.generation.generates(&args.search),
        _ => false,
    }
}

/// A search as an exercise. Without a position `practice` would generate one, so the start of the
/// game is named.
pub(super) fn as_exercise(link: Link) -> Link {
    match link.for_command("practice") {
        link if !is_generated(&link) => link,
        link if link.has("game") => link.with("moves", ""),
        link => link.with("example", "galo"),
    }
}

/// Takes up a sample, on the screen that is open.
pub(super) fn choose(memory: &mut Memory, text: &str) -> Result<(), Error> {
    let mut sample = Link::read(text)?;
    let form = memory.form();
    sample.fields.extend(form.clone().only(&["lang"]).fields);
    memory.put_aside.clear();
    memory.visit(match memory.screen() {
        Screen::Practise => as_exercise(sample),
        Screen::Compare => compare::with_starters(with_position(form, sample)),
        Screen::Explore | Screen::Enter | Screen::Report => sample,
    });
    Ok(())
}

fn with_position(link: Link, other: Link) -> Link {
    let mut link = link.without(&POSITION);
    link.fields.splice(0..0, other.only(&POSITION).fields);
    link
}

pub(super) fn go(engine: &mut Engine, memory: &mut Memory, screen: Screen) {
    let here = memory.screen();
    let lang = memory.form().all("lang");
    if here == screen {
        return;
    }
    if screen == Screen::Enter {
        memory.before_comparing = memory.link.clone();
        return memory.visit(
            Link { command: entering::COMMAND.into(), fields: Vec::new() }.with_all("lang", lang),
        );
    }
    if here == Screen::Enter {
        memory.link = memory.before_comparing.clone();
    }
    if here == Screen::Compare {
        memory.comparing = std::mem::replace(&mut memory.link, memory.before_comparing.clone());
        if memory.taken_position.is_empty() {
            memory.taken_position = read_or_start(&memory.link).only(&POSITION).to_string();
        }
    }
    let left = memory.form();
    let search = as_search(engine, memory);
    let link = match screen {
        _ if memory.screen() == screen => left,
        Screen::Explore | Screen::Enter | Screen::Report => search,
        Screen::Practise if search.to_string() == memory.practised.0 => {
            read_or_start(&memory.practised.1)
        }
        Screen::Practise => as_exercise(search),
        Screen::Compare => {
            memory.before_comparing = left.to_string();
            let comparing =
                Link::read(&memory.comparing).unwrap_or_default().for_command("compare");
            // Compare keeps its own game, unless Explore has gone to another since.
            let position = source::as_position(search, &engine.browser(memory))
                .map(|link| link.only(&POSITION));
            let taken = position.as_ref().map(Link::to_string).unwrap_or_default();
            let is_new = std::mem::replace(&mut memory.taken_position, taken.clone()) != taken;
            compare::with_starters(match position.filter(|_| is_new) {
                Some(position) => with_position(comparing, position),
                None => comparing,
            })
        }
    };
    memory.visit(link.with_all("lang", lang));
}

/// The search of the memory's link. An exercise that was generated is written out.
fn as_search(engine: &mut Engine, memory: &mut Memory) -> Link {
    let form = memory.form().without(&["lang", "summary"]);
    if memory.screen() == Screen::Practise
        && let Ok(exercise) = practise::exercise(engine, memory)
    {
        memory.practised = (exercise.search.to_string(), form.to_string());
        return exercise.search.clone();
    }
    form.for_command("search").without(&["at"])
}
