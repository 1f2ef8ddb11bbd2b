//! A short report, put together once for every format.

use super::{Object, unmarked};
use crate::base::messages::{Lang, Localize};

/// A result for people to read, and the same as data.
pub(crate) struct Presented {
    pub(crate) report: Report,
    pub(crate) document: Object,
    /// The document's list that gives CSV its rows. Without one, the document is the only row.
    pub(crate) rows: &'static str,
}

pub(crate) struct Report {
    lang: Lang,
    pub(crate) blocks: Vec<Block>,
}

/// A piece of any document: a report, a sheet, a key or feedback.
pub(crate) enum Block {
    Heading(String),
    Paragraph(String),
    /// A paragraph in smaller type.
    Note(String),
    /// Prompts side by side, each with a line to write on.
    Blanks(Vec<String>),
    /// Labels, each with its value.
    Facts(Vec<(String, String)>),
    Table(Table),
    /// Texts whose lines must stay as they are, such as boards or a command to paste. They stand
    /// side by side as far as the line allows.
    Figures(Vec<String>),
}

pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<String>>,
}

impl Table {
    /// A table whose columns all start at the left.
    pub(crate) fn new(headings: impl IntoIterator<Item = String>, rows: Vec<Vec<String>>) -> Table {
        Table { columns: headings.into_iter().map(Column::left).collect(), rows }
    }

    /// The headings, and then each row.
    pub(crate) fn lines(&self) -> Vec<Vec<String>> {
        let headings = self.columns.iter().map(|column| column.heading.clone()).collect();
        [vec![headings], self.rows.clone()].concat()
    }

    pub(crate) fn without_empty_columns(mut self) -> Table {
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row[column].is_empty()) {
                self.columns.remove(column);
                for row in &mut self.rows {
                    row.remove(column);
                }
            }
        }
        self
    }
}

/// Prompts as plain text, each with a line to write on.
pub(crate) fn blanks(prompts: &[String]) -> String {
    prompts.iter().map(|prompt| format!("{prompt} ________ ")).collect()
}

impl Report {
    pub(crate) fn new(lang: Lang) -> Report {
        Report { lang, blocks: Vec::new() }
    }

    /// A message in the report's language.
    pub(crate) fn say(&self, text: impl Localize) -> String {
        text.localize(self.lang)
    }

    pub(crate) fn heading(&mut self, text: impl Localize) {
        self.blocks.push(Block::Heading(self.say(text)));
    }

    pub(crate) fn paragraph(&mut self, text: impl Localize) {
        self.blocks.push(Block::Paragraph(self.say(text)));
    }

    pub(crate) fn fact(&mut self, label: impl Localize, value: impl Localize) {
        let fact = (self.say(label), self.say(value));
        match self.blocks.last_mut() {
            Some(Block::Facts(facts)) => facts.push(fact),
            _ => self.blocks.push(Block::Facts(vec![fact])),
        }
    }

    pub(crate) fn table(&mut self, table: Table) {
        if !table.rows.is_empty() {
            self.blocks.push(Block::Table(table));
        }
    }

    pub(crate) fn figures(&mut self, figures: Vec<String>) {
        if !figures.is_empty() {
            self.blocks.push(Block::Figures(figures));
        }
    }

    /// The facts alone, as plain labels and values.
    pub(crate) fn facts(&self) -> impl Iterator<Item = (&str, String)> {
        let facts = self
            .blocks
            .iter()
            .flat_map(|block| if let Block::Facts(facts) = block { &facts[..] } else { &[] });
        facts.map(|(label, value)| (label.as_str(), unmarked(value)))
    }
}

#[derive(Clone)]
pub(crate) struct Column {
    pub(crate) heading: String,
    pub(crate) right: bool,
    /// Whether its text may be broken into lines.
    pub(crate) wraps: bool,
    /// Whether it is left out when the line is too short for it.
    pub(crate) optional: bool,
}

impl Column {
    pub(crate) fn left(heading: impl Into<String>) -> Column {
        Column { heading: heading.into(), right: false, wraps: false, optional: false }
    }

    pub(crate) fn right(heading: impl Into<String>) -> Column {
        Column { right: true, ..Column::left(heading) }
    }

    pub(crate) fn wrapping(self, wraps: bool) -> Column {
        Column { wraps, ..self }
    }

    pub(crate) fn optional(self, optional: bool) -> Column {
        Column { optional, ..self }
    }
}
