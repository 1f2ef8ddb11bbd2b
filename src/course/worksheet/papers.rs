//! The sheets and the keys of a set.

use super::wording::paragraphs_of;
use super::{Booklet, Document, Problem, Question, Section, Set};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise, marks as say};
use crate::course::exam::letter;
use crate::show::algorithm::Field;
use crate::show::rows::{Rows, table_order};
use crate::show::{Block, Table};

/// Prose gets more lines to write on for more points, up to so many.
const MOST_LINES: f64 = 16.0;

impl Set {
    /// Each variant's sheet, and then its key.
    pub(crate) fn separate(&self) -> Result<Vec<Document<'_>>, Error> {
        let mut documents = Vec::new();
        for variant in 1..=self.variants.len() {
            for booklet in [self.sheet(variant), self.key(variant)?] {
                let (title, lang) = (booklet.title.clone(), self.lang);
                documents.push(Document {
                    title,
                    booklets: vec![booklet],
                    is_handed_out: false,
                    lang,
                });
            }
        }
        Ok(documents)
    }

    /// All the sheets, and all the keys.
    pub(crate) fn bound(&self) -> Result<Vec<Document<'_>>, Error> {
        let mut sheets = Vec::new();
        let mut keys = vec![self.all_answers()];
        for variant in 1..=self.variants.len() {
            sheets.push(self.sheet(variant));
            keys.push(self.key(variant)?);
        }
        Ok(vec![
            Document {
                title: self.title(),
                booklets: sheets,
                is_handed_out: true,
                lang: self.lang,
            },
            Document {
                title: self.say(say::key_of(self.title())),
                booklets: keys,
                is_handed_out: false,
                lang: self.lang,
            },
        ])
    }

    fn sheet(&self, variant: usize) -> Booklet<'_> {
        let mut before = vec![Block::Blanks(vec![
            self.say(exercise::name_line()),
            self.say(say::number_line()),
        ])];
        before.extend(
            self.instructions.iter().flat_map(|text| paragraphs_of(text)).map(Block::Paragraph),
        );
        let mut sections = Vec::new();
        for (number, problem) in (1..).zip(&self.variants[variant - 1]) {
            before.extend(self.heading_of(number).map(Block::Heading));
            let question = match problem {
                Problem::Tree(question) => question,
                Problem::Prose { text, points } => {
                    let lines = (4.0 + 2.0 * points).min(MOST_LINES) as usize;
                    before.extend(paragraphs_of(text).into_iter().map(Block::Paragraph));
                    before.extend((0..lines).map(|_| Block::Blanks(vec![String::new()])));
                    sections.push(Section {
                        before: std::mem::take(&mut before),
                        ..Section::default()
                    });
                    continue;
                }
            };
            before.extend(
                question
                    .statement()
                    .into_iter()
                    .chain(question.work_on_paper())
                    .map(Block::Paragraph),
            );
            before.push(Block::Note(question.conventions()));
            for (place, prompt) in (1..).zip(&question.prompts) {
                before.push(Block::Blanks(vec![
                    self.say(Text::join([&letter(place), &prompt.question], " ")),
                ]));
            }
            let mut tree = question.posed();
            tree.options.drawing.is_roomy = true;
            sections.push(Section {
                before: std::mem::take(&mut before),
                tree: Some(tree),
                after: Vec::new(),
            });
        }
        Booklet { title: self.title_of(variant), sections, is_one_page: false }
    }

    fn key(&self, variant: usize) -> Result<Booklet<'_>, Error> {
        let mut sections = Vec::new();
        for (number, problem) in (1..).zip(&self.variants[variant - 1]) {
            let Some(question) = problem.tree() else { continue };
            let mut before = Vec::from_iter(self.heading_of(number).map(Block::Heading));
            before.extend(question.answers().into_iter().map(Block::Note));
            let mut after = vec![
                Block::Note(self.say(exercise::reproduce())),
                Block::Figures(vec![question.command.clone()]),
            ];
            if let Some(seed) = self.seed.filter(|_| sections.is_empty()) {
                after.insert(
                    0,
                    Block::Note(format!("{}: {seed}", self.say(exercise::seed_of_set()))),
                );
            }
            if question.task.ranges.is_none() {
                after.push(Block::Table(question.table()?));
            }
            sections.push(Section { before, tree: Some(question.on_key()), after });
        }
        let title = match self.title {
            Some(_) => self.say(say::key_of(self.title_of(variant))),
            None => self.say(exercise::key_title(variant)),
        };
        Ok(Booklet { title, sections, is_one_page: false })
    }

    /// A table for each question, with a row for each variant.
    fn all_answers(&self) -> Booklet<'_> {
        let mut before = Vec::new();
        for place in
            (0..self.variants[0].len()).filter(|&place| self.variants[0][place].tree().is_some())
        {
            let mut headings = vec![self.say(say::version_heading())];
            let mut rows = Vec::new();
            for (variant, questions) in (1usize..).zip(&self.variants) {
                let mut row = vec![variant.to_string()];
                for prompt in questions[place].tree().iter().flat_map(|question| &question.prompts)
                {
                    let heading = self.say(&prompt.heading);
                    if !headings.contains(&heading) {
                        headings.push(heading.clone());
                    }
                    row.resize(headings.len(), String::new());
                    let column =
                        headings.iter().position(|known| *known == heading).unwrap_or_default();
                    row[column] = self.say(&prompt.answer);
                }
                rows.push(row);
            }
            for row in &mut rows {
                row.resize(headings.len(), String::new());
            }
            before.extend(self.heading_of(place + 1).map(Block::Heading));
            before.push(Block::Table(Table::new(headings, rows)));
        }
        let title = self.say(say::all_answers(self.title()));
        Booklet {
            title,
            sections: vec![Section { before, ..Section::default() }],
            is_one_page: true,
        }
    }
}

impl Question {
    /// The key's table, without its empty columns.
    fn table(&self) -> Result<Table, Error> {
        let outline = self.options.listed(&self.task.trace)?;
        let lang = self.options.lang;
        let rows = Rows::new(&outline, lang);
        let mut table = Table::new(rows.headings(), Vec::new());
        for place in table_order(&outline, false) {
            let row = rows.row(outline.item(place as usize));
            let cell = |field: &Field| match field {
                Field::Number if row.chosen => format!("{} *", row.number),
                Field::Value if row.skipped && !row.value.is_empty() => format!("({})", row.value),
                _ => row.cell(*field),
            };
            table.rows.push(rows.fields().iter().map(cell).collect());
        }
        Ok(table.without_empty_columns())
    }
}
