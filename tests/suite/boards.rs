//! Boards, moves and formulas, as people type them.

use plytree::{Evaluator, Formula, Game, LineGame};
use serde_json::json as value;

use crate::program::{json, run, run_with};
use crate::random::Random;

#[test]
fn every_spelling_gives_the_same_board() {
    let game = LineGame::tic_tac_toe();
    for text in [
        "XO./.X./...",
        "XO..X....",
        "xo- -x- ---",
        "XO_|_X_|___",
        "x,o,b,b,x,b,b,b,b",
        "x,o,b,b,x,b,b,b,b,positive",
        "X0./.X./...",
        "ХО·/·×·/···",
        "XO  X    ",
        "XO / X /   ",
        "X O .\n. X .\n. . .",
        "X,O,\n,X,\n,,",
        "X;O;\r\n;X;\r\n;;\r\n",
        "X\tO\t\n\tX\t\n\t\t\n",
        "XO.,.X.,...",
        "[['X','O',' '],[' ','X',' '],[' ',' ',' ']]",
        "board = [\"X\", \"O\", None, None, \"X\", None, None, None, None]",
        "['XO ', ' X ', '   ']",
        "[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' ' ']]",
        " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |",
        "X|O|3\n-----\n4|X|6\n-----\n7|8|9",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "# mine\n    a  b  c\n 1  X  O  .\n 2  .  X  .\n 3  .  .  .\n",
        " X O .\n .[X].\n . . .",
        "Exercise 2\nX O .\n. X .\n. . .\nO to move",
        "  0 1 2\n0 X O .\n1 . X .\n2 . . .",
        "3 X O . 3\n2 . X . 2\n1 . . . 1\n  a b c",
        "0  X | O |  \n  ---+---+---\n1    | X |  \n  ---+---+---\n2    |   |  ",
        ",a,b,c\n1,X,O,\n2,,X,\n3,,,",
        "X|O|2\n3|X|5\n6|7|8",
        "+-------+\n| X O . |\n| . X . |\n| . . . |\n+-------+",
        "X O 0\n0 X 0\n0 0 0",
        "X | O | 9\n4 | X | 6\n1 | 2 | 3",
        "   |   |\n X | O | -\n___|___|___\n   |   |\n - | X | -\n___|___|___\n   |   |\n - | - | -\n   |   |",
        "'XO./.X./...'",
        "Board: XO./.X./...",
        "[['X','O',0],[0,'X',0],[0,0,0]]",
        "char[][] cells = {{'X','O',' '},{' ','X',' '},{' ',' ',' '}};",
        "np.array([['X','O',''],['','X',''],['','','']], dtype='<U1')",
        "cells = {1: 'X', 2: 'O', 3: ' ', 4: ' ', 5: 'X', 6: ' ', 7: ' ', 8: ' ', 9: ' '}",
        "{(0,0): 'X', (0,1): 'O', (1,1): 'X'}",
        r#"{"a1": "X", "b1": "O", "b2": "X"}"#,
    ] {
        assert_eq!(
            game.board(text)
                .map(|board| game.view(&board).to_string())
                .map_err(|error| error.to_string()),
            Ok("XO./.X./...".into()),
            "{text}"
        );
        assert_eq!(
            run_with("search --file - --depth 0 --format json", text).json()["settings"]["state"],
            "XO./.X./...",
            "{text}"
        );
    }
    for moves in [
        "a1 b1 b2",
        "A1, B1, B2",
        "1 2 5",
        "125",
        "1-2-5",
        "a1b1b2",
        "1.a1 b1 2. b2",
        "X:a1 O:b1 X:b2",
    ] {
        assert_eq!(
            json(&format!("search --depth 0 --moves '{moves}'"))["settings"]["state"],
            "XO./.X./...",
            "{moves}"
        );
    }
}

#[test]
fn marks_and_numbers_mean_what_the_flags_say() {
    for (flags, text, state) in [
        ("--marks 1,-1,0", "grid = [[1, 0, 0], [0, -1, 0], [0, 0, 1]]", "X../.O./..X"),
        ("--marks 1,2", "  0 1 2\n0 0 1 2\n1 0 0 0\n2 0 0 1", ".XO/.../..X"),
        ("--marks 2,1,0", "[[0. 1. 2.]\n [0. 0. 0.]\n [0. 0. 0.]]", ".OX/.../..."),
        ("--marks X,O,0", "X00/000/000", "X../.../..."),
        ("--marks R,B --game connect:4,3,3", "....\nb...\nRR.B", "..../O.../XX.O"),
        ("--count-from 0 --moves '4 0'", "...\n...\n...", "O../.X./..."),
        ("--count-from 1 --moves '(1,2) (3, 1)'", ".........", ".X./.../O.."),
        ("--count-from 0 --moves '[[1,2],[2,1]]'", ".........", ".../..X/.O."),
        ("--count-from 0 --moves '0,1 2,2'", ".........", ".X./.../..O"),
        ("--count-from 0 --moves 002 --game connect:3,2,3", "......", "O../X.X"),
        ("--count-from 1", "{(1,1): 'X', (1,2): 'O'}", "XO./.../..."),
    ] {
        let found =
            run_with(&format!("search --file - --depth 0 --format json {flags}"), text).json();
        assert_eq!(found["settings"]["state"], state, "{flags}");
    }
}

#[test]
fn a_board_may_say_who_is_to_move() {
    for text in [
        "O to move\nXO.\n...\n...",
        "XO./.../...\nTurn: o",
        "Joga o O\nXO.......",
        "XO./.../... O",
        r#"{"board": "XO.......", "turn": "O"}"#,
    ] {
        assert_eq!(
            run_with("search --file - --format json", text).json()["settings"]["role"],
            "min",
            "{text}"
        );
        assert!(
            run_with("search --file - --to-move x", text).refusal(2).contains("O's turn"),
            "{text}"
        );
    }
    for (marks, text) in
        [("1,2", "120/000/000\nPlayer 2 to move"), ("R,Y", "RY./.../...\nYellow to move")]
    {
        let found =
            run_with(&format!("search --file - --format json --marks {marks}"), text).json();
        assert_eq!(found["settings"]["role"], "min", "{text}");
    }
    let titled = run_with("search --file - --format json", "O moved last\nXO.......").json();
    assert!(
        titled["settings"]["role"] == "max" && titled["notes"].to_string().contains("as a title")
    );
}

#[test]
fn a_faulty_board_is_refused_as_a_board_by_every_command() {
    for (text, cause) in [
        ("X O .\n. X .\n. . Y", "'Y' is neither"),
        ("[['X','O','Y'],[' ','X',' '],[' ',' ',' ']]", "'Y' is neither"),
        ("XO.\n.X\n...", "row 2 has 2 cells"),
        (".......\n.......\n.......\n.......\n.......\n..XO...", "--game connect4"),
        ("1 2 0\n0 1 0\n0 0 0", "--marks"),
        ("1 2 .\n. . .\n. . .", "--marks"),
        ("X00/000/000", "--marks X,O,0"),
        ("{(1,1): 'X', (1,2): 'O'}", "--count-from"),
    ] {
        for command in ["search", "solve"] {
            let message = run_with(&format!("{command} --file -"), text).refusal(2);
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
    assert!(run_with("solve --file -", "[[1,0,0],[0,2,0],[0,0,0]]").refusal(2).contains("--marks"));
    assert!(run_with("solve --file -", "[[3,12],[2,4]]").refusal(2).contains("needs a game"));
}

#[test]
fn printed_boards_read_back() {
    let mut random = Random::new(8);
    for game in [
        LineGame::mnk(3, 3, 3),
        LineGame::mnk(8, 8, 4),
        LineGame::mnk(1, 5, 2),
        LineGame::mnk(64, 1, 3),
        LineGame::connect(7, 6, 4),
    ]
    .map(Result::unwrap)
    {
        for plies in 0..45 {
            let (board, _) = random.position(&game, plies);
            assert_eq!(game.board(&game.view(&board).to_string()).unwrap(), board);
        }
    }
}

#[test]
fn either_side_may_have_started() {
    for (flags, role) in [
        ("--board O../.../...", "max"),
        ("--board XO./.../... --to-move o", "min"),
        ("--board XXX/OO./O..", "min"),
    ] {
        assert_eq!(json(&format!("search {flags}"))["settings"]["role"], role, "{flags}");
    }
}

#[test]
fn bad_input_gets_one_message_with_its_cause() {
    for (flags, cause) in [
        ("--board XO../X./...", "row 1 has 4 cells"),
        ("--board XO../..../..../....", "--game mnk:4,4,K"),
        ("--board XX./X../...", "X has 3 marks and O has 0"),
        ("--board XXX/OOO/...", "both sides"),
        ("--board XXX/OO./OO.", "play went on"),
        ("--board X../.../... --to-move x", "O's turn"),
        ("--board XZ./.../...", "'Z' is neither"),
        ("--board 100/000/000", "0, 1 and 2"),
        ("--game connect:3,3,3 --board .../.X./...", "floats"),
        ("--moves d4", "not a cell"),
        ("--moves 142536", "over before move 6"),
        ("--moves (1,3)", "disagree"),
        ("--game connect:2,2,2 --moves 111", "column 1 is full"),
        ("--game mnk:9,9,5", "1 to 64 cells"),
        ("--game conect4", "did you mean connect4?"),
        ("--game nim:2 --moves 3>1", "not a move"),
        ("--eval open-line", "did you mean open-lines?"),
        ("--eval x_opn", "did you mean x_open?"),
        ("--eval x1/o2", "divides by zero at"),
        ("--eval x4", "only 3 cells"),
        ("--eval 0,5*x1", "with a point"),
        ("--eval min(x1)", "two or more"),
        ("--from 17", "1 to 16"),
        ("--algorithm minimax --cut strict", "makes none"),
        ("--window 3,3", "α < β"),
        ("--example aima --depth 1", "needs an estimate"),
        ("--example aima --leaf-range 0,10", "L2 is worth 12"),
        ("--root min", "for a tree that you give"),
        ("--example aima --quickest", "for games"),
    ] {
        let message = run(&format!("search {flags}")).refusal(2);
        assert!(message.contains(cause), "{flags}: {message}");
    }
    let whole =
        "erro: --moves: a casa b2 já está ocupada\n  na linha 1, coluna 4:\n  | b2 b2\n  |    ^\n";
    assert_eq!(run("search --moves 'b2 b2' --lang pt").refusal(2), whole);
}

/// On `XO./.X./...`, counted by hand: x2 = 1, x1 = 3, o1 = o2 = 0, X has 6 open lines and O has 2.
#[test]
fn formulas_follow_the_usual_rules() {
    let game = LineGame::tic_tac_toe();
    for (formula, expected) in [
        ("galo", "13"),
        ("AIMA", "6"),
        ("open-lines", "4"),
        ("cells", "5"),
        ("zero", "0"),
        ("Eval(s) = 3X₂(s) + X₁(s) − (3O₂(s) + O₁(s))", "6"),
        ("2+3×x1", "11"),
        ("12÷x1/2", "2"),
        ("x1-x2-1", "1"),
        ("-x1(2+x2)", "-9"),
        ("x2/x1", "1/3"),
        ("0.1*x1", "0.3"),
        ("min(x1, 2) + max(o1, 4, 1) + abs(turn)", "7"),
        ("100x_center + 10x_corners + o_edges", "111"),
        ("9223372036854775807*x1", "27670116110564327421"),
    ] {
        let estimate = Formula::new(formula, &game)
            .unwrap()
            .estimate(&game, &game.board("XO./.X./...").unwrap());
        assert_eq!(estimate.unwrap().to_string(), expected, "{formula}");
    }
    let nested = |depth| format!("{}x1{}", "-(".repeat(depth), ")".repeat(depth));
    assert!(Formula::new(&nested(32), &game).is_ok() && Formula::new(&nested(33), &game).is_err());
    for command in ["eval --moves b2", "search --moves b2 --depth 0"] {
        let found = json(&format!("{command} --eval mine=x1-o1"));
        assert_eq!(found["settings"]["eval"], "mine");
    }
    let heaps = json("eval --game nim:3,4 --eval 2*turn 1,2 '0 0'");
    assert_eq!(crate::program::column(&heaps["results"], "value"), value!([2, -1000]));
    let scored = json("eval xo-/-x-/--- ---/-x-/--- --misere");
    assert_eq!(
        (&scored["results"][0]["value"], &scored["results"][1]["value"]),
        (&value!(-13), &value!(-4))
    );
    assert_eq!(scored["results"][0]["lines"]["x2"], value!(["a1-c3"]));
    assert_eq!(json("eval xo-/-x-/--- --misere --eval x1")["results"][0]["value"], 3);
}
