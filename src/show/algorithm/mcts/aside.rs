//! The table behind a selection, and the board behind a playout.

use super::{narration, rounded, short_name};
use crate::base::messages::{Lang, Localize, Text, monte_carlo as say, report};
use crate::game::Role;
use crate::search::trace::{Iterations, Node, Stage, Step};
use crate::show::aside::Aside;
use crate::show::{Column, Table};

/// The most children in a table. The one that is selected is always among them.
const MOST_ROWS: usize = 9;

pub(super) fn aside(step: Step, lang: Lang) -> Option<Aside> {
    let trials = step.subject().trace().trials()?;
    match step {
        Step::Iteration(node, trial, Stage::Select) if node.role() != Role::Chance => {
            Some(Aside::Table(scores(trials, node, trial, lang)))
        }
        Step::Iteration(node, trial, Stage::PlayOut | Stage::Update) => {
            playout(trials, node, trial, lang)
        }
        _ => None,
    }
}

fn scores(trials: &Iterations, node: Node, trial: usize, lang: Lang) -> Table {
    let selected = trials.selected_below(node, trial);
    let mut rows = Vec::new();
    for (place, child) in node.children().into_iter().enumerate() {
        let is_selected = Some(child) == selected;
        if place >= MOST_ROWS - 1 && node.breadth() > MOST_ROWS && !is_selected {
            continue;
        }
        let counts = trials.counts(child, trial);
        let ucb = trials.ucb(child, trial);
        let mut parts = [String::new(), String::new()];
        if counts.visits > 0 {
            let is_inverted = trials.grown.tree.is_inverted(child.index());
            let mean = if is_inverted { 1.0 - counts.mean() } else { counts.mean() };
            parts = [rounded(mean), rounded(ucb - mean)];
        }
        let name = short_name(child) + if is_selected { " *" } else { "" };
        let [mean, bonus] = parts;
        rows.push(vec![name, counts.typeset(), mean, bonus, rounded(ucb)]);
    }
    let mut columns = vec![Column::left(report::played().localize(lang))];
    let headings = [Text::plain("w/n"), say::mean_part(), say::bonus_part(), Text::plain("UCB")];
    columns.extend(headings.map(|heading| Column::right(heading.localize(lang))));
    Table { columns, rows }
}

fn playout(trials: &Iterations, node: Node, trial: usize, lang: Lang) -> Option<Aside> {
    let mut position = node.position();
    let mut cells = Vec::new();
    position.view().grid()?;
    for name in trials.grown.playouts.get(trial)? {
        let next =
            position.game().branches(false).into_iter().find(|branch| branch.name == *name)?;
        cells.push(next.position.view().new_mark(&position.view())?);
        position = next.position;
    }
    let result = say::playout_ends(narration::result(trials, node, trial)).localize(lang);
    Some(Aside::Playout { board: position.view().grid()?.clone(), cells, result })
}
