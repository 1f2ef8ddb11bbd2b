//! `debug`, on right searches in several styles and on the same with one bug planted.

use serde_json::{Value, json};

use crate::program::{column, json};
use crate::python::Desk;

const FLAG: &str = "inf = float('inf')
def search(game, state, depth, alpha, beta, maximizing):
    if depth == 0 or game.is_terminal(state): return game.utility(state)
    best = -inf if maximizing else inf
    for move in game.actions(state):
        value = search(game, game.result(state, move), depth - 1, alpha, beta, not maximizing)
        best = max(best, value) if maximizing else min(best, value)
        if maximizing: alpha = max(alpha, best)
        if not maximizing: beta = min(beta, best)
        if alpha >= beta: break
    return best
";

const DEEPENING: &str = "    return best
def deepen(game, state, depth):
    for limit in range(1, depth + 1):
        value = search(game, state, limit, -inf, inf, game.to_move(state) == 'max')
    return value";

const NEGAMAX: &str = "def negamax(node, alpha, beta, color):
    if not node.children: return color * node.value
    for child in node.children:
        alpha = max(alpha, -negamax(child, -beta, -alpha, -color))
        if alpha >= beta: break
    return alpha
";

/// A game's own rules, which are replaced, and a search that returns only a move.
const PROJECT: &str = "import random
X, O, seen = 'X', 'O', {}
def initial_state(): return 3, X
def player(board): return board[1]
def actions(board): return {n for n in (1, 2) if n <= board[0]}
def result(board, n): return board[0] - n, O if board[1] == X else X
def terminal(board): return board[0] == 0
def utility(board): return 1 if board[1] == O else -1
def worth(board, alpha, beta):
    if terminal(board): return utility(board)
    sign = 1 if player(board) == X else -1
    best = -2
    for move in list(actions(board)):
        best = max(best, sign * worth(result(board, move), alpha, beta))
        alpha, beta = (max(alpha, best), beta) if sign == 1 else (alpha, min(beta, -best))
        if alpha >= beta: break
    return sign * best
def minimax(board):
    best, alpha, beta = None, -2, 2
    for move in actions(board):
        value = worth(result(board, move), alpha, beta)
        if player(board) == X and value > alpha: best, alpha = move, value
        if player(board) == O and value < beta: best, beta = move, value
    return best
";

const CHANCE: &str = "def expectimax(game, state):
    if game.is_terminal(state): return game.utility(state)
    moves = game.actions(state)
    values = {move: expectimax(game, game.result(state, move)) for move in moves}
    if game.to_move(state) == 'max': return max(values.values())
    return sum(moves[move] * values[move] for move in moves)
";

/// Puts each search, with one text replaced by another, in a file, and gives each file's result.
fn results(desk: &Desk, changes: &[(&str, &str, &str)], flags: &str) -> Vec<Value> {
    for (number, (search, old, new)) in changes.iter().enumerate() {
        assert!(search.contains(old), "{old}");
        desk.put(&format!("a class/{number:02}.py"), &search.replace(old, new));
    }
    desk.json(&format!("debug 'a class' {flags}"))["results"].as_array().unwrap().clone()
}

#[test]
fn no_right_search_is_accused() {
    let Some(desk) = Desk::new() else { return };
    let sorted =
        "sorted(game.actions(state), key=lambda move: game.evaluate(game.result(state, move)))";
    let changes = [
        (FLAG, "alpha >= beta", "alpha > beta"),
        (FLAG, "game.actions(state)", "game.actions(state)[::-1]"),
        (NEGAMAX, "alpha >= beta", "beta <= alpha"),
        (PROJECT, "alpha >= beta", "alpha >= beta or best == 1"),
        (FLAG, "game.actions(state)", sorted),
        (FLAG, "alpha >= beta", "alpha >= beta or best == (1 if maximizing else -1)"),
        (FLAG, "return best", "print('found', best)\n    return alpha if maximizing else beta"),
        (FLAG, "depth == 0 or game.is_terminal(state)", "game.terminal_test(state)"),
        (&FLAG.replace("depth - 1", "depth + 1"), "depth == 0", "depth == 3"),
        (NEGAMAX, "alpha >= beta", "alpha > beta"),
        (FLAG, "    return best", DEEPENING),
        (
            PROJECT,
            "list(actions(board))",
            "random.sample(list(actions(board)), len(actions(board)))",
        ),
        (
            PROJECT,
            "return utility(board)\n",
            "return seen.setdefault(str(board), utility(board))\n",
        ),
    ];
    let found = results(&desk, &changes, "");
    for (result, change) in found.iter().zip(changes) {
        assert_eq!(
            [&result["verdict"], &result["mark"]],
            [&json!("correct"), &json!(10)],
            "{}",
            change.2
        );
    }
    let seen = |file: usize, key: &str| found[file]["conventions"][key].clone();
    assert_eq!([seen(0, "cut"), seen(0, "returns"), seen(1, "order")], ["strict", "soft", "right"]);
    assert_eq!(
        [seen(2, "negamax"), seen(3, "stops_at_win"), seen(5, "wins_and_losses_only")],
        [true; 3]
    );
    assert_eq!(seen(2, "returns"), "bound");
}

#[test]
fn each_planted_bug_is_named_on_a_small_tree_that_shows_it() {
    let Some(desk) = Desk::new() else { return };
    let bugs = [
        ("no-cuts", (FLAG, "if alpha >= beta: break", "pass")),
        ("alpha-not-updated", (FLAG, "alpha = max(alpha, best)", "pass")),
        ("beta-not-updated", (FLAG, "beta = min(beta, best)", "pass")),
        (
            "root-fresh-window",
            (
                PROJECT,
                "value = worth(result(board, move), alpha, beta)",
                "value = worth(result(board, move), -2, 2)",
            ),
        ),
        ("root-takes-bound", (PROJECT, "value > alpha", "value >= alpha")),
        ("window-swapped", (FLAG, "depth - 1, alpha, beta", "depth - 1, beta, alpha")),
        ("wrong-cut-test", (FLAG, "alpha >= beta", "alpha <= beta")),
        (
            "roles-swapped",
            (
                FLAG,
                "    best = -inf",
                "    maximizing = game.to_move(state) == 'min'\n    best = -inf",
            ),
        ),
        ("turn-not-passed", (FLAG, "beta, not maximizing", "beta, maximizing")),
        ("starts-at-zero", (FLAG, "-inf if", "0 if")),
        ("returns-first", (FLAG, "    return best", "        return best")),
        ("returns-last", (FLAG, "return best", "return value")),
        ("depth-off-by-one", (FLAG, "depth == 0", "depth < 0")),
        ("misses-terminal", (FLAG, " or game.is_terminal(state)", "")),
        ("negamax-sign", (NEGAMAX, "-negamax", "negamax")),
        ("negamax-window", (NEGAMAX, "-beta, -alpha", "-alpha, -beta")),
        ("leaf-side", (NEGAMAX, "color * node.value", "node.value")),
    ];
    let found = results(&desk, &bugs.map(|bug| bug.1), "");
    for (place, (result, (bug, _))) in found.iter().zip(bugs).enumerate() {
        assert_eq!(result["bug"], bug, "{result}");
        assert_eq!(result["verdict"], if place < 4 { "slow" } else { "wrong" }, "{bug}");
        let example = &result["example"];
        assert_ne!(example["expected"], example["got"], "{bug}");
        let tree = example["tree"].as_str().unwrap();
        assert!(tree.matches(',').count() < 8, "{tree}");
        if place < 3 {
            let right = json(&format!(
                "search --tree '{tree}' --algorithm alphabeta --depth {}",
                example["depth"]
            ));
            assert_eq!(right["value"], example["got"]["value"]);
            assert!(
                right["stats"]["leaves"].as_u64().unwrap()
                    < example["got"]["leaves"].as_array().unwrap().len() as u64
            );
        }
    }
}

#[test]
fn chance_must_be_weighed() {
    let Some(desk) = Desk::new() else { return };
    let changes = [
        (CHANCE, "sum", "sum"),
        (CHANCE, "moves[move] * values[move]", "values[move] / len(moves)"),
    ];
    let found = Value::from(results(&desk, &changes, "--algorithm expectimax"));
    assert_eq!(column(&found, "bug"), json!([null, "unweighted-chance"]));
    assert_eq!(column(&found, "verdict"), json!(["correct", "wrong"]));
    let tree = found[1]["example"]["tree"].as_str().unwrap();
    assert_eq!(
        json(&format!("search --tree '{tree}'"))["value"],
        found[1]["example"]["expected"]["value"]
    );
}

#[test]
fn a_convention_may_be_demanded() {
    let Some(desk) = Desk::new() else { return };
    let changes = [(FLAG, ">=", ">="), (FLAG, ">=", ">")];
    let verdicts = |flags| column(&results(&desk, &changes, flags).into(), "verdict");
    assert_eq!(verdicts("--cut equal"), json!(["correct", "slow"]));
    assert_eq!(verdicts("--cut strict"), json!(["wrong", "correct"]));
    assert_eq!(verdicts("--order right"), json!(["wrong", "wrong"]));
}

#[test]
fn a_file_that_misbehaves_stops_no_other() {
    let Some(desk) = Desk::new() else { return };
    let start = "    best = -inf";
    let faults = [
        ("ZeroDivisionError", (FLAG, start, "    1 / 0\n    best = -inf")),
        ("still running", (FLAG, start, "    while True: pass\n    best = -inf")),
        ("prints more than", (FLAG, start, "    while True: print('x' * 99)\n    best = -inf")),
        ("asks for input", (FLAG, "    return best", "    return best\nwhile True: input()")),
        ("several searches", (&format!("{FLAG}{NEGAMAX}"), "", "")),
        ("the program ended", (FLAG, start, "    __import__('os')._exit(7)\n    best = -inf")),
        (
            "neither a value nor a move",
            (NEGAMAX, "def negamax", "def search(node): negamax(node, -99, 99, 1)\ndef negamax"),
        ),
        ("", (FLAG, "inf = ", "open('litter.txt', 'w')\ninf = ")),
    ];
    let found = results(&desk, &faults.map(|fault| fault.1), "--feedback notes");
    for (result, (named, _)) in found.iter().zip(faults) {
        assert!(result["error"].as_str().unwrap_or_default().contains(named), "{result}");
        assert_eq!(result["verdict"], if named.is_empty() { "correct" } else { "error" });
    }
    let has = |name| desk.0.path().join(name).exists();
    assert!(has("notes/07-feedback.txt") && !has("litter.txt") && !has("a class/litter.txt"));
    assert!(desk.run("debug 'a class' -o x.png").refusal(2).contains("one file"));
    assert!(desk.run("debug nowhere.py").refusal(2).contains("no such file"));
}

#[test]
fn a_program_in_any_language_is_sent_trees() {
    let Some(desk) = Desk::new() else { return };
    desk.put(
        "first.py",
        "import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    node, depth = asked['tree'], asked['depth']
    while depth and 'children' in node: node, depth = node['children'][0], depth - 1
    print(json.dumps({'value': node['value'], 'leaves': [node['id']]}), flush=True)",
    );
    assert_eq!(desk.json("debug 'exec:python3 first.py'")["results"][0]["bug"], "returns-first");
}

#[test]
fn check_names_a_bound_that_is_taken_for_a_tie() {
    let found = json("check --tree [[3,12],[3,1]] --algorithm alphabeta --move C");
    assert_eq!(
        column(&found["diagnoses"], "text"),
        json!(["a later move is chosen because its bound equals the best value"])
    );
    assert_eq!(json("check --tree [[3,12],[3,1]] --move C")["diagnoses"], found["diagnoses"]);
}

#[test]
fn audit_counts_each_sides_errors() {
    let whole = json("audit center-corner");
    let [as_x, as_o] = ["x", "o"].map(|side| json(&format!("audit center-corner --as {side}")));
    assert_eq!([&whole["errors_as_x"], &whole["errors_as_o"]], [&as_x["errors"], &as_o["errors"]]);
    // Of tic-tac-toe's 4,520 unfinished positions, X moves in 2,423.
    assert_eq!([&whole["positions_as_x"], &whole["positions_as_o"]], [2423, 2097]);
}
