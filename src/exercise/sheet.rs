//! Grades a filled-in table, entry by entry in the order of the search.

use super::{Mistake, Subject, Why};
use crate::error::Error;
use crate::game::{Role, Side};
use crate::input::{Entry, Sheet};
use crate::limits::with_stack;
use crate::messages::{Text, exercise as say};
use crate::score::Score;
use crate::search::{Bound, Bounded};
use crate::trace::{Item, Node, Outline, Scope, Skipped, Status, Trace, path_name};

pub(super) fn grade<'a>(trace: &'a Trace, sheet: &Sheet) -> Result<Vec<Mistake<'a>>, Error> {
    let outline = Outline::new(
        trace,
        &Scope { skipped: Skipped::Everything, as_searched: true, ..Scope::default() },
    )?;
    let known: std::collections::BTreeSet<_> = outline.items().map(|item| item.path()).collect();
    let stranger = sheet.entries.keys().find(|path| !known.contains(*path)).map(|path| {
        let mistake = Mistake::new(
            Subject::Path,
            say::a_path(),
            path_name(path),
            say::nothing(),
            Why::Said(say::not_in_tree()),
        );
        Mistake { path: Some(path.clone()), ..mistake }
    });
    let mut grader =
        Grader { trace, sheet, mistakes: Vec::from_iter(stranger), wrong_values: Vec::new() };
    grader.visit(outline.item(0), false);
    Ok(grader.mistakes)
}

struct Grader<'a, 'b> {
    trace: &'a Trace,
    sheet: &'b Sheet,
    mistakes: Vec<Mistake<'a>>,
    /// The wrong values so far, from MAX's side, which may turn up again as α or β.
    wrong_values: Vec<Score>,
}

impl<'a> Grader<'a, '_> {
    fn entry(&self, item: Item) -> Entry {
        let absent = || Entry { pruned: self.sheet.solved_layout, ..Entry::default() };
        self.sheet.entries.get(&item.path()).cloned().unwrap_or_else(absent)
    }

    fn flips(&self, role: Role) -> bool {
        !self.sheet.solved_layout && self.trace.rules().settings.algorithm.flips(role)
    }

    /// The student's value for a node that they searched, from MAX's side.
    fn their_value(&self, item: Item) -> Option<Score> {
        let entry = self.entry(item);
        let value = entry.value.filter(|_| !entry.pruned)?.score;
        Some(if self.flips(item.role()) { -value } else { value })
    }

    /// `mistake` gets the node's name.
    fn add(&mut self, item: Item, mistake: impl FnOnce(Text) -> Mistake<'a>, follows: bool) {
        let node = Text::plain(format!("{} ({})", item.view(), path_name(&item.path())));
        self.mistakes.push(Mistake { path: Some(item.path()), follows, ..mistake(node) });
    }

    /// The mistakes from this one on that could mislead. A cell left empty misleads nothing.
    fn misleading(&self, from: usize) -> impl Iterator<Item = &Mistake<'a>> {
        self.mistakes[from..].iter().filter(|mistake| !mistake.is_omission())
    }

    /// Grades a subtree. `doubted` says that an earlier mistake bears on whether it is searched.
    fn visit(&mut self, item: Item, doubted: bool) {
        let (entry, trace) = (self.entry(item), self.trace);
        let searched = item.searched().and_then(|node| trace.node(node.id()));
        let wrongly_searched =
            searched.is_none() && !entry.pruned && (item.is_leaf() || entry.value.is_some());
        if wrongly_searched || (searched.is_some() && entry.pruned) {
            let (given, right) = if entry.pruned {
                (say::pruned(), say::searched())
            } else {
                (say::searched(), say::pruned())
            };
            let why = Why::fate_of(item, trace);
            return self.add(
                item,
                |entry| Mistake::new(Subject::Pruned, entry, given, right, why),
                doubted,
            );
        }
        if entry.pruned {
            return;
        }
        let before = self.mistakes.len();
        searched.into_iter().for_each(|node| self.limits(item, node, &entry, 0));
        if searched.is_none_or(|node| node.status() == Status::Inner) {
            // A cut rests on the values of the elder children, and on the limit's source.
            let source = |side| Some(searched?.source_of_limit(side)?.path());
            let sources = Side::BOTH.map(source);
            for child in item.children() {
                let wrong_source = self
                    .misleading(0)
                    .any(|mistake| mistake.path.is_some() && sources.contains(&mistake.path));
                let doubted = self.misleading(before).next().is_some()
                    || wrong_source
                    || (doubted && searched.is_none());
                with_stack(|| self.visit(child, doubted));
            }
        }
        if let Some(node) = searched {
            self.value(item, node, &entry, self.mistakes.len() > before);
            self.limits(item, node, &entry, 2);
        }
    }

    fn value(&mut self, item: Item, node: Node<'a>, entry: &Entry, wrong_below: bool) {
        let Some(right) = node.bounded() else { return };
        let right = if self.flips(node.role()) { right.negated() } else { right };
        let given = entry.value.as_ref();
        let fits = |bound| bound == right.bound || right.bound == Bound::Exact;
        if given
            .map_or(item.is_leaf(), |given| given.is(&right.value) && given.bound.is_none_or(fits))
        {
            return;
        }
        let theirs = self.their_value(item);
        let follows = wrong_below && theirs.is_some() && theirs == self.backed_up(item);
        self.wrong_values.extend(theirs);
        let given = given.map(|given| Bounded {
            value: given.score.clone(),
            bound: given.bound.unwrap_or(Bound::Exact),
        });
        let given = given.map_or_else(say::nothing, |given| Text::plain(given.typeset()));
        self.add(
            item,
            |name| {
                Mistake::new(Subject::Value, say::value_of(name), given, right, Why::value_of(node))
            },
            follows,
        );
    }

    /// What the student's own values for the children come to.
    fn backed_up(&self, item: Item) -> Option<Score> {
        let values = item.children().filter_map(|child| self.their_value(child));
        match item.role() {
            Role::Max => values.max(),
            Role::Min => values.min(),
            Role::Chance => item.children().try_fold(Score::ZERO, |sum, child| {
                sum.checked_add(&child.odds()?.checked_mul(&self.their_value(child)?)?)
            }),
        }
    }

    /// Grades the α and β in the two columns from `first`, where they are filled in.
    fn limits(&mut self, item: Item, node: Node<'a>, entry: &Entry, first: usize) {
        let Some(window) = (if first == 0 { node.window() } else { node.final_window() }) else {
            return;
        };
        // Many courses move the limit to the node's value before they test for a cut.
        let mut moved = window.clone();
        if let Some((side, value)) = node.role().side().zip(node.value()).filter(|_| first > 0) {
            moved.tighten(side, &value);
        }
        let flips = self.flips(node.role());
        for (column, side) in (first..).zip(Side::BOTH) {
            let shown = |window: &crate::search::Window| {
                if flips { -window.limit(side.opponent()) } else { window.limit(side).clone() }
            };
            let Some(given) = entry.limits[column]
                .as_ref()
                .filter(|given| !given.is(&shown(&window)) && !given.is(&shown(&moved)))
            else {
                continue;
            };
            let follows = self.wrong_values.contains(&if flips {
                -&given.score
            } else {
                given.score.clone()
            });
            let subject = if side == Side::Max { Subject::Alpha } else { Subject::Beta };
            let start = node.window().map_or(Score::ZERO, |window| shown(&window));
            let chain = if start == shown(&window) {
                start.typeset()
            } else {
                format!("{}→{}", start.typeset(), shown(&window).typeset())
            };
            let letter = ['α', 'β'][side as usize];
            let named = if first == 0 { say::first_limit } else { say::final_limit };
            let why = Why::Said(say::limit_goes(say::hint_window(), letter, chain));
            self.add(
                item,
                |name| {
                    Mistake::new(subject, named(letter, name), &given.score, shown(&window), why)
                },
                follows,
            );
        }
    }
}
