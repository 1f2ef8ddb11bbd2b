//! The conventions of a search, in words.

use crate::base::messages::{Text, negascout, report as say};
use crate::game::{Role, Tree};
use crate::search::trace::Position;
use crate::search::{Algorithm, CutRule, Interval, Order, Returns, Rules};
use crate::show::phrases::{order, symmetry};

/// The conventions in force, as one sentence without its stop.
pub(in crate::show) fn conventions(position: &Position, rules: &Rules) -> Text {
    let settings = &rules.settings;
    let is_game = rules.win.is_some();
    let estimates = settings.depth.is_some() || settings.deepen || settings.order == Order::Eval;
    let tree = position.in_tree().map(|(tree, _)| tree);
    let has_chance = tree.is_some_and(|tree| tree.has_role(Role::Chance));
    let mut parts = vec![match settings.algorithm {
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
    }];
    parts.push(settings.depth.map_or_else(say::to_the_end, say::to_depth));
    if settings.deepen {
        parts.push(say::deepening());
    }
    parts
        .extend((estimates && is_game).then(|| say::evaluation(position.game().evaluation_name())));
    if is_game {
        parts.push(match (settings.symmetry, position.game().about().only_symmetries) {
            (true, None) => say::symmetry_on(),
            (true, Some(kept)) => {
                say::symmetry_only(Text::join(kept.into_iter().map(Some).map(symmetry), "; "))
            }
            (false, Some(kept)) if kept.is_empty() => say::symmetry_broken(),
            (false, _) => say::symmetry_off(),
        });
    }
    if settings.transpositions {
        parts.push(say::transpositions());
    }
    parts.push(order(settings.order));
    if rules.prunes() {
        parts.push(if settings.cut == CutRule::Equal {
            say::cut_equal()
        } else {
            say::cut_strict()
        });
        parts.push(match settings.returns {
            Returns::Soft => say::returns_soft(),
            Returns::Bound => say::returns_bound(),
            Returns::Clamp => say::returns_clamp(),
        });
        if !settings.deep_cuts {
            parts.push(say::no_deep_cuts());
        }
        let window = Interval { low: rules.window.alpha.clone(), high: rules.window.beta.clone() };
        parts.push(say::window(window.typeset()));
        if settings.leaf_range.is_some() {
            parts.push(say::leaf_range(rules.unknown.typeset()));
        }
        if has_chance && !settings.chance_cuts {
            parts.push(say::no_chance_cuts());
        }
    }
    parts.extend(
        rules
            .win
            .as_ref()
            .map(|win| if settings.quickest { say::win_quickest(win) } else { say::win(win) }),
    );
    Text::join(parts, ", ")
}
