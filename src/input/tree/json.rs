//! JSON objects with `name`, `type`, `value`, `p`, `move` and `children`.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::builder::{Builder, label};
use super::lexer::{Kind, Lexer, role_named};
use crate::error::Error;
use crate::game::{Role, TreeEdge};
use crate::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::messages::{input, tree as say};
use crate::score::Score;

/// Where the JSON starts, if the text is an object, or a list of them, with a node's keys.
pub(super) fn start_of_object(text: &str) -> Option<usize> {
    let mut lexer = Lexer::new(text);
    lexer.skip_assignment();
    let start = lexer.start_of_next();
    while lexer.take(&Kind::Open('[')) {}
    let has_key = |key| text.contains(&format!("\"{key}\""));
    let keyed = lexer.take(&Kind::Open('{'))
        && ["children", "value", "name", "Children", "Value"].into_iter().any(has_key);
    keyed.then_some(start)
}

pub(super) fn read(builder: &mut Builder, start: usize) -> Result<u32, Error> {
    let text = builder.text;
    let mut json = serde_json::Deserializer::from_str(&text[start..]);
    json.disable_recursion_limit();
    let mut fault = None;
    let root = Seed { builder, fault: &mut fault, depth: 0 }.deserialize(&mut json);
    let root = root.map_err(|error| {
        let line: usize = text[start..]
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        let unreadable = || Error::input(say::bad_json(cause)).hint(say::json_keys());
        fault.unwrap_or_else(unreadable).at(text, start + line + error.column().saturating_sub(1))
    })?;
    // Comments and a semicolon may follow, as in a program.
    let mut stream = serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    stream.next();
    let mut rest = Lexer::over(text, start + stream.byte_offset()..text.len());
    rest.take(&Kind::Semicolon);
    match rest.next()? {
        end if end.kind == Kind::End => Ok(root.node),
        other => Err(rest.unexpected(&other)),
    }
}

/// Reads one node into the builder.
struct Seed<'a, 'b> {
    builder: &'b mut Builder<'a>,
    /// Our own error, which serde could only carry as text.
    fault: &'b mut Option<Error>,
    depth: usize,
}

/// Reads a list of children.
struct Children<'a, 'b>(Seed<'a, 'b>);

impl<'a> Seed<'a, '_> {
    fn lift<T, E: de::Error>(&mut self, result: Result<T, Error>) -> Result<T, E> {
        result.map_err(|error| {
            *self.fault = Some(error);
            E::custom("")
        })
    }

    fn at(&mut self, depth: usize) -> Seed<'a, '_> {
        Seed { builder: self.builder, fault: self.fault, depth }
    }

    fn node<E: de::Error>(&mut self) -> Result<TreeEdge, E> {
        let node = if self.depth > MAX_LEVELS { Err(too_deep()) } else { self.builder.add(None) };
        Ok(TreeEdge { node: self.lift(node)?, ..TreeEdge::default() })
    }

    fn leaf<E: de::Error>(mut self, text: &str) -> Result<TreeEdge, E> {
        let edge = self.node()?;
        self.builder.node(edge.node).value = Some(self.lift(text.parse())?);
        Ok(edge)
    }

    fn field(&mut self, edge: &mut TreeEdge, key: &str, text: &str) -> Result<(), Error> {
        match key {
            "name" | "label" | "id" => self.builder.name(edge.node, text),
            "move" | "edge" | "action" => edge.name = label(text),
            "value" | "estimate" | "score" | "utility" => {
                self.builder.node(edge.node).value = Some(text.parse::<Score>()?)
            }
            "p" | "prob" | "probability" | "odds" | "weight" => edge.odds = Some(text.parse()?),
            "ismax" | "is_max" | "maximizing" if ["true", "false"].contains(&text) => {
                self.builder.node(edge.node).role =
                    Some(if text == "true" { Role::Max } else { Role::Min });
            }
            "type" | "role" | "player" | "turn"
                if !["leaf", "terminal"].contains(&text.trim().to_lowercase().as_str()) =>
            {
                let unknown = || {
                    Error::unknown(say::unknown_type(text), text, &["max", "min", "chance", "leaf"])
                };
                self.builder.node(edge.node).role =
                    Some(role_named(text.trim()).ok_or_else(unknown)?);
            }
            // Any other key is a note, unless it was surely meant as one of these.
            _ => {
                let near = |known: &&str| strsim::damerau_levenshtein(key, known) == 1;
                let meant =
                    ["type", "value", "prob", "probability", "name", "move"].into_iter().find(near);
                if let Some(meant) = meant.or(role_named(text.trim()).map(|_| "type")) {
                    return Err(
                        Error::input(say::misspelt_key(key)).hint(input::did_you_mean(meant))
                    );
                }
            }
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_> {
    type Value = TreeEdge;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<TreeEdge, D::Error> {
        with_stack(|| json.deserialize_any(self))
    }
}

impl<'de> Visitor<'de> for Seed<'_, '_> {
    type Value = TreeEdge;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a node")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<TreeEdge, E> {
        self.leaf(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<TreeEdge, E> {
        self.leaf(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<TreeEdge, E> {
        self.leaf(&format!("{value:e}"))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<TreeEdge, E> {
        self.leaf(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, list: A) -> Result<TreeEdge, A::Error> {
        let edge = self.node()?;
        self.builder.node(edge.node).children =
            Children(self.at(self.depth + 1)).visit_seq(list)?;
        Ok(edge)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<TreeEdge, A::Error> {
        let mut edge = self.node()?;
        while let Some(key) = object.next_key::<String>()? {
            let key = key.trim().to_lowercase();
            if key == "children" {
                self.builder.node(edge.node).children =
                    object.next_value_seed(Children(self.at(self.depth + 1)))?;
                continue;
            }
            // The raw text keeps every digit of a number.
            let raw = object.next_value::<&RawValue>()?.get();
            // Another key may hold a note, but not what could be part of the tree.
            if raw.starts_with(['[', '{']) {
                return self.lift(Err(Error::input(say::unknown_key(key)).hint(say::json_keys())));
            }
            if raw != "null" {
                let text = serde_json::from_str::<String>(raw).unwrap_or_else(|_| raw.into());
                let result = self.field(&mut edge, &key, &text);
                self.lift(result)?;
            }
        }
        Ok(edge)
    }
}

impl<'de> DeserializeSeed<'de> for Children<'_, '_> {
    type Value = Vec<TreeEdge>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Children<'_, '_> {
    type Value = Vec<TreeEdge>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of children")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut edges = Vec::new();
        while let Some(edge) = list.next_element_seed(self.0.at(self.0.depth))? {
            edges.push(edge);
        }
        Ok(edges)
    }
}
