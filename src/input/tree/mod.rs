//! Explicit trees in any of their notations.
//!
//! [`recognise`] picks the notation from the look of the text. That notation's reader then has to
//! account for every token, and the builder checks what all notations share.

mod adjacency;
mod berkeley;
mod brackets;
mod builder;
mod calls;
mod counts;
mod definitions;
mod dot;
mod drawn;
mod efg;
mod fields;
mod finish;
mod graph;
mod heads;
mod json;
mod label;
mod leaves;
mod lists;
mod loops;
mod mermaid;
mod names;
mod numbers;
mod odds;
mod outline;
mod pairs;
mod phrase;
mod separators;
mod shapes;
mod table;
mod tuples;
mod unknowns;
pub(crate) mod warnings;

use std::str::FromStr;

use super::text::{check_size, declaration_length, offset_in, tidy, unquoted};
use super::words::role_named;
use super::{Notation, Reading, foreign};
use crate::base::error::{Error, ErrorKind};
use crate::base::limits::{MAX_NODES, over_budget};
use crate::base::messages::{Word, tree as say};
use crate::base::score::Score;
use crate::game::{Role, Seat, Side, Tree};
use crate::search::Credit;
use builder::Builder;
pub(crate) use counts::read_counts;
pub(crate) use names::{LeafNumbers, automatic_names};

/// What flags say about a tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct TreeOptions {
    pub(crate) notation: Option<Notation>,
    pub(crate) root: Option<Side>,
    /// Who moves at each level; empty if the players alternate.
    pub(crate) levels: Vec<Seat>,
    /// Whether chance takes the second player's place, where no levels or roles are given.
    pub(crate) expectimax: bool,
    /// The children per node, level by level, when only the leaves are given.
    pub(crate) branching: Vec<usize>,
    /// A node budget, where it is above the default.
    pub(crate) max_nodes: usize,
    pub(crate) tuples: Tuples,
    /// What the entries of each tuple add up to, and their limits.
    pub(crate) sum: Option<Score>,
    pub(crate) leaf_range: Option<(Score, Score)>,
    pub(crate) unknowns: Unknowns,
    /// The values of some unknowns, by name.
    pub(crate) given: Vec<(String, Score)>,
    /// Whether a note lists the rest, since a mistyped number reads as one.
    pub(crate) notes_unknowns: bool,
    /// The value of a node that is its own ancestor.
    pub(crate) loop_value: Option<Score>,
    /// Whose wins a node counts, if the tree may be one of counts.
    pub(crate) credit: Option<Credit>,
    pub(crate) leaf_numbers: LeafNumbers,
}

pub(crate) fn read_tree(text: &str, options: &TreeOptions) -> Result<Reading<Tree>, Error> {
    check_size(text.len())?;
    let text = tidy(text);
    // A program may hold the tree as a string.
    let value = text[declaration_length(&text).unwrap_or(0)..].trim();
    let is_string =
        unquoted(value).trim_start().starts_with(['[', '(', '{']) && unquoted(value) != value;
    let text = unquoted(if is_string { value } else { &text });
    let reading = read_text(text, options).or_else(|error| {
        // A list of edges that does not read may be a tree with unknown leaves.
        let is_doubtful = options.notation.is_none() && options.unknowns == Unknowns::Allowed;
        if !is_doubtful
            || error.kind() != ErrorKind::Input
            || !is_only_lists(text)
            || recognise(text) == Notation::Brackets
        {
            return Err(error);
        }
        read_text(text, &TreeOptions { unknowns: Unknowns::Expected, ..options.clone() })
            .map_err(|_| error)
    });
    let error = match reading {
        Err(error) if error.kind() == ErrorKind::Input => error,
        reading => return reading,
    };
    if let Some((side, rest)) = without_root_line(text) {
        if let Some(asked) = options.root.filter(|asked| *asked != side) {
            return Err(Error::input(say::root_conflict(Role::from(asked), Role::from(side))));
        }
        return read_text(&rest, &TreeOptions { root: Some(side), ..options.clone() });
    }
    if let Some((groups, width)) = leaves::groups(text).filter(|_| options.branching.is_empty()) {
        return Err(Error::input(say::only_numbers()).hint(say::give_groups(groups, width)));
    }
    let has_header = efg::resembles(text) || berkeley::resembles(text) || dot::resembles(text);
    let is_open = options.notation.is_none() && !has_header;
    Err(is_open.then(|| foreign::name_form(text)).flatten().unwrap_or(error))
}

/// The side that a line such as `root MIN` or `MAX moves first` names, and the text with that line
/// blank.
fn without_root_line(text: &str) -> Option<(Side, String)> {
    let side_of = |line: &str| {
        let words = line.split([' ', '\t', ':', '=', '.']).filter(|word| !word.is_empty());
        let mut others = words.filter(|word| !Word::Root.is(word));
        others.next().and_then(role_named)?.side().filter(|_| others.next().is_none())
    };
    let lines = text.lines().take(5).chain(text.lines().rev().take(5));
    let (side, line) = lines
        .filter_map(|line| Some((side_of(line)?, line)))
        .find(|found| found.1.trim().contains([' ', ':', '=']))?;
    let start = offset_in(text, line);
    Some((side, [&text[..start], &text[start + line.len()..]].concat()))
}

fn read_text(text: &str, options: &TreeOptions) -> Result<Reading<Tree>, Error> {
    let mut builder = Builder::new(text, options.max_nodes.max(MAX_NODES));
    (builder.tuples, builder.unknowns) = (options.tuples, options.unknowns);
    if let Some(credit) = options.credit.filter(|_| counts::resembles(text)) {
        let root = counts::read(&mut builder, credit)?;
        return builder.finish(root, options);
    }
    if options.credit.is_some() {
        counts::refuse_keys(text)?;
    }
    let branching = options.branching.as_slice();
    let leaves = if branching.is_empty() { None } else { leaves::read(&mut builder, branching)? };
    let root = match leaves {
        Some(root) => root,
        None => {
            let has_bare_names = options.unknowns == Unknowns::Expected && is_only_lists(text);
            let guess = || if has_bare_names { Notation::Brackets } else { recognise(text) };
            read_as(options.notation.unwrap_or_else(guess), &mut builder)?
        }
    };
    if builder.heads_may_be_leaves {
        return read_text(text, &TreeOptions { unknowns: Unknowns::Expected, ..options.clone() });
    }
    if !branching.is_empty() {
        leaves::spread(&mut builder, root, branching)?;
    }
    let Reading { value: tree, mut notes } = builder.finish(root, options)?;
    if options.notation.is_none() && branching.is_empty() && tree.players().is_none() {
        notes.extend(warnings::about_shape(&tree));
    }
    if options.notation.is_none() && tree.players().is_none() {
        notes.extend(counts::doubt(text, options.credit.is_some()));
        notes.extend(warnings::about_tuples(text, &tree).filter(|note| !notes.contains(note)));
    }
    for doubt in [warnings::about_names, warnings::about_roles, warnings::about_placeholders] {
        notes.extend(doubt(&tree));
    }
    if options.expectimax {
        notes.extend(warnings::about_chance(&tree));
    }
    Ok(Reading { value: tree, notes })
}

/// Whether the text is one list in square brackets, with no quotes, keys or other brackets.
fn is_only_lists(text: &str) -> bool {
    let mut lines = text.lines().map(super::without_comment).filter(|line| !line.trim().is_empty());
    lines.clone().all(|line| !line.contains(['(', '{', '"', '\'']))
        && lines.next().is_some_and(|first| first.trim_start().starts_with('['))
}

/// The notation that the text most resembles.
fn recognise(text: &str) -> Notation {
    if numbers::is_array(text.trim_start()) {
        Notation::Brackets
    } else if efg::resembles(text) {
        Notation::Efg
    } else if berkeley::resembles(text) {
        Notation::Berkeley
    } else if dot::resembles(text) {
        Notation::Dot
    } else if mermaid::resembles(text) {
        Notation::Mermaid
    } else if json::resembles(text) {
        Notation::Json
    } else if outline::resembles(text)
        && (outline::has_one_root(text) || !adjacency::resembles(text))
    {
        Notation::Outline
    } else if calls::resembles(text) {
        Notation::Calls
    } else if pairs::resembles(text) {
        Notation::Edges
    } else if adjacency::resembles(text) {
        Notation::Adjacency
    } else {
        Notation::Brackets
    }
}

fn read_as(notation: Notation, builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    match notation {
        Notation::Brackets | Notation::Board => brackets::read(builder),
        Notation::Calls => calls::read(builder),
        Notation::Outline => outline::read(builder),
        Notation::Adjacency => adjacency::read(builder),
        Notation::Json => json::read(builder),
        Notation::Efg => efg::read(builder),
        Notation::Berkeley => berkeley::read(builder),
        Notation::Dot => dot::read(builder),
        Notation::Mermaid => mermaid::read(builder),
        Notation::Edges if dot::resembles(text) => dot::read(builder),
        Notation::Edges if mermaid::resembles(text) => mermaid::read(builder),
        Notation::Edges if text.contains("->") || text.contains('→') => adjacency::read(builder),
        Notation::Edges => pairs::read(builder),
    }
}

/// Reads any notation of `docs/notations.md`: brackets, constructor calls, an outline, adjacency
/// lines, a list of edges, JSON or a Gambit `.efg` game.
/// Where nodes do not say who moves, MAX starts and the players alternate.
impl FromStr for Tree {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tree, Error> {
        Ok(read_tree(text, &TreeOptions::default())?.value)
    }
}

/// Whether the innermost lists are tuples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tuples {
    /// The caller has no search for them.
    #[default]
    Refused,
    /// If they are in round brackets among square ones. One flat list of those is refused.
    IfRound,
    /// The same, where the flags speak of players, so that a flat list is no tree of two levels.
    IfRoundOrFlat,
    /// The same, and of one length: otherwise they are a further level of a two-player tree.
    IfRoundAndAlike,
    Always,
}

/// Whether a tree may have unknown leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unknowns {
    #[default]
    Refused,
    Allowed,
    /// A word that leads a list is a leaf, where it could be either that or the list's name.
    Expected,
}
