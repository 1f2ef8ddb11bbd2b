//! Each step of a Monte Carlo search in words.

use super::{result_in_words, short_name, ucb_sum};
use crate::base::messages::{Text, monte_carlo as say};
use crate::search::trace::{Iterations, Node, Stage, Step};
use crate::show::{Naming, phrases};

/// The most children, moves or changes that a sentence lists.
const MOST: usize = 12;

pub(super) fn narrate(step: Step, naming: Naming) -> Option<Text> {
    let trials = step.subject().trace().trials()?;
    let (node, trial, stage) = match step {
        Step::Iteration(node, trial, stage) => (node, trial, stage),
        Step::End(root) => return Some(end(trials, root)),
        _ => return None,
    };
    let (name, told) = match stage {
        Stage::Select => (say::selection(), select(trials, node, trial, naming)?),
        Stage::Grow if trials.is_given => {
            (say::expansion(), say::grows(naming.title(node.parent()?), naming.title(node)))
        }
        Stage::Grow => (
            say::expansion(),
            say::tries(naming.title(node.parent()?), short_name(node), naming.title(node)),
        ),
        Stage::PlayOut => (say::playout(), play_out(trials, node, trial, naming)),
        Stage::Update => (say::update(), update(trials, node, trial, naming)),
    };
    Some(say::stage(trial + 1, name, told))
}

/// A selection, without the sums that its table has.
pub(super) fn selection(step: Step, naming: Naming) -> Option<Text> {
    let Step::Iteration(node, trial, Stage::Select) = step else { return None };
    let trials = node.trace().trials().filter(|_| node.role().side().is_some())?;
    let picked = short_name(trials.selected_below(node, trial)?);
    Some(say::stage(trial + 1, say::selection(), say::picks(naming.title(node), picked)))
}

/// All of an iteration whose playout starts at this node.
pub(super) fn iteration(trials: &Iterations, node: Node, trial: usize, naming: Naming) -> Text {
    let told = [play_out(trials, node, trial, naming), update(trials, node, trial, naming)];
    Text::join([say::iteration(trial + 1), Text::join(told, " ")], ". ")
}

fn select(trials: &Iterations, node: Node, trial: usize, naming: Naming) -> Option<Text> {
    if node.role() == crate::game::Role::Chance {
        let picked = short_name(trials.selected_below(node, trial)?);
        return Some(crate::base::messages::own_games::chance_picks(naming.title(node), picked));
    }
    let score = |child: Node| {
        let (sum, score) = ucb_sum(trials, child, trial);
        // A slide has no room for many sums.
        if naming == Naming::AsDrawn && node.breadth() > 3 {
            return Text::plain(format!("{}:\u{a0}{score}", short_name(child)));
        }
        Text::join(
            [Text::plain(short_name(child) + ":"), sum, Text::plain(format!("= {score}"))],
            " ",
        )
    };
    let children = node.children();
    let more = (children.len() > MOST).then(|| Text::plain("…"));
    let scores = Text::join(children.into_iter().take(MOST).map(score).chain(more), "; ");
    Some(say::selects(naming.title(node), scores, short_name(trials.selected_below(node, trial)?)))
}

/// An iteration's result.
pub(crate) fn result(trials: &Iterations, node: Node, trial: usize) -> Text {
    let result = trials.list()[trial].result.unwrap_or_default();
    result_in_words(result, &node.trace().root().position(), trials.grown.tree.credit)
}

fn play_out(trials: &Iterations, node: Node, trial: usize, naming: Naming) -> Text {
    match trials.grown.playouts.get(trial).filter(|moves| !moves.is_empty()) {
        Some(moves) => say::plays_out(
            naming.title(node),
            phrases::some_of(moves.iter(), 4 * MOST),
            result(trials, node, trial),
        ),
        None => say::ends_in(naming.title(node), result(trials, node, trial)),
    }
}

fn update(trials: &Iterations, node: Node, trial: usize, naming: Naming) -> Text {
    let change = |node: Node| {
        let [before, after] = [trial, trial + 1].map(|done| trials.counts(node, done).typeset());
        let is_short = naming == Naming::AsDrawn && node.ply() > 0;
        let name = if is_short { Text::plain(short_name(node)) } else { naming.title(node) };
        Text::join([name, Text::plain(format!("{before}→{after}"))], ": ")
    };
    let more = (node.ply() >= MOST).then(|| Text::plain("…"));
    say::counts_change(Text::join(node.lineage().take(MOST).map(change).chain(more), "; "))
}

/// `A → B → F`.
pub(super) fn path(line: &[Node]) -> Text {
    Text::join(line.iter().copied().map(short_name), " → ")
}

fn end(trials: &Iterations, root: Node) -> Text {
    let trace = root.trace();
    match (trials.list().last(), trials.best(trace)) {
        (Some(last), _) if last.result.is_none() => {
            say::end_selection(path(&trace.line_to(last.selected)))
        }
        (_, Some(best)) => say::end(short_name(best), trials.counts(best, usize::MAX).typeset()),
        (_, None) => say::end_without_move(),
    }
}
