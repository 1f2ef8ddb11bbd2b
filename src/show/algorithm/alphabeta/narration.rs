//! Each step of a search in a sentence or two.

use super::{MOST, cuts, is_negated};
use crate::base::messages::{Localize, Text, amount, narration as say};
use crate::base::score::Score;
use crate::game::eval::Working;
use crate::game::{Side, View};
use crate::search::trace::{Node, Progress, Step};
use crate::search::{Bound, Order, Returns, Round};
use crate::show::{Naming, algorithm, chance, phrases};

/// The last step's sentence, given the root's value.
pub(in crate::show) fn end(root: Node, value: impl Localize, naming: Naming) -> Text {
    let trace = root.trace();
    let chosen = root.chosen().and_then(|child| naming.played(child));
    match (&trace.summary().best_move, naming) {
        (None, _) => say::end_without_move(value),
        (Some(best), Naming::Numbered) => {
            say::end(value, best, crate::show::phrases::printed_strategy(trace))
        }
        (Some(best), Naming::AsDrawn) => {
            say::end_briefly(value, chosen.unwrap_or_else(|| Text::plain(best)))
        }
    }
}

pub(in crate::show) fn narrate(step: Step, naming: Naming) -> Text {
    let trace = step.subject().trace();
    let mut sentences = match step {
        Step::Iteration(..) => Vec::new(),
        Step::Start(root) if naming == Naming::AsDrawn => {
            let heading = Text::join([phrases::heading(&root.position()), Text::plain(".")], "");
            [vec![heading], crate::show::rules::in_brief(trace)].concat()
        }
        Step::Start(root) => {
            let position = root.position();
            vec![say::start(
                phrases::heading(&position),
                algorithm::conventions(&position, trace.rules()),
            )]
        }
        Step::Expand(node) => expand(node, naming),
        Step::Score(node) => score(node, naming),
        Step::Repeat(node) => repeat(node, naming).into_iter().collect(),
        Step::BackUp(child) => back_up(child, naming).unwrap_or_default(),
        Step::Cut(node) => cuts::cut(node, naming).unwrap_or_default(),
        Step::Finish(node) => clamping(node)
            .into_iter()
            .chain(finish(node, naming))
            .chain(late_choice(node, naming))
            .collect(),
        Step::End(root) => vec![end(root, trace.summary().bounded(), naming)],
    };
    if matches!(step, Step::End(root) if is_negated(root)) {
        sentences.push(say::value_for_max());
    }
    match (step, trace.summary().rounds.as_slice()) {
        (Step::Start(_), [_]) => sentences.push(say::first_round()),
        (Step::Start(root), [.., before, now]) => sentences = next_round(root, before, now),
        (Step::End(_), [.., now]) => sentences.insert(0, say::round_over(now.depth)),
        _ => {}
    }
    if let Step::Expand(node) | Step::Score(node) | Step::Repeat(node) = step
        && let Some(played) = naming.played(node).filter(|_| {
            naming == Naming::Numbered
                && !node.generated_with_siblings()
                && !trace.is_explicit_tree()
        })
    {
        sentences.insert(0, say::generates(played, naming.title(node)));
    }
    Text::join(sentences, " ")
}

/// The start of a round of deepening, and what it takes from the last.
fn next_round(root: Node, before: &Round, now: &Round) -> Vec<Text> {
    let found =
        before.replies.iter().map(|(name, value)| format!("{name}\u{a0}({})", value.typeset()));
    let order = phrases::some_of(now.replies.iter().map(|reply| &reply.0), MOST);
    let ordering = if root.trace().rules().settings.order == Order::Previous {
        say::round_orders(before.depth, phrases::some_of(found, MOST), order)
    } else {
        say::round_keeps_order()
    };
    vec![say::next_round(now.depth), ordering]
}

fn expand(node: Node, naming: Naming) -> Vec<Text> {
    let children = node.children();
    let role = node.role().text().capitalized();
    let child = |child: &Node| match (child.view(), child.move_name()) {
        (View::Name(_), _) | (_, None) => naming.title(*child),
        (_, Some(played)) if naming == Naming::AsDrawn => {
            naming.played(*child).unwrap_or_else(|| Text::plain(played))
        }
        (_, Some(played)) => Text::join([child.title(), Text::plain(format!("({played})"))], " "),
    };
    let mut sentences = vec![match children.as_slice() {
        [only] if only.generated_with_siblings() => {
            say::expands_only(role, naming.title(node), child(only))
        }
        [first, ..] if first.generated_with_siblings() => say::expands_all(
            role,
            naming.title(node),
            phrases::some_of(children.iter().map(child), MOST),
        ),
        _ => say::expands(role, naming.title(node), amount::moves(node.breadth())),
    }];
    if node.trace().rules().settings.symmetry && naming == Naming::Numbered {
        let mut dropped = node.position().game().branches(true);
        dropped.retain(|branch| branch.image_of.is_some());
        let names = phrases::some_of(dropped.iter().map(|branch| &branch.name), MOST);
        let sentence =
            if matches!(node.view(), View::Heaps(_)) { say::drops_heaps } else { say::drops };
        if !dropped.is_empty() {
            sentences.push(sentence(names));
        }
    }
    if let Some([alpha, beta]) = phrases::limits(node, |_| true) {
        let sentence = if is_negated(node) { say::negated_window } else { say::window };
        sentences.push(sentence(&alpha[0], &beta[0]));
    }
    sentences
}

/// `x1 = 3 (a2–c2, b1–b3, c1–a3)` for each term.
pub(crate) fn terms(working: &Working, view: &View) -> Vec<String> {
    let columns = view.grid().map_or(1, |grid| grid.columns());
    let terms = working.terms.iter().map(|term| {
        let counted = phrases::counted(columns, term);
        let listed =
            (1..=MOST).contains(&counted.len()).then(|| format!(" ({})", counted.join(", ")));
        format!("{} = {}{}", term.name, term.value.typeset(), listed.unwrap_or_default())
    });
    terms.collect()
}

fn score(node: Node, naming: Naming) -> Vec<Text> {
    let position = node.position();
    let view = node.view();
    let value = node.value().unwrap_or(Score::ZERO);
    let sentence = match (position.game().outcome(), position.game().working()) {
        _ if position.extra().is_loop => say::loops(naming.subject(node), &value),
        _ if naming.is_nameless(node) => say::next_leaf(&value),
        (Some(outcome), _) => match phrases::ending(&outcome, &view) {
            Some(ending) => say::ended(naming.subject(node), ending, &value),
            None => say::leaf(naming.subject(node), &value),
        },
        (None, Some(working)) if naming == Naming::AsDrawn => {
            say::summed_briefly(naming.subject(node), &working.sum, &value)
        }
        (None, Some(working)) if !working.terms.is_empty() => say::summed(
            naming.subject(node),
            terms(&working, &view).join("; "),
            &working.sum,
            &value,
        ),
        (None, _) => say::estimated(naming.subject(node), &value),
    };
    [sentence].into_iter().chain(is_negated(node).then(|| say::for_mover(-value))).collect()
}

fn back_up(child: Node, naming: Naming) -> Option<Vec<Text>> {
    let parent = child.parent()?;
    let reply = phrases::value(child)?;
    let rules = parent.trace().rules();
    let shown = |score: &Score| phrases::shown(score, parent.role(), rules);
    let mut sentences = vec![if is_negated(child) == is_negated(parent) {
        say::passes(naming.subject(child), &reply.value)
    } else {
        say::flips(naming.subject(child), &reply.value, -&reply.value)
    }];
    match child.parent_progress()? {
        Progress::Between(interval) => {
            sentences.push(say::weighs(chance::odds_of(child)?, naming.title(parent)));
            let started_from_limit =
                rules.settings.returns != Returns::Soft && reply.bound != Bound::Exact;
            if started_from_limit {
                sentences.push(say::proved_counts());
            }
            let is_range = rules.narrows_chance() && interval.low != interval.high;
            if is_range {
                sentences.push(say::narrows(interval.typeset()));
            }
        }
        Progress::Best { value, limit } => {
            let role = parent.role();
            let side = parent.role().side()?;
            let before = match child.elder().and_then(|elder| elder.parent_progress()) {
                Some(Progress::Best { value, limit }) => Some((value, limit)),
                _ => None,
            };
            sentences.push(match &before {
                None if Some(&value) == child.value().as_ref() => {
                    say::first_value(role, naming.title(parent), shown(&value))
                }
                None => say::keeps_start(naming.title(parent), shown(&value)),
                Some((old, _)) if *old == value => {
                    say::keeps(role, naming.title(parent), shown(old))
                }
                Some((old, _)) => {
                    say::improves(role, naming.title(parent), shown(old), shown(&value))
                }
            });
            let entry = parent.window().map(|window| window.limit(side).clone());
            if let Some(old) = entry
                .map(|entry| before.map_or(entry, |before| before.1))
                .filter(|old| *old != limit)
            {
                let letter = if side == Side::Max || is_negated(parent) { 'α' } else { 'β' };
                sentences.push(say::limit_moves(letter, shown(&old), shown(&limit)));
            }
        }
    }
    Some(sentences)
}

/// Says so when a node returns the edge of its window instead of its best value.
fn clamping(node: Node) -> Option<Text> {
    let Progress::Best { value, .. } = node.searched_children().last()?.parent_progress()? else {
        return None;
    };
    (Some(&value) != node.value().as_ref())
        .then(|| say::clamps(phrases::shown(&value, node.role(), node.trace().rules())))
}

/// Says why an earlier child with the same value was not chosen.
fn late_choice(node: Node, naming: Naming) -> Option<Text> {
    let chosen = node.chosen().filter(|_| node.bound() == Some(Bound::Exact))?;
    let earlier = std::iter::successors(chosen.elder(), Node::elder)
        .find(|elder| elder.value() == chosen.value())?;
    Some(say::only_bound(naming.subject(earlier)))
}

fn finish(node: Node, naming: Naming) -> Option<Text> {
    let value = phrases::value(node)?;
    Some(match (value.bound, node.chosen()) {
        (Bound::Upper, _) => say::finishes_upper(naming.subject(node), value.value),
        (Bound::Lower, _) => say::finishes_lower(naming.subject(node), value.value),
        (Bound::Exact, Some(chosen)) => {
            say::finishes(naming.subject(node), value, node.role(), naming.title(chosen))
        }
        (Bound::Exact, None) => match chance::weighted_sum(node, MOST) {
            Some(sum) => say::averages(naming.subject(node), sum, value),
            None => say::returns(naming.subject(node), value),
        },
    })
}

fn repeat(node: Node, naming: Naming) -> Option<Text> {
    let value = phrases::value(node)?;
    // In a given tree, both are one node with one name.
    if node.trace().is_explicit_tree() {
        return Some(say::repeat_itself(naming.title(node), value));
    }
    Some(say::repeat(naming.subject(node), naming.title(node.same_as()?), value))
}
