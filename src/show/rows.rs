//! The content of the MAX/MIN table, shared by its formats.

use std::cmp::Reverse;

use super::algorithm::{self, Field};
use super::{Options, Report, overview, phrases};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, report as say};
use crate::game::{Seat, View};
use crate::search::Preset;
use crate::search::trace::{Item, Node, Outline, Scope, Status, Trace};

/// One state's row. A field that does not apply is empty.
pub(crate) struct Row {
    pub(crate) number: String,
    pub(crate) view: View,
    /// The rows of a tree's own picture of the state.
    pub(crate) pattern: Option<crate::game::Pattern>,
    pub(crate) new_mark: Option<usize>,
    pub(crate) edge: String,
    pub(crate) seat: Seat,
    pub(crate) level: String,
    pub(crate) value: String,
    /// A leaf's sum, or how its game ended.
    pub(crate) reason: String,
    pub(crate) is_sum: bool,
    pub(crate) parent: String,
    /// `2 MIN`, or why the state was not expanded.
    pub(crate) expansion: String,
    /// α, β and a chance node's interval, each with its changes.
    pub(crate) working: Vec<String>,
    /// The name of its cut, in full and in short.
    pub(crate) cut: Option<[String; 2]>,
    /// "skips b1, c1".
    pub(crate) skips: String,
    pub(crate) chosen: bool,
    pub(crate) skipped: bool,
}

impl Row {
    /// A cell, on one line of plain text.
    pub(crate) fn cell(&self, field: Field) -> String {
        match field {
            Field::Number => self.number.clone(),
            Field::State => match &self.pattern {
                Some(pattern) => format!("{} {pattern}", self.view),
                None => self.view.to_string(),
            },
            Field::Move => self.edge.clone(),
            Field::Level => self.level.clone(),
            Field::Value => self.value_with_reason(),
            Field::Parent => self.parent.clone(),
            Field::Expansion => self.expansion.clone(),
            Field::Working => self.working.join(", "),
            Field::Notes => self.cut_note(),
        }
    }

    /// `10·(1−0) + (3−1) = 12`, or `1000 (X wins)`.
    fn value_with_reason(&self) -> String {
        match (self.reason.as_str(), self.is_sum) {
            ("", _) => self.value.clone(),
            (sum, true) => format!("{sum} =\u{a0}{}", self.value),
            (ending, false) => format!("{} ({ending})", self.value),
        }
    }

    /// "alpha cut, skips b1, c1".
    fn cut_note(&self) -> String {
        self.cut.as_ref().map(|[name, _]| format!("{name}, {}", self.skips)).unwrap_or_default()
    }
}

/// The rows of an outline.
pub(crate) struct Rows<'a> {
    outline: &'a Outline<'a>,
    strategy: Vec<Node<'a>>,
    lang: Lang,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(outline: &'a Outline<'a>, lang: Lang) -> Self {
        Rows { outline, strategy: outline.trace().strategy(), lang }
    }

    /// The columns of this search's table.
    pub(crate) fn fields(&self) -> &'static [Field] {
        self.outline.trace().presenter().fields()
    }

    pub(crate) fn heading(&self, field: Field) -> String {
        let trace = self.outline.trace();
        trace.presenter().heading(trace, field).localize(self.lang)
    }

    pub(crate) fn headings(&self) -> Vec<String> {
        self.fields().iter().map(|field| self.heading(*field)).collect()
    }

    pub(crate) fn row(&self, item: Item<'a>) -> Row {
        let rules = self.outline.trace().rules();
        let lang = self.lang;
        let node = item.node();
        let searched = item.searched();
        let view = item.view();
        let seat = item.seat();
        let leaf = searched.filter(|node| node.status() == Status::Leaf);
        let unscored = || item.trace().presenter().given(&item).filter(|_| node.is_none());
        let parent =
            node.and_then(|node| node.parent()).map(|parent| (Some(parent.id()), parent.view()));
        let parent = parent.or_else(|| {
            item.parent().map(|parent| (parent.node().map(|node| node.id()), parent.view()))
        });
        let working =
            searched.map(|node| rules.presenter().working(node, lang)).unwrap_or_default();
        let skipped = node.map(|node| node.skipped()).unwrap_or_default();
        Row {
            number: node.map(|node| node.id().to_string()).unwrap_or_default(),
            new_mark: parent.as_ref().and_then(|parent| view.new_mark(&parent.1)),
            edge: algorithm::noted(phrases::edge(&item), &item, lang),
            seat,
            pattern: item.pattern(),
            level: rules
                .settings
                .depth
                .map(|depth| (depth as usize - item.ply()).to_string())
                .unwrap_or_default(),
            value: searched
                .and_then(|node| rules.presenter().result(node))
                .or_else(unscored)
                .unwrap_or_default(),
            reason: leaf
                .and_then(phrases::leaf_reason)
                .map(|reason| reason.localize(lang))
                .unwrap_or_default(),
            is_sum: leaf.is_some_and(|leaf| leaf.position().game().outcome().is_none()),
            parent: match parent {
                Some((Some(id), View::Name(name))) => format!("{id} {name}"),
                Some((Some(id), _)) => id.to_string(),
                Some((None, view)) => view.to_string(),
                // The course's tables give the root the parent 0.
                None if rules.settings.course == Preset::Galo => "0".into(),
                None => "–".into(),
            },
            expansion: match searched.map(|node| (node.expansion(), node.same_as())) {
                Some((Some(place), _)) => format!("{place} {}", phrases::mover(seat).get(lang)),
                Some((_, Some(original))) => say::same_as(original.id()).localize(lang),
                Some(_) => String::new(),
                None => say::skipped().localize(lang),
            },
            working,
            cut: node
                .and_then(|node| rules.presenter().cut_names(node))
                .map(|names| names.map(|name| name.localize(lang))),
            skips: match skipped.as_slice() {
                [] => String::new(),
                moves => say::skips(phrases::some_of(moves.iter().map(|branch| &branch.name), 8))
                    .localize(lang),
            },
            chosen: node.is_some() && self.strategy.get(item.ply()).copied() == node,
            skipped: searched.is_none(),
            view,
        }
    }
}

/// The outline's places in the order of a table: by number, with what a cut skipped after the
/// last state below that cut. With `as_searched`, the outline's own order.
pub(crate) fn table_order(outline: &Outline, as_searched: bool) -> Vec<u32> {
    let mut order: Vec<u32> = (0..outline.items().len() as u32).collect();
    let number = |item: Item| item.node().map_or(0, |node| node.id() as u32);
    if as_searched {
        return order;
    }
    if outline.items().all(|item| item.node().is_some()) {
        order.sort_by_cached_key(|&place| number(outline.item(place as usize)));
        return order;
    }
    let mut last: Vec<u32> = outline.items().map(number).collect();
    for (item, parent) in
        outline.items().rev().filter_map(|item| Some((item.place(), item.parent()?.place())))
    {
        last[parent] = last[parent].max(last[item]);
    }
    let mut keys: Vec<(u32, Reverse<usize>)> = Vec::with_capacity(order.len());
    for item in outline.items() {
        keys.push(match item.parent().filter(|_| item.node().is_none()) {
            None => (number(item), Reverse(usize::MAX)),
            Some(parent) if parent.node().is_some() => {
                (last[parent.place()], Reverse(parent.ply()))
            }
            Some(parent) => keys[parent.place()],
        });
    }
    order.sort_by_key(|&place| keys[place as usize]);
    order
}

/// The numbered states within a scope, in the order of a table.
pub(crate) fn numbered<'a>(
    trace: &'a Trace,
    scope: &Scope,
) -> Result<Box<dyn Iterator<Item = Node<'a>> + 'a>, Error> {
    if scope.is_whole() && !scope.as_searched {
        return Ok(Box::new(trace.nodes()));
    }
    let outline = Outline::new(trace, scope)?;
    let order = table_order(&outline, scope.as_searched).into_iter();
    Ok(Box::new(
        order.filter_map(move |place| trace.node(outline.item(place as usize).node()?.id())),
    ))
}

/// What stands under a table.
pub(crate) fn footer(outline: &Outline, options: &Options) -> Report {
    let mut report = Report::new(options.lang);
    if options.show_symmetric {
        overview::add_symmetric(&mut report, outline);
    }
    outline.trace().presenter().add_result(&mut report, outline.trace());
    report
}
