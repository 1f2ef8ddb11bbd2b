//! A small tree on which a search fails: what should happen, what it did, and where those part.

use super::case::Case;
use super::conventions::{Direction, arranged};
use super::judge::{Failure, Judge};
use super::model;
use super::naming::Likeness;
use super::subject::{Played, Run};
use super::trees::Task;
use crate::base::error::Error;
use crate::base::messages::{Text, debugging as say};
use crate::game::Tree;
use crate::search::trace::{Position, Step, Trace};
use crate::search::{Algorithm, CutRule, Order, Returns, RootWindow, Settings};
use crate::show::algorithm::narrate;

pub(crate) struct Example {
    pub(crate) tree: String,
    pub(super) depth: Option<usize>,
    pub(super) expected: Answer,
    /// `None` if the search crashed.
    pub(super) got: Option<Answer>,
    pub(crate) parting: Option<Text>,
    /// The right search.
    pub(crate) settings: Settings,
    pub(crate) position: Position,
}

pub(super) struct Answer {
    pub(super) value: Option<f64>,
    /// Every best move; or the one that was returned.
    pub(super) moves: Vec<Text>,
    pub(super) leaves: Vec<String>,
}

/// A tree with the names that plytree gives its nodes.
struct Named<'a> {
    case: &'a Case,
    root: &'a Position,
}

impl Named<'_> {
    fn name(&self, id: usize) -> String {
        let mut position = self.root.clone();
        for place in self.case.root.path_to(id).unwrap_or_default() {
            position = position.game().branches(false).swap_remove(place).position;
        }
        position.view().to_string()
    }
}

/// A number as the student's own language would print it, without a float's noise.
pub(super) fn shown(value: f64) -> String {
    let rounded = if value.abs() < 1e9 { (value * 1e6).round() / 1e6 } else { value };
    (rounded + 0.0).to_string()
}

impl Example {
    pub(super) fn new(
        run: &Run,
        judge: &Judge,
        failure: Failure,
        likeness: Option<&Likeness>,
    ) -> Result<Example, Error> {
        let case = &run.case;
        let tree = case.brackets();
        let position = Position::of_tree(tree.parse::<Tree>()?);
        let settings = settings(case, judge);
        let trace = position.search(&settings)?;
        let named = Named { case, root: &position };
        let name = |&id: &usize| named.name(id);

        let value =
            if case.window.is_some() { trace.summary().value.to_f64() } else { case.value() };
        let expected = Answer {
            value: judge.gives_value.then(|| judge.viewed(value, case.mover())),
            moves: case
                .best_moves()
                .iter()
                .filter(|_| judge.gives_move)
                .map(name)
                .map(Text::plain)
                .collect(),
            leaves: trace.scored_leaves().iter().map(|leaf| leaf.view().to_string()).collect(),
        };
        let played = match run.played {
            Some(Played::To(id)) => Some(Text::plain(named.name(id))),
            Some(Played::Other) => Some(say::other_move()),
            None => judge.gives_move.then(say::no_move),
        };
        let got = Answer {
            value: run.value,
            moves: played.into_iter().collect(),
            leaves: run.scored.iter().map(name).collect(),
        };
        let parting = match failure {
            Failure::Crash => None,
            Failure::MissedCut => judge.needless_leaf(run).map(|id| missed_cut(&named, id, &trace)),
            Failure::Convention => {
                Some(other_leaf(&expected, &got).unwrap_or_else(say::other_return))
            }
            Failure::Answer => Some(wrong_answer(run, judge, &named, likeness, [&expected, &got])),
        };
        let depth = case.depth;
        Ok(Example {
            tree,
            depth,
            expected,
            got: run.crash.is_none().then_some(got),
            parting,
            settings,
            position,
        })
    }
}

fn settings(case: &Case, judge: &Judge) -> Settings {
    let required = judge.required;
    let mut settings = Settings::default();
    if judge.family.task == Task::AlphaBeta {
        settings.algorithm = Algorithm::AlphaBeta;
    }
    settings.depth = case.depth.map(|depth| depth as u32);
    if required.order.or(judge.direction) == Some(Direction::Right) {
        settings.order = Order::Right;
    }
    settings.cut = required.cut.unwrap_or(CutRule::Equal);
    settings.returns = required.returns.unwrap_or(Returns::Soft);
    settings.deep_cuts = required.deep_cuts.unwrap_or(true);
    if let Some((alpha, beta)) = case.window {
        settings.window = RootWindow::Between(i64::from(alpha).into(), i64::from(beta).into());
    }
    settings
}

fn missed_cut(named: &Named, leaf: usize, trace: &Trace) -> Text {
    let path = named.case.root.path_to(leaf).unwrap_or_default();
    let mut node = trace.root();
    for place in path {
        match node.searched_children().into_iter().find(|child| child.sibling() == place) {
            Some(child) => node = child,
            None => return say::missed_cut(named.name(leaf), narrate(Step::Cut(node))),
        }
    }
    say::needless_leaf(named.name(leaf))
}

/// The first leaf at which the two lists differ.
fn other_leaf(expected: &Answer, got: &Answer) -> Option<Text> {
    let same =
        expected.leaves.iter().zip(&got.leaves).take_while(|(one, other)| one == other).count();
    match (expected.leaves.get(same), got.leaves.get(same)) {
        (Some(right), _) if !got.leaves.contains(right) => Some(say::never_scores(right)),
        (Some(right), Some(own)) => Some(say::scores_other(own, right)),
        (None, Some(own)) => Some(say::needless_leaf(own)),
        _ => None,
    }
}

fn wrong_answer(
    run: &Run,
    judge: &Judge,
    named: &Named,
    likeness: Option<&Likeness>,
    [expected, got]: [&Answer; 2],
) -> Text {
    let case = &run.case;
    let frontier = case.frontier();
    if let Some(&id) = run.scored.iter().find(|&&id| frontier.iter().all(|end| end.id != id)) {
        let ply = case.root.path_to(id).unwrap_or_default().len();
        let is_below = case.depth.is_some_and(|depth| ply > depth);
        return if is_below {
            say::below_limit(named.name(id))
        } else {
            say::above_limit(named.name(id))
        };
    }
    if let Some(leaf) = expected.leaves.iter().find(|leaf| !got.leaves.contains(leaf))
        && judge.direction.is_some()
    {
        return say::never_scores(leaf);
    }
    if let Some(Likeness { fault: Some(fault), habits, .. }) = likeness {
        let arranged = arranged(run, judge.direction);
        let right = model::search(&arranged, *habits, None).returned;
        for (id, value) in model::search(&arranged, *habits, Some(*fault)).returned {
            if let Some((_, due)) = right.iter().find(|other| other.0 == id && other.1 != value) {
                return say::first_wrong_value(named.name(id), shown(value), shown(*due));
            }
        }
    }
    let worth = |id| {
        case.root.children.iter().find(|child| child.id == id).map(|child| case.worth(child, 1))
    };
    match run.played {
        Some(Played::To(id)) if worth(id) != Some(case.value()) => say::worse_move(
            named.name(id),
            shown(worth(id).unwrap_or_default()),
            shown(case.value()),
        ),
        _ => say::at_root(),
    }
}
