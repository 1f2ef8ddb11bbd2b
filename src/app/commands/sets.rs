//! A set of exercises: made from a plan, or made again from its record.

use super::recording;
use crate::app::request::{Plan, Planned, Record, Recorded, RecordedTree, SearchOptions};
use crate::app::world::{Context, Server};
use crate::base::error::Error;
use crate::base::messages::{Count, Lang, marks as say, own, own_games};
use crate::course::exam::{Task, set_id};
use crate::course::worksheet::{Problem, Question, Set, drop_shared_answers, keep_common_parts};
use crate::input::Notation;
use crate::search::trace::Trace;
use crate::show::{Ask, Options};

/// What a seed gains from one question to the next. Fresh seeds are below it, so two exams do not
/// share a tree.
const SEED_STEP: u64 = 1_000_000;

/// The most states of one exercise that a record keeps.
const MOST_KEPT: usize = 20_000;

/// The task of an exercise, with a warning for each wanted part that it does not have.
pub(super) fn task(
    trace: Trace,
    wanted: &[Ask],
    is_whole: bool,
    context: &Context,
) -> Result<Task, Error> {
    if is_whole && !trace.is_only_posed() {
        return Err(Error::input(say::needs_unknown()));
    }
    let task = Task::new(trace, wanted, is_whole)?;
    for part in wanted.iter().filter(|part| !task.asks(**part)) {
        context.note(say::not_asked(part.to_string()));
    }
    Ok(task)
}

/// The set of one variant of one question.
pub(super) fn of_task(task: Task, context: &Context) -> Result<Set, Error> {
    let id = set_id([&task])?;
    let variants = vec![vec![Problem::Tree(Box::new(Question::new(task, context.options())?))]];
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
        planned.prose().is_none()
            && planned.options.generates()
            && (planned.line.is_none() || planned.options.generation.seed.is_none())
    };
    let seed = plan.questions.iter().any(needs_seed).then(|| context.seed_or_new(seed));
    context.record_replies();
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
    let id =
        set_id(variants.iter().flatten().filter_map(Problem::tree).map(|question| &question.task))?;
    keep_games(&records, context)?;
    let record = Record {
        set: id.clone(),
        title: plan.title.clone(),
        lang: Some(context.lang()),
        messages: own::source().map(String::from),
        variants: records,
        replies: Some(context.replies()),
    };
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

/// Asks a game in another process about every state of its exercises, pruned ones too, so that
/// the record can stand in for it.
fn keep_games(records: &[Vec<Recorded>], context: &Context) -> Result<(), Error> {
    context.record_games()?;
    for recorded in records.iter().flatten() {
        let Recorded::Tree(recorded) = recorded else { continue };
        if recorded.flags.problem.game.game.as_deref().and_then(Server::of).is_none() {
            continue;
        }
        let trace = recalled_task(recorded, context)?.trace;
        let mut waiting = vec![(trace.root().position(), 0)];
        for count in 1.. {
            let Some((position, ply)) = waiting.pop() else { break };
            if count > MOST_KEPT {
                return Err(Error::limit(own_games::too_big_to_keep(Count::from(MOST_KEPT))));
            }
            position.leaf_score(trace.rules(), ply)?;
            if !position.is_leaf(trace.rules(), ply) {
                let branches = position.game().branches(false);
                waiting.extend(branches.into_iter().map(|branch| (branch.position, ply + 1)));
            }
        }
    }
    Ok(())
}

fn variants_of(
    planned: &Planned,
    count: usize,
    seed: Option<u64>,
    context: &Context,
) -> Result<Vec<(Problem, Recorded)>, Error> {
    if let Some(text) = planned.prose() {
        let points = planned.points.unwrap_or(1.0);
        let pair = |_| {
            (
                Problem::Prose { text: text.into(), points },
                Recorded::Prose { text: text.into(), points },
            )
        };
        return Ok((0..count).map(pair).collect());
    }
    let mut given = planned.options.clone();
    given.check_picture(context)?;
    given.generation.seed = given.generation.seed.or(seed);
    let mut file_text = None;
    if let Some(path) = &given.search.problem.game.file {
        context.pin(path, file_text.insert(context.read(path)?));
    }
    let mut exercises = given.generation.exercises(&given.search, context)?;
    let mut questions = Vec::new();
    let mut all_flags = Vec::new();
    for _ in 0..count {
        let (flags, trace) = match &mut exercises {
            Some(exercises) => exercises.next(context)?,
            None => (given.search.clone(), recording::record_or_pose(&given.search, context)?),
        };
        let command = flags.command(if trace.is_only_posed() { "when" } else { "search" });
        let options = Options { drawing: given.picture.drawing(), ..context.options() };
        let question = Question::new(task(trace, &given.ask, given.integers, context)?, options)?;
        questions.push(Question {
            text: planned.text.clone(),
            points: planned.points,
            command,
            ..question
        });
        all_flags.push(flags.unlimited());
    }
    keep_common_parts(&mut questions)?;
    if exercises.is_some() && given.ask.is_empty() {
        drop_shared_answers(&mut questions);
    }
    let with_record = |(question, flags): (Question, SearchOptions)| {
        let task = &question.task;
        let recorded = RecordedTree {
            is_generated_tree: exercises.is_some() && flags.problem.tree.is_some(),
            flags: SearchOptions { method: flags.method.settled(&task.trace), ..flags },
            file_text: file_text.clone(),
            asked: task.asked.clone(),
            is_whole: task.is_whole,
            ranges: task.ranges.is_some().then(|| task.range_places(&task.asked)),
            points: planned.points,
            key: Some(task.key()?.listing()?),
        };
        Ok((Problem::Tree(Box::new(question)), Recorded::Tree(Box::new(recorded))))
    };
    questions.into_iter().zip(all_flags).map(with_record).collect()
}

/// The set that a record is of. Its searches are made again, for the explanations, and must give
/// the keys that the record holds.
pub(super) fn recall(
    record: &Record,
    allows_exec: bool,
    lang: Lang,
    context: &Context,
) -> Result<Set, Error> {
    if let Some(replies) = &record.replies {
        context.play_replies(replies.clone());
    }
    let mut variants = Vec::new();
    for (variant, questions) in (1usize..).zip(&record.variants) {
        let mut problems = Vec::new();
        for (number, recorded) in (1usize..).zip(questions) {
            let recorded = match recorded {
                Recorded::Tree(recorded) => recorded,
                Recorded::Prose { text, points } => {
                    problems.push(Problem::Prose { text: text.clone(), points: *points });
                    continue;
                }
            };
            recorded.flags.refuse_programs(allows_exec || record.replies.is_some())?;
            let task = recalled_task(recorded, context)?;
            if let Some(key) = &recorded.key
                && *key != task.key()?.listing()?
            {
                return Err(Error::input(say::bad_record(say::key_differs(variant, number))));
            }
            let options = Options { lang, ..context.options() };
            let question = Question { points: recorded.points, ..Question::new(task, options)? };
            problems.push(Problem::Tree(Box::new(question)));
        }
        variants.push(problems);
    }
    let (id, title) = (record.set.clone(), record.title.clone());
    Ok(Set { id, title, instructions: None, seed: None, variants, lang })
}

fn recalled_task(recorded: &RecordedTree, context: &Context) -> Result<Task, Error> {
    let mut flags = recorded.flags.clone();
    if let Some((path, text)) = flags.problem.game.file.as_ref().zip(recorded.file_text.as_ref()) {
        context.pin(path, text);
    }
    if recorded.is_generated_tree {
        flags.problem.game.notation = Some(Notation::Brackets);
        if flags.problem.tree.as_ref().is_some_and(|tree| tree.contains(char::is_alphabetic)) {
            flags = flags.about_unknowns();
        }
    }
    let trace = recording::record_or_pose(&flags, context)?;
    let mut task = Task::new(trace, &recorded.asked, recorded.is_whole)?;
    if let Some(places) = &recorded.ranges {
        task.keep_ranges(places);
    }
    Ok(task)
}
