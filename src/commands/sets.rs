//! A set of exercises: made from a plan, or made again from its record.

use super::search;
use crate::course::Ask;
use crate::error::Error;
use crate::exam::{Task, set_id};
use crate::input::Notation;
use crate::messages::marks as say;
use crate::present::Options;
use crate::present::worksheet::{Question, Set, drop_shared_answers};
use crate::request::{Plan, Planned, Record, Recorded, SearchOptions};
use crate::trace::Trace;
use crate::world::Context;

/// What a seed gains from one question to the next. Fresh seeds are below it, so two exams do not
/// share a tree.
const SEED_STEP: u64 = 1_000_000;

/// The task of an exercise, with a warning for each wanted part that it does not have.
pub(super) fn task(trace: Trace, wanted: &[Ask], context: &Context) -> Result<Task, Error> {
    let task = Task::new(trace, wanted)?;
    for part in wanted.iter().filter(|part| !task.asks(**part)) {
        context.note(say::not_asked(part.to_string()));
    }
    Ok(task)
}

/// The set of one variant of one question.
pub(super) fn of_task(task: Task, context: &Context) -> Result<Set, Error> {
    let (id, variants) = (set_id([&task])?, vec![vec![Question::new(task, context.options())?]]);
    Ok(Set { id, title: None, instructions: None, seed: None, variants, lang: context.lang() })
}

/// So many variants of a plan. `origin` names the plan's file.
pub(super) fn make(
    plan: &Plan,
    origin: &str,
    count: usize,
    seed: Option<u64>,
    context: &Context,
) -> Result<(Set, Record), Error> {
    let needs_seed = |planned: &Planned| {
        planned.options.generates()
            && (planned.line.is_none() || planned.options.generation.seed.is_none())
    };
    let seed = plan.questions.iter().any(needs_seed).then(|| context.seed_or_new(seed));
    let (mut variants, mut records): (Vec<Vec<_>>, Vec<Vec<_>>) =
        (0..count).map(|_| Default::default()).unzip();
    for (place, planned) in (0..).zip(&plan.questions) {
        let own_seed = seed.map(|seed| seed.wrapping_add(place * SEED_STEP));
        let made =
            variants_of(planned, count, own_seed, context).map_err(|error| match planned.line {
                Some(line) => error.inside(format!(
                    "{origin}, {}",
                    say::question_at(place + 1, line).get(context.lang())
                )),
                None => error,
            })?;
        for (variant, (question, recorded)) in made.into_iter().enumerate() {
            variants[variant].push(question);
            records[variant].push(recorded);
        }
    }
    let id = set_id(variants.iter().flatten().map(|question| &question.task))?;
    let record = Record { set: id.clone(), title: plan.title.clone(), variants: records };
    Ok((
        Set {
            id,
            title: plan.title.clone(),
            instructions: plan.instructions.clone(),
            seed,
            variants,
            lang: context.lang(),
        },
        record,
    ))
}

fn variants_of(
    planned: &Planned,
    count: usize,
    seed: Option<u64>,
    context: &Context,
) -> Result<Vec<(Question, Recorded)>, Error> {
    let mut given = planned.options.clone();
    given.check_picture(context)?;
    given.generation.seed = given.generation.seed.or(seed);
    let mut file_text = None;
    if let Some(path) = &given.search.problem.game.file {
        context.pin(path, file_text.insert(context.read(path)?));
    }
    let mut exercises = given.generation.exercises(&given.search, context)?;
    let (mut questions, mut all_flags) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let (flags, trace) = match &mut exercises {
            Some(exercises) => exercises.next(context)?,
            None => (given.search.clone(), search::record_or_pose(&given.search, context)?),
        };
        let command = flags.command(if trace.is_only_posed() { "when" } else { "search" });
        let options = Options { drawing: given.picture.drawing(), ..context.options() };
        let question = Question::new(task(trace, &given.ask, context)?, options)?;
        questions.push(Question {
            text: planned.text.clone(),
            points: planned.points,
            command,
            ..question
        });
        all_flags.push(flags.unlimited());
    }
    if exercises.is_some() && given.ask.is_empty() {
        drop_shared_answers(&mut questions);
    }
    let with_record = |(question, flags): (Question, SearchOptions)| {
        let is_generated_tree = exercises.is_some() && flags.problem.tree.is_some();
        let recorded = Recorded {
            flags,
            is_generated_tree,
            file_text: file_text.clone(),
            asked: question.task.asked.clone(),
            points: planned.points,
        };
        (question, recorded)
    };
    Ok(questions.into_iter().zip(all_flags).map(with_record).collect())
}

/// The set that a record is of.
pub(super) fn recall(record: &Record, context: &Context) -> Result<Set, Error> {
    let question = |recorded: &Recorded| {
        let mut flags = recorded.flags.clone();
        if let Some((path, text)) =
            flags.problem.game.file.as_ref().zip(recorded.file_text.as_ref())
        {
            context.pin(path, text);
        }
        if recorded.is_generated_tree {
            flags.problem.game.notation = Some(Notation::Brackets);
            if flags.problem.tree.as_ref().is_some_and(|tree| tree.contains(char::is_alphabetic)) {
                flags = flags.about_unknowns();
            }
        }
        let task = Task::new(search::record_or_pose(&flags, context)?, &recorded.asked)?;
        Ok(Question { points: recorded.points, ..Question::new(task, context.options())? })
    };
    let variants = record.variants.iter().map(|questions| questions.iter().map(question).collect());
    Ok(Set {
        id: record.set.clone(),
        title: record.title.clone(),
        instructions: None,
        seed: None,
        variants: variants.collect::<Result<_, Error>>()?,
        lang: context.lang(),
    })
}
