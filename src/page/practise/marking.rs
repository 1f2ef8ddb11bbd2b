//! The verdict on a blank picture that is filled in, or partly so.

use super::Exercise;
use super::work::{Work, path_of};
use crate::app::request;
use crate::base::error::{Error, ErrorKind};
use crate::base::messages::{Text, page};
use crate::course::answers::{Row, Typed, Written, read_path, read_tuple};
use crate::course::key::Labels;
use crate::course::{Answer, Diagnosis, Fault, Mistake, Subject, assess};
use crate::search::Order;
use crate::search::trace::{Item, Status, Trace};
use crate::show::Ask;
use crate::show::diagram::Diagram;

pub(super) enum Verdict<'a> {
    /// The node at this place has text that is no number.
    Unreadable(usize, Error),
    Wrong {
        first: Box<Mistake<'a>>,
        count: usize,
        diagnoses: Vec<Diagnosis>,
    },
    /// There is no mistake so far, and the node at this place is next.
    Unfinished(usize),
    NeedsStrategy,
    /// Right, with so many nodes whose α or β is left out.
    Right {
        without_limits: usize,
    },
}

/// What is written in the picture, as the cells of a form.
pub(super) fn written(exercise: &Exercise, diagram: &Diagram, work: &Work) -> Written {
    let mut written = Written::default();
    for item in diagram.outline.items() {
        let entry = work.entry(item);
        let is_given = item.is_leaf() && !exercise.asks_leaves();
        let row = Row {
            value: if is_given { String::new() } else { entry.value.trim().to_owned() },
            final_limits: [entry.alpha, entry.beta].map(|limit| limit.trim().to_owned()),
            pruned: if work.is_cut_off(item) { "x" } else { "" }.into(),
            ..Row::default()
        };
        written.sheet.rows.insert(item.path(), row);
    }
    let line: Vec<String> =
        strategy_line(diagram, work).iter().filter_map(Item::move_name).collect();
    if !line.is_empty() {
        written.lines.insert(Ask::Strategy.to_string(), line.join(", "));
    }
    written
}

/// Why an entry is no number or tuple, unless it is one or is empty.
pub(super) fn unreadable(trace: &Trace, text: &str) -> Option<Error> {
    let error = match trace.rules().tuple_limits() {
        Some(limits) => read_tuple(text, limits.players).err(),
        // In a sheet this would be a row of cells, but in a node it is no value.
        None if text.contains(';') => Some(Error::input(page::one_value(text.trim()))),
        None => Typed::read(text.trim()).err(),
    };
    error.filter(|_| !text.trim().is_empty())
}

/// The nodes that have something to write in them, each after its children. Those that the
/// student has cut off are left out, and no others: the order gives nothing away.
pub(super) fn to_fill<'a>(exercise: &Exercise, diagram: &'a Diagram, work: &Work) -> Vec<Item<'a>> {
    let rules = exercise.trace.rules();
    // A stack is not used for the leaves at the depth limit.
    let is_backwards = |item: Item| match rules.settings.order {
        Order::Stack => !rules.at_limit(item.ply() + 1),
        order => order == Order::Right,
    };
    let mut waiting = vec![diagram.outline.item(0)];
    let mut order = Vec::new();
    while let Some(item) = waiting.pop() {
        order.push(item);
        let mut children: Vec<_> =
            item.children().filter(|child| !work.entry(*child).is_cut).collect();
        if is_backwards(item) {
            children.reverse();
        }
        waiting.extend(children);
    }
    order.into_iter().rev().filter(|item| !item.is_leaf() || exercise.asks_leaves()).collect()
}

pub(super) fn verdict<'a>(
    exercise: &'a Exercise,
    diagram: &Diagram,
    work: &Work,
) -> Result<Verdict<'a>, Error> {
    let trace = &exercise.trace;
    let to_fill = to_fill(exercise, diagram, work);
    for item in &to_fill {
        let entry = work.entry(*item);
        if let Some(error) =
            [entry.value, entry.alpha, entry.beta].iter().find_map(|text| unreadable(trace, text))
        {
            return Ok(Verdict::Unreadable(item.place(), error));
        }
    }
    let line = strategy_line(diagram, work);
    let answer = Answer {
        written: Some(Written {
            sheet: written(exercise, diagram, work).sheet,
            ..Written::default()
        }),
        labels: Labels::AsInPicture,
        strategy: (!line.is_empty())
            .then(|| line.iter().copied().map(path_of).collect::<Vec<_>>().join(",")),
        ..Answer::default()
    };
    let (mut mistakes, diagnoses) = match assess(trace, &answer, &request::conventions()?) {
        Err(error) if error.kind() == ErrorKind::Input => return Ok(Verdict::Unreadable(0, error)),
        assessed => assessed?,
    };

    // What the student has not come to yet is no mistake.
    let is_empty = |item: Item| work.entry(item).value.trim().is_empty();
    let is_to_come = |mistake: &Mistake| {
        let item = mistake.path.as_ref().and_then(|path| diagram.outline.find(path));
        let is_untouched = |item: Item| {
            is_empty(item) && !work.is_cut_off(item) && item.parent().is_some_and(is_empty)
        };
        mistake.fault == Fault::Missing
            || (mistake.fault == Fault::Fate && item.is_some_and(is_untouched))
    };
    let is_below_repeat = |item: &Item| {
        let mut above = std::iter::successors(item.parent(), Item::parent);
        above.any(|above| above.node().is_some_and(|node| node.status() == Status::Repeat))
    };
    let next = to_fill.iter().find(|item| is_empty(**item) && !is_below_repeat(item));
    mistakes.retain(|mistake| next.is_none() || !is_to_come(mistake));
    let count = mistakes.len();
    if let Some(mut first) = mistakes.into_iter().next() {
        if first.subject == Subject::Strategy {
            first.given = Text::join(line.iter().filter_map(Item::move_name), ", ");
            first.expected = Text::plain(crate::show::phrases::printed_strategy(trace));
            first.path = line.last().map(Item::path);
        }
        return Ok(Verdict::Wrong { first: Box::new(first), count, diagnoses });
    }
    Ok(match next {
        Some(item) => Verdict::Unfinished(item.place()),
        None if line.is_empty() && exercise.asks_leaves() && trace.strategy().len() > 1 => {
            Verdict::NeedsStrategy
        }
        None => {
            let lacks_limit = |item: &&Item| {
                let entry = work.entry(**item);
                !item.is_leaf() && (entry.alpha.trim().is_empty() || entry.beta.trim().is_empty())
            };
            let asked =
                to_fill.iter().filter(|item| diagram.has_limits() && item.searched().is_some());
            Verdict::Right { without_limits: asked.filter(lacks_limit).count() }
        }
    })
}

/// The student's strategy, from below the root.
fn strategy_line<'a>(diagram: &'a Diagram, work: &Work) -> Vec<Item<'a>> {
    let last =
        work.strategy.as_deref().and_then(|path| diagram.outline.find(&read_path(path).ok()?));
    let mut line: Vec<_> =
        std::iter::successors(last, Item::parent).filter(|item| item.ply() > 0).collect();
    line.reverse();
    line
}
