//! A practice session's questions in words, and its score.

use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, Text, amount, exercise as say, marks, monte_carlo, payoffs};
use crate::course::{Kind, Question, key_to};
use crate::game::{Role, Side};
use crate::search::trace::{Node, Step, Trace};
use crate::show::algorithm::{mcts, narrate};
use crate::show::{Ask, Column, Object, Report, Table, phrases};

pub(crate) fn wording(question: &Question) -> Text {
    let node = question.step.subject();
    match (question.kind, question.step) {
        (Kind::Select, Step::Iteration(_, trial, _)) => {
            monte_carlo::ask_select(monte_carlo::iteration(trial + 1), node.title())
        }
        (_, Step::Iteration(_, trial, _)) => {
            let result = Text::join(
                node.trace().trials().map(|all| mcts::narration::result(all, node, trial)),
                "",
            );
            monte_carlo::ask_counts(monte_carlo::iteration(trial + 1), result, node.title())
        }
        (Kind::Score | Kind::Select | Kind::Range, _) => say::ask_score(node.title()),
        (Kind::Value, _) => say::ask_value(node.title(), node.seat()),
        (Kind::Window, _) => say::ask_window(node.title()),
        (Kind::Strategy, _) => say::ask_strategy(),
        (Kind::Successors, _) => marks::ask_successors(node.title()),
        (Kind::Move, _) => say::what_move(),
        (Kind::Cut | Kind::Limit, step) => {
            let child = if let Step::BackUp(child) = step {
                child
            } else {
                node.searched_children().pop().unwrap_or(node)
            };
            let tuple = child.payoffs().map(|payoffs| payoffs.typeset(None, ""));
            let value =
                tuple.or_else(|| Some(phrases::value(child)?.value.typeset())).unwrap_or_default();
            if question.kind == Kind::Cut {
                return say::ask_cut(child.title(), value, node.title());
            }
            let is_alpha =
                node.role().side().is_some_and(|side| node.viewpoint().side(side) == Side::Max);
            say::ask_limit(child.title(), value, if is_alpha { 'α' } else { 'β' }, node.title())
        }
    }
}

pub(crate) fn hint(question: &Question) -> Text {
    let node = question.step.subject();
    if let Some(all) = node.trace().trials().filter(|_| question.kind == Kind::Value) {
        return monte_carlo::hint_counts(mcts::credit(all.grown.tree.credit));
    }
    match question.kind {
        Kind::Select | Kind::Range => monte_carlo::hint_select(),
        Kind::Value if node.payoffs().is_some() => payoffs::hint_value(),
        Kind::Cut if node.payoffs().is_some() => payoffs::hint_cut(),
        Kind::Score if node.position().game().outcome().is_some() => say::hint_ended(),
        Kind::Score => say::hint_score(),
        Kind::Value if node.trace().rules().settings.algorithm.is_negamax() => say::hint_negamax(),
        Kind::Value => say::hint_value(),
        Kind::Window if node.parent().is_some_and(|parent| parent.role() == Role::Chance) => {
            let rules = node.trace().rules();
            match rules.across_chance {
                None => say::hint_window_open(),
                Some(_) if rules.narrows_chance() => say::hint_window_range(),
                Some(_) => say::hint_window_last(),
            }
        }
        Kind::Window => say::hint_window(),
        Kind::Cut => say::hint_cut(),
        Kind::Limit if node.trace().rules().settings.algorithm.is_negamax() => {
            say::hint_negated_limit()
        }
        Kind::Limit => say::hint_limit(),
        Kind::Strategy => say::hint_strategy(),
        Kind::Successors => marks::hint_successors(),
        Kind::Move => marks::hint_move(),
    }
}

/// The right answer, and why.
pub(crate) fn solution(question: &Question) -> Text {
    let right = || Text::join(question.expected().map(|expected| expected.text()), "");
    let told = narrate(question.step);
    let node = question.step.subject();
    if let (Step::Iteration(_, trial, _), Some(trials)) = (question.step, node.trace().trials()) {
        return match trials.selected_below(node, trial).filter(|_| question.kind == Kind::Select) {
            Some(child) => say::answer_is(child.view().to_string(), told),
            None => say::answer_is(trials.counts(node, trial + 1).typeset(), hint(question)),
        };
    }
    if let Some(payoffs) = node.payoffs().filter(|_| question.kind == Kind::Value) {
        return say::answer_is(payoffs.typeset(None, ""), told);
    }
    match (question.kind, question.step) {
        (Kind::Cut, Step::Cut(_)) => say::answer_is(say::cut_word(), told),
        // The step's own words would give away α or β, which may be asked next.
        (Kind::Cut, _) if node.payoffs().is_none() && node.role().side().is_some() => {
            say::answer_is(say::go_word(), say::go_on(say::hint_cut()))
        }
        (Kind::Cut, _) => say::answer_is(say::go_word(), say::go_on(told)),
        (Kind::Strategy, step) => say::answer_is(
            Text::join(step.subject().trace().strategy().iter().map(Node::id), ","),
            told,
        ),
        (Kind::Successors, _) => {
            let kept = node
                .position()
                .game()
                .branches(true)
                .into_iter()
                .filter(|branch| branch.image_of.is_none());
            say::answer_is(
                Text::join(kept.map(|branch| branch.name), ", "),
                marks::hint_successors(),
            )
        }
        (Kind::Move, _) => say::answer_is(key_to(node.trace(), Ask::Move), marks::hint_move()),
        (Kind::Window, _) => say::answer_is(right(), say::hint_window()),
        _ => say::answer_is(right(), told),
    }
}

/// `results` has each question that was answered, and the try at which it was right, if any.
pub(crate) fn describe(
    trace: &Trace,
    results: &[(Kind, Option<u8>)],
    left: usize,
    lang: Lang,
) -> (Report, Object) {
    let mut report = Report::new(lang);
    let count = |kind: Kind, at: Option<u8>| {
        results.iter().filter(|result| result.0 == kind && (at.is_none() || result.1 == at)).count()
    };
    let tallies = Kind::ALL
        .iter()
        .map(|&kind| (kind, [None, Some(1), Some(2)].map(|at| count(kind, at))))
        .filter(|tally| tally.1[0] > 0);
    let name = |kind| match kind {
        Kind::Score => say::kind_score(),
        Kind::Value => say::kind_value(),
        Kind::Window => say::kind_window(),
        Kind::Cut => say::kind_cut(),
        Kind::Limit => say::kind_limit(),
        Kind::Strategy => say::kind_strategy(),
        Kind::Select => monte_carlo::kind_select(),
        Kind::Successors | Kind::Move => Kind::part(kind).heading(),
        Kind::Range => crate::base::messages::unknowns::kind_range(),
    };
    let numbers = [say::asked(), say::first_try(), say::after_hint()]
        .map(|heading| Column::right(report.say(heading)));
    let columns =
        std::iter::once(Column::left(report.say(say::question()))).chain(numbers).collect();
    let rows = tallies.clone().map(|(kind, counts)| {
        std::iter::once(report.say(name(kind)))
            .chain(counts.map(|count| count.to_string()))
            .collect()
    });
    report.table(Table { columns, rows: rows.collect() });
    let right = results.iter().filter(|result| result.1 == Some(1)).count();
    report.paragraph(say::total(right, results.len()));
    if left > 0 {
        report.paragraph(say::stopped_early(amount::questions(left)));
    }
    let kinds = tallies.map(|(kind, [asked, right, hinted])| {
        Object::default()
            .put("kind", kind.keyword())
            .put("asked", asked)
            .put("right", right)
            .put("after_hint", hinted)
    });
    let document = Object::document(
        trace.rules().presenter().settings(&trace.root().position(), trace.rules()),
    )
    .put("asked", results.len())
    .put("right", right);
    (report, document.put("unanswered", left).put("results", kinds.collect::<Vec<_>>()))
}
