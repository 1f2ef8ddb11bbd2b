//! An exam's plan: a TOML file whose questions have the long flags as their keys.

use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Arity, Group, QuestionOptions};
use crate::base::error::Error;
use crate::base::messages::{marks as say, printable};

const MOST_QUESTIONS: usize = 50;
/// TOML takes many times its size to read.
const MOST_BYTES: usize = 1 << 20;
const VERSION: &str = "1";

pub(crate) struct Plan {
    pub(crate) title: Option<String>,
    pub(crate) instructions: Option<String>,
    pub(crate) messages: Option<PathBuf>,
    pub(crate) questions: Vec<Planned>,
}

pub(crate) struct Planned {
    pub(crate) options: QuestionOptions,
    pub(crate) text: Option<String>,
    pub(crate) points: Option<f64>,
    /// The line of the plan at which it starts.
    pub(crate) line: Option<usize>,
    /// Whether it has no flag of its own.
    is_bare: bool,
}

type Key<'a> = Spanned<toml::de::DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

impl Planned {
    /// The text of a question that has nothing else, apart from its points.
    pub(crate) fn prose(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| self.is_bare)
    }
}

/// A plan's text, and the folder that its files are named from.
struct Reader<'a> {
    source: &'a str,
    folder: &'a Path,
}

impl Plan {
    /// The plan of one question, as a command line gives it.
    pub(crate) fn of_flags(options: &QuestionOptions) -> Plan {
        let question = Planned {
            options: options.clone(),
            text: None,
            points: None,
            line: None,
            is_bare: false,
        };
        Plan { title: None, instructions: None, messages: None, questions: vec![question] }
    }

    /// `shared` may have a seed, which is the caller's to use, and defaults for the pictures.
    pub(crate) fn read(source: &str, path: &Path, shared: &QuestionOptions) -> Result<Plan, Error> {
        let is_shared = |name: &str| {
            name == "seed" || shared.picture.given().iter().any(|(option, _)| option.name == name)
        };
        if let Some((option, _)) = shared.given().iter().find(|(option, _)| !is_shared(option.name))
        {
            return Err(Error::input(say::in_plan(option.label())));
        }
        let reader = Reader { source, folder: path.parent().unwrap_or(Path::new("")) };
        let mut plan = reader.plan().map_err(|error| error.inside(path.display()))?;
        for picture in plan.questions.iter_mut().map(|question| &mut question.options.picture) {
            for (option, texts) in shared.picture.given() {
                if picture.given().iter().all(|(own, _)| own.name != option.name) {
                    picture.set(option.name, texts.concat().as_ref())?;
                }
            }
        }
        Ok(plan)
    }
}

impl Reader<'_> {
    fn plan(&self) -> Result<Plan, Error> {
        if self.source.len() > MOST_BYTES {
            return Err(Error::limit(say::plan_too_large(MOST_BYTES >> 20)));
        }
        let table = DeTable::parse(self.source).map_err(|error| {
            Error::input(say::bad_plan(error.message()))
                .at(self.source, error.span().map_or(0, |span| span.start))
        })?;
        let mut plan =
            Plan { title: None, instructions: None, messages: None, questions: Vec::new() };
        for (key, value) in table.get_ref() {
            let refuse = |message| Error::input(message).at(self.source, key.span().start);
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("title", _) => plan.title = Some(printable(&self.text(key, value)?)),
                ("instructions", _) => plan.instructions = Some(self.text(key, value)?),
                ("messages", _) => plan.messages = Some(self.folder.join(self.text(key, value)?)),
                ("version", _) if &self.source[value.span()] == VERSION => {}
                ("version", _) => return Err(refuse(say::newer("plan"))),
                ("question", DeValue::Array(tables)) if tables.len() > MOST_QUESTIONS => {
                    return Err(Error::limit(say::too_many_questions(MOST_QUESTIONS)));
                }
                ("question", DeValue::Array(tables)) => {
                    plan.questions = tables
                        .iter()
                        .map(|table| self.question(table))
                        .collect::<Result<_, _>>()?;
                }
                ("question", _) => return Err(refuse(say::no_questions())),
                _ => {
                    return Err(self.unknown(
                        key,
                        &["title", "instructions", "messages", "question", "version"],
                    ));
                }
            }
        }
        if plan.questions.is_empty() {
            return Err(Error::input(say::no_questions()));
        }
        Ok(plan)
    }

    fn unknown(&self, key: &Key, known: &[&str]) -> Error {
        let name = key.get_ref().as_ref();
        let error =
            Error::unknown(say::unknown_key(name), name, known).at(self.source, key.span().start);
        let is_for_all = ["count", "lang", "paper", "format", "output", "seed"].contains(&name);
        if is_for_all { error.hint(say::on_command_line(name)) } else { error }
    }

    fn text(&self, key: &Key, value: &Value) -> Result<String, Error> {
        let refusal = || {
            Error::input(say::wants_text(key.get_ref().as_ref()))
                .at(self.source, value.span().start)
        };
        value.get_ref().as_str().map(str::to_owned).ok_or_else(refusal)
    }

    fn question(&self, table: &Value) -> Result<Planned, Error> {
        let start = table.span().start;
        let entries = table
            .get_ref()
            .as_table()
            .ok_or_else(|| Error::input(say::no_questions()).at(self.source, start))?;
        let line = Some(self.source[..start].matches('\n').count() + 1);
        let mut question = Planned {
            options: QuestionOptions::default(),
            text: None,
            points: None,
            line,
            is_bare: false,
        };
        for (key, value) in entries {
            match key.get_ref().as_ref() {
                "text" => question.text = Some(self.text(key, value)?),
                "points" => {
                    let text = self.word(value).unwrap_or_default().replace(',', ".");
                    let points = text.parse().ok().filter(|points| (0.01..=1e6).contains(points));
                    question.points = Some(points.ok_or_else(|| {
                        Error::input(say::wants_points()).at(self.source, value.span().start)
                    })?);
                }
                _ => self.set(&mut question.options, key, value)?,
            }
        }
        question.is_bare =
            entries.keys().all(|key| ["text", "points"].contains(&key.get_ref().as_ref()));
        question.options.check().map_err(|error| error.at(self.source, start))?;
        if let Some(file) = &mut question.options.search.problem.game.file {
            *file = self.folder.join(&file);
        }
        Ok(question)
    }

    /// A text, a number or a truth value, as a command line has it.
    fn word(&self, value: &Value) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) => {
                Some(self.source[value.span()].replace('_', ""))
            }
            _ => None,
        }
    }

    fn set(&self, options: &mut QuestionOptions, key: &Key, value: &Value) -> Result<(), Error> {
        let name = key.get_ref().as_ref();
        let entries = options.entries();
        let Some((option, _)) = entries.iter().find(|(option, _)| option.name == name) else {
            let flags = entries.iter().map(|(option, _)| option.name);
            return Err(
                self.unknown(key, &["points", "text"].into_iter().chain(flags).collect::<Vec<_>>())
            );
        };
        let words = match value.get_ref() {
            DeValue::Boolean(is_on) if option.choices.contains(&"on") => {
                Some(vec![if *is_on { "on" } else { "off" }.into()])
            }
            // A tree in brackets is a list in TOML too.
            DeValue::Array(_) if name == "tree" => Some(vec![self.source[value.span()].to_owned()]),
            DeValue::Array(items) => items.iter().map(|item| self.word(item)).collect(),
            _ => self.word(value).map(|word| vec![word]),
        };
        let at_value = |error: Error| error.at(self.source, value.span().start);
        let words: Vec<String> =
            words.ok_or_else(|| at_value(Error::input(say::wants_value(name))))?;
        for word in if option.arity == Arity::Many { words } else { vec![words.join(",")] } {
            options.set(name, word.as_ref()).map_err(at_value)?;
        }
        Ok(())
    }
}
