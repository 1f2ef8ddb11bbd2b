//! Games, evaluations and players in Python.

use std::fs;

use serde_json::json;

use crate::program::column;
use crate::python::Desk;

const STONES: &str = "initial = (4, 'max')
def to_move(s): return s[1]
def actions(s): return [n for n in (1, 2) if n <= s[0]]
def result(s, n): return s[0] - n, 'min' if s[1] == 'max' else 'max'
def is_terminal(s): return s[0] == 0
def utility(s): return 1 if s[1] == 'min' else -1
";

/// A course project's names, with lists as states, a set of moves, printing, and a game at the end.
const NOUGHTS: &str = "
LINES = [[(r, c) for c in range(3)] for r in range(3)] + [[(r, c) for r in range(3)] for c in range(3)]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
def initial_state(): return [[None] * 3 for _ in range(3)]
def actions(b): return {(r, c) for r in range(3) for c in range(3) if b[r][c] is None}
def player(b): return 'X' if len(actions(b)) % 2 else 'O'
def utility(b): return sum(v for m, v in (('X', 1), ('O', -1)) if any(all(b[r][c] == m for r, c in l) for l in LINES))
def terminal(b): return utility(b) != 0 or not actions(b)
def result(b, a):
    print('playing', a)
    return [[player(b) if (r, c) == a else b[r][c] for c in range(3)] for r in range(3)]
input('Your move? ')
";

/// Aart Bik's published counts for Othello and for checkers.
#[test]
fn othello_and_checkers_have_their_published_counts() {
    let Some(desk) = Desk::new() else { return };
    let by_ply = |game| {
        desk.json(&format!("search --game ROOT/{game} --depth 5 --summary"))["stats"]["by_ply"]
            .clone()
    };
    assert_eq!(by_ply("examples/games/othello.py"), json!([1, 4, 12, 56, 244, 1396]));
    assert_eq!(by_ply("tests/games/checkers.py"), json!([1, 7, 49, 302, 1469, 7361]));
}

#[test]
fn tic_tac_toe_in_python_is_ours_node_for_node() {
    let Some(desk) = Desk::new() else { return };
    desk.put("my game.py", NOUGHTS);
    for flags in
        ["", "--algorithm alphabeta", "--algorithm alphabeta --transpositions --order right"]
    {
        let ours = desk.json(&format!("search --preset plain --moves 'b2 a1 c1' {flags}"));
        let theirs =
            desk.json(&format!("search --game 'my game.py' --moves '(1, 1) (0,0) (0,2)' {flags}"));
        assert!(ours["stats"]["nodes"].as_u64() > Some(50));
        for key in ["state", "parent", "role", "status", "value", "alpha", "beta"] {
            assert_eq!(
                column(&theirs["nodes"], key),
                column(&ours["nodes"], key),
                "{flags}: {key}"
            );
        }
    }
    // The figure of `audit random` on our own board.
    assert_eq!(desk.json("audit random --game 'my game.py'")["errors"], 3191);
}

#[test]
fn chance_is_exact_and_an_extra_turn_is_kept() {
    let Some(desk) = Desk::new() else { return };
    // After 0, 3 and 6, MIN's best is worth −1, 1/6 and 2/3: −1/2 + 1/36 + 2/9.
    let roll = desk.json("search --game ROOT/examples/games/dice.py --moves roll");
    assert_eq!(roll["value"], -0.25);
    let kalah = desk.json("search --game ROOT/examples/games/kalah.py --depth 1");
    assert_eq!(column(&kalah["nodes"], "role"), json!(["max", "min", "max", "min"]));
    let sampled =
        desk.json("search --game ROOT/examples/games/dice.py --algorithm mcts --iterations 3000");
    assert_eq!(sampled["best_move"], "take");
}

#[test]
fn a_game_is_solved_even_where_positions_come_again() {
    let Some(desk) = Desk::new() else { return };
    // Gardner: the second player wins Hexapawn.
    assert_eq!(desk.json("solve --game ROOT/examples/games/hexapawn.py")["value"], -1);
    // With a pass, nobody need move from a multiple of three.
    let passing = STONES.replace("in (1, 2)", "in (0, 1, 2)");
    desk.put("pass.py", &passing);
    let value =
        |moves| desk.json(&format!("solve --game pass.py --moves '{moves}'"))["value"].clone();
    assert_eq!([value("1"), value("2"), value("2 0")], [0, -1, 1]);
    assert!(desk.run("search --game pass.py").refusal(3).contains("may never end"));
    assert!(desk.run("match perfect random --game pass.py").refusal(3).contains("come again"));
    let drawn = desk.json("match perfect --game pass.py --moves 1 --games 1 --seed 1");
    assert_eq!(drawn["results"][0]["draws"], "1");
}

#[test]
fn a_fault_is_named_with_its_place_and_no_result_is_shown() {
    let Some(desk) = Desk::new() else { return };
    for (change, named) in [
        (
            "def utility(s): return 1 / 0",
            "g.py, line 7, in utility: ZeroDivisionError: division by zero (after the moves ",
        ),
        ("def utility(s): pass", "utility returned None, which is not a number"),
        ("def is_terminal(s): return False", "actions gives no move"),
        (
            "initial = [4, 'max']\ndef result(s, n):\n s[0] -= n\n return s",
            "result changes the state",
        ),
        (
            "import random\ndef result(s, n): return 0, 'min', random.random()",
            "another state when it is asked again",
        ),
        (
            "def to_move(s): return 'chance' if s[0] < 4 else 'max'\ndef actions(s): return {1: 0.5, 2: 0.4}",
            "add up to 0.9",
        ),
        ("def actions(s): return [int(input())]", "asks for input"),
        ("def actions(s:", "line 7: SyntaxError"),
        ("del result", "no function result"),
    ] {
        desk.put("g.py", &format!("{STONES}{change}\n"));
        // With chance there is nothing to solve.
        let other = if change.contains("chance") { "step" } else { "solve" };
        for command in ["search", other, "search -o tree.svg"] {
            let run = desk.run(&format!("{command} --game g.py"));
            assert!(run.stdout.is_empty() && !desk.0.path().join("tree.svg").exists());
            let message = run.refusal(2);
            assert!(message.contains(named), "{command}: {message}");
        }
    }
}

#[test]
fn a_folder_is_a_league_in_which_a_failure_stops_nobody_else() {
    let Some(desk) = Desk::new() else { return };
    desk.put(
        "class/centre.py",
        "def evaluate(b): return sum({'X': 1, 'O': -1}.get(row[3], 0) for row in b)",
    );
    desk.put("class/crash.py", "def evaluate(b): return b[99]");
    desk.put("class/hang.py", "def evaluate(b):\n while True: pass");
    desk.put("class/zero.py", "def evaluate(b): return 0");
    let run = desk.run("match --game connect4 --entries class --depth 1 --openings 3 --seed 1 --move-timeout 2 --format json");
    assert!(
        run.stderr.contains("crash.py, line 1") && run.stderr.contains("hang.py, line 2"),
        "{}",
        run.stderr
    );
    assert_eq!(run.json()["results"].as_array().unwrap().len(), 2);
}

#[test]
fn a_function_is_an_evaluation_or_a_player_on_our_boards() {
    let Some(desk) = Desk::new() else { return };
    let scored = desk.json("eval X../.O./... --eval ROOT/examples/functions.py:evaluate");
    assert_eq!(scored["results"][0]["value"], 4 - 6);
    let chosen = desk.json("choose ROOT/examples/functions.py:choose --board XX./.O./...");
    assert_eq!(chosen["moves"], json!(["c1"]));
}

#[test]
fn a_set_and_a_tree_in_json_need_the_game_no_longer() {
    let Some(desk) = Desk::new() else { return };
    desk.put("g.py", STONES);
    let flags = "--game g.py --algorithm alphabeta";
    let searched = desk.json(&format!("search {flags}"));
    desk.run(&format!("worksheet {flags} --plies 0 --count 1 --seed 1 -o set")).text();
    desk.put("plan.toml", "[[question]]\ngame = \"g.py\"\n");
    assert!(desk.run("worksheet --plan plan.toml -o other").refusal(2).contains("--allow-exec"));
    fs::remove_file(desk.0.path().join("g.py")).unwrap();

    assert!(desk.run("mark set --set set").text().contains("Marked: 1 of 1"));
    desk.put("tree.json", &searched.to_string());
    let again = desk.json("search --file tree.json --algorithm alphabeta");
    assert_eq!(again["stats"], searched["stats"]);
    assert_eq!(column(&again["nodes"], "grid"), column(&searched["nodes"], "state"));
}

/// A program may ignore the question's word, and say all that it knows.
#[test]
fn any_program_can_speak_the_protocol() {
    let Some(desk) = Desk::new() else { return };
    desk.put("server.txt", "import sys, json
for line in sys.stdin:
    path = [] if line.startswith('game') else [int(place) for place in line.split()[1:]]
    leaf = len(path) == 2 and {'utility': [[3, 12], [2, 4]][path[0]][path[1]]}
    print(json.dumps(leaf or {'to_move': ['max', 'min'][len(path)], 'moves': ['a', 'b']}), flush=True)");
    let result = desk.json("search --game 'exec:python3 server.txt' --algorithm alphabeta");
    assert_eq!((&result["value"], &result["stats"]["leaves"]), (&json!(3), &json!(3)));
}
