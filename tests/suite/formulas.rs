//! Formulas against plain counts and plain arithmetic, and the symmetries that they keep.

use plytree::{
    Algorithm, Board, Evaluator, Formula, Game, LineGame, Position, Score, Settings, Side,
};
use serde_json::json as value;

use crate::program::{column, json, run, text};
use crate::random::{Random, moves};

/// A board as rows of marks, which is counted a cell at a time.
struct Plain {
    rows: Vec<Vec<char>>,
    length: usize,
    falling: bool,
}

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Plain {
    fn at(&self, x: i32, y: i32) -> Option<char> {
        self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn cells(&self) -> Vec<(i32, i32)> {
        let width = self.rows[0].len() as i32;
        (0..self.rows.len() as i32).flat_map(|y| (0..width).map(move |x| (x, y))).collect()
    }

    /// The marks in a row after a cell.
    fn beyond(&self, (x, y): (i32, i32), (dx, dy): (i32, i32), mark: char) -> usize {
        (1..).take_while(|step| self.at(x + step * dx, y + step * dy) == Some(mark)).count()
    }

    fn runs(&self, mark: char) -> Vec<usize> {
        let mut runs = Vec::new();
        for (x, y) in self.cells() {
            for (dx, dy) in DIRECTIONS {
                if self.at(x, y) == Some(mark) && self.at(x - dx, y - dy) != Some(mark) {
                    runs.push(1 + self.beyond((x, y), (dx, dy), mark));
                }
            }
        }
        runs
    }

    fn lines(&self, mark: char, count: usize) -> usize {
        let mut lines = 0;
        for (x, y) in self.cells() {
            for (dx, dy) in DIRECTIONS {
                let line: Vec<_> = (0..self.length as i32)
                    .map(|step| self.at(x + step * dx, y + step * dy))
                    .collect();
                let has = |mark| line.iter().filter(|&&cell| cell == Some(mark)).count();
                lines += usize::from(has(mark) == count && has('.') == self.length - count);
            }
        }
        lines
    }

    fn is_playable(&self, &(x, y): &(i32, i32)) -> bool {
        self.at(x, y) == Some('.') && !(self.falling && self.at(x, y + 1) == Some('.'))
    }

    fn threats(&self, mark: char) -> Vec<(i32, i32)> {
        let completes = |&cell: &(i32, i32)| {
            let run = |(dx, dy)| {
                self.beyond(cell, (dx, dy), mark) + 1 + self.beyond(cell, (-dx, -dy), mark)
            };
            self.at(cell.0, cell.1) == Some('.')
                && DIRECTIONS.into_iter().any(|way| run(way) >= self.length)
        };
        self.cells().into_iter().filter(completes).collect()
    }

    fn sign(&self, (x, y): (i32, i32)) -> i64 {
        i64::from(self.at(x, y) == Some('X')) - i64::from(self.at(x, y) == Some('O'))
    }
}

fn game_of((columns, rows, length, falling): (usize, usize, usize, bool)) -> LineGame {
    let make = if falling { LineGame::connect } else { LineGame::mnk };
    make(columns, rows, length).unwrap()
}

/// A position in which the game goes on, after up to so many moves.
fn unfinished(random: &mut Random, game: &LineGame, plies: usize) -> Board {
    let mut board = game.start();
    for _ in 0..plies {
        let next = game.play(&board, random.pick(&moves(game, &board)));
        if game.outcome(&next).is_none() {
            board = next;
        }
    }
    board
}

#[test]
fn every_term_is_its_plain_count_and_within_the_formulas_reach() {
    let mut random = Random::new(15);
    let shapes = [
        (3, 3, 3, false),
        (7, 6, 4, true),
        (8, 8, 5, false),
        (2, 9, 3, false),
        (9, 1, 3, false),
        (1, 7, 4, true),
        (5, 3, 5, true),
        (8, 8, 8, false),
        (4, 4, 2, false),
        (13, 4, 9, false),
    ];
    for shape in shapes.repeat(25) {
        let (game, (columns, rows, length, falling)) = (game_of(shape), shape);
        let plies = random.below(columns * rows);
        let board = unfinished(&mut random, &game, plies);
        let view = game.view(&board).to_string();
        let plain = Plain {
            rows: view.split('/').map(|row| row.chars().collect()).collect(),
            length,
            falling,
        };
        let check = |formula: String, expected: i64| {
            let compiled = Formula::new(&formula, &game).unwrap();
            assert_eq!(
                compiled.estimate(&game, &board).unwrap(),
                Score::from(expected),
                "{formula} on {view}"
            );
            assert!(
                Evaluator::<LineGame>::reach(&compiled) >= Some(Score::from(expected.abs())),
                "{formula}"
            );
        };
        for mark in ['X', 'O'] {
            let (runs, threats) = (plain.runs(mark), plain.threats(mark));
            for count in 2..=columns.max(rows) {
                check(
                    format!("{mark}_run{count}"),
                    runs.iter().filter(|&&run| run == count).count() as i64,
                );
            }
            for count in 0..=length {
                check(format!("{mark}{count}"), plain.lines(mark, count) as i64);
            }
            check(format!("{mark}_longest"), runs.into_iter().max().unwrap_or(0) as i64);
            check(format!("{mark}_threats"), threats.len() as i64);
            check(
                format!("{mark}_Ready"),
                threats.iter().filter(|cell| plain.is_playable(cell)).count() as i64,
            );
        }
        check(
            "moves".into(),
            plain.cells().iter().filter(|cell| plain.is_playable(cell)).count() as i64,
        );
        let (x, y) = random.pick(&plain.cells());
        check(format!("{}{}", char::from(b'a' + x as u8), y + 1), plain.sign((x, y)));
        let weights: Vec<_> = plain.cells().iter().map(|_| random.below(199) as i64 - 99).collect();
        let sum = plain
            .cells()
            .into_iter()
            .zip(&weights)
            .map(|(cell, weight)| plain.sign(cell) * weight)
            .sum();
        check(format!("{:?}", Vec::from_iter(weights.chunks(columns))), sum);
    }
}

/// On this board x1 is 3, o1 is 2, and x2 is 0; X holds b2, and O holds a1.
fn on_sample(formula: &str) -> Result<String, String> {
    let game = LineGame::tic_tac_toe();
    let board = game.board("O../.X./...").unwrap();
    let estimate = Formula::new(formula, &game).and_then(|formula| formula.estimate(&game, &board));
    estimate.map(|score| score.to_string()).map_err(|error| error.to_string())
}

#[test]
fn operators_bind_as_in_mathematics() {
    for (formula, expected) in [
        ("-x1^2", "-9"),
        ("2^3^2", "512"),
        ("2**x1", "8"),
        ("2x1²", "18"),
        ("x1^-1", "1/3"),
        ("(-o1)^3", "-8"),
        ("10^x2", "1"),
        ("x1^(4/2)", "9"),
        ("(1/2)^o1", "0.25"),
        ("x1 > o1 + 1", "0"),
        ("x1>=o1+1", "1"),
        ("x1 ≤ 3", "1"),
        ("x1==3", "1"),
        ("x1!=3", "0"),
        ("5*(x1<4) + (o1<2)", "5"),
        ("mine=x1>=3", "1"),
        ("Eval(s) = x1 <> o1", "1"),
        ("IF(x2, x1/x2, 7)", "7"),
        ("if(x1-o1; 4; 5)", "4"),
        ("if(x1==3, 1, 2)", "1"),
        ("3*B2 + 2a1 + c3", "1"),
        ("(3 -1)", "2"),
    ] {
        assert_eq!(on_sample(formula).as_deref(), Ok(expected), "{formula}");
    }
}

#[test]
fn a_table_is_read_as_programs_write_it() {
    for table in [
        "[[-5,1,5],[1,9,1],[5,1,5]]",
        "{ {-5, 1, 5}, {1, 9, 1}, {5, 1, 5}, }",
        "((-5,1,5),(1,9,1),(5,1,5))",
        "[-5 1 5; 1 9 1; 5 1 5]",
        "[[−5.  1.  5.]\n [1. 9. 1.]\r\n [5. 1. 5.]]",
        "[-5,1,5,1,9,1,5,1,5]",
        "([[-5,1,5],[1,9,1],[5,1,5]] - (0))",
        "(0 + [-5,1,5,1,9,1,5,1,5])",
        "2[[-2.5,0,0],[0,9/2,0],[0,0,0]]",
    ] {
        assert_eq!(on_sample(table).as_deref(), Ok("14"), "{table}");
    }
}

#[test]
fn a_doubtful_formula_is_refused_with_its_cause() {
    for (formula, cause) in [
        ("[[1,2,3],[4,5,6]]", "has 2 rows, but the board has 3"),
        ("[[1,2,3],[4,5],[7,8,9]]", "row 2 of the table should have 3 weights, and has 2"),
        ("[1,2,3,4]", "has 4 weights, but the board has 9 cells"),
        ("[[1,2,3],[4,5,6],[7,8,9]", "not all closed"),
        ("d4", "from a1, at the top left, to c3"),
        ("2e3*x1", "a power of ten or a cell"),
        ("0 < x1 < 3", "only two sides"),
        ("if(x1=3, 1, 0)", "write =="),
        ("if(x1, 2)", "if takes three"),
        ("x1^0.5", "whole number"),
        ("2^(x1/2)", "whole number"),
        ("9^9^9", "300 digits"),
        ("((x1^99)^99)^99", "300 digits"),
        ("x2^-1", "divides by zero at O../.X./..."),
        ("x_run1", "from 2 to 3"),
        ("nim_sum", "needs a game with heaps"),
        (&"2^".repeat(40), "nested more than 32 deep"),
    ] {
        let message = on_sample(formula).unwrap_err();
        assert!(message.contains(cause), "{formula}: {message}");
    }
}

fn random_table(random: &mut Random, columns: usize, rows: usize) -> String {
    let weights: Vec<_> = (0..columns * rows).map(|_| random.below(7) as i64 - 3).collect();
    // Folding the board over gives the table that symmetry.
    let (across, down, diagonal) =
        (random.below(2) == 0, random.below(2) == 0, random.below(3) == 0);
    let weight = |x: usize, y: usize| {
        let x = if across { x.min(columns - 1 - x) } else { x };
        let y = if down { y.min(rows - 1 - y) } else { y };
        let (x, y) = if diagonal && columns == rows { (x.min(y), x.max(y)) } else { (x, y) };
        weights[y * columns + x]
    };
    format!(
        "{:?}",
        (0..rows)
            .map(|y| (0..columns).map(|x| weight(x, y)).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    )
}

fn random_formula(random: &mut Random, size: [usize; 2], depth: usize) -> String {
    if depth == 0 {
        let table = random_table(random, size[0], size[1]);
        let others = [
            "a1",
            "b2",
            "(a1+c1)",
            "(a3-c3)",
            "x1",
            "o_run2",
            "x_threats",
            "moves",
            "turn",
            "0.5",
            "-3",
        ];
        return if random.below(2) == 0 { table } else { random.pick(&others).into() };
    }
    let [a, b] = [0, 1].map(|_| {
        let below = random.below(depth);
        random_formula(random, size, below)
    });
    match random.below(9) {
        0 => format!("({a})*({b})"),
        1 => format!("max({a}, {b})"),
        2 => format!("if({a} > 0, {b}, x1)"),
        3 => format!("({a})^2 - ({b})"),
        4 => format!("({a})/(1 + abs({b}))"),
        5 => format!("-({a})/3 + 40*({b})"),
        6 => format!("({a} <= {b})"),
        _ => format!("{a} - ({b})"),
    }
}

/// The value by the textbook's minimax, in which a win is infinite.
fn minimax(game: &LineGame, formula: &Formula, board: &Board, depth: u32) -> Score {
    match game.outcome(board) {
        Some(plytree::Outcome::Win(Side::Max)) => return Score::INFINITY,
        Some(plytree::Outcome::Win(Side::Min)) => return Score::NEG_INFINITY,
        Some(_) => return Score::ZERO,
        None if depth == 0 => return formula.estimate(game, board).unwrap(),
        None => {}
    }
    let values = moves(game, board)
        .into_iter()
        .map(|cell| minimax(game, formula, &game.play(board, cell), depth - 1));
    if board.mover() == Side::Max { values.max() } else { values.min() }.unwrap()
}

#[test]
fn symmetry_and_transpositions_change_no_value_and_no_best_move() {
    let (mut random, mut reduced) = (Random::new(16), 0);
    for (round, shape) in
        [(3, 3, 3, false), (4, 3, 3, false), (5, 4, 3, true)].repeat(100).into_iter().enumerate()
    {
        let (game, source) =
            (game_of(shape), random_formula(&mut random, [shape.0, shape.1], round % 4));
        let (plies, depth) = (random.pick(&[0, 0, 0, 1, 2, 4]), 1 + random.below(3) as u32);
        let (formula, board) =
            (Formula::new(&source, &game).unwrap(), unfinished(&mut random, &game, plies));
        let cells = moves(&game, &board);
        let values: Vec<_> = cells
            .iter()
            .map(|&cell| minimax(&game, &formula, &game.play(&board, cell), depth - 1))
            .collect();
        let expected = minimax(&game, &formula, &board, depth);
        let best = cells.iter().zip(&values).filter(|pair| *pair.1 == expected);
        let best = Vec::from_iter(best.map(|pair| game.move_name(&board, *pair.0)));

        let mut settings = Settings::default();
        (settings.depth, settings.symmetry, settings.transpositions) =
            (Some(depth), true, round % 2 == 0);
        settings.algorithm = random.pick(&[Algorithm::Minimax, Algorithm::AlphaBeta]);
        let found = Position::new(game.clone(), formula, board).summarize(&settings).unwrap();
        let about = format!("{source} on {} at depth {depth}", game.view(&board));
        assert!(found.value == expected || !expected.is_finite(), "{about}");
        let mut names: Vec<_> = found.best_move.into_iter().chain(found.tied_moves).collect();
        names.sort_by_key(|name| best.iter().position(|other| other == name));
        assert_eq!(names, best, "{about}");
        reduced += usize::from((found.stats.by_ply[1] as usize) < cells.len());

        if round % 5 == 0 {
            let player = format!(
                "'minimax:{depth}:{source}' --game {} --board {}",
                game.name(),
                game.view(&board)
            );
            assert_eq!(json(&format!("choose {player}"))["moves"], value!(best), "{about}");
        }
    }
    assert!(reduced > 50, "symmetry dropped a move in only {reduced} searches");
}

#[test]
fn only_the_symmetries_that_are_kept_are_used_and_named() {
    for (formula, kept, said) in [
        ("[[5,1,5],[1,9,1],[5,1,5]]", 3, "symmetry on"),
        ("a1 + c1 + 2*(a3 + c3)/2 + x1*b2", 3, "symmetry on"),
        ("a1 + c1", 6, "only the symmetries that the evaluation keeps (mirrored left to right)"),
        ("[[1,2,3],[4,5,6],[7,8,9]]", 9, "symmetry off (the evaluation is not known to keep any)"),
    ] {
        let search = format!("search --depth 1 --eval '{formula}'");
        assert_eq!(json(&search)["stats"]["by_ply"][1], kept, "{formula}");
        let report =
            text(&search).split_whitespace().map(str::to_owned).collect::<Vec<_>>().join(" ");
        assert!(report.contains(said), "{report}");
    }
}

#[test]
fn eval_shows_the_cells_behind_each_term() {
    let formula = "x_run2 + x_threats + o_longest + a1 + [[5,0,5],[1,9,1],[5,1,5]]";
    let result = &json(&format!("eval OX./.X./..O --eval '{formula}'"))["results"][0];
    let expected = value!({
        "x_run2": ["b1-b2"], "x_threats": ["b3"], "o_longest": ["a1", "c3"], "a1": ["a1"],
        "table": ["a1 -5", "b2 +9", "c3 -5"],
    });
    assert_eq!((&result["lines"], &result["value"]), (&expected, &value!(1)));
    let heaps = json("eval 3,0,5 --game subtract:9,2 --eval 'heaps + counters + nim_sum + moves'");
    assert_eq!(
        heaps["results"][0]["terms"],
        value!({"heaps": 2, "counters": 8, "nim_sum": 6, "moves": 4})
    );
    assert_eq!(json("search --eval '10^x1' --depth 1")["settings"]["win"], 1_000_000_000);
}

#[cfg(unix)]
#[test]
fn a_program_is_asked_once_per_position_and_trusted_with_no_symmetry() {
    // It scores 5000 for an X in the last corner, and tells of each question.
    let script = "while read board side; do echo $board >&2; case $board in *X) echo 5000;; *) echo -1/2;; esac; done";
    let search = |flags: &str| {
        run(&format!("search --eval \"exec:sh -c '{script}'\" --format json {flags}"))
    };
    let asked = search("--depth 3 --algorithm alphabeta --order eval");
    let questions: Vec<_> = asked.stderr.lines().map(str::to_owned).collect();
    assert_eq!(questions.len(), std::collections::HashSet::<&String>::from_iter(&questions).len());
    let found = asked.json();
    assert_eq!((&found["value"], &found["best_move"]), (&value!(5000), &value!("c3")));
    assert_eq!(
        (&found["settings"]["win"], &found["settings"]["symmetry"]),
        (&value!("inf"), &value!(false))
    );
    assert_eq!(search("--depth 1 --symmetry on").json()["stats"]["by_ply"][1], 3);
    assert_eq!(search("--moves 'a1 a2 b1 b2' --depth 1").json()["best_move"], "c1");

    let same = "if(c3 > 0, 5000, -1/2)";
    let compared =
        json(&format!("compare --eval \"corner=exec:sh -c '{script}'\" --eval '{same}'"));
    let errors = column(&compared["results"], "errors");
    assert!(errors[0].is_u64() && errors[0] == errors[1], "{errors}");
    for reply in ["Enter a board:", "inf", ""] {
        let message =
            run(&format!("eval .../.X./... --eval \"exec:sh -c 'echo {reply}; sleep 1'\""))
                .refusal(2);
        assert!(
            message.contains("not a finite number") && message.contains("standard error"),
            "{message}"
        );
    }
}
