//! The teacher's record of a set: all that is needed to mark it.

use serde_json::{Value, json};

use super::SearchOptions;
use super::group::{set_all, to_object};
use crate::course::Ask;
use crate::error::Error;
use crate::keywords::Keyword;
use crate::messages::marks as say;

const SCHEMA: u64 = 2;

pub(crate) struct Record {
    pub(crate) set: String,
    pub(crate) title: Option<String>,
    /// The questions of each variant.
    pub(crate) variants: Vec<Vec<Recorded>>,
}

pub(crate) struct Recorded {
    pub(crate) flags: SearchOptions,
    /// Whether their tree is read as brackets, whatever it looks like.
    pub(crate) is_generated_tree: bool,
    /// What the file that the flags name held when the set was made.
    pub(crate) file_text: Option<String>,
    pub(crate) asked: Vec<Ask>,
    pub(crate) points: Option<f64>,
}

impl Record {
    pub(crate) const FILE: &str = "set.json";

    pub(crate) fn text(&self) -> String {
        let question = |question: &Recorded| {
            let asked = Vec::from_iter(question.asked.iter().map(|part| part.keyword()));
            json!({"flags": to_object(&question.flags), "generated_tree": question.is_generated_tree, "file_text": question.file_text, "ask": asked, "points": question.points})
        };
        let variants = Vec::from_iter(
            self.variants.iter().map(|questions| Vec::from_iter(questions.iter().map(question))),
        );
        format!(
            "{:#}\n",
            json!({"schema": SCHEMA, "set": self.set, "title": self.title, "variants": variants})
        )
    }

    pub(crate) fn read(text: &str) -> Result<Record, Error> {
        let document: Value = serde_json::from_str(text)
            .map_err(|error| Error::input(say::bad_record(error.to_string())))?;
        if document["schema"].as_u64().is_some_and(|schema| schema > SCHEMA) {
            return Err(Error::input(say::newer("set.json")));
        }
        let mut variants = Vec::new();
        for questions in list(&document["variants"], "variants")? {
            variants.push(
                list(questions, "variants")?
                    .iter()
                    .map(Recorded::read)
                    .collect::<Result<Vec<_>, _>>()?,
            );
        }
        for question in variants.iter_mut().flatten() {
            question.flags.method.implied.is_from_first_record = document["schema"] != SCHEMA;
        }
        if variants.iter().any(|questions| questions.len() != variants[0].len()) {
            return Err(lacks("variants"));
        }
        let set = document["set"].as_str().ok_or_else(|| lacks("set"))?.into();
        Ok(Record {
            set,
            title: document["title"].as_str().map(crate::messages::printable),
            variants,
        })
    }
}

impl Recorded {
    fn read(question: &Value) -> Result<Recorded, Error> {
        let mut flags = SearchOptions::default();
        set_all(&mut flags, question["flags"].as_object().ok_or_else(|| lacks("flags"))?.clone())?;
        let part =
            |word: &Value| word.as_str().and_then(Ask::from_keyword).ok_or_else(|| lacks("ask"));
        Ok(Recorded {
            flags,
            is_generated_tree: question["generated_tree"] == true,
            file_text: question["file_text"].as_str().map(str::to_owned),
            asked: question["ask"]
                .as_array()
                .ok_or_else(|| lacks("ask"))?
                .iter()
                .map(part)
                .collect::<Result<_, _>>()?,
            points: question["points"].as_f64(),
        })
    }
}

fn lacks(key: &str) -> Error {
    Error::input(say::bad_record(say::bad_entry(key)))
}

fn list<'a>(value: &'a Value, key: &str) -> Result<&'a Vec<Value>, Error> {
    value.as_array().filter(|list| !list.is_empty()).ok_or_else(|| lacks(key))
}
