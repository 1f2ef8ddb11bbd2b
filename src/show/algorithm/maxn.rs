//! What is shown of a search on tuples.

use super::Presenter;
use super::alphabeta::{self, data};
use crate::base::keywords::Keyword;
use crate::base::messages::{Localize, Text, amount, narration, payoffs as say, report};
use crate::base::score::{Payoffs, Score};
use crate::game::Role;
use crate::search::trace::{Item, Node, Position, Replay, Step, Trace, path_name};
use crate::search::{Bound, Cut, CutRule, Interval, Rules, TupleLimits};
use crate::show::code::{Code, Does};
use crate::show::{Naming, Object, Report, chance, number, phrases};

/// The most ties, or skipped children, that are listed.
const MOST: usize = 12;

pub(super) struct MaxN;

impl Presenter for MaxN {
    fn code(&self, trace: &Trace) -> Code {
        let mut code = Code::default();
        code.add("def value(node):", &[]);
        code.add("  if is_leaf(node): return payoffs(node)", &[Does::Score]);
        if trace.nodes().any(|node| node.role() == Role::Chance && node.breadth() > 0) {
            let all = [Does::Expand, Does::Keep, Does::Finish];
            code.add_for(Some(Role::Chance), "  if is_chance(node): return average(node)", &all);
        }
        code.add("  best, me = None, player(node)", &[]);
        code.add("  for child in children(node):", &[Does::Expand]);
        code.add("    v = value(child)", &[]);
        code.add("    if best is None or v[me] > best[me]:", &[]);
        code.add("      best = v", &[Does::Keep]);
        if trace.rules().may_skip() {
            code.add("    if rest_cannot_matter(node, best): break", &[Does::Cut]);
        }
        code.add("  return best", &[Does::Finish]);
        code.add("value(root)", &[Does::Start, Does::End]);
        code
    }

    fn variables(&self, node: Node, replay: &Replay, step: usize) -> Vec<String> {
        let best = self.so_far(node, replay, step);
        if best.is_empty() { Vec::new() } else { vec![format!("best = {best}")] }
    }

    fn conventions(&self, _: &Position, rules: &Rules) -> Text {
        conventions(rules, &limits_of(rules))
    }

    /// The entry of the node's mover is picked out, or at a leaf of its parent's.
    fn result(&self, node: Node) -> Option<String> {
        let mover = if node.breadth() == 0 { node.parent() } else { Some(node) };
        let sign = if node.bound() == Some(Bound::Lower) { "≥" } else { "" };
        Some(node.payoffs()?.typeset(mover.and_then(|mover| mover.seat().player()), sign))
    }

    fn given(&self, item: &Item) -> Option<String> {
        let chooser = item.parent().and_then(|parent| parent.seat().player());
        Some(item.leaf_payoffs()?.typeset(chooser, ""))
    }

    fn so_far(&self, node: Node, replay: &Replay, step: usize) -> String {
        let best = replay.latest_child(node, step).and_then(|child| child.best_so_far()?.payoffs());
        best.map(|best| best.typeset(node.seat().player(), "≥")).unwrap_or_default()
    }

    fn cut_names(&self, node: Node) -> Option<[Text; 2]> {
        let name =
            if node.cut()? == Cut::Alpha { say::shallow_cut() } else { say::immediate_cut() };
        Some([name, say::cut()])
    }

    fn narrate(&self, step: Step, naming: Naming) -> Text {
        narrate(step, naming).unwrap_or_else(|| alphabeta::narrate(step, naming))
    }

    fn add_remarks(&self, report: &mut Report, trace: &Trace) {
        add_ties(report, trace);
    }

    fn settings(&self, position: &Position, rules: &Rules) -> Object {
        let limits = limits_of(rules);
        data::settings(position, rules)
            .put("players", limits.players)
            .score("sum", limits.sum.as_ref())
            .put("cut", limits.allow_cuts().then(|| rules.settings.cut.to_string()))
    }

    fn totals(&self, trace: &Trace) -> Object {
        let tie = |(node, rivals): (Node, Vec<Node>)| {
            let others: Vec<usize> = rivals.iter().map(Node::id).collect();
            Object::default().put("node", node.id()).put("others", others)
        };
        put_value(data::summary_of(trace), trace.root().payoffs())
            .put("ties", ties(trace).map(tie).collect::<Vec<_>>())
            .put("pruned", trace.pruned_tops())
    }

    fn node(&self, node: Node) -> Object {
        put_value(data::node(node), node.payoffs()).put("cut", cut_keyword(node))
    }

    fn row(&self, node: Node) -> Option<Object> {
        let row = data::place(node)
            .put("path", path_name(&node.path()))
            .put("expansion", node.expansion())
            .put("status", node.status().keyword())
            .put("value", node.payoffs().map(Payoffs::to_string))
            .put("bound", node.bound().map(Keyword::keyword))
            .put("cut", cut_keyword(node))
            .put("skipped", data::skipped(node));
        Some(data::with_given(row, node))
    }

    fn event(&self, event: Object, step: Step) -> Object {
        let node = step.subject();
        match step {
            Step::BackUp(child) => {
                let best = child.best_so_far().and_then(|best| best.payoffs());
                put_value(event, best).put("child", child.id())
            }
            Step::Score(_) | Step::Finish(_) | Step::End(_) => {
                put_value(event, node.payoffs()).put("bound", node.bound().map(Keyword::keyword))
            }
            Step::Cut(_) => alphabeta::event(event, step).put("cut", cut_keyword(node)),
            _ => alphabeta::event(event, step),
        }
    }
}

fn limits_of(rules: &Rules) -> TupleLimits {
    rules.tuple_limits().cloned().unwrap_or_default()
}

fn cut_keyword(node: Node) -> Option<&'static str> {
    Some(if node.cut()? == Cut::Alpha { "shallow" } else { "immediate" })
}

fn conventions(rules: &Rules, limits: &TupleLimits) -> Text {
    let mut parts = vec![
        say::algorithm(limits.players),
        phrases::order(rules.settings.order),
        say::first_of_equals(),
    ];
    parts.extend(limits.sum.as_ref().map(say::sum));
    parts.extend(
        limits.range.clone().map(|(low, high)| say::range(Interval { low, high }.typeset())),
    );
    if limits.allow_cuts() {
        parts.push(if rules.settings.cut == CutRule::Equal {
            report::cut_equal()
        } else {
            report::cut_strict()
        });
    }
    Text::join(parts, ", ")
}

fn plain(node: Node) -> Option<String> {
    Some(node.payoffs()?.typeset(None, ""))
}

/// What a node's tuple gives a player.
fn entry(node: Node, player: usize) -> Option<Score> {
    Some(node.payoffs()?.entries()[player].clone())
}

fn narrate(step: Step, naming: Naming) -> Option<Text> {
    let node = step.subject();
    Some(match step {
        Step::Expand(_) => narration::expands(
            node.seat().text().capitalized(),
            naming.title(node),
            amount::moves(node.breadth()),
        ),
        Step::Score(_) if naming.is_nameless(node) => narration::next_leaf(plain(node)?),
        Step::Score(_) => narration::leaf(naming.title(node), plain(node)?),
        Step::BackUp(child) => Text::join(
            [
                narration::passes(naming.subject(child), plain(child)?),
                back_up(child, node, naming)?,
            ],
            " ",
        ),
        Step::Cut(_) => cut(node, naming)?,
        Step::Finish(_) => match (node.bound()?, node.chosen()) {
            (Bound::Exact, Some(chosen)) => {
                say::finishes(naming.title(node), plain(node)?, node.seat(), naming.title(chosen))
            }
            (Bound::Exact, None) => say::averages(naming.title(node), plain(node)?),
            _ => say::finishes_cut(naming.title(node), plain(node)?),
        },
        Step::End(_) => super::alphabeta::narration::end(node, plain(node)?, naming),
        Step::Start(_) | Step::Repeat(_) | Step::Iteration(..) => return None,
    })
}

fn back_up(child: Node, parent: Node, naming: Naming) -> Option<Text> {
    let seat = parent.seat();
    let Some(player) = seat.player() else {
        return Some(narration::weighs(chance::odds_of(child)?, naming.title(parent)));
    };
    if child.bound()? == Bound::Lower {
        let theirs = entry(child, child.seat().player()?)?;
        return Some(say::too_little(
            seat,
            child.trace().rules().tuple_limits()?.most_for_another(&theirs)?,
        ));
    }
    let offer = entry(child, player)?;
    Some(match child.elder().and_then(|elder| entry(elder.best_so_far()?, player)) {
        None => say::first(seat, offer, naming.title(parent)),
        Some(old) if offer > old => say::improves(seat, offer, old, naming.title(parent)),
        Some(old) => say::keeps(seat, offer, old, naming.title(parent)),
    })
}

fn cut(node: Node, naming: Naming) -> Option<Text> {
    let seat = node.seat();
    let best = entry(node, node.seat().player()?)?;
    let rest = naming.skipped(node, MOST);
    if node.cut()? == Cut::Beta {
        return Some(say::cuts_at_most(seat, best, naming.title(node), rest));
    }
    let other = node.parent()?.seat();
    let left = node.trace().rules().tuple_limits()?.most_for_another(&best)?;
    let theirs = entry(node.elder()?.best_so_far()?, other.player()?)?;
    Some(say::cuts_shallow(seat, best, naming.title(node), other, left, theirs, rest))
}

/// The nodes at which the first of equals was taken, each with the other children.
fn ties(trace: &Trace) -> impl Iterator<Item = (Node<'_>, Vec<Node<'_>>)> {
    trace.nodes().map(|node| (node, node.rivals())).filter(|tie| !tie.1.is_empty())
}

fn add_ties(report: &mut Report, trace: &Trace) {
    let name = |node: Node| node.view().to_string();
    let told = ties(trace).filter_map(|(node, rivals)| {
        Some(say::tie(
            name(node),
            node.seat(),
            name(node.chosen()?),
            Text::list(rivals.into_iter().map(name)),
        ))
    });
    let told = Vec::from_iter(told);
    if !told.is_empty() {
        report.fact(say::ties(), say::ties_matter(phrases::some_of(told.into_iter(), MOST)));
    }
}

/// Puts a tuple as a list, with `value_text` beside one that doubles cannot hold.
fn put_value(object: Object, payoffs: Option<&Payoffs>) -> Object {
    let object = object.put(
        "value",
        payoffs.map(|payoffs| payoffs.entries().iter().map(number).collect::<Vec<_>>()),
    );
    match payoffs.filter(|payoffs| {
        payoffs.entries().iter().any(|entry| crate::show::exact_text(entry).is_some())
    }) {
        Some(payoffs) => object.put("value_text", payoffs.to_string()),
        None => object.without("value_text"),
    }
}
