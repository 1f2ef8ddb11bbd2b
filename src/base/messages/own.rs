//! A user's own messages, which replace the built-in ones until the program ends.

use std::sync::OnceLock;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::Entry;

use super::topic::{Bundle, bundle_of};
use super::{Lang, Place, TOPICS, Text, Wording, command as say, word};

pub(super) struct Own {
    source: String,
    /// The language whose messages they replace.
    pub(super) lang: Lang,
    pub(super) bundle: Bundle,
    pub(super) words: Vec<Vec<String>>,
}

static OWN: OnceLock<Own> = OnceLock::new();

/// Why a file of messages cannot be used.
pub(crate) enum Fault {
    /// With the place of its first byte.
    At(Text, usize),
    Unknown {
        id: String,
        place: usize,
        known: Vec<&'static str>,
    },
}

pub(super) fn get() -> Option<&'static Own> {
    OWN.get()
}

/// The text of the messages that are in force.
pub(crate) fn source() -> Option<&'static str> {
    Some(&get()?.source)
}

/// Checks a Fluent text, and puts it in force.
pub(crate) fn install(source: &str, lang: Lang) -> Result<(), Fault> {
    let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
        Fault::At(say::bad_messages(errors[0].to_string()), errors[0].pos.start)
    })?;
    let mut ids = Vec::new();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry {
            ids.push(message.id.name.to_owned());
        }
    }
    let bundle = bundle_of(resource, Wording { lang, place: Place::Terminal });
    for id in &ids {
        check(id, &bundle, source)?;
    }
    let words = word::lists(|id| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        pattern
            .iter()
            .map(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into())
            .collect()
    });
    let own = OWN.get_or_init(|| Own { source: source.into(), lang, bundle, words });
    if own.source == source && own.lang == lang {
        Ok(())
    } else {
        Err(Fault::At(say::other_messages(), 0))
    }
}

/// A message must be one of plytree's, and ask for no argument that it is not given.
fn check(id: &str, bundle: &Bundle, source: &str) -> Result<(), Fault> {
    let signatures = || TOPICS.iter().flat_map(|topic| topic.signatures);
    let Some((_, names)) = signatures().find(|signature| signature.0 == id) else {
        let known = signatures().map(|signature| signature.0).collect();
        return Err(Fault::Unknown { id: id.into(), place: place_of(id, source), known });
    };
    let arguments: FluentArgs = names.iter().map(|name| (*name, 2)).collect();
    let mut errors = Vec::new();
    if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
        bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    }
    let cause = match errors.first() {
        None => return Ok(()),
        Some(FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable {
            id: name,
        }))) => format!("${name}"),
        Some(error) => error.to_string(),
    };
    Err(Fault::At(say::bad_message(id, cause), place_of(id, source)))
}

/// Where a message starts.
fn place_of(id: &str, source: &str) -> usize {
    for (place, _) in source.match_indices(id) {
        let starts_line = place == 0 || source[..place].ends_with('\n');
        if starts_line && source[place + id.len()..].starts_with([' ', '=']) {
            return place;
        }
    }
    0
}
