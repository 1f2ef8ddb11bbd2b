//! The screen that sets evaluations side by side.

mod editor;
mod results;

use super::memory::Memory;
use super::scene::Scene;
use super::widget::{Shape, Writer};
use super::{Engine, notice, samples, settings, source};
use crate::app::commands::compare::named;
use crate::app::request::{self, Command, Group, Job, Link};
use crate::base::error::Error;
use crate::base::messages::page as say;
use crate::game::eval::NAMED;
use crate::lab::players::Playable;

pub(super) use results::Results;

fn arguments(link: &Link) -> Result<request::Compare, Error> {
    let request = link.request()?;
    request.check()?;
    let Command::Compare(args) = request.command else { unreachable!("the link is of compare") };
    Ok(*args)
}

/// Does a job with the link's game.
fn with_game<J: Job>(link: &Link, job: J) -> Result<J::Output, Error> {
    arguments(&link.clone().only(&["game", "example", "misere"]))?.game.with_built_in(job)
}

/// Lists a game's named evaluations.
struct Named;

impl Job for Named {
    type Output = Vec<&'static str>;

    fn run<G: Playable>(self, game: G) -> Result<Vec<&'static str>, Error> {
        Ok(named(&game))
    }
}

/// The evaluations that are typed; or, as in the program, the named ones.
fn evaluations(link: &Link) -> Vec<String> {
    if link.has("eval") {
        return link.all("eval");
    }
    with_game(link, Named).unwrap_or_default().into_iter().map(str::to_owned).collect()
}

/// The link with two named evaluations to start from, unless it has one that may suit its game.
pub(super) fn with_starters(link: Link) -> Link {
    let mut known = evaluations(&link.clone().without(&["eval"]));
    let given = link.all("eval");
    let is_unfit = |text: &String| NAMED.contains(&text.as_str()) && !known.contains(text);
    if !given.is_empty() && !given.iter().all(is_unfit) {
        return link;
    }
    known.truncate(2);
    link.with_all("eval", known)
}

/// Changes an evaluation, adds one after the last, or removes one.
pub(super) fn change(memory: &mut Memory, place: usize, text: Option<String>) {
    let form = memory.form();
    let typed_in = text.as_ref().map(|_| place.to_string());
    let mut texts = evaluations(&form);
    match (text, texts.get_mut(place)) {
        (Some(text), Some(old)) => *old = text,
        (Some(text), None) => texts.push(text),
        (None, Some(_)) => drop(texts.remove(place)),
        (None, None) => {}
    }
    memory.change(form.with_all("eval", texts), typed_in.as_deref());
}

/// Says whether there is a result.
pub(super) fn show(engine: &mut Engine, memory: &Memory, scene: &mut Scene) -> bool {
    let form = memory.form();
    let browser = engine.browser(memory);
    let write = Writer(memory.lang());
    let context = browser.context();
    let texts = evaluations(&form);
    // One that is being typed leaves the others in view.
    let faults: Vec<_> = texts.iter().map(|text| editor::fault(&form, text, &context)).collect();
    let sound = texts.iter().zip(&faults).filter(|(_, fault)| fault.is_none());
    let link = form.clone().with_all("eval", sound.map(|(text, _)| text.clone()).collect());
    let result = notice::check(memory).and_then(|()| {
        if !link.has("eval") && !texts.is_empty() {
            return Err(Error::input(say::no_evaluation()));
        }
        engine.comparisons.of(&link, &context)
    });

    let editor = editor::widgets(&form, &texts, &faults, result.as_ref().err(), write);
    scene.side = vec![editor, samples::chooser(&form, true, write)];
    scene.side.extend(source::board(&form, &browser, write));
    scene.side.extend(settings::position(
        &form.clone().without(&["eval", "depth", "vary", "sample", "seed"]),
        result.as_ref().err(),
        write,
    ));
    let compared = match result {
        Ok(compared) => compared,
        Err(error) => {
            (scene.title, scene.main) = (write.say(say::compare()), notice::widgets(&error, write));
            return false;
        }
    };
    scene.title = compared.title.clone();
    let mut cards = vec![Shape::Card.of(compared.tables.clone())];
    if compared.has_errors {
        let plotted = engine.comparisons.chart(&link, &context);
        cards.push(Shape::Card.of(
            plotted.map_or_else(|error| notice::widgets(&error, write), |widgets| widgets.to_vec()),
        ));
    }
    scene.main = vec![Shape::Row.of(cards)];
    scene.main.extend(compared.disagreements.clone());
    true
}
