//! A game from outside the crate: Martin Gardner's Hexapawn. Prints its table, or with the
//! argument `dot`, its tree for Graphviz.
//!
//! Three pawns a side on a 3×3 board. A pawn steps forward or captures diagonally. A side wins
//! by reaching the far row, or when its opponent cannot move.

use plytree::{
    Algorithm, Error, Evaluator, Game, Grid, Outcome, Position, Role, Score, Settings, Side, View,
    render,
};

struct Hexapawn;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
struct Pawns {
    /// In reading order. MAX starts on the bottom row.
    cells: [Option<Side>; 9],
    mover: Side,
}

impl Game for Hexapawn {
    type State = Pawns;
    type Move = (usize, usize);

    fn name(&self) -> String {
        "Hexapawn".into()
    }

    fn start(&self) -> Pawns {
        let rows = [Some(Side::Min), None, Some(Side::Max)];
        Pawns { cells: std::array::from_fn(|cell| rows[cell / 3]), mover: Side::Max }
    }

    fn role(&self, pawns: &Pawns) -> Role {
        pawns.mover.into()
    }

    fn outcome(&self, pawns: &Pawns) -> Option<Outcome> {
        let through = pawns.cells[..3].contains(&Some(Side::Max))
            || pawns.cells[6..].contains(&Some(Side::Min));
        let mut moves = Vec::new();
        self.moves(pawns, &mut moves);
        (through || moves.is_empty()).then(|| Outcome::Win(pawns.mover.opponent()))
    }

    fn moves(&self, pawns: &Pawns, moves: &mut Vec<(usize, usize)>) {
        let forward = if pawns.mover == Side::Max { -1 } else { 1 };
        for from in (0..9usize).filter(|&cell| pawns.cells[cell] == Some(pawns.mover)) {
            let ahead = (0..9).filter(|to| Some(to / 3) == (from / 3).checked_add_signed(forward));
            let allowed = |&to: &usize| match (to % 3).abs_diff(from % 3) {
                0 => pawns.cells[to].is_none(),
                1 => pawns.cells[to] == Some(pawns.mover.opponent()),
                _ => false,
            };
            moves.extend(ahead.filter(allowed).map(|to| (from, to)));
        }
    }

    fn play(&self, pawns: &Pawns, (from, to): (usize, usize)) -> Pawns {
        let mut cells = pawns.cells;
        cells[to] = cells[from].take();
        Pawns { cells, mover: pawns.mover.opponent() }
    }

    fn view(&self, pawns: &Pawns) -> View {
        View::Grid(Grid::new(3, pawns.cells))
    }

    fn move_name(&self, _: &Pawns, (from, to): (usize, usize)) -> String {
        [from, to].map(|cell| format!("{}{}", ['a', 'b', 'c'][cell % 3], cell / 3 + 1)).join("-")
    }

    /// Optional: a position and its mirror image are worth the same.
    fn canonical(&self, pawns: &Pawns) -> Option<Pawns> {
        let mirrored = std::array::from_fn(|cell| pawns.cells[cell - cell % 3 + 2 - cell % 3]);
        let cells = std::cmp::min_by_key(pawns.cells, mirrored, |cells| {
            cells.map(|cell| cell.map(Side::mark))
        });
        Some(Pawns { cells, ..*pawns })
    }
}

/// MAX's pawns less MIN's.
struct Material;

impl Evaluator<Hexapawn> for Material {
    fn name(&self) -> String {
        "material".into()
    }

    fn estimate(&self, _: &Hexapawn, pawns: &Pawns) -> Result<Score, Error> {
        Ok(pawns
            .cells
            .iter()
            .flatten()
            .map(|&side| if side == Side::Max { 1 } else { -1 })
            .sum::<i64>()
            .into())
    }
}

fn main() -> Result<(), Error> {
    let mut settings = Settings::default();
    settings.depth = Some(3);
    settings.algorithm = Algorithm::AlphaBeta;
    let trace = Position::start(Hexapawn, Material).search(&settings)?;
    let write = if std::env::args().any(|argument| argument == "dot") {
        render::dot
    } else {
        render::table
    };
    write(&trace, &render::Options::default(), &mut std::io::stdout())
}

#[test]
fn the_second_player_wins_as_gardner_says() {
    let summary = Position::start(Hexapawn, Material).summarize(&Settings::default()).unwrap();
    assert_eq!(summary.value, Score::from(-1000));
}
