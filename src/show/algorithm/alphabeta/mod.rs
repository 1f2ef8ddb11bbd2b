//! What minimax and alpha-beta show, from MAX's side or as negamax.

pub(super) mod code;
mod conventions;
mod cuts;
pub(crate) mod data;
mod events;
pub(crate) mod narration;
mod result;

pub(in crate::show) use conventions::{conventions, name};
pub(super) use events::event;
pub(super) use narration::narrate;
pub(crate) use result::add_result;

use super::{Field, Presenter};
use crate::base::messages::{Text, report as say};
use crate::game::TreeName;
use crate::search::Viewpoint;
use crate::search::trace::{Item, Node, Progress, Replay};
use crate::show::phrases;

/// The most moves or terms that a sentence lists.
const MOST: usize = 12;

pub(super) struct AlphaBeta;

impl Presenter for AlphaBeta {}

pub(super) fn heading(field: Field) -> Text {
    match field {
        Field::Number => say::generation(),
        Field::State => say::state(),
        Field::Move => say::played(),
        Field::Level => say::level(),
        Field::Value => say::value(),
        Field::Parent => say::parent(),
        Field::Expansion => say::expansion(),
        Field::Working => Text::plain("α, β"),
        Field::Notes => say::notes(),
    }
}

pub(super) fn result(node: Node) -> Option<String> {
    phrases::value(node).map(|value| value.typeset())
}

/// A leaf's value, an unknown's name, or given counts.
pub(super) fn given(item: &Item) -> Option<String> {
    if item.is_unknown() {
        let position = item.position();
        let (tree, state) = position.in_tree()?;
        return Some(match &tree.node(state).name {
            TreeName::Given(name) => name.to_string(),
            _ => "?".into(),
        });
    }
    let viewpoint = item.trace().rules().viewpoint(item.role());
    Some(viewpoint.value(&item.given()?).typeset())
}

/// The best value so far, in brackets.
pub(super) fn so_far(node: Node, replay: &Replay, step: usize) -> String {
    match replay.latest_child(node, step).and_then(|child| child.parent_progress()) {
        Some(Progress::Best { value, .. }) => {
            format!("({})", node.viewpoint().score(&value).typeset())
        }
        _ => String::new(),
    }
}

/// α, β and a chance node's interval, each with its changes.
pub(super) fn working(node: Node) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(limits) = phrases::limits(node, |_| false) {
        lines.extend(phrases::limit_lines(limits));
    }
    let narrowing = phrases::narrowing(node, |_| false);
    if !narrowing.is_empty() {
        lines.push(narrowing.join("→"));
    }
    lines
}

/// A cut is named by the limit that the node is shown to test.
pub(super) fn cut_names(node: Node) -> Option<[Text; 2]> {
    let shown = node.viewpoint().cut(node.cut()?);
    Some([phrases::cut(shown), phrases::short_cut(shown)])
}

fn is_negated(node: Node) -> bool {
    node.viewpoint() == Viewpoint::Min
}
