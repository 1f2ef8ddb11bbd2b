//! A small tree drawn from the top down, in letters. Its layout is the same at every step.

use unicode_width::UnicodeWidthStr;

use super::Style;
use crate::game::View;
use crate::search::trace::{Node, Pace, Trace};
use crate::show::diagram::Diagram;
use crate::show::render::picture::layout::{Extent, tidy};
use crate::show::{Card, Look, Options, TextStyle, Theme, board_lines, unmarked};

/// No terminal holds a larger tree.
const MOST_NODES: usize = 200;

/// What to draw, and where.
pub(crate) struct Sketch<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) pace: Pace,
    pub(crate) step: usize,
    /// The node that is picked out.
    pub(crate) current: Node<'a>,
    /// Whether that node's value is being asked for, and so is left out.
    pub(crate) is_asked: bool,
    pub(crate) style: Style,
    /// The columns and the rows that it may take.
    pub(crate) room: [usize; 2],
}

/// A piece of text, and the column at which it starts.
type Piece = (usize, String);

fn width(text: &str) -> usize {
    unmarked(text).width()
}

impl Sketch<'_> {
    /// The lines of the drawing; `None` if it does not fit.
    pub(crate) fn lines(&self) -> Option<Vec<String>> {
        let mut options = Options { lang: self.style.lang, ..Options::default() };
        // A slide's nodes have only the latest α and β, which is all that there is room for.
        (options.drawing.theme, options.drawing.pace) = (Theme::Slide, self.pace);
        options.drawing.at = Some(self.step);
        if self.trace.nodes().len() > MOST_NODES
            || self.trace.trials().is_some_and(|all| all.list().len() > MOST_NODES)
        {
            return None;
        }
        let diagram = Diagram::new(self.trace, &options, "", MOST_NODES).ok()?;
        let cards = &diagram.cards;
        let mut extents = Vec::new();
        let mut heights = vec![0; diagram.levels().len()];
        for (place, card) in cards.iter().enumerate() {
            let looks =
                diagram.moments(place).into_iter().map(|step| diagram.look(place, Some(step)));
            let cells = Vec::from_iter(looks.map(|look| self.cell(&diagram, card, &look)));
            let widest = cells.iter().flatten().map(|line| width(line)).fold(1, usize::max);
            heights[card.depth] = cells.iter().map(Vec::len).fold(heights[card.depth], usize::max);
            let before = lead(card, widest);
            extents.push(Extent {
                parent: card.parent,
                before: before as f64,
                after: (widest - before) as f64,
            });
        }
        // The first column is for the mark of the current node.
        let columns: Vec<_> =
            tidy(&extents, 1.0).into_iter().map(|at| (at + 1.001) as usize).collect();
        let ends =
            columns.iter().zip(&extents).map(|(column, extent)| column + extent.after as usize);
        let height = heights.iter().sum::<usize>() + heights.len() - 1;
        if ends.max()? > self.room[0] || height > self.room[1] {
            return None;
        }

        let mut rows: Vec<Vec<Piece>> = vec![Vec::new(); height];
        let looks = diagram.looks();
        let is_unborn = |look: &Look| look.hidden && self.trace.trials().is_some();
        for (item, card) in diagram.outline.items().zip(cards) {
            let place = item.place();
            let top = heights[..card.depth].iter().sum::<usize>() + card.depth;
            let mut look = looks[place].clone();
            let is_current = item.node() == Some(self.current);
            if is_current {
                (look.faded, look.number) = (look.skipped, format!("#{}", self.current.id()));
                if self.is_asked {
                    look.value.clear();
                }
            }
            // A node that a playout is yet to add would give the selection away.
            if is_unborn(&look) {
                continue;
            }
            let mut is_marked = !is_current;
            for (row, line) in (top..).zip(self.cell(&diagram, card, &look)) {
                let start = columns[place] - lead(card, width(&line));
                rows[row].push(match look {
                    _ if line.is_empty() => continue,
                    _ if !std::mem::replace(&mut is_marked, true) => {
                        (start - 1, format!(">{}", TextStyle::Current.on(&unmarked(&line))))
                    }
                    Look { skipped: true, .. } => (start, TextStyle::Struck.on(&unmarked(&line))),
                    Look { faded: true, .. } => (start, TextStyle::Faint.on(&unmarked(&line))),
                    _ => (start, line),
                });
            }
            let children: Vec<_> = item
                .children()
                .map(|child| (columns[child.place()], &looks[child.place()]))
                .filter(|child| !is_unborn(child.1))
                .collect();
            if !children.is_empty() {
                rows[top + heights[card.depth]].push(fork(columns[place], &children));
            }
        }
        Some(rows.iter().map(|pieces| self.style.fold(&joined(pieces)).into_owned()).collect())
    }

    /// A node's lines, from the top.
    fn cell(&self, diagram: &Diagram, card: &Card, look: &Look) -> Vec<String> {
        let value = if look.chosen { TextStyle::Good } else { TextStyle::Strong }.on(&look.value);
        let limits: Vec<_> = look
            .limits
            .iter()
            .map(|limit| limit.split_once(' ').map_or("", |parts| parts.1))
            .collect();
        let window = match limits[..] {
            _ if !diagram.has_limits() || card.is_leaf => None,
            [alpha, beta, ..] => Some(format!("[{alpha},{beta}]")),
            _ => Some(String::new()),
        };
        let name = if let View::Name(name) = &card.view { name } else { &look.number };
        let signed = TextStyle::of(card.seat).on(&format!("{}{name}", card.shape().sign()));
        let repeat = if look.link.is_some() { &look.remark } else { "" };
        let heading = format!("{signed} {value}{repeat}").trim_end().to_owned();
        let mut lines = match &card.view {
            View::Grid(_) => {
                let board = board_lines(&card.view, None).replace(' ', "");
                board.lines().map(str::to_owned).collect::<Vec<_>>()
            }
            View::Heaps(_) => vec![card.view.to_string()],
            View::Name(_) | View::Pattern(_) => {
                card.pattern.iter().flat_map(crate::game::Pattern::lines).collect()
            }
        };
        if card.is_leaf {
            lines.extend([value, if *name == look.value { String::new() } else { name.clone() }]);
        } else if card.view.grid().is_some_and(|grid| grid.rows() > 2) {
            for (line, note) in
                lines.iter_mut().zip([signed, value + repeat].into_iter().chain(window))
            {
                *line = format!("{line} {note}");
            }
        } else {
            lines.extend([heading].into_iter().chain(window));
        }
        // Where one edge into a level has odds or a name, all of its nodes stand a line lower.
        let is_labelled = |other: &Card| other.depth == card.depth && !other.edge.is_empty();
        if self.trace.is_explicit_tree() && diagram.cards.iter().any(is_labelled) {
            lines.insert(0, card.edge.clone());
        }
        lines.iter().map(|line| self.style.fold(line).into_owned()).collect()
    }
}

/// How many columns of a line this wide stand to the left of its node's edges.
fn lead(card: &Card, width: usize) -> usize {
    match card.view.grid() {
        Some(grid) if !card.is_leaf && grid.rows() > 2 => grid.columns() / 2,
        _ => width.saturating_sub(1) / 2,
    }
}

/// The line that joins a node to its children, with a cross above each that a cut skips.
fn fork(parent: usize, children: &[(usize, &Look)]) -> Piece {
    let first = children[0].0.min(parent);
    let last = children[children.len() - 1].0.max(parent);
    let sign = |column: usize| {
        let child = children.iter().find(|child| child.0 == column);
        let signs = match (column == parent, child) {
            (_, Some((_, Look { crossed: true, .. }))) => return TextStyle::Bad.on("×"),
            (true, Some(_)) => ["│", "├", "┤", "┼"],
            (true, None) => ["│", "└", "┘", "┴"],
            (false, Some(_)) => ["│", "┌", "┐", "┬"],
            (false, None) => ["─"; 4],
        };
        let sign = signs[usize::from(column < last) + 2 * usize::from(column > first)];
        let is_toward =
            |child: &&(usize, &Look)| (child.0.min(parent)..=child.0.max(parent)).contains(&column);
        let mut served = children.iter().filter(is_toward).map(|child| child.1);
        if served.clone().any(|look| look.chosen) {
            TextStyle::Good.on(sign)
        } else if served.all(|look| look.faded) {
            TextStyle::Faint.on(sign)
        } else {
            sign.into()
        }
    };
    (first, (first..=last).map(sign).collect())
}

/// Pieces from the left, as one line.
fn joined(pieces: &[Piece]) -> String {
    let mut line = String::new();
    let mut end = 0;
    for (start, text) in pieces {
        line += &" ".repeat(start.saturating_sub(end));
        line += text;
        end = end.max(*start) + width(text);
    }
    line
}
