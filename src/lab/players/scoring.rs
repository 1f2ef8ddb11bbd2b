//! Players that give each cell a score.

use super::rules::Turn;
use super::{Choice, Playable, Reason, Strategy, best_places};
use crate::base::error::Error;

#[derive(Clone, Copy)]
pub(super) enum Scoring {
    Points,
    LineStrength,
}

/// What a cell gets points for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Point {
    Center,
    Corner,
    /// Some line through the cell holds an opposing mark.
    Spoilt,
    Blocks,
    Wins,
    /// A line through the cell with this many of the player's own marks, and no others.
    Own(u32),
    Opposing(u32),
}

impl Scoring {
    fn terms(&self, turn: Turn, cell: usize) -> Vec<(Point, i64)> {
        let Turn { geometry, own, other } = turn;
        let lines = geometry.lines_through[cell].iter();
        let within = |cells: u64| cells >> cell & 1 == 1;
        let all_but_one = geometry.length as u32 - 1;
        match self {
            Scoring::Points => {
                let terms = [
                    (within(geometry.center), Point::Center, 2),
                    (within(geometry.corners), Point::Corner, 1),
                    (lines.clone().any(|line| line & other != 0), Point::Spoilt, -2),
                    (within(turn.passed().wins()), Point::Blocks, 4),
                    (within(turn.wins()), Point::Wins, 4),
                ];
                terms.into_iter().filter(|term| term.0).map(|term| (term.1, term.2)).collect()
            }
            Scoring::LineStrength => lines
                .filter_map(|line| match ((line & own).count_ones(), (line & other).count_ones()) {
                    (marks @ 1.., 0) => Some((
                        Point::Own(marks),
                        if marks == all_but_one { 100 } else { 2 * i64::from(marks) },
                    )),
                    (0, marks @ 1..) => Some((
                        Point::Opposing(marks),
                        if marks == all_but_one { 20 } else { marks.into() },
                    )),
                    _ => None,
                })
                .collect(),
        }
    }
}

impl<G: Playable> Strategy<G> for Scoring {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let terms = |played| {
            Turn::of(game, state).zip(G::cell(played)).map(|(turn, cell)| self.terms(turn, cell))
        };
        let terms: Vec<_> = game
            .options(state)
            .into_iter()
            .map(|option| terms(option.0).unwrap_or_default())
            .collect();
        let moves =
            best_places(terms.iter().map(|terms| terms.iter().map(|term| term.1).sum::<i64>()));
        Ok(Choice::new(moves, Reason::Points(terms)))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(*self)
    }
}
