//! Solves line games by asking one question: can this side force a win within so many plies?

use super::connect_four::ConnectFour;
use super::table::{Key, Memory};
use super::tactics::{Survey, has_live_line};
use super::{QUICK_PLIES, Solution, Solvable, Solver};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{amount, analysis as say};
use crate::game::{Board, Game, Geometry, LineGame, Side, cells_of};

struct LineSolver {
    game: LineGame,
    table: Memory,
    watch: Watch,
    nodes: u64,
}

impl Solvable for LineGame {
    fn solver(&self, memory: usize, watch: &Watch) -> Box<dyn Solver<LineGame>> {
        let Geometry { columns, rows, length, falling, .. } = *self.geometry();
        if (columns, rows, length, falling) == (7, 6, 4, true) && !self.is_misere() {
            return Box::new(ConnectFour::new(self, memory, watch));
        }
        Box::new(LineSolver {
            game: self.clone(),
            table: Memory::new(memory),
            watch: watch.clone(),
            nodes: 0,
        })
    }
}

impl Solver<LineGame> for LineSolver {
    fn winner(&mut self, board: &Board) -> Result<Option<Side>, Error> {
        Ok(self.first_win(board, |plies, last| plies <= QUICK_PLIES || plies + 1 >= last)?.winner())
    }

    fn solve(&mut self, board: &Board) -> Result<Solution, Error> {
        self.first_win(board, |_, _| true)
    }
}

impl LineSolver {
    /// Asks for a win within 1, 2, 3… plies, skipping the lengths that `wanted` rejects.
    fn first_win(
        &mut self,
        board: &Board,
        wanted: impl Fn(u8, u8) -> bool,
    ) -> Result<Solution, Error> {
        if let Some(outcome) = self.game.outcome(board) {
            return Ok(Solution::of(&outcome));
        }
        let mover = board.mover();
        let last = self.game.longest_game(board).unwrap_or(0) as u8;
        let own = board.marks(mover);
        let other = board.marks(mover.opponent());
        let mut refuted = 0;
        for plies in (1..=last).filter(|&plies| wanted(plies, last)) {
            // A game ends on its winner's move; in misère play, on its loser's.
            let mover_attacks = (plies % 2 == 1) != self.game.is_misere();
            let threats = [own, other].map(|marks| self.game.geometry().directions.threats(marks));
            let wins = self.attacker_wins([own, other], threats, mover_attacks, plies);
            if wins
                .map_err(|error| error.hint(say::no_win_within(amount::plies(refuted as u64))))?
            {
                let winner = if mover_attacks { mover } else { mover.opponent() };
                return Ok(Solution::Win { winner, plies: plies.into() });
            }
            refuted += u8::from(refuted + 1 == plies);
        }
        Ok(Solution::Draw)
    }

    /// Whether the attacker can force a win within `plies`, which must not exceed the empty cells.
    /// `marks` and `threats` have the side to move first. The answer is exact, never a bound.
    fn attacker_wins(
        &mut self,
        marks: [u64; 2],
        threats: [u64; 2],
        attacking: bool,
        plies: u8,
    ) -> Result<bool, Error> {
        self.watch.tick(&mut self.nodes)?;
        let geometry = self.game.geometry();
        let [own, other] = marks;
        let mut moves =
            match settle(geometry, self.game.is_misere(), own | other, threats, attacking, plies) {
                Ok(moves) => moves,
                Err(wins) => return Ok(wins),
            };
        let sides = if attacking { marks } else { [other, own] };
        let forced = moves.is_power_of_two();
        let key = (!forced)
            .then(|| Key { marks: geometry.least_image(sides), attacker_moves: attacking });
        if let Some(wins) = key.and_then(|key| self.table.get(key, plies)) {
            return Ok(wins);
        }

        // Moves are ranked in the high bits, and named in the low six.
        let mut ranked = [0u64; 64];
        let mut count = 0;
        let mut rank = |cell: usize, merit: u64| {
            ranked[count] = merit << 6 | cell as u64;
            count += 1;
        };
        let more = u32::from(plies).div_ceil(2);
        if forced {
            rank(moves.trailing_zeros() as usize, 0);
        } else if self.game.is_misere() {
            if !has_live_line(geometry, [sides[1], sides[0]], more) {
                return Ok(false);
            }
            for cell in cells_of(moves) {
                rank(cell, 64 - geometry.lines_through[cell].len() as u64 % 64);
            }
        } else if geometry.falling {
            for cell in cells_of(moves) {
                let made =
                    (geometry.directions.threats(own | 1 << cell) & !(own | other)).count_ones();
                rank(cell, u64::from(made) << 8 | geometry.lines_through[cell].len() as u64);
            }
        } else {
            let Some(survey) = Survey::new(geometry, sides, attacking, more) else {
                return Ok(false);
            };
            moves &= survey.candidates();
            for cell in cells_of(moves) {
                rank(cell, survey.weights[cell]);
            }
        }
        ranked[..count].sort_unstable();

        // The attacker needs one move that wins, and the defender one that does not lose.
        let mut wins = !attacking;
        for choice in ranked[..count].iter().rev() {
            let own = own | 1 << (choice & 63);
            if self.attacker_wins(
                [other, own],
                [threats[1], self.game.geometry().directions.threats(own)],
                !attacking,
                plies - 1,
            )? == attacking
            {
                wins = attacking;
                break;
            }
        }
        if let Some(key) = key {
            self.table.put(key, plies, wins);
        }
        Ok(wins)
    }
}

/// The moves that do not lose at once or, as `Err`, the answer if the next two plies decide it.
#[inline]
fn settle(
    geometry: &Geometry,
    misere: bool,
    taken: u64,
    [own, other]: [u64; 2],
    attacking: bool,
    plies: u8,
) -> Result<u64, bool> {
    let playable = geometry.playable(taken);
    if misere {
        return match playable & !own {
            0 => Err(!attacking),
            _ if plies <= 1 => Err(false),
            safe => Ok(safe),
        };
    }
    if own & playable != 0 {
        return Err(attacking);
    }
    let blocks = other & playable;
    let mut moves = if blocks == 0 {
        playable
    } else if blocks.is_power_of_two() {
        blocks
    } else {
        0
    };
    if geometry.falling {
        // A piece under the opponent's winning cell hands it over.
        moves &= !(other & !taken).checked_shl(geometry.columns as u32).unwrap_or(0);
    }
    match moves {
        _ if plies < 2 => Err(false),
        0 => Err(!attacking),
        _ if plies == 2 => Err(false),
        moves => Ok(moves),
    }
}
