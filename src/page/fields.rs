//! The link as a form: what the user has typed, whether or not it makes sense yet.

use std::sync::LazyLock;

use crate::app::request::{
    Declaration, GameOptions, GenerationOptions, Group, Heading, Link, Request, SearchOptions,
};

/// The names of some options, taken from their declarations.
type Names = LazyLock<Vec<&'static str>>;

/// The options that say what is searched, rather than how.
pub(super) static POSITION: Names = Names::new(|| names::<GameOptions>(|_| true));
pub(super) static ONLY_FOR_GAMES: Names =
    Names::new(|| names::<SearchOptions>(|option| option.is_for_games));
pub(super) static ONLY_FOR_TREES: Names = Names::new(|| {
    names::<SearchOptions>(|option| matches!(option.heading, Heading::Trees | Heading::Tuples))
});
pub(super) static ABOUT_CUTS: Names =
    Names::new(|| names::<SearchOptions>(|option| option.heading == Heading::Cuts));
/// The options that say what to generate.
pub(super) static SHAPE: Names = Names::new(|| names::<GenerationOptions>(|_| true));
/// The options that name a state or a step of one search, and so end with it.
pub(super) const OF_ONE_SEARCH: [&str; 3] = ["from", "focus", "at"];

fn names<G: Group + Default>(is_wanted: fn(&Declaration) -> bool) -> Vec<&'static str> {
    let options = G::default().entries().into_iter().map(|(option, _)| option);
    options.filter(is_wanted).map(|option| option.name).collect()
}

impl Link {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(super) fn all(&self, name: &str) -> Vec<String> {
        self.fields.iter().filter(|field| field.0 == name).map(|field| field.1.clone()).collect()
    }

    /// The link with this as the option's only value.
    pub(super) fn with(self, name: &str, text: impl ToString) -> Link {
        self.with_all(name, vec![text.to_string()])
    }

    pub(super) fn with_all(self, name: &str, texts: Vec<String>) -> Link {
        let place = self.fields.iter().position(|field| field.0 == name);
        let mut link = self.without(&[name]);
        let place = place.unwrap_or(link.fields.len());
        link.fields.splice(place..place, texts.into_iter().map(|text| (name.to_owned(), text)));
        link
    }

    pub(super) fn without(mut self, names: &[&str]) -> Link {
        self.fields.retain(|field| !names.contains(&field.0.as_str()));
        self
    }

    pub(super) fn only(mut self, names: &[&str]) -> Link {
        self.fields.retain(|field| names.contains(&field.0.as_str()));
        self
    }

    /// The same options for another command, without those that only this one takes.
    pub(super) fn for_command(self, command: &str) -> Link {
        if self.command == command {
            return self;
        }
        let names = |command: &str| match Request::new(command) {
            Ok(request) => request.options().iter().map(|option| option.name).collect(),
            Err(_) => Vec::new(),
        };
        let mut lost = names(&self.command);
        let kept = names(command);
        lost.retain(|name| !kept.contains(name));
        Link { command: command.into(), ..self.without(&lost) }
    }
}
