//! Grades a filled-in table, entry by entry in the order of the search.

use rustc_hash::FxHashSet;

use super::grading::allows_bound;
use super::mistake::Fault;
use super::{Mistake, Subject, Why};
use crate::course::answers::{Entry, Fate, Filled, Sheet, Typed};
use crate::error::Error;
use crate::game::{Role, Side};
use crate::limits::with_stack;
use crate::messages::{Text, exercise as say};
use crate::score::Score;
use crate::search::{Bound, Bounded, Viewpoint, Window};
use crate::trace::{Item, Node, Outline, Scope, Skipped, Status, Trace, path_name};

pub(super) fn grade<'a>(trace: &'a Trace, sheet: &Sheet) -> Result<Vec<Mistake<'a>>, Error> {
    let scope = Scope { skipped: Skipped::Everything, as_searched: true, ..Scope::watched(trace) };
    let outline = Outline::new(trace, &scope)?;
    let known: FxHashSet<Vec<usize>> = outline.items().map(|item| item.path()).collect();
    if let Some(path) = sheet.entries.keys().find(|path| !known.contains(*path)) {
        return Err(Error::input(say::not_in_tree(path_name(path))).hint(say::same_flags()));
    }
    // A solved table leaves out what was never generated.
    let absent = Entry {
        fate: if sheet.solved_layout { Fate::Pruned } else { Fate::Searched },
        ..Entry::default()
    };
    let (mistakes, misleading, wrong_states, wrong_values, visited) = Default::default();
    let mut grader = Grader {
        trace,
        sheet,
        absent: &absent,
        mistakes,
        misleading,
        wrong_states,
        wrong_values,
        visited,
    };
    grader.visit(outline.item(0), false)?;
    Ok(grader.mistakes)
}

/// When α and β are read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    Entry,
    Return,
}

struct Grader<'a, 'b> {
    trace: &'a Trace,
    sheet: &'b Sheet,
    /// The entry of a node that has no row.
    absent: &'b Entry,
    mistakes: Vec<Mistake<'a>>,
    /// How many mistakes so far could mislead. A cell that is empty or broken misleads nothing.
    misleading: usize,
    /// The states that those mistakes are at.
    wrong_states: FxHashSet<usize>,
    /// The wrong values so far, from MAX's side, which may turn up again as α or β.
    wrong_values: FxHashSet<Score>,
    visited: u64,
}

impl<'a, 'b> Grader<'a, 'b> {
    fn entry(&self, item: Item) -> &'b Entry {
        self.sheet.entries.get(&item.path()).unwrap_or(self.absent)
    }

    fn viewpoint(&self, role: Role) -> Viewpoint {
        if self.sheet.solved_layout { Viewpoint::Max } else { self.trace.rules().viewpoint(role) }
    }

    /// The student's value for a node that they searched, from MAX's side.
    fn their_value(&self, item: Item) -> Option<Score> {
        let Entry { value: Filled::Number(typed), fate: Fate::Searched, .. } = self.entry(item)
        else {
            return None;
        };
        Some(self.viewpoint(item.role()).score(&typed.score))
    }

    /// Records a mistake in a cell that holds an answer.
    fn add_misleading(&mut self, item: Item, mistake: Mistake<'a>) {
        self.misleading += 1;
        self.wrong_states.extend(item.node().map(|node| node.id()));
        self.mistakes.push(mistake);
    }

    /// Grades a subtree. `doubted` says that an earlier mistake bears on whether it is searched.
    fn visit(&mut self, item: Item, doubted: bool) -> Result<(), Error> {
        let (entry, trace) = (self.entry(item), self.trace);
        trace.rules().settings.watch.tick(&mut self.visited)?;
        let searched = item.searched().and_then(|node| trace.node(node.id()));
        let is_worked = item.is_leaf() || !entry.value.is_empty();
        match (&entry.fate, searched) {
            (Fate::Pruned, None) => return Ok(()),
            (Fate::Broken(text), _) => {
                self.mistakes
                    .push(Mistake { given: Text::plain(text), ..Mistake::about_fate(item, trace) });
                if searched.is_none() {
                    return Ok(());
                }
            }
            (Fate::Searched, Some(_)) => {}
            (Fate::Searched, None) if !is_worked => {}
            (Fate::Pruned | Fate::Searched, _) => {
                self.add_misleading(
                    item,
                    Mistake { follows: doubted, ..Mistake::about_fate(item, trace) },
                );
                return Ok(());
            }
        }
        let (before, misleading_before) = (self.mistakes.len(), self.misleading);
        if let Some(node) = searched {
            self.limits(item, node, Moment::Entry);
        }
        if searched.is_none_or(|node| node.status() == Status::Inner) {
            // A cut rests on the values of the elder children, and on the limit's source.
            let inherited = match searched {
                Some(node) => self.has_wrong_source(node),
                None => doubted,
            };
            for child in item.children() {
                with_stack(|| self.visit(child, inherited || self.misleading > misleading_before))?;
            }
        }
        if let Some(node) = searched {
            self.value(item, node, self.mistakes.len() > before);
            self.limits(item, node, Moment::Return);
        }
        Ok(())
    }

    fn has_wrong_source(&self, node: Node) -> bool {
        let is_wrong = |side| {
            node.source_of_limit(side)
                .is_some_and(|source| self.wrong_states.contains(&source.id()))
        };
        !self.wrong_states.is_empty() && Side::BOTH.into_iter().any(is_wrong)
    }

    fn value(&mut self, item: Item, node: Node<'a>, wrong_below: bool) {
        let Some(proved) = node.bounded() else { return };
        let viewpoint = self.viewpoint(node.role());
        let right = viewpoint.bounded(&proved);
        let mistake = |given: Text| {
            Mistake::at(item, Subject::Value, say::value_of, given, &right, Why::value_of(node))
        };
        match &self.entry(item).value {
            Filled::Empty if item.is_leaf() => {}
            Filled::Empty => {
                self.mistakes.push(Mistake { fault: Fault::Missing, ..mistake(say::nothing()) })
            }
            Filled::Broken(text) => self.mistakes.push(broken(mistake(Text::plain(text)), text)),
            Filled::Number(given)
                if given.is(&right.value) && fits_direction(node, given, viewpoint) => {}
            Filled::Number(given) => {
                let theirs = self.their_value(item);
                let follows = wrong_below && theirs.is_some() && theirs == self.backed_up(item);
                self.wrong_values.extend(theirs);
                let given = Bounded {
                    value: given.score.clone(),
                    bound: given.bound.unwrap_or(Bound::Exact),
                };
                self.add_misleading(
                    item,
                    Mistake { follows, ..mistake(Text::plain(given.typeset())) },
                );
            }
        }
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

    /// Grades α and β, where they are filled in.
    fn limits(&mut self, item: Item, node: Node<'a>, moment: Moment) {
        let (entry, Some(start)) = (self.entry(item), node.window()) else { return };
        let (cells, window) = match moment {
            Moment::Entry => (&entry.first_limits, start.clone()),
            Moment::Return => (&entry.final_limits, node.final_window().unwrap_or(start.clone())),
        };
        // Many courses move the limit to the node's value before they test for a cut.
        let mut moved = window.clone();
        if let (Moment::Return, Some(side), Some(value)) =
            (moment, node.role().side(), node.value())
        {
            moved.tighten(side, &value);
        }
        let viewpoint = self.viewpoint(node.role());
        for (cell, side) in cells.iter().zip(Side::BOTH) {
            let shown = |window: &Window| viewpoint.window(window).limit(side).clone();
            let mistake =
                |given| limit_mistake(item, side, moment, given, [shown(&start), shown(&window)]);
            match cell {
                Filled::Empty => {}
                Filled::Broken(text) => {
                    self.mistakes.push(broken(mistake(Text::plain(text)), text))
                }
                Filled::Number(given) if given.is(&shown(&window)) || given.is(&shown(&moved)) => {}
                Filled::Number(Typed { score, .. }) => {
                    let follows = self.wrong_values.contains(&viewpoint.score(score));
                    self.add_misleading(
                        item,
                        Mistake { follows, ..mistake(Text::plain(score.typeset())) },
                    );
                }
            }
        }
    }
}

/// Whether a value's `≤` or `≥`, if it has one, points the right way. On the way to an exact
/// value, a MAX node is at least its best so far, and a MIN node at most.
pub(super) fn fits_direction(node: Node, given: &Typed, viewpoint: Viewpoint) -> bool {
    let Some(bound) = given.bound else { return true };
    let bound = viewpoint.bound(bound);
    let on_the_way =
        matches!((node.role(), bound), (Role::Max, Bound::Lower) | (Role::Min, Bound::Upper));
    allows_bound(node, bound) || (on_the_way && node.bound() == Some(Bound::Exact))
}

fn limit_mistake<'a>(
    item: Item,
    side: Side,
    moment: Moment,
    given: Text,
    [start, right]: [Score; 2],
) -> Mistake<'a> {
    let (subject, letter) =
        if side == Side::Max { (Subject::Alpha, 'α') } else { (Subject::Beta, 'β') };
    let chain = if start == right {
        start.typeset()
    } else {
        format!("{}→{}", start.typeset(), right.typeset())
    };
    let entry = |node: Text| match moment {
        Moment::Entry => say::first_limit(letter, node),
        Moment::Return => say::final_limit(letter, node),
    };
    Mistake::at(
        item,
        subject,
        entry,
        given,
        right,
        Why::Said(say::limit_goes(say::hint_window(), letter, chain)),
    )
}

/// A spreadsheet's own error, such as `#NAME?`, is explained by its usual cause.
fn broken<'a>(mistake: Mistake<'a>, text: &str) -> Mistake<'a> {
    if text.starts_with('#') || text.starts_with("Err:") {
        Mistake { why: Why::Said(say::formula_error()), ..mistake }
    } else {
        mistake
    }
}
