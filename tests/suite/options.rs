//! No option is silently ignored: for every command, option and format, it changes the result,
//! is refused, or gets a warning. One that gets a warning changes nothing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use plytree::app::{self, Exit, Heading, Request};

use crate::world::Memory;

/// A position with a symmetry, a cut, and wins within reach, whose tree is quick to draw.
const BOARD: &str = "board=XOX/.O./.X.&algorithm=alphabeta";
const TREE: &str = "tree=[[1,5],[[1,0],2]]&algorithm=alphabeta";

const UNKNOWN: &str = "tree=[[1,5],[x,2]]";
const COUNTS: &str = "tree=5/12[6/9[1/3,3/5],1/2]&algorithm=mcts";

/// For an option: a value, and the other options beside which it should make a difference.
fn trial(command: &str, option: &str, format: &str) -> (&'static str, &'static str) {
    let generates = matches!(command, "generate" | "practice" | "worksheet");
    match option {
        "let" => ("x=7", "tree=[[1,5],[x,2]]"),
        "loop" => ("0", "tree=a:[b];b:[a,3]"),
        "sum" => ("3", "tree=[[(1,2),(2,1)],[(0,3),(3,0)]]"),
        "iterations" => ("3", "board=XOX/.O./.X.&algorithm=mcts"),
        "seed" if matches!(command, "search" | "step") => ("5", "board=XO./.../...&iterations=12"),
        "explore" => ("0", COUNTS),
        "credit" => ("root", "tree=5/12[6/9,1/2]&playouts=win"),
        "playouts" => ("loss", COUNTS),
        "selected" => ("B", COUNTS),
        "players" if generates => ("2", ""),
        "unknowns" => ("1", ""),
        "when" => ("x<1", "tree=[[1,5],[x,2]]"),
        "node" => ("C=1", UNKNOWN),
        "skips" | "reaches" => ("L3", UNKNOWN),
        "pruned" if command == "when" => ("L3", UNKNOWN),
        "value" if command == "when" => ("1", UNKNOWN),
        "move" if command == "when" => ("B", UNKNOWN),
        "blank" if command == "when" => ("", UNKNOWN),
        "integers" if command == "worksheet" => ("", "tree=[[1,5],[x,2]]"),
        "integers" => ("", UNKNOWN),
        "undecided" => ("", "game=ttt&plies=5&seed=1"),
        "allow-exec" => ("", ""),
        "game" if generates => ("nim:2,4", "depth=1"),
        "misere" if generates => ("", "game=nim:2,4&depth=1"),
        "game" => ("nim:2", "depth=1"),
        "misere" => ("", "game=nim:2,1"),
        "board" => ("XOX/XOO/...", "depth=1"),
        "moves" => ("a2", BOARD),
        "to-move" => ("o", "board=XOX/.O./OX."),
        "file" => ("board.txt", "depth=1"),
        "notation" => ("efg", BOARD),
        "marks" => ("o,x", "board=XOX/.O./OX."),
        "count-from" => ("0", "board=XOX/.../OXO&moves=4"),
        "example" => ("aima", "depth=1"),
        "from" => ("2", BOARD),
        "tree" => ("[1,2]", "depth=1"),
        "branching" if generates => ("2", ""),
        "branching" => ("2", "tree=[1,2,3,4]"),
        "root" => ("min", TREE),
        "levels" => ("min,min", TREE),
        "depth" if command == "match" => ("1", "board=XOX/.O./.X.&players=zero"),
        "depth" => ("1", BOARD),
        "algorithm" => ("minimax", "tree=[[1,5],[0,2]]&cut=equal"),
        "preset" if command == "compare" => ("cs188", "algorithm=alphabeta&depth=3"),
        "eval" if command == "compare" => ("7*x1", "board=XOX/.O./.X."),
        "preset" => ("cs188", BOARD),
        "eval" => ("7*x1", BOARD),
        "symmetry" => ("off", BOARD),
        "order" => ("right", TREE),
        "transpositions" | "quickest" if generates => ("", "game=nim:3&moves=3>2"),
        "transpositions" => ("", "game=nim:3"),
        "deepen" => ("", "tree=[[0,2],[1,5]]&algorithm=alphabeta&order=previous"),
        "win" if command == "eval" => ("77", "board=XXX/OO./..."),
        "win" => ("77", "board=XOX/OO./XX."),
        "quickest" => ("", "game=nim:2"),
        "cut" => ("strict", TREE),
        "returns" => ("clamp", "tree=[[1,5],[0,2]]&algorithm=alphabeta"),
        "deep-cuts" => ("off", "tree=[5,[[[4,3],9],8]]&algorithm=alphabeta"),
        "window" => ("-1,0", TREE),
        "leaf-range" => ("0,1", TREE),
        "max-nodes" => ("1", BOARD),
        "move-timeout" => ("0", BOARD),
        "summary" | "compact" | "show-symmetric" | "strategy-only" | "blank" | "standalone" => {
            ("", BOARD)
        }
        "all" if matches!(format, "table" | "tree") => ("", "game=ttt&depth=4&symmetry=off"),
        "all" => ("", BOARD),
        "focus" => ("2", BOARD),
        "draw-depth" => ("1", BOARD),
        "draw-order" => ("searched", BOARD),
        "direction" => ("right", BOARD),
        "theme" => ("print", BOARD),
        "show" => ("values", BOARD),
        "hide" => ("moves", BOARD),
        "scale" => ("1", BOARD),
        "at" => ("3", BOARD),
        "steps" => ("key", BOARD),
        "merge" => ("", "game=nim:3&transpositions"),
        "plain" => ("", BOARD),
        "boards" => ("XOX/XOO/...", BOARD),
        "value-only" | "disagree" => ("", BOARD),
        "batch" => ("board.txt", ""),
        "player" | "players" => ("random", BOARD),
        "games" => ("3", BOARD),
        "entries" if command == "compare" => ("evaluations.txt", ""),
        "entries" => ("entries.txt", BOARD),
        "openings" => ("2", "players=random&entries=entries.txt"),
        "vary" => ("w=1,2", "eval=w*x2"),
        "sample" => ("7", ""),
        "positions" => ("board.txt", ""),
        "seed" if matches!(command, "compare" | "audit") => {
            ("5", "sample=30&eval=x1&player=points")
        }
        "seed" => ("5", ""),
        "as" => ("o", BOARD),
        "values" => ("30-60", ""),
        "uneven" | "chance" | "deep-cut" => ("", ""),
        "plies" if command == "match" => {
            ("1", "board=XO./.../...&players=random&openings=3&entries=entries.txt")
        }
        "plies" => ("5", "game=ttt"),
        "min-cuts" => ("3", "branching=4&depth=2"),
        "unique-best" => ("", "branching=6&depth=1&values=1-2"),
        "no-ties" => ("", "values=1-14&branching=3&depth=2&cut=equal"),
        "value" | "cuts" => ("77", TREE),
        "move" | "strategy" | "scored" | "pruned" => ("1", TREE),
        "answers" => ("board.txt", TREE),
        "ask" if command == "worksheet" => ("values", BOARD),
        "ask" if command == "mark" => ("pruned", TREE),
        "ask" => ("values", "board=XOX/.O./.X.&blank"),
        "plan" => ("plan.toml", ""),
        "files" => ("board.txt", TREE),
        "set" => ("full", TREE),
        "points" => ("values=1", TREE),
        "accept" => ("cut=strict", TREE),
        "feedback" => ("back", TREE),
        "count" => ("2", ""),
        "paper" => ("letter", TREE),
        "force" => ("", "tree=[1,2]&output=full"),
        other => panic!("--{other} needs a trial"),
    }
}

/// Options that hold for the messages too, or say where the result goes; and the limits that
/// only a long run reaches, which have tests of their own.
const ELSEWHERE: [&str; 8] =
    ["format", "output", "lang", "messages", "color", "ascii", "memory", "time-limit"];

#[derive(PartialEq)]
struct Outcome {
    exit: Exit,
    shown: Vec<u8>,
    files: BTreeMap<PathBuf, Vec<u8>>,
    is_stepping: bool,
    told: Vec<String>,
}

/// What a request gives, and its warnings that an option has no effect.
fn outcome(request: &Request, is_attended: bool) -> (Outcome, Vec<String>) {
    let mut world = Memory::answering(&["?"; 60]).with_file("board.txt", "XOX/XOO/...");
    world = world.with_file("entries.txt", "win-block").with_file("evaluations.txt", "cells");
    world = world.with_file("plan.toml", "[[question]]\npoints = 2");
    world = world
        .with_file("sheet.csv", "path,value,pruned\nr,1,\nr.0,1,\nr.1,0,\nr.1.0,1,\nr.1.1,,\n");
    for name in ["key-01.pdf", "key-01.tex", "quiz.xml"] {
        world = world.with_file(&format!("full/{name}"), "");
    }
    world.is_attended = is_attended;
    let exit = app::run(request, &world);
    let told = world.told.take();
    let (warnings, told): (Vec<_>, _) =
        told.lines().map(str::to_owned).partition(|line| line.contains("has no effect"));
    let is_stepping = world.stepping.take().is_some();
    (
        Outcome { exit, shown: world.shown.take(), files: world.files.take(), is_stepping, told },
        warnings,
    )
}

/// The request, with as much of `options` as the command takes, and what else it needs.
fn base(command: &str, options: &str, tried: &str) -> Request {
    let needs = match command {
        "choose" | "audit" => "player=exec:first",
        "match" | "play" => "players=exec:first",
        "check" => "value=77",
        "compare" => "eval=galo&depth=1",
        "mark" => "files=sheet.csv",
        "eval" => "boards=XOX/OO./XX.",
        _ => "",
    };
    let mut request = Request::new(command).unwrap();
    for part in options.split('&').chain(needs.split('&')) {
        let (name, text) = part.split_once('=').unwrap_or((part, ""));
        let is_taken = request.options().iter().any(|option| option.name == name);
        if is_taken && name != tried && !request.link().contains(&format!("{name}=")) {
            request.set(name, text).unwrap();
        }
    }
    request
}

fn every_option_of(commands: &[&str]) {
    let mut faults = Vec::new();
    for &command in commands {
        let options = Request::new(command).unwrap().options();
        let formats = &options.iter().find(|option| option.name == "format").unwrap().choices;
        let mut known = BTreeMap::new();
        for option in options.iter().filter(|option| !ELSEWHERE.contains(&option.name)) {
            let mut wrong = Vec::new();
            for format in formats {
                let (value, others) = trial(command, option.name, format);
                let mut request = base(command, others, option.name);
                request.set("format", format).unwrap();
                let is_attended = matches!(option.name, "all" | "plain");
                let (before, _) = known
                    .entry((request.link(), is_attended))
                    .or_insert_with(|| outcome(&request, is_attended));
                request.set(option.name, value).unwrap();
                let (after, warnings) = outcome(&request, is_attended);
                let warns =
                    warnings.iter().any(|line| line.contains(&format!("--{} ", option.name)));
                let is_same = after == *before;
                // Two problems may have one answer, which data can give without the problem.
                let may_coincide = !matches!(command, "search" | "step")
                    && (matches!(*format, "csv" | "xlsx" | "json" | "brackets")
                        || command == "mark")
                    && (matches!(
                        option.heading,
                        Heading::Position | Heading::Search | Heading::Cuts
                    ));
                // A permission matters only to a file that names a program.
                let may_coincide = may_coincide || option.name == "allow-exec";
                let is_wrong = if warns {
                    !is_same && before.exit != Exit::Refused
                } else {
                    is_same && !may_coincide
                };
                if is_wrong && after.exit != Exit::Refused {
                    wrong.push(format!("{format}{}", if warns { " (warned)" } else { "" }));
                }
            }
            if !wrong.is_empty() {
                faults.push(format!("{command} --{}: {}", option.name, wrong.join(", ")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn of_search() {
    every_option_of(&["search"]);
}

#[test]
fn of_step() {
    every_option_of(&["step"]);
}

#[test]
fn of_the_other_commands() {
    let mut names: Vec<_> = Request::pages().iter().map(|page| page.name).collect();
    // `debug` needs Python, and `debugging.rs` tries its options.
    names.retain(|name| !["search", "step", "debug"].contains(name));
    every_option_of(&names);
}
