//! The teacher's record of a set: all that is needed to mark it.
//!
//! It holds the conventions, the keys and any program's replies. `mark` searches again for the
//! explanations, and refuses the record if that gives another key.

use serde_json::{Value, json};

use super::SearchOptions;
use super::group::{set_all, to_object};
use crate::app::world::Replies;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, marks as say};
use crate::show::Ask;

const SCHEMA: u64 = 2;

pub(crate) struct Record {
    pub(crate) set: String,
    pub(crate) title: Option<String>,
    /// The language of its papers. Version 1 did not keep that.
    pub(crate) lang: Option<Lang>,
    /// The teacher's own messages, whose words the students will answer in.
    pub(crate) messages: Option<String>,
    /// The questions of each variant.
    pub(crate) variants: Vec<Vec<Recorded>>,
    /// What programs answered when the set was made. Version 1 did not keep that.
    pub(crate) replies: Option<Replies>,
}

pub(crate) enum Recorded {
    Tree(Box<RecordedTree>),
    Prose { text: String, points: f64 },
}

pub(crate) struct RecordedTree {
    /// With every convention written out, since version 2.
    pub(crate) flags: SearchOptions,
    /// Whether their tree is read as brackets, whatever it looks like.
    pub(crate) is_generated_tree: bool,
    /// What the file that the flags name held when the set was made.
    pub(crate) file_text: Option<String>,
    pub(crate) asked: Vec<Ask>,
    pub(crate) is_whole: bool,
    /// The places of the questions about an unknown leaf that are asked. Version 1 asked all.
    pub(crate) ranges: Option<Vec<usize>>,
    pub(crate) points: Option<f64>,
    /// Each node with its entries, as [`crate::course::key::Key::listing`] has them.
    pub(crate) key: Option<Vec<String>>,
}

impl Record {
    pub(crate) const FILE: &str = "set.json";

    pub(crate) fn text(&self) -> String {
        let variants: Vec<Vec<Value>> = self
            .variants
            .iter()
            .map(|questions| questions.iter().map(Recorded::data).collect())
            .collect();
        let mut document = json!({
            "schema": SCHEMA, "set": self.set, "title": self.title, "lang": self.lang.map(|lang| lang.keyword()),
            "variants": variants, "replies": self.replies,
        });
        if let Some(messages) = &self.messages {
            document["messages"] = messages.as_str().into();
        }
        format!("{document:#}\n")
    }

    pub(crate) fn read(text: &str) -> Result<Record, Error> {
        let document: Value = serde_json::from_str(text)
            .map_err(|error| Error::input(say::bad_record(error.to_string())))?;
        if document["schema"].as_u64().is_some_and(|schema| schema > SCHEMA) {
            return Err(Error::input(say::newer("set.json")));
        }
        let is_first = document["schema"] != SCHEMA;
        let mut variants = Vec::new();
        for questions in list(&document["variants"], "variants")? {
            let questions = list(questions, "variants")?.iter();
            variants.push(
                questions
                    .map(|question| Recorded::read(question, is_first))
                    .collect::<Result<Vec<_>, _>>()?,
            );
        }
        if variants.iter().any(|questions| questions.len() != variants[0].len()) {
            return Err(lacks("variants"));
        }
        let replies = (!is_first).then(|| serde_json::from_value(document["replies"].clone()));
        Ok(Record {
            set: document["set"].as_str().ok_or_else(|| lacks("set"))?.into(),
            title: document["title"].as_str().map(crate::base::messages::printable),
            lang: document["lang"].as_str().and_then(Lang::from_keyword),
            messages: document["messages"].as_str().map(String::from),
            variants,
            replies: replies.transpose().map_err(|_| lacks("replies"))?,
        })
    }
}

impl Recorded {
    fn data(&self) -> Value {
        let question = match self {
            Recorded::Tree(question) => question,
            Recorded::Prose { text, points } => return json!({"text": text, "points": points}),
        };
        let asked: Vec<&str> = question.asked.iter().map(|part| part.keyword()).collect();
        json!({
            "flags": to_object(&question.flags), "generated_tree": question.is_generated_tree,
            "file_text": question.file_text, "ask": asked, "integers": question.is_whole,
            "ranges": question.ranges, "points": question.points, "key": question.key,
        })
    }

    fn read(question: &Value, is_first: bool) -> Result<Recorded, Error> {
        let points = question["points"].as_f64();
        if let Some(text) = question["text"].as_str() {
            return Ok(Recorded::Prose {
                text: text.into(),
                points: points.ok_or_else(|| lacks("points"))?,
            });
        }
        let mut flags = SearchOptions::default();
        set_all(&mut flags, question["flags"].as_object().ok_or_else(|| lacks("flags"))?.clone())?;
        flags.method.implied.is_from_first_record = is_first;
        let part =
            |word: &Value| word.as_str().and_then(Ask::from_keyword).ok_or_else(|| lacks("ask"));
        let asked = question["ask"].as_array().ok_or_else(|| lacks("ask"))?.iter().map(part);
        let key = (!is_first).then(|| serde_json::from_value(question["key"].clone()));
        Ok(Recorded::Tree(Box::new(RecordedTree {
            flags,
            is_generated_tree: question["generated_tree"] == true,
            file_text: question["file_text"].as_str().map(str::to_owned),
            asked: asked.collect::<Result<_, _>>()?,
            is_whole: question["integers"] == true,
            ranges: serde_json::from_value(question["ranges"].clone())
                .map_err(|_| lacks("ranges"))?,
            points,
            key: key.transpose().map_err(|_| lacks("key"))?,
        })))
    }
}

fn lacks(key: &str) -> Error {
    Error::input(say::bad_record(say::bad_entry(key)))
}

fn list<'a>(value: &'a Value, key: &str) -> Result<&'a Vec<Value>, Error> {
    value.as_array().filter(|list| !list.is_empty()).ok_or_else(|| lacks(key))
}
