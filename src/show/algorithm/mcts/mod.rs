//! What is shown of a Monte Carlo search.

mod aside;
mod data;
mod looks;
pub(crate) mod narration;
mod result;

pub(crate) use data::put_counts;

use super::{Field, Frame, Presenter, alphabeta};
use crate::base::messages::{Lang, Localize, Text, amount, monte_carlo as say};
use crate::base::score::{Counts, tidied};
use crate::game::{Side, Tree};
use crate::search::trace::{Iterations, Node, Position, Replay, Stage, Step, Trace, path_name};
use crate::search::{Credit, Rules, Sampling, payoff_scale};
use crate::show::aside::Aside;
use crate::show::code::{Code, Does};
use crate::show::{Look, Naming, Object, Report, phrases};

pub(super) struct MonteCarlo;

impl Presenter for MonteCarlo {
    fn conventions(&self, position: &Position, rules: &Rules) -> Text {
        conventions(position, &rules.settings.sampling)
    }

    fn fields(&self) -> &'static [Field] {
        &[Field::Number, Field::State, Field::Move, Field::Parent, Field::Working, Field::Value]
    }

    fn heading(&self, trace: &Trace, field: Field) -> Text {
        match field {
            Field::Value => result::counts_heading(trace.rules().settings.sampling.credit),
            Field::Working => say::before(),
            _ => alphabeta::heading(field),
        }
    }

    fn result(&self, node: Node) -> Option<String> {
        Some(node.counts()?.typeset())
    }

    fn so_far(&self, node: Node, replay: &Replay, step: usize) -> String {
        let counts = node.trace().trials().map(|all| all.counts(node, replay.trials_done(step)));
        counts.map(Counts::typeset).unwrap_or_default()
    }

    /// The given counts, where they have changed.
    fn working(&self, node: Node, lang: Lang) -> Vec<String> {
        match node.trace().trials() {
            Some(all) if all.is_given && Some(all.counts(node, 0)) != node.counts() => {
                let before = all.counts(node, 0).typeset();
                vec![if all.is_new(node) { say::new_node().localize(lang) } else { before }]
            }
            _ => Vec::new(),
        }
    }

    fn narrate(&self, step: Step, naming: Naming) -> Text {
        narration::narrate(step, naming).unwrap_or_else(|| alphabeta::narrate(step, naming))
    }

    fn narrate_beside(&self, step: Step, naming: Naming) -> Text {
        narration::selection(step, naming).unwrap_or_else(|| self.narrate(step, naming))
    }

    fn aside(&self, step: Step, lang: Lang) -> Option<Aside> {
        aside::aside(step, lang)
    }

    fn code(&self, _: &Trace) -> Code {
        let at = |stage| [Does::Iteration(stage)];
        let mut code = Code::default();
        code.add("for _ in range(iterations):", &[Does::Start]);
        code.add("  node = root", &[]);
        code.add("  while has_all_children(node):", &[]);
        code.add("    node = max(children(node), key=ucb)", &at(Stage::Select));
        code.add("  if not is_over(node):", &[]);
        code.add("    node = add_child(node)", &at(Stage::Grow));
        code.add("  result = play_out(node)", &at(Stage::PlayOut));
        code.add("  while node:", &[]);
        code.add("    count(node, result)", &at(Stage::Update));
        code.add("    node = parent(node)", &[]);
        code.add("best = max(children(root), key=visits)", &[Does::End]);
        code
    }

    fn variables(&self, _: Node, _: &Replay, _: usize) -> Vec<String> {
        Vec::new()
    }

    fn narrate_key(&self, step: Step, naming: Naming) -> Text {
        match (step, step.subject().trace().trials()) {
            (Step::Iteration(node, number, _), Some(all)) => {
                narration::iteration(all, node, number, naming)
            }
            _ => self.narrate(step, naming),
        }
    }

    fn add_result(&self, report: &mut Report, trace: &Trace) {
        if let Some(all) = trace.trials() {
            result::add(report, trace, all);
        }
    }

    fn look(&self, node: Node, step: Option<usize>, frame: &Frame) -> Option<Look> {
        Some(looks::look(node.trace().trials()?, node, step, frame))
    }

    fn moments(&self, node: Node, replay: &Replay) -> Vec<usize> {
        node.trace().trials().map(|all| looks::moments(all, replay, node)).unwrap_or_default()
    }

    fn settings(&self, position: &Position, rules: &Rules) -> Object {
        data::settings(position, &rules.settings.sampling)
    }

    fn totals(&self, trace: &Trace) -> Object {
        data::totals(trace)
    }

    fn document(&self, trace: &Trace) -> Object {
        let iterations = trace.trials().map(|all| data::iterations(trace, all));
        self.totals(trace)
            .put("strategy", alphabeta::data::strategy(trace))
            .put("iterations", iterations)
    }

    fn node(&self, node: Node) -> Object {
        let object = alphabeta::data::place(node).put("status", node.status().to_string());
        put_counts(object, node.counts().unwrap_or_default())
    }

    fn row(&self, node: Node) -> Option<Object> {
        Some(self.node(node).put("path", path_name(&node.path())))
    }

    fn event(&self, event: Object, step: Step) -> Object {
        match (step, step.subject().trace().trials()) {
            (Step::Iteration(node, number, stage), Some(all)) => {
                data::event(event, all, node, number, stage)
            }
            _ => event,
        }
    }
}

fn conventions(position: &Position, sampling: &Sampling) -> Text {
    let mut parts =
        vec![say::algorithm(), say::explore(constant(sampling.explore)), credit(sampling.credit)];
    match position.in_tree().map(|parts| parts.0) {
        Some(tree) if tree.has_counts() => {
            let results = sampling
                .results
                .iter()
                .map(|&result| result_in_words(result, position, sampling.credit));
            parts.extend((results.len() > 0).then(|| say::results(phrases::some_of(results, 8))));
        }
        tree => {
            let scale = |tree: &Tree| {
                payoff_scale(tree, sampling.credit).ok()?.map(|[low, high]| say::scale(low, high))
            };
            parts.extend(tree.map_or_else(|| Some(say::half_win()), scale));
            parts.extend([amount::iterations(sampling.iterations), say::seed(sampling.seed)]);
        }
    }
    Text::join(parts, ", ")
}

pub(crate) fn credit(credit: Credit) -> Text {
    match credit {
        Credit::Mover => say::credit_mover(),
        Credit::Root => say::credit_root(),
        Credit::Single => say::credit_single(),
    }
}

fn constant(explore: f64) -> String {
    if explore == std::f64::consts::SQRT_2 {
        "√2".into()
    } else {
        ((explore * 1e6).round() / 1e6).to_string()
    }
}

/// To three places.
fn rounded(number: f64) -> String {
    if number.is_finite() { format!("{number:.3}").replace('-', "−") } else { "∞".into() }
}

pub(crate) fn mean(counts: Counts) -> String {
    if counts.visits == 0 { String::new() } else { rounded(counts.mean()) }
}

/// A playout's result, which is from the side of the mover at `root`.
pub(crate) fn result_in_words(result: f64, root: &Position, credit: Credit) -> Text {
    let player = phrases::player(root.role().side().unwrap_or(Side::Max), &root.view());
    match result {
        _ if credit == Credit::Single => Text::plain(tidied(result).to_string().replace('-', "−")),
        1.0 => say::win_for(player),
        0.0 => say::loss_for(player),
        0.5 => say::a_draw(),
        _ => say::share_for(rounded(result), player),
    }
}

/// A tree's node by its name, and a game's by its move.
fn short_name(node: Node) -> String {
    let played = node.move_name().filter(|_| !node.trace().is_explicit_tree());
    played.unwrap_or_else(|| node.view().to_string())
}

/// `60/79 + √2·√(ln 100 / 79)`, and what it comes to.
fn ucb_sum(trials: &Iterations, node: Node, trial: usize) -> (Text, String) {
    let counts = trials.counts(node, trial);
    let tree = &trials.grown.tree;
    let above = node.parent().map_or(0, |parent| trials.counts(parent, trial).visits);
    let mean =
        format!("{}{}", if tree.is_inverted(node.index()) { "1 − " } else { "" }, counts.typeset());
    let sum = format!("{mean} + {}·√(ln {above} / {})", constant(tree.explore), counts.visits);
    (
        if counts.visits == 0 { say::unvisited() } else { Text::plain(sum) },
        rounded(trials.ucb(node, trial)),
    )
}
