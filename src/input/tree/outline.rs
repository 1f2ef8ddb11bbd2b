//! An indented outline, a node to a line.

use super::brackets;
use super::builder::Builder;
use super::label::{Label, Sign};
use super::lists::{Gap, Item, Parser};
use super::phrase::{self, Place};
use super::separators::Separators;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::game::TreeEdge;
use crate::input::lexer::{Kind, Leaf, Lexer};

/// A line that holds something.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) indent: usize,
    pub(super) lexer: Lexer<'a>,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut offset = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        offset += line.len();
        let mut content =
            line.trim_start_matches([' ', '\t', '|', '`', '│', '┃', '├', '└', '╰', '─']);
        // A stem of dashes ends at a space or a name. Before a digit, a dash is a minus sign.
        let after_stem = content.trim_start_matches(['+', '\\', '-', '_']);
        let is_spaced = after_stem.starts_with(' ') && content.len() - after_stem.len() > 1;
        let is_named = after_stem.starts_with(|next: char| next.is_alphabetic() || next == '*')
            && content[..content.len() - after_stem.len()].contains('-')
            && Score::read(content.trim()).is_none();
        if is_spaced || is_named {
            content = after_stem.trim_start_matches(' ');
        }
        let drawn = &line[..line.len() - content.len()];
        let indent = drawn.chars().map(|letter| if letter == '\t' { 4 } else { 1 }).sum();
        let lexer = Lexer::over(text, offset - content.len()..offset);
        (!lexer.is_at_end() && !line.starts_with("```")).then_some(Line { indent, lexer })
    })
}

impl Line<'_> {
    /// The same line without its bullet, which counts as indentation; `None` if it has none.
    pub(super) fn without_bullet(&self) -> Option<Self> {
        let (word, rest) = self.lexer.rest().split_once([' ', '\t'])?;
        let number = word.strip_suffix(['.', ')']);
        let is_bullet = number.is_some_and(|number| number.parse::<u16>().is_ok())
            || ["-", "–", "*", "+", "•", "◦", "▪", "‣"].contains(&word);
        let mut line = Line { indent: self.indent + 1, lexer: self.lexer.clone() };
        line.lexer.skip(word.len() + 1);
        (is_bullet && !rest.trim().is_empty()).then_some(line)
    }

    fn starts_with_name(&self) -> bool {
        self.lexer.peek().is_ok_and(|first| first.name().is_some())
    }
}

/// The lines, without bullets. `- 3` is a bulleted 3, unless some other number stands without a
/// bullet and no name has one.
fn unbulleted(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let has_bullets = lines(text)
        .any(|line| line.without_bullet().is_some_and(|rest| rest.starts_with_name()))
        || lines(text).all(|line| line.without_bullet().is_some() || line.starts_with_name());
    lines(text).map(move |line| line.without_bullet().filter(|_| has_bullets).unwrap_or(line))
}

/// Whether the first line is one node's label, with the second indented below it.
pub(super) fn resembles(text: &str) -> bool {
    let mut lines = lines(text).map(|line| line.without_bullet().unwrap_or(line));
    let (Some(mut first), Some(second)) = (lines.next(), lines.next()) else { return false };
    // A list alone on the second line is the root's children in brackets.
    let is_list = second.lexer.peek().is_ok_and(|token| token.opens())
        && lines.next().is_none_or(|third| third.indent != second.indent);
    let label = phrase::read(&mut Builder::new(text, 0), &mut first.lexer, Place::Inner);
    let is_root = label.is_ok_and(|label| {
        label.edge.is_none() && label.sign != Some(Sign::Equals) || label.value.is_some()
    });
    is_root && first.lexer.is_at_end() && second.indent > first.indent && !is_list
}

/// Whether every line is indented below the first.
pub(super) fn has_one_root(text: &str) -> bool {
    let mut lines = lines(text).map(|line| line.without_bullet().unwrap_or(line));
    lines.next().is_some_and(|first| lines.all(|line| line.indent > first.indent))
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    let mut reader =
        Reader { builder, numbers: Numbers::of(text), separators: Separators::default() };
    // The nodes above the next line, each with its indentation.
    let mut open: Vec<(usize, u32)> = Vec::new();
    let mut lines = unbulleted(text).peekable();
    while let Some(Line { indent, mut lexer }) = lines.next() {
        let start = lexer.start_of_next();
        let mut closed = None;
        while let Some(last) = open.pop_if(|last| last.0 >= indent) {
            closed = Some(last);
        }
        if open.is_empty() && closed.is_some() {
            return Err(lexer.fail(start, say::several_roots()).hint(say::indent_below_root()));
        }
        if closed.is_some_and(|last| last.0 != indent) {
            return Err(lexer.fail(start, say::bad_indent()));
        }
        if open.len() > MAX_LEVELS {
            return Err(too_deep());
        }
        let has_children = lines.peek().is_some_and(|next| next.indent > indent);
        let edges =
            reader.line(&mut lexer, if has_children { Place::Inner } else { Place::Last })?;
        if edges.len() > 1 && (has_children || open.is_empty()) {
            return Err(lexer.fail(start, say::several_parents()));
        }
        let node = edges[0].node;
        match open.last() {
            Some(&(_, parent)) => reader.builder.node(parent).children.extend(edges),
            None if edges[0].name.is_some() || edges[0].odds.is_some() => {
                return Err(lexer.fail(start, say::odds_on_root()));
            }
            None => {}
        }
        open.push((indent, node));
    }
    open.first().map(|root| root.1).ok_or_else(|| Error::input(say::empty()))
}

/// Which numbers of an outline are names.
struct Numbers {
    /// A number alone on a line with children, as the root's is.
    name_inner_nodes: bool,
    /// A whole number before a colon, since some of those are too large for odds.
    name_before_colons: bool,
}

impl Numbers {
    fn of(text: &str) -> Numbers {
        let is_name = |mut line: Line| {
            let odds = Label::read_edge(&mut line.lexer).ok().and_then(|label| label.odds);
            odds.and_then(|odds| odds.to_i64()).is_some_and(|whole| whole > 1)
        };
        let root = unbulleted(text).next().and_then(|line| line.lexer.peek().ok());
        Numbers {
            name_inner_nodes: root.is_some_and(|first| first.is_whole_number()),
            name_before_colons: unbulleted(text).any(is_name),
        }
    }
}

struct Reader<'a, 'b> {
    builder: &'b mut Builder<'a>,
    numbers: Numbers,
    separators: Separators,
}

impl Reader<'_, '_> {
    /// A line's nodes: one node, several leaves, or a node with its leaves, as in `B: 3 12 8`.
    fn line(&mut self, lexer: &mut Lexer, place: Place) -> Result<Vec<TreeEdge>, Error> {
        let start = lexer.start_of_next();
        if lexer.is_at_end() || lexer.rest().trim() == "-" {
            return Err(lexer.fail(start, say::empty_bullet()));
        }
        let mut first = self.label(lexer, place)?;
        if lexer.peek()?.opens() {
            let edge = brackets::read_list(self.builder, lexer, first)?;
            lexer.finish()?;
            return Ok(vec![edge]);
        }
        if first.is_empty() {
            return Err(lexer.unexpected(&lexer.peek()?));
        }
        let mut leaves = self.leaves(lexer)?;
        if leaves.is_empty() {
            return Ok(vec![first.add_to(self.builder)?]);
        }
        // In `B -> 3, 12` the arrow follows a node, where in `a -> 3, b -> 12` it follows an edge.
        if !first.is_named() && leaves.iter().all(|leaf| leaf.label.edge.is_none()) {
            first.name = first.edge.take();
        }
        let has_colon = |leaf: &Item| leaf.label.sign == Some(Sign::Colon);
        let is_parent = first.is_named()
            && (first.value.is_none()
                || !leaves.iter().any(|leaf| leaf.label.is_named())
                || (first.sign == Some(Sign::Colon) && !leaves.iter().any(has_colon)));
        let mut parent = None;
        if is_parent {
            // What was read as its value is its first leaf.
            let value = first.value.take_if(|_| first.sign != Some(Sign::Tilde));
            parent = Some(first.add_to(self.builder)?);
            first = Label { at: start, value, ..Label::default() };
        }
        if !first.is_empty() {
            leaves.insert(0, Item { gap: Gap::Space, gap_at: start, label: first, list: None });
        }
        self.separators.check_line(self.builder.text, &leaves)?;
        let mut edges = Vec::new();
        for leaf in leaves {
            edges.push(leaf.label.add_to(self.builder)?);
        }
        let Some(parent) = parent else { return Ok(edges) };
        self.builder.node(parent.node).children = edges;
        Ok(vec![parent])
    }

    fn label(&mut self, lexer: &mut Lexer, place: Place) -> Result<Label, Error> {
        let mut label = phrase::read(self.builder, lexer, place)?;
        let is_whole = |number: &mut Score| number.to_i64().is_some();
        if let Some(number) =
            label.odds.take_if(|odds| self.numbers.name_before_colons && is_whole(odds))
        {
            label.name = Some(match label.name {
                Some(name) => format!("{number} {name}"),
                None => number.to_string(),
            });
            label.sign = Some(Sign::Colon);
        }
        let is_number = label.name.is_none() && label.sign.is_none();
        if let Some(number) = label.value.clone().filter(|_| is_number && place == Place::Inner) {
            if number == Leaf::Unknown {
                (label.name, label.value) = (Some("?".into()), None);
            } else if self.numbers.name_inner_nodes {
                (label.name, label.value) = (Some(number.to_string()), None);
            } else if label.role.is_none() {
                self.builder.note(say::number_with_children(number.to_string()));
            }
        }
        Ok(label)
    }

    /// The labels in the rest of a line.
    fn leaves(&mut self, lexer: &mut Lexer) -> Result<Vec<Item>, Error> {
        let mut leaves = Vec::new();
        loop {
            let (gap, gap_at) = Parser::new(lexer, self.builder.budget).gap()?;
            let next = lexer.peek()?;
            if next.kind == Kind::End {
                return Ok(leaves);
            }
            let label = phrase::read(self.builder, lexer, Place::Last)?;
            if label.is_empty() {
                return Err(lexer.unexpected(&next));
            }
            if leaves.len() == self.builder.budget {
                return Err(super::over_budget(self.builder.budget));
            }
            leaves.push(Item { gap, gap_at, label, list: None });
        }
    }
}
