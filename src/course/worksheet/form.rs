//! The answer form of one variant. `crate::course::answers::Form` reads it back.

use super::{Question, Set};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise, marks as say, report};
use crate::course::answers::{Form, Identity};
use crate::search::trace::{Item, path_name};
use crate::show::{Ask, name_on_sheet};

pub(crate) struct BlankForm {
    /// What its first cell holds.
    pub(crate) key: String,
    pub(crate) title: String,
    pub(crate) rows: Vec<Row>,
    /// The keys that say what each question asks.
    pub(crate) asked: Vec<String>,
}

pub(crate) enum Row {
    Heading(String),
    Note(String),
    /// A question with one answer.
    Line {
        key: String,
        label: String,
    },
    /// The headings of a node's name and cells. A column that is not used has none.
    Columns([String; 6]),
    /// The cells are for the move, the value, α, β, and whether it is skipped.
    Node {
        key: String,
        name: String,
        depth: usize,
        cells: [Cell; 5],
    },
}

#[derive(PartialEq)]
pub(crate) enum Cell {
    Unused,
    Given(String),
    Open,
}

impl Set {
    pub(crate) fn form(&self, variant: usize) -> Result<BlankForm, Error> {
        let line = |key: String, label: &Text| Row::Line { key, label: self.say(label) };
        let mut rows = vec![
            line("name".into(), &exercise::name_line()),
            line("number".into(), &say::number_line()),
        ];
        let mut asked = Vec::new();
        for (number, problem) in (1..).zip(&self.variants[variant - 1]) {
            rows.push(Row::Heading(self.heading_of(number).unwrap_or_default()));
            let Some(question) = problem.tree() else {
                rows.push(Row::Note(self.say(say::on_paper())));
                continue;
            };
            asked.push(Form::asked_key(number, &question.task.asked));
            let rules = question.how_to_write();
            rows.extend((!rules.is_empty()).then(|| Row::Note(self.say(Text::join(rules, " ")))));
            rows.extend(question.node_rows(number)?);
            for (place, prompt) in (1..).zip(&question.prompts) {
                if question.task.ranges.is_some() {
                    rows.push(line(format!("{number}:range{place}"), &prompt.question));
                } else if prompt.part.is_one_line() {
                    rows.push(line(format!("{number}:{}", prompt.part), &prompt.question));
                }
            }
        }
        Ok(BlankForm {
            key: Identity { set: self.id.clone(), variant }.key(),
            title: self.title_of(variant),
            rows,
            asked,
        })
    }
}

impl Question {
    fn cells(&self, item: Item) -> [Cell; 5] {
        let open_if = |part: Ask, fits: bool| {
            if fits && self.task.asks(part) { Cell::Open } else { Cell::Unused }
        };
        let is_leaf = item.is_leaf() && self.task.trace.trials().is_none();
        let tuple = item.leaf_payoffs().map(|tuple| tuple.typeset(None, ""));
        let value = match tuple.or_else(|| item.trace().presenter().given(&item)) {
            Some(given) if is_leaf && !self.task.asks(Ask::Leaves) => Cell::Given(given),
            _ => open_if(if is_leaf { Ask::Leaves } else { Ask::Values }, true),
        };
        let limit = || open_if(Ask::AlphaBeta, !is_leaf);
        [
            open_if(Ask::Successors, item.ply() > 0),
            value,
            limit(),
            limit(),
            open_if(Ask::Pruned, item.ply() > 0),
        ]
    }

    fn node_rows(&self, number: usize) -> Result<Vec<Row>, Error> {
        let outline = self.task.outline()?;
        let task = &self.task;
        if task.ranges.is_some() || task.asked.iter().all(|part| part.is_one_line()) {
            return Ok(Vec::new());
        }
        let heading =
            |part: Ask, text: Text| if task.asks(part) { self.say(text) } else { String::new() };
        let is_sampled = task.trace.trials().is_some();
        let mut notes = vec![if is_sampled { say::task_counts() } else { say::form_values() }];
        notes.extend(task.asks(Ask::Successors).then(
            if task.trace.root().view().pattern().is_some() {
                crate::base::messages::own_games::name_each_move
            } else {
                say::form_successors
            },
        ));
        notes.extend(task.asks(Ask::AlphaBeta).then(say::form_limits));
        notes.extend(task.asks(Ask::Pruned).then(say::form_pruned));
        let mut rows = vec![
            Row::Note(self.say(Text::join(notes, " "))),
            Row::Columns([
                self.say(say::node()),
                heading(Ask::Successors, say::played().capitalized()),
                self.say(report::value()),
                heading(Ask::AlphaBeta, Text::plain("α")),
                heading(Ask::AlphaBeta, Text::plain("β")),
                heading(Ask::Pruned, say::skipped_heading()),
            ]),
        ];
        rows.extend(task.in_listed_order(&outline).into_iter().map(|item| Row::Node {
            key: format!("{number}:{}", path_name(&item.path())),
            name: self.say(name_on_sheet(item, &task.asked)),
            depth: if task.is_added(item) { 0 } else { item.ply() },
            cells: self.cells(item),
        }));
        Ok(rows)
    }
}
