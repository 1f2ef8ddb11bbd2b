//! What a student's sheet says about each node, however it is marked.

use super::Key;
use crate::base::messages::{Text, marks as say, printable};
use crate::course::answers::{Row, Sheet, Typed, is_cross, is_dash, read_list, read_yes};
use crate::course::names::folded;
use crate::search::Bound;
use crate::search::trace::Item;
use crate::show::Ask;

/// By a node's place in the key's outline.
pub(super) struct Working {
    /// Crosses and dashes are taken out of the cells for numbers.
    pub(super) rows: Vec<Row>,
    /// Whether the student has the node as pruned.
    pub(super) is_struck: Vec<bool>,
    pub(super) warnings: Vec<Text>,
}

impl Working {
    pub(super) fn new(key: &Key, sheet: &Sheet) -> Working {
        // The solved table has no row for a node that was never generated.
        let absent =
            Row { pruned: if sheet.solved_layout { "x" } else { "" }.into(), ..Row::default() };
        let row = |item: Item| sheet.rows.get(&item.path()).unwrap_or(&absent).clone();
        let rows: Vec<Row> = key.outline.items().map(row).collect();
        let mut working =
            Working { is_struck: vec![false; rows.len()], rows, warnings: Vec::new() };
        for item in key.outline.items() {
            if key.asks(Ask::Pruned) {
                working.read_marks(key, item);
            }
            working.clear_marks(key, item);
        }
        // A node is pruned too if all that is below it is, and it has no value.
        for item in key.outline.items().rev().filter(|item| !item.is_leaf() && item.ply() > 0) {
            let is_bare = working.rows[item.place()].value.is_empty();
            working.is_struck[item.place()] |=
                is_bare && item.children().all(|child| working.is_struck[child.place()]);
        }
        working
    }

    /// Its parent and its elder siblings have been cleared of marks.
    fn read_marks(&mut self, key: &Key, item: Item) {
        let Row { value, pruned, .. } = &self.rows[item.place()];
        let has_value = !value.is_empty() && !is_cross(value) && !is_dash(value);
        let node = key.node(item);
        // A node of tuples that is cut short has no value, and may be marked so.
        let is_cut_short =
            node.is_some_and(|node| node.payoffs().is_some() && node.bound() != Some(Bound::Exact));
        let is_worked = |other: Item| !self.rows[other.place()].value.is_empty();
        let is_after_work = item.parent().is_some_and(|parent| {
            is_worked(parent)
                && parent
                    .children()
                    .next()
                    .is_some_and(|first| first.place() != item.place() && is_worked(first))
        });
        let is_crossed = !is_cut_short
            && (is_cross(value) || (is_dash(value) && is_after_work && !key.is_given(item)));
        let below = named_below(item, pruned);
        match read_yes(pruned).filter(|_| below.is_empty()) {
            Some(true) if has_value && node.is_some_and(|node| node.cut().is_some()) => {
                self.warnings.push(say::marked_as_cutting(key.name(item)));
            }
            Some(is_marked) => self.is_struck[item.place()] |= is_marked || is_crossed,
            None if below.is_empty() => self.warnings.push(say::not_read(printable(pruned))),
            None => {}
        }
        for place in below {
            self.is_struck[place] = true;
        }
    }

    fn clear_marks(&mut self, key: &Key, item: Item) {
        let Row { value, first_limits, final_limits, played, .. } = &mut self.rows[item.place()];
        // A value may be given as the leaf that it comes from.
        let is_named =
            |leaf: &Item| key.is_given(*leaf) && folded(&leaf.view().to_string()) == folded(value);
        if value.starts_with(char::is_alphabetic)
            && !is_cross(value)
            && let Some(leaf) = item.children().find(is_named)
        {
            let given = super::Expected::leaf(leaf, key.viewpoint(item));
            *value = given
                .map(|given| given.text().get(Default::default()).to_owned())
                .unwrap_or_default();
        }
        for cell in final_limits.iter_mut() {
            *cell = as_chain(cell);
        }
        for cell in [value, played].into_iter().chain(first_limits).chain(final_limits) {
            if is_cross(cell) || is_dash(cell) {
                cell.clear();
            }
        }
    }
}

/// A paper asks for each change of α and β, so `inf, 8, 4` is read as `inf→8→4`. Where spaces or
/// semicolons part the list, a comma inside a number is the number's own: `inf, 3,5`.
fn as_chain(cell: &str) -> String {
    if Typed::read(cell).is_ok() {
        return cell.into();
    }
    let separators: &[char] = if cell.contains([';', ' ']) { &[';', ' '] } else { &[','] };
    let mut links = Vec::new();
    for piece in cell.split(separators) {
        let link = piece.trim_matches(',');
        if link.is_empty() {
            continue;
        }
        // The end of `1 000` is no number of its own.
        let is_thousands = link.len() == 3 && link.starts_with('0') && link.parse::<u32>().is_ok();
        if is_thousands || Typed::read(link).is_err() {
            return cell.into();
        }
        links.push(link);
    }
    links.join("→")
}

/// The places of the children that a node's own cell names as pruned: `L4`, or `cut: L5, L6`.
fn named_below(item: Item, cell: &str) -> Vec<usize> {
    if cell.is_empty() || (read_yes(cell).is_some() && !cell.contains(' ')) {
        return Vec::new();
    }
    let child = |word: &str| {
        let is_called = |child: &Item| {
            [child.move_name(), Some(child.view().to_string())]
                .iter()
                .flatten()
                .any(|name| folded(name) == folded(word))
        };
        item.children().find(is_called).map(|child| child.place())
    };
    let words = read_list(cell, &|word| child(word).is_some());
    let names = words.iter().filter(|word| !is_cross(&word.text));
    names.map(|word| child(&word.text)).collect::<Option<_>>().unwrap_or_default()
}
