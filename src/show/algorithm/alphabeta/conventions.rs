//! The conventions of a search, in words.

use crate::base::messages::{Text, monte_carlo, negascout, report as say};
use crate::game::{Role, Tree};
use crate::search::trace::Position;
use crate::search::{Algorithm, CutRule, Interval, Order, Returns, Rules, Settings};
use crate::show::phrases::{order, symmetry};

/// The conventions in force, as one sentence without its stop.
pub(in crate::show) fn conventions(position: &Position, rules: &Rules) -> Text {
    // Every field is named, so that a new one cannot be forgotten here.
    let Settings {
        depth,
        deepen,
        algorithm: _,
        symmetry: has_symmetry,
        transpositions,
        order: move_order,
        cut,
        returns,
        deep_cuts,
        window: _,
        leaf_range,
        chance_cuts,
        win: _,
        quickest,
        sum: _,
        sampling,
        max_nodes: _,
        watch: _,
        course: _,
        fresh_windows: _,
    } = &rules.settings;
    let about = position.game().about();
    let is_game = !about.is_written_out;
    let estimates = depth.is_some() || *deepen || *move_order == Order::Eval;
    let tree = position.in_tree().map(|(tree, _)| tree);
    let has_chance = tree.is_some_and(|tree| tree.has_role(Role::Chance));
    let mut parts = vec![name(position, rules)];
    parts.push(depth.map_or_else(say::to_the_end, say::to_depth));
    if *deepen {
        parts.push(say::deepening());
    }
    parts
        .extend((estimates && is_game).then(|| say::evaluation(position.game().evaluation_name())));
    // A game that names no symmetries has none to speak of.
    if is_game && (!about.is_remote || *has_symmetry || about.only_symmetries.is_some()) {
        parts.push(match (*has_symmetry, about.only_symmetries) {
            (true, None) => say::symmetry_on(),
            (true, Some(kept)) => {
                say::symmetry_only(Text::join(kept.into_iter().map(Some).map(symmetry), "; "))
            }
            (false, Some(kept)) if kept.is_empty() => say::symmetry_broken(),
            (false, _) => say::symmetry_off(),
        });
    }
    if *transpositions {
        parts.push(say::transpositions());
    }
    parts.push(order(*move_order));
    parts.extend((*move_order == Order::Random).then(|| monte_carlo::seed(sampling.seed)));
    if rules.prunes() {
        parts.push(if *cut == CutRule::Equal { say::cut_equal() } else { say::cut_strict() });
        parts.push(match *returns {
            Returns::Soft => say::returns_soft(),
            Returns::Bound => say::returns_bound(),
            Returns::Clamp => say::returns_clamp(),
        });
        if !*deep_cuts {
            parts.push(say::no_deep_cuts());
        }
        let window = Interval { low: rules.window.alpha.clone(), high: rules.window.beta.clone() };
        parts.push(say::window(window.typeset()));
        if leaf_range.is_some() {
            parts.push(say::leaf_range(rules.unknown.typeset()));
        }
        if has_chance && !*chance_cuts {
            parts.push(say::no_chance_cuts());
        }
    }
    parts.extend(
        rules
            .win
            .as_ref()
            .map(|win| if *quickest { say::win_quickest(win) } else { say::win(win) }),
    );
    Text::join(parts, ", ")
}

/// What the algorithm is called, on this tree.
pub(in crate::show) fn name(position: &Position, rules: &Rules) -> Text {
    let tree = position.in_tree().map(|(tree, _)| tree);
    let has_chance = tree.is_some_and(|tree| tree.has_role(Role::Chance));
    match rules.settings.algorithm {
        Algorithm::Minimax if has_chance && tree.is_some_and(Tree::has_one_player) => {
            say::expectimax()
        }
        Algorithm::Minimax if has_chance => say::expectiminimax(),
        Algorithm::AlphaBeta if has_chance => say::expectiminimax_with_cuts(),
        Algorithm::AlphaBeta => say::alphabeta(),
        Algorithm::Negamax => say::negamax(),
        Algorithm::NegamaxAlphaBeta => say::negamax_alphabeta(),
        Algorithm::NegaScout => negascout::name(),
        _ => say::minimax(),
    }
}
