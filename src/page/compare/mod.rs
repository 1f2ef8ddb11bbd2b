//! The screen that sets evaluations, or searches, side by side.

mod editor;
mod results;
mod searches;

use super::action::Action;
use super::fields::POSITION;
use super::memory::Memory;
use super::scene::Scene;
use super::widget::{Field, Shape, Widget, Writer};
use super::{Engine, notice, samples, settings, source};
use crate::app::commands::compare::named;
use crate::app::request::{self, Command, Group, Job, Link};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{self, page as say};
use crate::game::eval::{NAMED, split_heading};
use crate::lab::players::Playable;

pub(super) use results::Results;

/// An evaluation of more letters than this, and without a name, goes by its number.
const LONGEST_LABEL: usize = 28;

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

fn is_of_searches(link: &Link) -> bool {
    link.has("algorithm") || link.has("order")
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
    if is_of_searches(&link) || (!given.is_empty() && !given.iter().all(is_unfit)) {
        return link;
    }
    known.truncate(2);
    link.with_all("eval", known)
}

/// Changes an evaluation, adds one after the last, or removes one.
pub(super) fn change(memory: &mut Memory, place: usize, text: Option<String>) {
    let form = memory.form();
    let mut texts = evaluations(&form);
    match (text, texts.get_mut(place)) {
        (Some(text), Some(old)) => *old = text,
        (Some(text), None) => texts.push(text),
        (None, Some(_)) => drop(texts.remove(place)),
        (None, None) => {}
    }
    memory.change(form.with_all("eval", texts));
}

/// Adds a word to an option that takes several, or takes it away. The last one stays.
pub(super) fn toggle(memory: &mut Memory, name: &str, word: &str) {
    let form = memory.form();
    let mut words = searches::words(&form, name);
    match words.iter().position(|given| given == word) {
        Some(_) if words.len() == 1 => {}
        Some(place) => drop(words.remove(place)),
        None => words.push(word.into()),
    }
    memory.change(form.with_all(name, words));
}

/// Goes from evaluations to searches, or back. What was typed for the other waits.
pub(super) fn switch(memory: &mut Memory, to_searches: bool) {
    let form = memory.form();
    if is_of_searches(&form) == to_searches {
        return;
    }
    let shared = [&POSITION[..], &["lang"]].concat();
    let mut link = form.clone().only(&shared);
    let waiting = std::mem::replace(&mut memory.other_comparison, form.without(&shared).fields);
    link.fields.extend(waiting);
    if to_searches && !is_of_searches(&link) {
        link = link
            .only(&shared)
            .with("algorithm", "minimax,alphabeta")
            .with("order", "best,left,worst");
    }
    memory.change(with_starters(link));
}

/// The field of one of `compare`'s options.
fn field(
    form: &Link,
    name: &str,
    placeholder: &str,
    error: Option<&Error>,
    write: Writer,
) -> Widget {
    let label = messages::label(name).map(|label| write.say(label)).unwrap_or_default();
    let mut field = Field::new(label, &form.all(name).join("; "), Action::set(name, ""));
    field.placeholder = placeholder.into();
    let error = error.filter(|error| error.option() == Some(name));
    field.error = error.map(|error| notice::in_words(error, write.0));
    Widget::Field(field)
}

/// The link that is measured. An evaluation that is empty, or is still being typed, is left out.
pub(super) fn as_measured(form: &Link, context: &Context) -> Link {
    if is_of_searches(form) {
        return form.clone();
    }
    let mut sound = Vec::new();
    for (number, text) in (1..).zip(evaluations(form)) {
        let is_long = text.chars().count() > LONGEST_LABEL && split_heading(&text).is_none();
        if !text.trim().is_empty() && editor::fault(form, &text, context).is_none() {
            sound.push(if is_long {
                format!("{}={text}", say::evaluation(u32::to_string(&number)).get(context.lang()))
            } else {
                text
            });
        }
    }
    form.clone().with_all("eval", sound)
}

/// The chart as it is on the screen.
pub(super) fn chart(engine: &mut Engine, memory: &Memory) -> Result<String, Error> {
    let browser = engine.browser(memory);
    let context = browser.context();
    let link = as_measured(&memory.form(), &context);
    let width = memory.window.chart_width();
    Ok(if is_of_searches(&link) {
        engine.comparisons.searches(&link, &context)?.chart.svg(width, memory.lang())
    } else {
        engine.comparisons.chart(&link, &context)?.svg(width, memory.lang())
    })
}

/// Says whether there is a result.
pub(super) fn show(engine: &mut Engine, memory: &Memory, scene: &mut Scene) -> bool {
    let form = memory.form();
    let browser = engine.browser(memory);
    let write = Writer(memory.lang());
    let context = browser.context();
    let result = notice::check(memory).and_then(|()| add_results(engine, memory, &context, scene));
    let error = result.as_ref().err();

    let of_searches = is_of_searches(&form);
    let kind = |label, is_on| {
        write.button(label, Action::CompareSearches { is_on }).pressed(is_on == of_searches)
    };
    let game = [
        samples::chooser(&form, true, write),
        Shape::Pad.of([kind(say::evaluations(), false), kind(say::searches(), true)]),
    ];
    let compared = if of_searches {
        searches::widgets(&form, error, write)
    } else {
        let texts = evaluations(&form);
        let faults: Vec<_> =
            texts.iter().map(|text| editor::fault(&form, text, &context)).collect();
        editor::widgets(&form, &texts, &faults, error, write)
    };
    scene.side = vec![Shape::Column.of(game), Shape::Column.of(compared)];
    scene.side.extend(source::board(&form, &browser, write));
    let rest = form.without(&["eval", "depth", "vary", "sample", "seed", "algorithm", "order"]);
    scene.side.extend(settings::position(&rest, memory, error));
    if let Some(error) = error {
        scene.title = write.say(say::compare());
        scene.main = notice::widgets(error, write);
    }
    error.is_none()
}

fn add_results(
    engine: &mut Engine,
    memory: &Memory,
    context: &Context,
    scene: &mut Scene,
) -> Result<(), Error> {
    let form = memory.form();
    let link = as_measured(&form, context);
    let figure = |engine: &mut Engine| match chart(engine, memory) {
        Ok(svg) => Shape::Card.of([Widget::Figure { svg, caption: String::new() }]),
        Err(error) => Shape::Card.of(notice::widgets(&error, Writer(memory.lang()))),
    };
    if is_of_searches(&link) {
        let counted = engine.comparisons.searches(&link, context)?;
        scene.title = counted.title.clone();
        scene.main = vec![Shape::Card.of(counted.table.clone()), figure(engine)];
        return Ok(());
    }
    if !link.has("eval") && form.has("eval") {
        return Err(Error::input(say::no_evaluation()));
    }
    let compared = engine.comparisons.of(&link, context)?;
    scene.title = compared.title.clone();
    scene.main = vec![Shape::Card.of(compared.errors.clone())];
    scene.main.extend(compared.has_errors.then(|| figure(engine)));
    scene.main.extend((!compared.moves.is_empty()).then(|| Shape::Card.of(compared.moves.clone())));
    scene.main.extend(compared.disagreements.clone());
    Ok(())
}
