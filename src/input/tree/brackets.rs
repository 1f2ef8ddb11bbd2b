//! Nested brackets of any kind: `[[3,12],[2,4]]`, `A[B[3,12]]`, `(A (B 3 12))`, `('A', [...])`.

use super::builder::{Builder, value_hint};
use super::label::Label;
use super::lexer::{Kind, Lexer, role_named};
use super::separators;
use crate::error::Error;
use crate::game::{TreeEdge, TreeName};
use crate::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::messages::tree as say;

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let mut lexer = Lexer::new(builder.text);
    lexer.skip_assignment();
    if lexer.peek()?.kind == Kind::End {
        return Err(Error::input(say::empty()).hint(say::example()));
    }
    let defined = skip_definition(&mut lexer);
    let mut reader = Reader { builder, lexer, leaves: 0, tuples: Vec::new(), bare_head: None };
    let root = reader.child(0)?;
    let root = reader.finished(root)?;
    let Reader { builder, mut lexer, leaves, tuples, bare_head } = reader;
    if defined {
        lexer.take(&Kind::Close(')'));
    }
    // In a tree without names, a word that leads a list is a mistyped leaf.
    let root_node = builder.node(root.node);
    let unnamed = root_node.children.is_empty()
        || (matches!(root_node.name, TreeName::Missing) && root_node.role.is_none());
    if let Some((at, word)) = bare_head.filter(|_| unnamed) {
        return Err(lexer.fail(at, say::no_value(&word)).hint(value_hint(&word)));
    }
    if root.name.is_some() || root.odds.is_some() {
        return Err(builder.fail(root.node, say::odds_on_root()));
    }
    while lexer.take(&Kind::Semicolon) || lexer.take(&Kind::Comma) {}
    let rest = lexer.next()?;
    match rest.kind {
        Kind::End => separators::check(builder.text, builder.budget)?,
        Kind::Close(_) => return Err(lexer.unexpected(&rest)),
        _ => return Err(lexer.fail(rest.at, say::several_roots()).hint(say::one_root())),
    }
    match tuples.first() {
        Some(&(node, length))
            if tuples.iter().all(|tuple| tuple.1 == length)
                && tuples.len() * length == leaves
                && !builder.has_odds_as_leaves() =>
        {
            Err(builder.fail(node, say::tuples(length)).hint(say::rewrite_tuples()))
        }
        _ => Ok(root.node),
    }
}

/// Skips Lisp's `(define tree`, and says whether it was there.
fn skip_definition(lexer: &mut Lexer) -> bool {
    let mut ahead = lexer.clone();
    let defines = |word: &str| ["define", "setq", "setf", "defvar", "defparameter"].contains(&word);
    let found = ahead.take(&Kind::Open('('))
        && ahead.next().is_ok_and(|token| token.name().is_some_and(defines))
        && ahead.next().is_ok();
    if found {
        *lexer = ahead;
    }
    found
}

struct Reader<'a, 'b> {
    builder: &'b mut Builder<'a>,
    lexer: Lexer<'a>,
    leaves: usize,
    /// Round brackets of bare numbers inside square ones, and how many each holds.
    tuples: Vec<(u32, usize)>,
    /// The first unquoted word that was taken as its list's name.
    bare_head: Option<(usize, String)>,
}

/// A child as it was written.
struct Child {
    label: Label,
    /// The node of its brackets, and their kind.
    group: Option<(u32, char)>,
    /// Whether a space stands between the label and the brackets.
    loose: bool,
}

impl Reader<'_, '_> {
    fn child(&mut self, depth: usize) -> Result<Child, Error> {
        let label = Label::read(&mut self.lexer)?;
        let mut ahead = self.lexer.clone();
        let next = ahead.next()?;
        let is_leaf =
            label.value.is_some() && !label.estimated && !(next.touches && label.is_named());
        match next.kind {
            Kind::Open(bracket) if !is_leaf => {
                self.lexer = ahead;
                let labelled = label.is_named() && !label.keyed;
                if bracket == '('
                    && label
                        .name
                        .as_deref()
                        .is_some_and(|name| ["Node", "TreeNode"].contains(&name))
                {
                    return Err(self.lexer.fail(label.at, say::constructor()).hint(say::example()));
                }
                let loose = labelled && !next.touches && !label.estimated && !label.has_edge();
                let node = with_stack(|| self.list(bracket, next.at, labelled && !loose, depth))?;
                Ok(Child { label, group: Some((node, bracket)), loose })
            }
            _ if label.value.is_some() || label.is_named() => {
                Ok(Child { label, group: None, loose: false })
            }
            _ => Err(self.lexer.unexpected(&next)),
        }
    }

    fn finished(&mut self, child: Child) -> Result<TreeEdge, Error> {
        let Child { mut label, group, .. } = child;
        // JSON has no bare infinity, so people quote it.
        if group.is_none() && label.value.is_none() && label.quoted {
            label.value = label.name.as_deref().and_then(crate::score::Score::read);
            label.name = label.name.filter(|_| label.value.is_none());
        }
        self.leaves += usize::from(group.is_none());
        let node = group.map_or_else(|| self.builder.add(Some(label.at)), |group| Ok(group.0))?;
        Ok(label.apply(self.builder, node))
    }

    /// The node of a list whose opening bracket has been read.
    fn list(&mut self, open: char, at: usize, labelled: bool, depth: usize) -> Result<u32, Error> {
        // A level may take two pairs of brackets; the builder counts exactly.
        if depth > 2 * MAX_LEVELS {
            return Err(too_deep());
        }
        let node = self.builder.add(Some(at))?;
        let (mut first, mut edges) = (None, Vec::new());
        let (mut loose_names, mut comma_after_first, mut sole_group) = (0, false, None);
        while !self.closes(open, at)? {
            let child = self.child(depth + 1)?;
            loose_names += usize::from(child.loose);
            let separated = self.lexer.take(&Kind::Comma) || self.lexer.take(&Kind::Semicolon);
            if let Some((tuple, '(')) =
                child.group.filter(|_| open == '[' && !child.label.is_named())
            {
                self.note_tuple(tuple);
            }
            if first.is_none() {
                (first, comma_after_first) = (Some(child), separated);
            } else {
                sole_group = child.group.filter(|_| {
                    edges.is_empty() && !child.label.is_named() && !child.label.has_edge()
                });
                edges.push(self.finished(child)?);
            }
        }
        let first = first.ok_or_else(|| self.lexer.fail(at, say::no_children()))?;

        // {'A': {...}} is the node A.
        if let Some((inner, _)) = first
            .group
            .filter(|_| open == '{' && first.label.keyed && edges.is_empty() && depth == 0)
        {
            first.label.apply(self.builder, inner);
            return Ok(inner);
        }
        // max([3, 5]) and array([[3, 5]]) are calls on one list.
        if let Some((inner, '[')) = first.group.filter(|_| {
            labelled
                && open == '('
                && edges.is_empty()
                && !first.label.is_named()
                && !first.label.has_edge()
        }) {
            return Ok(inner);
        }
        // A name that leads an unlabelled list, as in (A (B 3 12) 4), is the list's own.
        let bare = first.group.is_none()
            && first.label.value.is_none()
            && !edges.is_empty()
            && !first.label.has_edge();
        let quoted_number =
            first.label.name.as_deref().and_then(crate::score::Score::read).is_some();
        let leads =
            (bare && !quoted_number) || (first.loose && loose_names == 1 && !comma_after_first);
        if labelled || !leads {
            edges.insert(0, self.finished(first)?);
            self.builder.node(node).children = edges;
            return Ok(node);
        }
        let Child { mut label, group, .. } = first;
        if let Some((child, _)) = group {
            edges.insert(0, TreeEdge { node: child, ..TreeEdge::default() });
            sole_group = None;
        }
        // forest writes a leaf as [3].
        for edge in edges.iter_mut().filter(|_| open == '[' && group.is_some()) {
            let child = self.builder.node(edge.node);
            if let (TreeName::Missing, None, &[TreeEdge { node: only, name: None, odds: None }]) =
                (&child.name, child.role, child.children.as_slice())
                && self.builder.node(only).children.is_empty()
            {
                edge.node = only;
            }
        }
        if let Some(word) = label
            .name
            .clone()
            .filter(|_| !label.quoted && group.is_none() && (comma_after_first || open == '['))
        {
            self.bare_head.get_or_insert((label.at, word));
        }
        if let Some(role) = label.name.as_deref().and_then(role_named) {
            (label.role, label.name) = (Some(role), None);
        }
        // ('E', 3) is a leaf, and in ('B', [3, 12]) the inner list holds B's children.
        if let [only] = edges.as_slice() {
            let inner = self.builder.node(only.node);
            let anonymous = matches!(inner.name, TreeName::Missing)
                && inner.role.is_none()
                && only.odds.is_none()
                && only.name.is_none();
            let merges = if inner.children.is_empty() {
                label.role.is_none()
            } else {
                sole_group.is_some() && comma_after_first
            };
            if anonymous && merges {
                return Ok(label.apply(self.builder, only.node).node);
            }
        }
        self.builder.node(node).children = edges;
        Ok(label.apply(self.builder, node).node)
    }

    fn closes(&mut self, open: char, at: usize) -> Result<bool, Error> {
        let start = self.lexer.start_of_next();
        if self.builder.text[start..].starts_with(|next: char| next.is_ascii_digit() || next == '[')
        {
            return Ok(false);
        }
        let next = self.lexer.peek()?;
        match next.kind {
            Kind::End => Err(self.lexer.fail(at, say::unclosed(open))),
            Kind::Close(close)
                if !["[]", "()", "{}", "⟨⟩"].contains(&format!("{open}{close}").as_str()) =>
            {
                Err(self.lexer.fail(next.at, say::mismatched(open, close)))
            }
            Kind::Comma | Kind::Semicolon => Err(self.lexer.fail(next.at, say::missing_child())),
            ref kind => Ok(matches!(kind, Kind::Close(_)) && self.lexer.take(kind)),
        }
    }

    fn note_tuple(&mut self, tuple: u32) {
        let node = self.builder.node(tuple);
        let anonymous = matches!(node.name, TreeName::Missing) && node.role.is_none();
        let members: Vec<_> =
            node.children.iter().map(|edge| (edge.node, edge.odds.is_none())).collect();
        let mut is_number = |&(member, plain): &(u32, bool)| {
            let member = self.builder.node(member);
            plain && member.children.is_empty() && matches!(member.name, TreeName::Missing)
        };
        if anonymous && members.len() > 1 && members.iter().all(&mut is_number) {
            self.tuples.push((tuple, members.len()));
        }
    }
}
