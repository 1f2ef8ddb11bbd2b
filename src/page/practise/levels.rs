//! Another exercise of the same kind and conventions: easier, as hard, or harder.

use super::{Exercise, exercise};
use crate::app::request::Link;
use crate::game::{Role, View};
use crate::page::action::Level;
use crate::page::fields::{ONLY_FOR_GAMES, POSITION, SHAPE};
use crate::page::memory::Memory;
use crate::page::{Engine, source};
use crate::search::Order;

/// Trees from the easiest up: their leaves, branching, depth, and the cuts that they have at least.
const TREES: [(usize, &str, u32, u32); 6] = [
    (4, "2", 2, 1),
    (9, "3", 2, 1),
    (12, "3,2", 3, 2),
    (16, "2", 4, 3),
    (24, "3,2", 4, 4),
    (32, "2", 5, 5),
];

/// Boards from the easiest up: the plies to search, and the moves made before. A fuller board has
/// fewer moves.
const BOARDS: [(u32, u32); 5] = [(1, 4), (2, 5), (2, 4), (2, 3), (3, 5)];
const USUAL_BOARD: usize = 2;

pub(in crate::page) fn fresh_seed(engine: &Engine) -> u64 {
    (engine.host.fresh_seed)() % 1_000_000
}

pub(in crate::page) fn another(engine: &mut Engine, memory: &mut Memory, level: Level) {
    let link = match exercise(engine, memory) {
        Ok(exercise) => {
            // Unless it is told, a generated exercise has cuts and a given one has none.
            let form = memory.form().with("algorithm", exercise.trace.rules().settings.algorithm);
            match exercise.trace.root().view() {
                _ if exercise.trace.is_explicit_tree() => tree(form, &exercise, level),
                View::Heaps(_) => heaps(form, level, fresh_seed(engine)),
                _ => board(form, level),
            }
        }
        Err(_) => memory.form().only(&["lang"]),
    };
    memory.visit(link.with("seed", fresh_seed(engine)));
}

fn moved(rung: usize, level: Level, rungs: usize) -> usize {
    match level {
        Level::Easier => rung.saturating_sub(1),
        Level::Same => rung,
        Level::Harder => (rung + 1).min(rungs - 1),
    }
}

fn board(form: Link, level: Level) -> Link {
    let is_here = |(depth, plies): &(u32, u32)| {
        form.get("depth") == Some(&depth.to_string())
            && form.get("plies") == Some(&plies.to_string())
    };
    let rung = BOARDS.iter().position(is_here).unwrap_or(USUAL_BOARD);
    let (depth, plies) = BOARDS[moved(rung, level, BOARDS.len())];
    let link = source::emptied(form).without(&["board", "marks", "notation"]).without(&SHAPE);
    let game = link.get("game").unwrap_or("ttt").to_owned();
    // Monte Carlo has no depth, and a larger board has more moves at each ply.
    match link.get("algorithm") {
        Some("mcts") => link.with("game", game).with("plies", plies),
        _ if game == "ttt" => link.with("game", game).with("depth", depth).with("plies", plies),
        _ => link.with("game", game).with("depth", depth.min(2)).with("plies", plies),
    }
}

/// The same game, with a counter more or fewer in its largest heap, after a first move or none.
fn heaps(form: Link, level: Level, seed: u64) -> Link {
    let link = source::emptied(form).without(&["board"]).without(&SHAPE);
    let (name, numbers) =
        link.get("game").and_then(|game| game.split_once(':')).unwrap_or(("nim", "1,2"));
    let mut numbers: Vec<u32> =
        numbers.split(',').filter_map(|number| number.trim().parse().ok()).collect();
    if let Some(largest) = numbers.iter_mut().max() {
        *largest = moved(*largest as usize, level, usize::MAX).max(3) as u32;
    }
    let game =
        format!("{name}:{}", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    let plies = u64::from(level == Level::Same) * (seed % 2);
    link.with("game", game).with("plies", plies)
}

fn tree(form: Link, exercise: &Exercise, level: Level) -> Link {
    let (rules, diagram) = (exercise.trace.rules(), exercise.diagram());
    let cards = diagram.as_ref().map_or(&[][..], |diagram| &diagram.cards);
    let leaves = cards.iter().filter(|card| card.is_leaf).count();
    let rung = (0..TREES.len()).min_by_key(|&rung| TREES[rung].0.abs_diff(leaves)).unwrap_or(0);
    let (_, branching, depth, cuts) = TREES[moved(rung, level, TREES.len())];
    let link = form.without(&POSITION).without(&ONLY_FOR_GAMES).without(&SHAPE);
    let link = match rules.tuple_limits() {
        Some(limits) => link.with("algorithm", "maxn").with("players", limits.players),
        None if !rules.is_two_sided() => link.with("algorithm", rules.settings.algorithm),
        None if exercise.puzzle.is_some() => link.with("unknowns", 1),
        None => link,
    };
    let link =
        link.without(&["tree", "levels", "window", "leaf-range", "transpositions", "deepen"]);
    // Only orders that need no estimates suit a generated tree.
    let is_estimated = matches!(rules.settings.order, Order::Eval | Order::Previous);
    let link = if is_estimated { link.without(&["order"]) } else { link };
    let link = link.with("branching", branching).with("depth", depth);
    if cards.iter().any(|card| card.seat.role() == Role::Chance) {
        link.with("chance", "")
    } else if rules.prunes() && rules.settings.order != Order::Worst {
        link.with("unique-best", "").with("min-cuts", cuts)
    } else {
        link.with("unique-best", "")
    }
}
