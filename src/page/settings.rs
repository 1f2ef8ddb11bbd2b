//! The conventions, as a form made from the options' declarations.

use serde_json::{Map, Value};

use super::action::Action;
use super::fields::{ONLY_FOR_GAMES, ONLY_FOR_TREES, SHAPE};
use super::notice;
use super::widget::{Field, Shape, Widget, Writer};
use crate::app::request::{Arity, Declaration, Heading, Link, Request};
use crate::base::error::Error;
use crate::base::messages::{self, Text, page as say};
use crate::search::trace::Trace;
use crate::show::algorithm;

/// The options that other parts of the page stand for.
const ELSEWHERE: [&str; 7] = ["example", "tree", "board", "at", "lang", "seed", "disagree"];

/// The switch for cuts, and the other conventions behind their summary. `trace` is the search
/// that the form last gave.
pub(super) fn widgets(
    form: &Link,
    trace: Option<&Trace>,
    error: Option<&Error>,
    write: Writer,
) -> Vec<Widget> {
    let is_on = trace.is_some_and(|trace| trace.rules().prunes());
    let cuts = Widget::Check {
        label: write.say(say::cuts()),
        is_on,
        action: Action::Prune { is_on: !is_on },
    };
    let summary =
        trace.map(|trace| algorithm::conventions(&trace.root().position(), trace.rules()));
    let in_force = trace.map(|trace| {
        trace.rules().presenter().settings(&trace.root().position(), trace.rules()).entries()
    });
    let idle: &[&str] = match trace.map(Trace::is_explicit_tree) {
        Some(true) => &ONLY_FOR_GAMES,
        Some(false) => &ONLY_FOR_TREES,
        None => &[],
    };
    let declared = declarations(form);
    let in_force = in_force.unwrap_or_default();
    let sampling: &[&str] = match trace.and_then(Trace::trials) {
        Some(trials) if trials.is_given => &["explore", "credit", "playouts"],
        Some(_) => &["iterations", "explore", "credit", "seed"],
        None => &[],
    };
    let form = Form { link: form, declared, in_force, idle, sampling, error, write };
    let is_sampling = trace.is_some_and(|trace| trace.trials().is_some());
    let has_tuples = trace.is_some_and(|trace| trace.rules().tuple_limits().is_some());
    // The options of the algorithm that is in use stand in the place of the switch for cuts.
    let (first, others) = match (is_sampling, has_tuples) {
        (true, _) => (
            form.group(&[Heading::MonteCarlo]),
            &[Heading::Search, Heading::Cuts, Heading::Tuples, Heading::Limits],
        ),
        (_, true) => (
            form.group(&[Heading::Tuples]),
            &[Heading::Search, Heading::Cuts, Heading::MonteCarlo, Heading::Limits],
        ),
        _ => (cuts, &[Heading::Search, Heading::Cuts, Heading::MonteCarlo, Heading::Limits]),
    };
    let mut widgets = vec![form.group(others), Shape::Column.of(form.strays())];
    if !has_tuples && !is_sampling && form.link.has("sum") {
        widgets.push(form.group(&[Heading::Tuples]));
    }
    widgets.extend(form.fold(say::reading(), &[Heading::Position, Heading::Trees]));
    if SHAPE.iter().any(|name| form.link.has(name)) {
        widgets.extend(form.fold(say::generating(), &[Heading::Generated]));
    }
    widgets.extend(form.fold(say::drawing(), &[Heading::Shown, Heading::Pictures]));
    let summary = summary.map(|text| write.say(text.capitalized())).unwrap_or_default();
    vec![first, Widget::Fold { title: write.say(say::conventions()), summary, widgets }]
}

/// The facts about unknown leaves.
pub(super) fn facts(form: &Link, error: Option<&Error>, write: Writer) -> Widget {
    let declared = declarations(form);
    let in_force = Map::new();
    Form { link: form, declared, in_force, idle: &[], sampling: &[], error, write }
        .group(&[Heading::Facts])
}

/// The options of a position alone, folded away.
pub(super) fn position(form: &Link, error: Option<&Error>, write: Writer) -> Vec<Widget> {
    let declared = declarations(form);
    let in_force = Map::new();
    let form = Form { link: form, declared, in_force, idle: &[], sampling: &[], error, write };
    form.fold(say::reading(), &[Heading::Position]).into_iter().chain(form.strays()).collect()
}

struct Form<'a> {
    link: &'a Link,
    declared: Vec<Declaration>,
    /// What each setting has come to, by its key in JSON.
    in_force: Map<String, Value>,
    /// The options that mean nothing for this kind of game. They are listed only if they are given.
    idle: &'a [&'a str],
    /// The options of Monte Carlo search that mean something.
    sampling: &'a [&'a str],
    error: Option<&'a Error>,
    write: Writer,
}

fn declarations(link: &Link) -> Vec<Declaration> {
    Request::new(&link.command).map(|request| request.options()).unwrap_or_default()
}

impl Form<'_> {
    fn controls(&self, headings: &[Heading]) -> Vec<Widget> {
        let mut options = Vec::from_iter(&self.declared);
        options.retain(|option| {
            let is_idle = match option.heading {
                Heading::Tuples => false,
                Heading::MonteCarlo => !self.sampling.contains(&option.name),
                _ => self.idle.contains(&option.name),
            };
            let is_wanted = self.link.has(option.name) || !is_idle;
            headings.contains(&option.heading) && is_wanted
        });
        options.sort_by_key(|option| (option.name != "preset", option.name != "algorithm"));
        options
            .iter()
            .filter_map(|option| Some(self.control(option, messages::label(option.name)?)))
            .collect()
    }

    fn group(&self, headings: &[Heading]) -> Widget {
        Shape::Column.of(self.controls(headings))
    }

    fn fold(&self, title: Text, headings: &[Heading]) -> Option<Widget> {
        let title = self.write.say(title);
        let widgets = self.controls(headings);
        (!widgets.is_empty()).then_some(Widget::Fold { title, summary: String::new(), widgets })
    }

    /// A way to remove each field of the link that has no control.
    fn strays(&self) -> Vec<Widget> {
        let has_control = |name: &str| {
            messages::label(name).is_some()
                && self.declared.iter().any(|option| option.name == name)
        };
        let mut strays = Vec::new();
        for (name, text) in &self.link.fields {
            if !has_control(name) && !ELSEWHERE.contains(&name.as_str()) {
                let label = format!("{name} {text}");
                let action = Action::Flip { name: name.clone() };
                strays.push(Widget::Check { label, is_on: true, action });
            }
        }
        strays
    }

    fn control(&self, option: &Declaration, label: Text) -> Widget {
        let (name, write) = (option.name, self.write);
        if option.arity == Arity::Switch {
            let is_on = self.link.get(name).is_some_and(|text| text != "false");
            return Widget::Check {
                label: write.say(label),
                is_on,
                action: Action::Flip { name: name.into() },
            };
        }
        let text = self.link.all(name).join(",");
        let mut field = Field::new(write.say(label), &text, Action::set(name, ""));
        let error = self.error.filter(|error| error.option() == Some(name));
        field.error = error.map(|error| notice::in_words(error, write.0));
        let default = self.default(name).filter(|_| text.is_empty());
        if option.arity == Arity::Many || option.choices.is_empty() {
            field.placeholder = default.unwrap_or_else(|| option.choices.join(","));
            return Widget::Field(field);
        }
        let choice = |word: &str| (word.to_owned(), write.say(messages::choice(name, word)));
        let mut choices = vec![match default {
            Some(word) => (String::new(), write.say(say::default_is(word))),
            None => (String::new(), write.say(say::default())),
        }];
        choices.extend(option.choices.iter().map(|word| choice(word)));
        if !choices.iter().any(|known| known.0 == text) {
            choices.push(choice(&text));
        }
        Widget::Select { field, choices }
    }

    /// What a setting has come to, as it would be typed.
    fn default(&self, name: &str) -> Option<String> {
        fn typed(value: &Value) -> Option<String> {
            Some(match value {
                Value::Null => return None,
                Value::Bool(is_on) => if *is_on { "on" } else { "off" }.into(),
                Value::String(text) => text.clone(),
                Value::Array(ends) => ends.iter().filter_map(typed).collect::<Vec<_>>().join(","),
                number if *number == std::f64::consts::SQRT_2 => "√2".into(),
                number => number.to_string(),
            })
        }
        let value = typed(self.in_force.get(&name.replace('-', "_"))?);
        value.or_else(|| (name == "depth").then(|| "full".into()))
    }
}

/// The link with an option as it was typed. Another search has other steps, so stepping ends.
pub(super) fn set(form: Link, name: &str, text: &str) -> Link {
    let texts = match name {
        _ if text.is_empty() => Vec::new(),
        "from" => text.split(',').map(str::to_owned).collect(),
        _ => vec![text.to_owned()],
    };
    form.with_all(name, texts).without(&["at"])
}

/// The link with cuts or without, as negamax if it was so.
pub(super) fn prune(form: Link, is_on: bool) -> Link {
    let algorithm = form.get("algorithm").unwrap_or_default().to_lowercase();
    let mut link = form.without(&["at"]);
    if algorithm == "expectimax" && !link.has("levels") {
        link = link.with("levels", "max,chance");
    }
    if !is_on {
        let about_cuts =
            declarations(&link).into_iter().filter(|option| option.heading == Heading::Cuts);
        link = link.without(&Vec::from_iter(about_cuts.map(|option| option.name)));
        link = link.without(&["min-cuts", "deep-cut"]);
    }
    let name = match (algorithm.starts_with("nega"), is_on) {
        (true, true) => "negamax-alphabeta",
        (true, false) => "negamax",
        (false, true) => "alphabeta",
        (false, false) => "minimax",
    };
    link.with("algorithm", name)
}

/// The link with flags such as `--cut strict`.
pub(super) fn adopt(mut form: Link, flags: &[String]) -> Link {
    for flag in flags {
        form = match flag.trim_start_matches('-').split_once(' ') {
            Some(("algorithm", name)) => prune(form, name == "alphabeta"),
            Some((name, text)) => form.with(name, text),
            None => form,
        };
    }
    form
}
