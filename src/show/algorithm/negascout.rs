//! What NegaScout shows beyond negamax with cuts: null windows, and second searches.

use super::alphabeta::code::Coder;
use super::{Presenter, alphabeta};
use crate::base::messages::{Text, negascout as say};
use crate::search::trace::{Node, Progress, Step, Trace};
use crate::show::code::{Code, Does};
use crate::show::{Naming, Object, Report, phrases};

/// The most nodes that are listed.
const MOST: usize = 12;

pub(super) struct NegaScout;

impl Presenter for NegaScout {
    fn edge_note(&self, node: Node) -> Option<Text> {
        node.is_searched_again().then(say::again)
    }

    fn narrate(&self, step: Step, naming: Naming) -> Text {
        let usual = alphabeta::narrate(step, naming);
        match step {
            Step::Expand(node) => {
                Text::join(why_this_window(node, naming).into_iter().chain([usual]), " ")
            }
            Step::Cut(node) if !node.stopped_at_limit() => cut(node, naming).unwrap_or(usual),
            _ => usual,
        }
    }

    fn code(&self, trace: &Trace) -> Code {
        let mut coder = Coder::new(trace);
        let (test, again) = (coder.call("α", "b"), coder.call("v", "β"));
        coder.code.add("  best = -inf", &[]);
        coder.code.add("  for child in children(node):", &[Does::Expand]);
        coder.code.add("    is_test = not is_first(child) and α > -inf", &[]);
        coder.code.add("    b = α + 1 if is_test else β", &[]);
        coder.code.add(format!("    v = {test}"), &[]);
        coder.code.add("    if is_test and α < v < β and not is_leaf(child):", &[]);
        coder.code.add(format!("      v = {again}"), &[Does::SearchAgain]);
        coder.code.add("    best = max(best, v)", &[Does::Keep]);
        coder.add_negamax_end();
        coder.finish(trace)
    }

    fn add_remarks(&self, report: &mut Report, trace: &Trace) {
        let again: Vec<Text> =
            trace.nodes().filter(Node::is_searched_again).map(|node| node.title()).collect();
        let listed =
            if again.is_empty() { say::none_again() } else { phrases::some_of(again.iter(), MOST) };
        report.fact(say::searched_again(), listed);
    }

    fn node(&self, node: Node) -> Object {
        alphabeta::data::node(node).put("again", node.is_searched_again())
    }
}

fn why_this_window(node: Node, naming: Naming) -> Option<Text> {
    let (parent, elder) = (node.parent()?, node.elder()?);
    let Progress::Best { value, limit } = elder.parent_progress()? else { return None };
    if node.is_searched_again() {
        return Some(say::searches_again(parent.viewpoint().score(&value), naming.title(parent)));
    }
    let alpha = parent.viewpoint().score(&limit);
    alpha.is_finite().then(|| say::tests(naming.title(node), alpha, naming.title(parent)))
}

/// β may be the end of a null window, which is no value of any node.
fn cut(node: Node, naming: Naming) -> Option<Text> {
    let Progress::Best { value, .. } = node.searched_children().last()?.parent_progress()? else {
        return None;
    };
    let value = node.viewpoint().score(&value);
    let beta = node.viewpoint().window(&node.window()?).beta;
    Some(say::cut(naming.title(node), value, beta, naming.skipped(node, MOST)))
}
