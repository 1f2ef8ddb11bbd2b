//! A search as data.

use serde_json::{Value, json};

use crate::base::keywords::Keyword;
use crate::game::Side;
use crate::search::trace::{Node, Position, Trace};
use crate::search::{Rules, Settings, Summary};
use crate::show::Object;
use crate::show::object::number;

pub(in crate::show) fn settings(position: &Position, rules: &Rules) -> Object {
    // Every field is named, so that a new one cannot be forgotten here.
    let Settings {
        depth,
        deepen,
        algorithm,
        symmetry,
        transpositions,
        order,
        cut,
        returns,
        deep_cuts,
        window: _,
        leaf_range,
        chance_cuts,
        win: _,
        quickest,
        sum: _,
        sampling: _,
        max_nodes: _,
        watch: _,
        course: _,
        fresh_windows: _,
    } = &rules.settings;
    let pruning = |value: Value| rules.prunes().then_some(value);
    Object::about(position)
        .put("algorithm", algorithm.keyword())
        .put("depth", *depth)
        .put("deepen", *deepen)
        .put("eval", position.game().evaluation_name())
        .put("symmetry", *symmetry)
        .put("transpositions", *transpositions)
        .put("order", order.keyword())
        .put("cut", pruning(cut.keyword().into()))
        .put("returns", pruning(returns.keyword().into()))
        .put("deep_cuts", pruning(Value::Bool(*deep_cuts)))
        .put("window", pruning(json!([number(&rules.window.alpha), number(&rules.window.beta)])))
        .put(
            "leaf_range",
            leaf_range.as_ref().map(|(low, high)| json!([number(low), number(high)])),
        )
        .put("chance_cuts", pruning(Value::Bool(*chance_cuts)))
        .score("win", rules.win.as_ref())
        .put("quickest", *quickest)
}

/// The document of a search, without its strategy and nodes.
pub(crate) fn summary(position: &Position, rules: &Rules, summary: &Summary) -> Object {
    let stats = &summary.stats;
    let stats = json!({
        "nodes": stats.nodes, "leaves": stats.leaves, "cuts": stats.cuts,
        "repeats": stats.repeats, "by_ply": stats.by_ply,
    });
    let rounds = summary.rounds.iter().map(|round| {
        let depth = Object::default().put("depth", round.depth).score("value", &round.value);
        depth
            .put("bound", round.bound.keyword())
            .put("best_move", round.best_move.clone())
            .put("leaves", round.leaves)
    });
    let document = Object::document(rules.presenter().settings(position, rules))
        .score("value", &summary.value)
        .put("bound", summary.bound.keyword())
        .put("best_move", summary.best_move.clone())
        .put("tied_moves", summary.tied_moves.clone())
        .put("stats", stats);
    if rules.settings.deepen {
        document.put("rounds", rounds.collect::<Vec<_>>())
    } else {
        document
    }
}

pub(in crate::show) fn summary_of(trace: &Trace) -> Object {
    summary(&trace.root().position(), trace.rules(), trace.summary())
}

pub(in crate::show) fn strategy(trace: &Trace) -> Vec<usize> {
    trace.strategy().iter().map(Node::id).collect()
}

pub(crate) fn limit_keyword(side: Side) -> &'static str {
    if side == Side::Max { "alpha" } else { "beta" }
}

/// What any node has.
pub(in crate::show) fn place(node: Node) -> Object {
    Object::default()
        .put("id", node.id())
        .put("parent", node.parent().map(|parent| parent.id()))
        .put("path", node.path())
        .put("move", node.move_name())
        .put("state", node.view().to_string())
        .put("role", node.seat().word())
}

pub(in crate::show) fn node(node: Node) -> Object {
    let updates = node.changes().into_iter().map(|change| {
        Object::default()
            .score(limit_keyword(change.side), &change.to)
            .put("after", change.after.id())
    });
    let object = place(node)
        .put("level", node.level())
        .put("expansion", node.expansion())
        .put("status", node.status().keyword())
        .score("value", node.value().as_ref())
        .put("bound", node.bound().map(Keyword::keyword))
        .score("alpha", node.alpha().as_ref())
        .score("beta", node.beta().as_ref())
        .put("updates", updates.collect::<Vec<_>>())
        .put("cut", node.cut().map(Keyword::keyword))
        .put("skipped", skipped(node))
        .put("same_as", node.same_as().map(|original| original.id()));
    with_given(object, node)
}

pub(in crate::show) fn skipped(node: Node) -> Vec<String> {
    node.skipped().into_iter().map(|branch| branch.name).collect()
}

/// Adds what only some trees give: a loop, a picture of the state, and odds.
pub(in crate::show) fn with_given(mut object: Object, node: Node) -> Object {
    if node.trace().is_explicit_tree() {
        let position = node.position();
        if position.extra().is_loop {
            object = object.put("loop", true);
        }
        if let Some(pattern) = &position.extra().pattern {
            object = object.put("grid", pattern.to_string());
        }
    }
    match node.odds() {
        Some(odds) => object.score("p", &odds),
        None => object,
    }
}
