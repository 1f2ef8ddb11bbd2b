//! A struct of options, and what can be done with any such struct.

use std::ffi::OsStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::declaration::{Arity, Declaration, Slot};
use crate::base::error::Error;
use crate::base::messages::{Text, command as say};

/// Declares a struct of options. What follows a field's `=` is its declaration. A field without one
/// is another such struct.
macro_rules! options {
    ($(#[$meta:meta])* struct $name:ident under $heading:ident {
        $($field:ident: $type:ty $(= $declaration:expr)?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct $name {
            $(pub(crate) $field: $type,)*
        }

        impl $crate::app::request::Group for $name {
            fn visit(&mut self, _visitor: &mut $crate::app::request::group::Visitor) {
                $(options!(@visit _visitor, self.$field, $heading $(, $declaration)?);)*
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $crate::app::request::group::serialize(self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::app::request::group::deserialize(from)
            }
        }
    };
    (@visit $visitor:ident, $group:expr, $heading:ident) => {
        $crate::app::request::Group::visit(&mut $group, $visitor)
    };
    (@visit $visitor:ident, $slot:expr, $heading:ident, $declaration:expr) => {
        $visitor($declaration.of(&$slot, $crate::app::request::Heading::$heading), &mut $slot)
    };
}

pub(super) use options;

pub(crate) type Visitor<'a> = dyn FnMut(Declaration, &mut dyn Slot) + 'a;

pub(crate) trait Group: Clone {
    /// Shows the visitor each option, in the order of the declarations.
    fn visit(&mut self, visitor: &mut Visitor);

    /// Each option, with the texts of the values that it was given.
    fn entries(&self) -> Vec<(Declaration, Vec<String>)> {
        let mut entries = Vec::new();
        self.clone().visit(&mut |option, slot| entries.push((option, slot.texts())));
        entries
    }

    /// Only the options that were given.
    fn given(&self) -> Vec<(Declaration, Vec<String>)> {
        self.entries().into_iter().filter(|(_, texts)| !texts.is_empty()).collect()
    }

    /// Gives a value to the option of this name.
    fn set(&mut self, name: &str, text: &OsStr) -> Result<(), Error> {
        let mut result = None;
        let mut names = Vec::new();
        self.visit(&mut |option, slot| {
            names.push(option.name);
            if option.name == name {
                let invalid = |cause| {
                    say::invalid_value(text.to_string_lossy().into_owned(), option.text(), cause)
                };
                let refusal = |cause| {
                    Error::input(invalid(cause)).nearest(&text.to_string_lossy(), &option.choices)
                };
                result = Some(slot.add(text).map_err(refusal));
            }
        });
        result.unwrap_or_else(|| Err(Error::unknown(say::unknown_option(name), name, &names)))
    }

    /// The words of a command line that give the same values.
    fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        let mut positional = Vec::new();
        for (option, texts) in self.given() {
            for text in texts {
                match (option.positional, option.arity) {
                    (Some(_), _) => positional.push(text),
                    (None, Arity::Switch) => flags.push(option.label()),
                    (None, _) => flags.extend([option.label(), text]),
                }
            }
        }
        if !positional.is_empty() {
            flags.push("--".into());
        }
        [flags, positional].concat()
    }

    /// Refuses options that exclude each other, and too few or too many values.
    fn check(&self) -> Result<(), Error> {
        let given = self.given();
        for (option, _) in &given {
            if let Some((other, _)) =
                given.iter().find(|(other, _)| option.excludes.contains(&other.name))
            {
                return Err(Error::input(say::excludes(option.text(), other.text())));
            }
        }
        for (option, texts) in self.entries() {
            match option.positional {
                Some((fewest, _)) if texts.len() < fewest => {
                    return Err(Error::input(say::needs_value(option.text())));
                }
                Some((_, most)) if texts.len() > most => {
                    return Err(Error::input(say::too_many_values(option.text(), most)));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// An object with a key for each option that was given.
pub(super) fn to_object(group: &impl Group) -> Map<String, Value> {
    let mut object = Map::new();
    for (option, texts) in group.given() {
        let value = match option.arity {
            Arity::Switch => true.into(),
            Arity::One => texts.concat().into(),
            Arity::Many => texts.into(),
        };
        object.insert(option.name.into(), value);
    }
    object
}

/// Sets an option for each key. A number or a truth value counts as its text, and null as nothing.
pub(super) fn set_all(group: &mut impl Group, object: Map<String, Value>) -> Result<(), Error> {
    for (name, value) in object {
        let values = match value {
            Value::Null => Vec::new(),
            Value::Array(values) => values,
            value => vec![value],
        };
        for value in values {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            group.set(&name, text.as_ref())?;
        }
    }
    Ok(())
}

pub(super) fn serialize<S: Serializer>(group: &impl Group, to: S) -> Result<S::Ok, S::Error> {
    to_object(group).serialize(to)
}

pub(super) fn deserialize<'de, G: Group + Default, D: Deserializer<'de>>(
    from: D,
) -> Result<G, D::Error> {
    let mut group = G::default();
    set_all(&mut group, Map::deserialize(from)?).map_err(serde::de::Error::custom)?;
    Ok(group)
}

/// A command with these words after it, to paste into any shell.
pub(crate) fn command_line(command: &str, words: &[String]) -> String {
    words.iter().fold(format!("plytree {command}"), |line, word| line + " " + &for_any_shell(word))
}

fn for_unix(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.,:/+".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

/// A word as cmd.exe and PowerShell read it too, unless it has a sign that one of them would obey
/// inside double quotes.
fn for_any_shell(word: &str) -> String {
    let is_plain = for_unix(word) == word && !word.contains(',');
    if is_plain || word.contains(['"', '$', '`', '\\', '!']) {
        for_unix(word)
    } else {
        format!("\"{word}\"")
    }
}

/// Refuses the first of these flags that was given.
pub(super) fn refuse(flags: &[(&str, bool)], why: fn(Text) -> Text) -> Result<(), Error> {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => Err(Error::input(why(Text::flag(flag)))),
        None => Ok(()),
    }
}
