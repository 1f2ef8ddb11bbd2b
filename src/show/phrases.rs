//! The short phrases that every format uses for the same facts.

use super::Shape;
use crate::base::messages::{Count, Localize, Text, report as say};
use crate::base::score::Score;
use crate::game::eval::CountedTerm;
use crate::game::{Grid, Outcome, Role, Seat, Side, Symmetry, View};
use crate::search::trace::{Item, Node, Position, Progress, Trace};
use crate::search::{Bounded, Cut, Order, Rules};

/// The game and who moves, over a picture or a table that shows the board.
pub(crate) fn heading(position: &Position) -> Text {
    describe(position, false)
}

/// The position as it was understood, where no board is drawn.
pub(crate) fn heading_with_board(position: &Position) -> Text {
    describe(position, true)
}

fn describe(position: &Position, has_board: bool) -> Text {
    let (view, role) = (position.view(), position.role());
    if let View::Name(name) = &view {
        return say::tree_from(name, position.seat());
    }
    let about = position.game().about();
    let game = Text::join([about.title.clone(), Text::plain(about.variant())], "");
    let mover = match (role.side(), view.grid()) {
        (Some(side), Some(_)) => {
            say::mark_as(if side == Side::Max { say::white() } else { say::black() }, side)
        }
        _ => role.text(),
    };
    let game = match &view {
        View::Heaps(_) => say::with_heaps(game, view.to_string()),
        View::Grid(_) if !has_board => game,
        View::Pattern(_) if view.is_tall() => game,
        _ => say::with_state(game, view.to_string()),
    };
    match position.game().outcome().and_then(|outcome| ending(&outcome, &view)) {
        Some(result) => say::finished(game, result),
        None => say::game_to_move(game, mover),
    }
}

/// X or O on a board; otherwise MAX or MIN.
pub(crate) fn player(side: Side, view: &View) -> Text {
    if view.grid().is_some() { Text::plain(side.mark()) } else { side.text() }
}

/// "X wins" or "draw".
pub(crate) fn ending(outcome: &Outcome, view: &View) -> Option<Text> {
    match outcome {
        Outcome::Win(side) => Some(say::wins(player(*side, view))),
        Outcome::Draw => Some(say::draw()),
        Outcome::Payoff(_) => None,
    }
}

/// A score of a node with this role, from the side that the algorithm shows.
pub(crate) fn shown(score: &Score, role: Role, rules: &Rules) -> Score {
    rules.viewpoint(role).score(score)
}

/// A node's value with its bound, from the side that the algorithm shows.
pub(crate) fn value(node: Node) -> Option<Bounded> {
    node.bounded().map(|value| node.viewpoint().bounded(&value))
}

/// What a leaf's value is made of: `10·(1−0) + (3−1)`, or how the game ended.
pub(crate) fn leaf_reason(node: Node) -> Option<Text> {
    let position = node.position();
    match position.game().outcome() {
        _ if position.extra().is_loop => Some(say::is_loop()),
        Some(outcome) => ending(&outcome, &position.view()),
        None => {
            let sum = position.game().working()?.sum;
            Some(Text::plain(node.viewpoint().sum(sum)))
        }
    }
}

/// The values that α and then β took at a node, as the algorithm shows them, until `stop` says so
/// of the child that would change one.
pub(crate) fn limits(node: Node, stop: impl Fn(Node) -> bool) -> Option<[Vec<Score>; 2]> {
    let viewpoint = node.viewpoint();
    let window = viewpoint.window(&node.window()?);
    let mut limits = [vec![window.alpha], vec![window.beta]];
    for change in node.changes().into_iter().take_while(|change| !stop(change.after)) {
        limits[viewpoint.side(change.side) as usize].push(viewpoint.score(&change.to));
    }
    Some(limits)
}

/// `α −∞→1` and `β +∞`.
pub(crate) fn limit_lines(limits: [Vec<Score>; 2]) -> [String; 2] {
    let [alpha, beta] =
        limits.map(|values| values.iter().map(Score::typeset).collect::<Vec<_>>().join("→"));
    [format!("α {alpha}"), format!("β {beta}")]
}

/// What is known about a chance node after each child, under `--leaf-range`.
pub(crate) fn narrowing(node: Node, stop: impl Fn(Node) -> bool) -> Vec<String> {
    let rules = node.trace().rules();
    if node.role() != Role::Chance || !rules.narrows_chance() || node.breadth() == 0 {
        return Vec::new();
    }
    let after = node.searched_children().into_iter().take_while(|child| !stop(*child)).filter_map(
        |child| {
            if let Progress::Between(interval) = child.parent_progress()? {
                Some(interval.typeset())
            } else {
                None
            }
        },
    );
    std::iter::once(rules.unknown.typeset()).chain(after).collect()
}

/// Who moves, after its shape if it is one of several players.
pub(crate) fn mover(seat: Seat) -> Text {
    if seat.is_numbered() {
        Text::join([Text::plain(Shape::of(seat).sign()), seat.text()], "\u{a0}")
    } else {
        seat.text()
    }
}

pub(crate) fn cut(cut: Cut) -> Text {
    if cut == Cut::Alpha { say::alpha_cut() } else { say::beta_cut() }
}

pub(crate) fn short_cut(cut: Cut) -> Text {
    say::short_cut(if cut == Cut::Alpha { 'α' } else { 'β' })
}

/// The move and the odds that lead to an item. A move that only repeats a name is left out.
pub(crate) fn edge(item: &Item) -> String {
    let repeats_name = |name: &String| matches!(item.view(), View::Name(own) if own == *name);
    let name = item.move_name().filter(|name| !repeats_name(name));
    // The moves of chance are often numbers themselves.
    let bracketed =
        |odds: String| if item.view().pattern().is_some() { format!("({odds})") } else { odds };
    name.into_iter()
        .chain(super::chance::odds_to(item).map(bracketed))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A tree's leaf as it was given: its number or its tuple.
pub(crate) fn written(leaf: &Position) -> String {
    match (&leaf.extra().payoffs, leaf.game().outcome()) {
        (Some(payoffs), _) => payoffs.typeset(None, ""),
        (None, Some(Outcome::Payoff(value))) => value.typeset(),
        _ => "?".into(),
    }
}

/// A list with commas, of which only the first `most` are spelt out.
pub(crate) fn some_of<T: Localize>(items: impl ExactSizeIterator<Item = T>, most: usize) -> Text {
    match items.len().checked_sub(most) {
        Some(rest @ 2..) => say::and_more(Text::join(items.take(most), ", "), Count::from(rest)),
        _ => Text::join(items, ", "),
    }
}

pub(crate) fn symmetry(symmetry: Option<Symmetry>) -> Text {
    match symmetry {
        Some(Symmetry::MirrorLeftRight) => say::mirror_left_right(),
        Some(Symmetry::MirrorTopBottom) => say::mirror_top_bottom(),
        Some(Symmetry::HalfTurn) => say::half_turn(),
        Some(Symmetry::QuarterTurnRight) => say::quarter_right(),
        Some(Symmetry::QuarterTurnLeft) => say::quarter_left(),
        Some(Symmetry::MirrorDiagonal) => say::mirror_diagonal(),
        Some(Symmetry::MirrorAntidiagonal) => say::mirror_antidiagonal(),
        Some(Symmetry::Reordering) => say::reordered(),
        None => say::equivalent(),
    }
}

/// The lines or marks that a term counted, by their cells: `a1–c3`, `b2`, or with a weight `b2 +9`.
pub(crate) fn counted(columns: usize, term: &CountedTerm) -> Vec<String> {
    let name = |cell: u32| Grid::cell_name(columns, cell as usize);
    let describe = |(place, cells): (usize, &u64)| {
        let first = name(cells.trailing_zeros());
        let last = name(cells.ilog2());
        match term.weights.get(place) {
            Some(weight) if weight.is_negative() => format!("{first} {}", weight.typeset()),
            Some(weight) => format!("{first} +{weight}"),
            None if first == last => first,
            None => format!("{first}–{last}"),
        }
    };
    term.counted.iter().enumerate().map(describe).collect()
}

/// `1, 4, 5 (b2, a1)`: the states, then the moves or the names.
pub(crate) fn printed_strategy(trace: &Trace) -> String {
    let line = trace.strategy();
    let numbers: Vec<_> = line.iter().map(|node| node.id().to_string()).collect();
    let name = |node: &Node| {
        if trace.is_explicit_tree() { Some(node.view().to_string()) } else { node.move_name() }
    };
    match line.iter().filter_map(name).collect::<Vec<_>>() {
        names if names.is_empty() => numbers.join(", "),
        names => format!("{} ({})", numbers.join(", "), names.join(", ")),
    }
}

pub(crate) fn winner_in_words(winner: Option<Side>, view: &View) -> Text {
    winner.map_or_else(say::draw, |winner| say::wins(player(winner, view)))
}

pub(crate) fn order(order: Order) -> Text {
    match order {
        Order::Left => say::order_left(),
        Order::Right => say::order_right(),
        Order::Stack => say::order_stack(),
        Order::Eval => say::order_eval(),
        Order::Best => say::order_best(),
        Order::Worst => say::order_worst(),
        Order::Previous => say::order_previous(),
        Order::Fewest => say::order_fewest(),
        Order::Random => say::order_random(),
    }
}
