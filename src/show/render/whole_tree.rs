//! A game's tree as nested JSON, which can be read again without the game.

use serde_json::{Value, json};

use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::search::trace::{Item, Outline, Scope, Skipped, Trace};

/// A larger tree is left out.
const MOST_NODES: usize = 2_000;

/// The tree down to the depth limit, with what the search pruned.
pub(super) fn nested(trace: &Trace) -> Result<Option<Value>, Error> {
    // A repeat has no children in the trace, so such a tree is searched again.
    if trace.rules().settings.transpositions {
        let settings = crate::search::Settings {
            transpositions: false,
            max_nodes: MOST_NODES,
            ..trace.rules().settings.clone()
        };
        return trace.root().position().search(&settings).map_or(Ok(None), |whole| nested(&whole));
    }
    let scope = Scope { skipped: Skipped::Subtrees, ..Scope::default() };
    Outline::up_to(trace, &scope, MOST_NODES)?.map(|outline| node(outline.item(0))).transpose()
}

fn node(item: Item) -> Result<Value, Error> {
    let mut object = json!({});
    if let Some(name) = item.move_name() {
        object["move"] = name.into();
    }
    if let Some(odds) = item.odds() {
        object["p"] = odds.to_string().into();
    }
    if let Some(pattern) = item.view().pattern() {
        object["show"] = if pattern.is_text() {
            pattern.lines().join("\n").into()
        } else {
            json!(pattern.rows())
        };
    }
    if item.is_leaf() {
        object["value"] =
            item.position().leaf_score(item.trace().rules(), item.ply())?.to_string().into();
        return Ok(object);
    }
    let children = item.children().map(|child| with_stack(|| node(child)));
    object["type"] = item.role().to_string().into();
    object["children"] = children.collect::<Result<_, _>>()?;
    Ok(object)
}
