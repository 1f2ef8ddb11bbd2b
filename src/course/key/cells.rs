//! Grades one cell: a value, α or β.

use super::graded::Standing;
use super::walk::Walk;
use super::{Expected, Labels, Slot, Verdict};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say, marks, printable};
use crate::base::score::{Score, Value};
use crate::course::answers::Typed;
use crate::course::{Fault, Mistake, Subject, Why};
use crate::game::Side;
use crate::search::Window;
use crate::search::trace::Item;
use crate::show::Ask;

/// One cell of the student's, with what it is held to.
pub(super) struct Cell<'c, 'a> {
    pub(super) text: &'c str,
    pub(super) part: Ask,
    pub(super) expected: &'c Expected<'a>,
    /// Whether the student's own entries lead to this text.
    pub(super) follows: bool,
}

impl<'a> Walk<'_, 'a> {
    /// Grades a node's value, where the student's own entries lead to `own`.
    pub(super) fn value(&mut self, item: Item, own: Option<Value>) -> Result<(), Error> {
        let key = self.key;
        let text = self.working.rows[item.place()].value.clone();
        let viewpoint = key.viewpoint(item);
        let node = key.node(item);
        let is = |value: &Value| viewpoint.value(value).is_written_as(&text).unwrap_or(false);
        let right = node.and_then(|node| node.result());
        let kind = key.trace.root().result();
        let typed =
            kind.and_then(|kind| kind.read_alike(&text).ok()).map(|typed| viewpoint.value(&typed));
        // A right number with the wrong sign before it follows from nothing.
        let follows = own.as_ref().is_some_and(is) && !right.as_ref().is_some_and(is);
        // A rounded number stands for the exact one.
        self.own[item.place()] = right.filter(is).or(own.clone().filter(is)).or(typed).or(own);

        let Some(node) = node else { return Ok(()) };
        let is_root_on_paper =
            item.ply() == 0 && key.labels == Labels::AsOnPaper && !key.trace.is_explicit_tree();
        let name =
            || if is_root_on_paper { say::root_value() } else { say::value_of(key.name(item)) };
        let mistake = || Mistake::at(item, Subject::Value, name(), Why::value_of(node));
        if let Some(entry) = key.entry(item, Slot::Value) {
            let standing = self.judge(
                Cell { text: &text, part: entry.part, expected: &entry.expected, follows },
                mistake,
            )?;
            self.graded.count(entry.part, standing);
        } else if let Some(given) = Expected::leaf(item, viewpoint).filter(|_| !text.is_empty()) {
            // The leaves are the teacher's, and one that is changed is a slip.
            let cell = Cell { text: &text, part: Ask::Values, expected: &given, follows: false };
            let standing = self.judge(cell, mistake)?;
            self.graded.count_extra(Ask::Values, standing);
        }
        Ok(())
    }

    /// α and β on entry are asked on no sheet, but a solved table has them. They are a leaf's last
    /// ones too.
    pub(super) fn first_limits(&mut self, item: Item, own: &Window) -> Result<(), Error> {
        let Some(right) = self.key.node(item).and_then(|node| node.window()) else { return Ok(()) };
        let key = self.key;
        let viewpoint = self.key.viewpoint(item);
        let row = &self.working.rows[item.place()];
        let is_last = item.is_leaf() && row.first_limits.iter().all(String::is_empty);
        let texts = if is_last { &row.final_limits } else { &row.first_limits };
        for (side, text) in Side::BOTH.into_iter().zip(texts.clone()) {
            if text.is_empty() {
                continue;
            }
            let [expected, own] = [&right, own]
                .map(|window| Expected::number(vec![viewpoint.window(window).limit(side).clone()]));
            let cell = Cell {
                text: &text,
                part: Ask::AlphaBeta,
                expected: &expected,
                follows: own.accepts(&text).unwrap_or(false),
            };
            let standing = self.judge(cell, || {
                limit_mistake(
                    item,
                    side,
                    say::first_limit(letter(side), key.name(item)),
                    expected.text(),
                )
            })?;
            self.graded.count_extra(Ask::AlphaBeta, standing);
        }
        Ok(())
    }

    /// Grades a node's last α (MAX's) or β, where the student's own entries lead to any of `own`.
    /// Returns what they go on with.
    pub(super) fn last_limit(
        &mut self,
        item: Item,
        side: Side,
        own: Vec<Score>,
    ) -> Result<Score, Error> {
        let key = self.key;
        let viewpoint = self.key.viewpoint(item);
        let shown = viewpoint.side(side);
        let text = self.working.rows[item.place()].final_limits[shown as usize].clone();
        let mut exact: Vec<Score> = own.iter().map(|score| viewpoint.score(score)).collect();
        if let Some(entry) = key.entry(item, Slot::Limit(shown)) {
            let follows = Expected::number(exact.clone()).accepts(&text).unwrap_or(false);
            let mistake = || {
                let start = key
                    .node(item)
                    .and_then(|node| node.window())
                    .map(|window| Text::plain(viewpoint.score(window.limit(side)).typeset()));
                let mut chain: Vec<_> = start.into_iter().chain([entry.expected.text()]).collect();
                chain.dedup();
                limit_mistake(
                    item,
                    shown,
                    say::final_limit(letter(shown), key.name(item)),
                    Text::join(chain, "→"),
                )
            };
            let standing = self.judge(
                Cell { text: &text, part: entry.part, expected: &entry.expected, follows },
                mistake,
            )?;
            self.graded.count(entry.part, standing);
            if let Expected::Number { scores, .. } = &entry.expected {
                exact.extend(scores.iter().cloned());
            }
        }
        let Ok(typed) = Typed::read(&text) else { return Ok(own[0].clone()) };
        Ok(viewpoint.score(exact.iter().find(|score| typed.is(score)).unwrap_or(&typed.score)))
    }

    /// Compares a cell with the key, and lists it if it is not right. `mistake` names it.
    pub(super) fn judge(
        &mut self,
        cell: Cell<'_, 'a>,
        mistake: impl FnOnce() -> Mistake<'a>,
    ) -> Result<Standing, Error> {
        let Cell { text, part, expected, follows } = cell;
        let verdict =
            if text.is_empty() { Ok(Verdict::Wrong(None)) } else { expected.compare(text) };
        let (standing, why) = match verdict {
            Ok(Verdict::Right) => return Ok(Standing::Right),
            Ok(_) if text.is_empty() => (Standing::Unworked, None),
            Ok(Verdict::Wrong(why)) => {
                (if follows { Standing::Carried } else { Standing::Slip }, why)
            }
            Err(error) if error.is_stop() => return Err(error),
            Err(error) => {
                self.graded.warnings.push(marks::not_read(printable(text)));
                // A spreadsheet's own error, such as `#NAME?`, is explained by its usual cause.
                let is_formula = text.starts_with("Err:")
                    || (text.starts_with('#') && text.ends_with(['?', '!']));
                let cause = Text::join([error.message().capitalized(), Text::plain(".")], "");
                (
                    Standing::Unworked,
                    Some(Why::Said(if is_formula { say::formula_error() } else { cause })),
                )
            }
        };
        let mut mistake = mistake();
        mistake.given = if text.is_empty() { say::nothing() } else { Text::plain(printable(text)) };
        mistake.fault = if text.is_empty() { Fault::Missing } else { Fault::Differs };
        (mistake.expected, mistake.why) = (expected.text(), why.unwrap_or(mistake.why));
        self.graded.list(part, standing, mistake);
        Ok(standing)
    }
}

fn letter(side: Side) -> char {
    if side == Side::Max { 'α' } else { 'β' }
}

fn limit_mistake<'a>(item: Item, side: Side, entry: Text, chain: Text) -> Mistake<'a> {
    let subject = if side == Side::Max { Subject::Alpha } else { Subject::Beta };
    Mistake::at(
        item,
        subject,
        entry,
        Why::Said(say::limit_goes(say::hint_window(), letter(side), chain)),
    )
}
