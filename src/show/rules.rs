//! The rules that a search follows, a sentence each, for papers and slides.

use super::{algorithm, phrases};
use crate::base::messages::{Text, exercise as say, marks};
use crate::game::{Role, View};
use crate::search::trace::Trace;
use crate::search::{Credit, CutRule, Order, Returns, Window};

/// The algorithm, its depth and its order, and when it cuts.
pub(crate) fn in_brief(trace: &Trace) -> Vec<Text> {
    let (position, rules) = (trace.root().position(), trace.rules());
    if !rules.is_two_sided() {
        return vec![say::rule_algorithm(algorithm::conventions(&position, rules))];
    }
    let settings = &rules.settings;
    let name = algorithm::alphabeta::name(&position, rules);
    let mut sentences = vec![match settings.depth {
        Some(depth) => say::rule_depth(name, depth),
        None => say::rule_algorithm(name),
    }];
    sentences.push(match settings.order {
        Order::Left => say::rule_left(),
        Order::Right => say::rule_right(),
        Order::Stack if settings.depth.is_some() => marks::rule_stack(),
        order => say::rule_order(phrases::order(order)),
    });
    if rules.prunes() {
        sentences.push(match settings.cut {
            CutRule::Equal => say::rule_equal(),
            CutRule::Strict => say::rule_strict(),
        });
    }
    sentences
}

/// Every rule that an answer can depend on.
pub(crate) fn in_full(trace: &Trace) -> Vec<Text> {
    let mut sentences = in_brief(trace);
    if let Some(trials) = trace.trials() {
        sentences.extend([marks::rule_ucb(), marks::rule_growth()]);
        match trials.grown.tree.credit {
            Credit::Mover => sentences.push(marks::rule_root_counts()),
            Credit::Root => sentences.push(marks::rule_ucb_opponent()),
            Credit::Single => {}
        }
    }
    if trace.rules().is_two_sided() {
        sentences.extend(of_windows(trace));
        sentences.extend(of_positions(trace));
    }
    sentences.extend(of_chance(trace));
    sentences
}

fn of_windows(trace: &Trace) -> Vec<Text> {
    let rules = trace.rules();
    if !rules.prunes() {
        return Vec::new();
    }
    let mut sentences = vec![match rules.settings.returns {
        Returns::Soft => say::rule_soft(),
        Returns::Bound => say::rule_bound(),
        Returns::Clamp => say::rule_clamp(),
    }];
    if rules.window != Window::UNBOUNDED {
        sentences.push(marks::rule_window(&rules.window.alpha, &rules.window.beta));
    }
    if !rules.settings.deep_cuts {
        sentences.push(say::rule_shallow());
    }
    if rules.settings.leaf_range.is_some() {
        sentences.push(say::rule_leaf_range(rules.unknown.typeset()));
    }
    sentences
}

/// Which positions are searched, and how often.
fn of_positions(trace: &Trace) -> Vec<Text> {
    let (position, settings) = (trace.root().position(), &trace.rules().settings);
    let mut sentences = Vec::new();
    match (position.view(), position.game().about().only_symmetries) {
        (View::Name(_), _) => {}
        _ if !settings.symmetry => sentences.push(say::rule_no_symmetry()),
        (View::Heaps(_), _) => sentences.push(say::rule_same_heaps()),
        (_, None) => sentences.push(say::rule_symmetry()),
        (_, Some(kept)) => {
            let ways = Text::join(kept.into_iter().map(Some).map(phrases::symmetry), "; ");
            sentences.push(say::rule_some_symmetries(ways));
        }
    }
    if settings.transpositions {
        sentences.push(say::rule_transpositions());
    }
    if settings.deepen {
        sentences.push(say::rule_deepening());
    }
    sentences
}

fn of_chance(trace: &Trace) -> Vec<Text> {
    let rules = trace.rules();
    if trace.nodes().all(|node| node.role() != Role::Chance) {
        return Vec::new();
    }
    let mut sentences = vec![say::rule_chance()];
    match &rules.across_chance {
        Some(_) if rules.narrows_chance() => sentences.push(say::rule_chance_range()),
        Some(_) => sentences.push(say::rule_chance_last()),
        None if rules.prunes() => sentences.push(say::rule_chance_window()),
        None => {}
    }
    sentences
}
