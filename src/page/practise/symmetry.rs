//! Picking the moves that symmetry keeps. The tree grows as they are found.

use super::picture;
use super::work::{Pick, Work, path_of};
use crate::base::messages::{exercise, page as say};
use crate::course::successors::{choices, fault};
use crate::game::{Grid, Side};
use crate::page::action::{Action, Part};
use crate::page::scene::{Ring, Scene};
use crate::page::widget::{Shape, Square, Tone, Widget, Writer};
use crate::search::trace::{Branch, Item};
use crate::show::diagram::Diagram;
use crate::show::{Look, phrases};

pub(super) struct Question<'a> {
    item: Item<'a>,
    /// Every move from it.
    branches: Vec<Branch>,
}

/// The first node whose moves are still to be picked.
pub(super) fn question<'a>(diagram: &'a Diagram, work: &Work) -> Option<Question<'a>> {
    let open = diagram.outline.items().filter(|item| !work.expanded.contains(&path_of(*item)));
    open.map(|item| Question { item, branches: choices(diagram.trace(), item) })
        .find(|question| !question.branches.is_empty())
}

/// What is said of the last pick, once it is over.
pub(super) fn verdict(work: &Work, write: Writer) -> Option<Widget> {
    Some(match work.last_pick? {
        Pick::Wrong => return None,
        Pick::Right => write.paragraph(Tone::Good, exercise::right_answer()),
        Pick::RightImages => write.paragraph(Tone::Good, say::right_images()),
        Pick::Revealed => write.paragraph(Tone::Plain, say::revealed_moves()),
    })
}

impl Question<'_> {
    pub(super) fn answer(&self, work: &mut Work, part: Part, text: &str) {
        let is_image =
            |branch: &Branch| branch.image_of.is_some() && work.picked.contains(&branch.name);
        work.last_pick = match part {
            Part::Reveal => Some(Pick::Revealed),
            Part::Check if fault(&self.branches, &work.picked).is_some() => Some(Pick::Wrong),
            Part::Check if self.branches.iter().any(is_image) => Some(Pick::RightImages),
            Part::Check => Some(Pick::Right),
            _ => None,
        };
        if work.last_pick.is_some() {
            let first = if part == Part::Check { work.picked.clone() } else { Vec::new() };
            work.first_picks.entry(path_of(self.item)).or_insert(first);
        }
        match (work.last_pick, work.picked.iter().position(|name| name == text)) {
            (None, Some(place)) => drop(work.picked.remove(place)),
            (None, None) if part == Part::Move => work.picked.push(text.into()),
            (None | Some(Pick::Wrong), _) => {}
            (Some(_), _) => {
                work.expanded.insert(path_of(self.item));
                work.picked.clear();
            }
        }
    }

    pub(super) fn show(&self, diagram: &Diagram, work: &Work, scene: &mut Scene) {
        let write = Writer(diagram.lang);
        let view = self.item.view();
        // A node is drawn once its parent's moves are known, and those come in the order of places.
        let is_hidden = |card: usize| {
            diagram.cards[card].parent.is_some_and(|parent| parent >= self.item.place())
        };
        scene.picture =
            picture(diagram, |place| Look { hidden: is_hidden(place), ..Look::default() });
        scene.ring = Some((self.item.place(), Ring::Picked));

        let mover = phrases::player(self.item.role().side().unwrap_or(Side::Max), &view);
        let mut words = Vec::from_iter(verdict(work, write));
        words.push(write.paragraph(Tone::Plain, say::pick_moves(mover)));
        let wrong =
            fault(&self.branches, &work.picked).filter(|_| work.last_pick == Some(Pick::Wrong));
        words.extend(wrong.map(|why| write.paragraph(Tone::Bad, exercise::try_again(why))));
        words.push(Shape::Row.of([
            write.button(say::check(), Action::answer(Part::Check, "")).primary().guarded(),
            write.button(say::show_me(), Action::answer(Part::Reveal, "")).guarded(),
        ]));
        let board = view.grid().map(|grid| self.board(grid, work, write));
        scene.main = vec![Shape::Row.of(board.into_iter().chain([Shape::Column.of(words)]))];
        scene.detail = vec![
            write.heading(say::symmetry()),
            write.paragraph(Tone::Plain, say::about_symmetry()),
        ];
    }

    fn board(&self, grid: &Grid, work: &Work, write: Writer) -> Widget {
        let view = self.item.view();
        let square = |(cell, mark): (usize, &Option<Side>)| {
            let leads_here =
                |branch: &&Branch| branch.position.view().new_mark(&view) == Some(cell);
            let name = self.branches.iter().find(leads_here).map(|branch| &branch.name);
            Square {
                name: name.cloned().unwrap_or_else(|| Grid::cell_name(grid.columns(), cell)),
                mark: mark.map(Side::mark),
                is_picked: name.map(|name| work.picked.contains(name)),
                action: name.map(|name| Action::answer(Part::Move, name)),
            }
        };
        let squares = grid.cells().iter().enumerate().map(square).collect();
        Widget::Board { label: write.say(say::your_moves()), columns: grid.columns(), squares }
    }
}
