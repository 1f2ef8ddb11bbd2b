//! Players that follow a list of rules.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Choice, Playable, Reason, Strategy};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::game::{Geometry, cells_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Rule {
    Win,
    Block,
    Fork,
    BlockFork,
    Center,
    OppositeCorner,
    Corner,
    Edge,
}

impl Keyword for Rule {}

pub(super) struct RuleList(pub(super) Vec<Rule>);

/// A board from the side of the player to move.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) own: u64,
    pub(super) other: u64,
}

impl<'a> Turn<'a> {
    pub(super) fn of<G: Playable>(game: &'a G, state: &'a G::State) -> Option<Turn<'a>> {
        let (game, board) = game.on_board(state)?;
        Some(Turn {
            geometry: game.geometry(),
            own: board.marks(board.mover()),
            other: board.marks(board.mover().opponent()),
        })
    }

    /// The same board, were it the opponent's move.
    pub(super) fn passed(self) -> Turn<'a> {
        Turn { own: self.other, other: self.own, ..self }
    }

    fn marked(self, cell: usize) -> Turn<'a> {
        Turn { own: self.own | 1 << cell, ..self }
    }

    fn playable(self) -> u64 {
        self.geometry.playable(self.own | self.other)
    }

    fn cells_where(self, test: impl Fn(usize) -> bool) -> u64 {
        cells_of(self.playable())
            .filter(|&cell| test(cell))
            .fold(0, |cells, cell| cells | 1 << cell)
    }

    /// For each line that is one move from a win, the cell of that move.
    fn near_wins(self) -> impl Iterator<Item = u64> + 'a {
        let lacking = self.geometry.lines.iter().map(move |line| line & !self.own);
        lacking.filter(move |lacking| lacking.is_power_of_two() && lacking & self.playable() != 0)
    }

    pub(super) fn wins(self) -> u64 {
        self.near_wins().fold(0, |cells, cell| cells | cell)
    }

    fn forks(self) -> u64 {
        self.cells_where(|cell| self.marked(cell).near_wins().count() >= 2)
    }

    fn offered_by(self, rule: Rule) -> u64 {
        let geometry = self.geometry;
        match rule {
            Rule::Win => self.wins(),
            Rule::Block => self.passed().wins(),
            Rule::Fork => self.forks(),
            Rule::BlockFork if self.passed().forks() == 0 => 0,
            Rule::BlockFork => self.cells_where(|cell| {
                let threats = self.marked(cell).wins();
                let their_forks = self.marked(cell).passed().forks();
                their_forks == 0 || (threats != 0 && threats & their_forks == 0)
            }),
            Rule::Center => geometry.center,
            Rule::OppositeCorner => {
                geometry.corners
                    & self.cells_where(|cell| {
                        self.other >> (geometry.cell_count() - 1 - cell) & 1 == 1
                    })
            }
            Rule::Corner => geometry.corners,
            Rule::Edge => geometry.edges,
        }
    }
}

impl<G: Playable> Strategy<G> for RuleList {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let offer = |turn: Turn, rule| {
            Some((rule, turn.offered_by(rule) & turn.playable())).filter(|offer| offer.1 != 0)
        };
        let fired = Turn::of(game, state)
            .and_then(|turn| self.0.iter().find_map(|&rule| offer(turn, rule)));
        let options = game.options(state);
        let offered = |&place: &usize| {
            fired
                .zip(G::cell(options[place].0))
                .is_none_or(|((_, cells), cell)| cells >> cell & 1 == 1)
        };
        Ok(Choice::new(
            (0..options.len()).filter(offered).collect(),
            Reason::Rule(fired.map(|fired| fired.0)),
        ))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(RuleList(self.0.clone()))
    }
}
