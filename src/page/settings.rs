//! The conventions, as a form made from the options' declarations.

use serde_json::{Map, Value};

use super::action::Action;
use super::fields::{ABOUT_CUTS, ONLY_FOR_GAMES, ONLY_FOR_TREES, SHAPE};
use super::memory::Memory;
use super::widget::{Field, Widget, Writer};
use super::{notice, source};
use crate::app::request::{Arity, Declaration, Heading, Link, Request};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{self, Text, page as say};
use crate::search::Algorithm;
use crate::search::trace::Trace;
use crate::show::algorithm;

/// The options that other parts of the page stand for.
const ELSEWHERE: [&str; 7] = ["example", "tree", "board", "at", "lang", "seed", "disagree"];

/// The switch for cuts, and the other conventions behind their summary. All of it is from the link.
/// `trace` is the link's search, if it gives one, and says what the defaults have come to.
pub(super) fn widgets(
    memory: &Memory,
    trace: Option<&Trace>,
    error: Option<&Error>,
) -> Vec<Widget> {
    let link = &memory.form();
    let mut form = Form::new(link, memory, error);
    let write = form.write;
    let is_tree = source::is_tree(link) || trace.is_some_and(Trace::is_explicit_tree);
    form.idle = if is_tree { &ONLY_FOR_GAMES } else { &ONLY_FOR_TREES };
    let mut summary = String::new();
    if let Some(trace) = trace {
        let position = trace.root().position();
        summary = write.say(algorithm::conventions(&position, trace.rules()).capitalized());
        form.in_force = trace.presenter().settings(&position, trace.rules()).entries();
    }
    let algorithm = link.get("algorithm").and_then(Algorithm::from_keyword);
    let is_sampling = algorithm == Some(Algorithm::MonteCarlo)
        || trace.is_some_and(|trace| trace.trials().is_some());
    form.sampling = match (is_sampling, is_tree) {
        (false, _) => &[],
        (true, true) => &["iterations", "explore", "credit", "playouts", "seed"],
        (true, false) => &["iterations", "explore", "credit", "seed"],
    };
    if trace.and_then(Trace::trials).is_some_and(|trials| trials.is_given) {
        form.sampling = &["explore", "credit", "playouts"];
    }
    let has_tuples =
        link.has("sum") || trace.is_some_and(|trace| trace.rules().tuple_limits().is_some());

    let mut first = Vec::new();
    if source::has_bare_leaves(link) {
        first.extend(
            form.declared
                .iter()
                .filter(|option| option.name == "branching")
                .filter_map(|option| form.control(option)),
        );
        form.declared.retain(|option| option.name != "branching");
        form.placed = "branching";
    }
    // The options of the algorithm that is in use stand in the place of the switch for cuts.
    let mut others = vec![Heading::Search, Heading::Cuts, Heading::MonteCarlo, Heading::Limits];
    if is_sampling {
        first.extend(form.controls(&[Heading::MonteCarlo]));
        others.retain(|&heading| heading != Heading::MonteCarlo);
    } else if has_tuples {
        first.extend(form.controls(&[Heading::Tuples]));
    } else {
        let has_convention = ABOUT_CUTS.iter().any(|name| link.has(name));
        let is_on = algorithm.map_or(
            has_convention || trace.is_some_and(|trace| trace.rules().prunes()),
            Algorithm::prunes,
        );
        first.push(Widget::Check {
            label: write.say(say::cuts()),
            is_on,
            action: Action::Prune { is_on: !is_on },
        });
    }
    let mut widgets = [form.controls(&others), form.strays()].concat();
    widgets.extend(form.fold(say::reading(), &[Heading::Position, Heading::Trees]));
    if SHAPE.iter().any(|name| link.has(name)) {
        widgets.extend(form.fold(say::generating(), &[Heading::Generated]));
    }
    widgets.extend(form.fold(say::drawing(), &[Heading::Shown, Heading::Pictures]));
    first.push(Widget::fold(write.say(say::conventions()), summary, widgets));
    first
}

/// The facts about unknown leaves.
pub(super) fn facts(memory: &Memory, error: Option<&Error>) -> Vec<Widget> {
    Form::new(&memory.form(), memory, error).controls(&[Heading::Facts])
}

/// The options of a position alone, folded away.
pub(super) fn position(link: &Link, memory: &Memory, error: Option<&Error>) -> Vec<Widget> {
    let form = Form::new(link, memory, error);
    let mut widgets = Vec::from_iter(form.fold(say::reading(), &[Heading::Position]));
    if link.has("tree") || link.fields.iter().any(|(name, _)| is_convention(name)) {
        widgets.extend(
            form.fold(say::conventions(), &[Heading::Search, Heading::Cuts, Heading::Trees]),
        );
    }
    [widgets, form.strays()].concat()
}

/// Whether an option says how a tree is searched, and leaves the tree as it is.
pub(super) fn is_convention(name: &str) -> bool {
    ABOUT_CUTS.contains(&name) || ["algorithm", "order", "preset", "transpositions"].contains(&name)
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
    /// An option whose control stands elsewhere.
    placed: &'a str,
    /// The error, with the option at which it is shown.
    error: Option<(&'a str, &'a Error)>,
    write: Writer,
}

fn declarations(link: &Link) -> Vec<Declaration> {
    Request::new(&link.command).map(|request| request.options()).unwrap_or_default()
}

impl<'a> Form<'a> {
    fn new(link: &'a Link, memory: &'a Memory, error: Option<&'a Error>) -> Form<'a> {
        let placed =
            |error: &'a Error| Some((error.option().or(memory.last_field.as_deref())?, error));
        Form {
            link,
            declared: declarations(link),
            in_force: Map::new(),
            idle: &[],
            sampling: &[],
            placed: "",
            error: error.and_then(placed),
            write: Writer(memory.lang()),
        }
    }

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
        options.iter().filter_map(|option| self.control(option)).collect()
    }

    fn fold(&self, title: Text, headings: &[Heading]) -> Option<Widget> {
        let title = self.write.say(title);
        let widgets = self.controls(headings);
        (!widgets.is_empty()).then(|| Widget::fold(title, String::new(), widgets))
    }

    /// A way to remove each field of the link that has no control.
    fn strays(&self) -> Vec<Widget> {
        let has_control = |name: &str| {
            messages::label(name).is_some()
                && self.declared.iter().any(|option| option.name == name)
        };
        let mut strays = Vec::new();
        for (name, text) in &self.link.fields {
            if !has_control(name) && name != self.placed && !ELSEWHERE.contains(&name.as_str()) {
                let label = format!("{name} {text}");
                let action = Action::Flip { name: name.clone() };
                strays.push(Widget::Check { label, is_on: true, action });
            }
        }
        strays
    }

    /// An option without a label has none.
    fn control(&self, option: &Declaration) -> Option<Widget> {
        let (name, write) = (option.name, self.write);
        let label = messages::label(name)?;
        if option.arity == Arity::Switch {
            let is_on = self.link.get(name).is_some_and(|text| text != "false");
            return Some(Widget::Check {
                label: write.say(label),
                is_on,
                action: Action::Flip { name: name.into() },
            });
        }
        let text = self.link.all(name).join(",");
        let mut field = Field::new(write.say(label), &text, Action::set(name, ""));
        field.error = self
            .error
            .filter(|(at, _)| *at == name)
            .map(|(_, error)| notice::in_words(error, write.0));
        let default = self.default(name).filter(|_| text.is_empty());
        if option.arity == Arity::Many || option.choices.is_empty() {
            field.placeholder = default.unwrap_or_else(|| option.choices.join(","));
            return Some(Widget::Field(field));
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
        Some(Widget::Select { field, choices })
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
        "leaves" => vec![text.to_owned()],
        _ if text.is_empty() => Vec::new(),
        "from" => text.split(',').map(str::to_owned).collect(),
        _ => vec![text.to_owned()],
    };
    form.with_all(name, texts).without(&["at"])
}

/// The link with cuts or without, as negamax if it was so. The conventions about cuts are put
/// aside while there are none.
pub(super) fn prune(form: Link, is_on: bool, put_aside: &mut Vec<(String, String)>) -> Link {
    let algorithm = form.get("algorithm").unwrap_or_default().to_lowercase();
    let mut link = form.without(&["at"]);
    if algorithm == "expectimax" && !link.has("levels") {
        link = link.with("levels", "max,chance");
    }
    if is_on {
        for (name, text) in put_aside.drain(..) {
            link = link.with(&name, text);
        }
    } else {
        put_aside.extend(link.clone().only(&ABOUT_CUTS).fields);
        link = link.without(&ABOUT_CUTS).without(&["min-cuts", "deep-cut"]);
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
pub(super) fn adopt(
    mut form: Link,
    flags: &[String],
    put_aside: &mut Vec<(String, String)>,
) -> Link {
    for flag in flags {
        form = match flag.trim_start_matches('-').split_once(' ') {
            Some(("algorithm", name)) => prune(form, name == "alphabeta", put_aside),
            Some((name, text)) => form.with(name, text),
            None => form,
        };
    }
    form
}
