//! Solves Connect Four, on the usual board, by asking whether a score reaches a target.
//!
//! Scores are from the side to move. A draw is 0, and a win is the number of moves that the
//! winner could still have made, the winning one included. So a quicker win scores more.

mod columns;
mod table;

use super::{QUICK_PLIES, Solution, Solver};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{amount, analysis as say};
use crate::game::{Board, Game, LineGame, Side};
use columns::{Columns, column};
use table::{Known, Table};

/// The columns, from the middle outwards.
const ORDER: [u64; 7] =
    [column(3), column(2), column(4), column(1), column(5), column(0), column(6)];
/// With fewer empty cells than this, a position's mirror image is seldom met.
const MIRRORED_FROM: i32 = 32;

pub(super) struct ConnectFour {
    game: LineGame,
    table: Table,
    watch: Watch,
    nodes: u64,
}

/// The score of winning with a move that is made when so many cells are empty.
fn win_score(empty: i32) -> i32 {
    (empty + 1) / 2
}

/// The plies until a game of this score, which is not 0, ends.
fn plies(score: i32, empty: i32) -> i32 {
    if score > 0 { 2 * (win_score(empty) - score) + 1 } else { plies(-score, empty - 1) + 1 }
}

impl Solver<LineGame> for ConnectFour {
    fn winner(&mut self, board: &Board) -> Result<Option<Side>, Error> {
        Ok(self.narrow(board, false)?.winner())
    }

    fn solve(&mut self, board: &Board) -> Result<Solution, Error> {
        self.narrow(board, true)
    }
}

impl ConnectFour {
    pub(super) fn new(game: &LineGame, memory: usize, watch: &Watch) -> ConnectFour {
        ConnectFour {
            game: game.clone(),
            table: Table::new(memory),
            watch: watch.clone(),
            nodes: 0,
        }
    }

    /// Closes in on the score from both ends, since a quick win is quick to find or rule out.
    /// Unless `is_exact`, only the winner is right.
    fn narrow(&mut self, board: &Board, is_exact: bool) -> Result<Solution, Error> {
        if let Some(outcome) = self.game.outcome(board) {
            return Ok(Solution::of(&outcome));
        }
        let position = Columns::of(board);
        let empty = 42 - board.taken().count_ones() as i32;
        if position.wins_at_once() {
            return Ok(Solution::Win { winner: board.mover(), plies: 1 });
        }
        self.table.begin();
        let mut low = -win_score(empty - 1);
        let mut high = win_score(empty - 2);
        while low < high && (is_exact || (low <= 0 && high >= 0)) {
            let mut target = if high >= -low {
                (low.max(0) + high) / 2 + 1
            } else {
                (low + high.min(0) + 1).div_euclid(2)
            };
            let is_quick =
                plies(if target > 0 { target } else { target - 1 }, empty) <= QUICK_PLIES.into();
            if !is_exact && !is_quick {
                target = high.min(1);
            }
            match self.bound(&position, empty, target) {
                Ok(bound) if bound >= target => low = bound,
                Ok(bound) => high = bound,
                Err(error) => {
                    let safe = plies(low.min(-1), empty).min(plies(high.max(1), empty)) - 1;
                    return Err(error.hint(say::no_win_within(amount::plies(safe as u64))));
                }
            }
        }
        Ok(match (low, high) {
            (1.., _) => Solution::Win { winner: board.mover(), plies: plies(low, empty) as u32 },
            (_, ..0) => {
                Solution::Win { winner: board.mover().opponent(), plies: plies(high, empty) as u32 }
            }
            _ => Solution::Draw,
        })
    }

    /// A lower bound on the score that reaches `target`, or else an upper bound below it. The side
    /// to move must be unable to win at once.
    fn bound(&mut self, position: &Columns, empty: i32, target: i32) -> Result<i32, Error> {
        self.watch.tick(&mut self.nodes)?;

        // 1. The next few plies, and the cells that are left, may settle it.
        let moves = position.safe_moves();
        if moves == 0 {
            return Ok(-win_score(empty - 1));
        }
        let least = -win_score(empty - 3).max(0);
        let most = win_score(empty - 2);
        if least >= target {
            return Ok(least);
        } else if most < target {
            return Ok(most);
        }
        if empty % 2 == 0
            && target >= 0
            && let Some(ceiling) = position.ceiling()
            && ceiling < target
        {
            return Ok(ceiling);
        }

        // 2. A forced move needs neither the table nor an order.
        if moves & (moves - 1) == 0 {
            return Ok(-self.bound(&position.after(moves), empty - 1, 1 - target)?);
        }
        let key = position.key(empty >= MIRRORED_FROM);
        let before = self.nodes;
        match self.table.get(key) {
            Some(Known::AtLeast(score)) if score >= target => return Ok(score),
            Some(Known::AtMost(score)) if score < target => return Ok(score),
            _ => {}
        }

        // 3. Before searching any move, look for one that is already known to be enough.
        let mut children = [Columns::default(); 7];
        let mut count = 0;
        let mut ranks = [0; 7];
        for cell in ORDER.map(|column| moves & column) {
            if cell == 0 {
                continue;
            }
            let child = position.after(cell);
            if child.safe_moves() == 0 {
                return Ok(most);
            }
            if let Some(Known::AtMost(score)) = self.table.get(child.key(empty > MIRRORED_FROM))
                && -score >= target
            {
                return Ok(-score);
            }
            children[count] = child;
            ranks[count] = child.promise() << 3 | (7 - count as u32);
            count += 1;
        }

        // 4. Search the moves, the most promising first, until one reaches the target.
        let mut best = least;
        for _ in 0..count {
            let place = 7 - ranks.iter().max().map_or(0, |rank| rank & 7) as usize;
            ranks[place] = 0;
            best = best.max(-self.bound(&children[place], empty - 1, 1 - target)?);
            if best >= target {
                break;
            }
        }
        let known = if best >= target { Known::AtLeast(best) } else { Known::AtMost(best) };
        self.table.put(key, known, self.nodes - before);
        Ok(best)
    }
}
