//! `plytree mark`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::student_files::{BATCH, FEEDBACK, StudentFile, collect, note_doubles};
use super::{Exit, practice, recording, sets};
use crate::app::request::{self, Command, Group, Record, Request};
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::messages::{Text, marks as say, own};
use crate::base::parallel;
use crate::course::Convention;
use crate::course::exam::report::{self, HandedIn};
use crate::course::exam::{Marker, Points, Rulings, Setting, Submission, Task};
use crate::course::worksheet::{Set, write};
use crate::show::Ask;
use crate::show::render::Format;

/// So many doubts about one answer are told, which is enough to have it looked at.
const MOST_WARNINGS: usize = 3;
/// A feedback file's name starts with at most so many bytes of the student's.
const LONGEST_STEM: usize = 120;

pub(super) fn run(args: &request::Mark, format: Format, context: &Context) -> Result<Exit, Error> {
    let weights = args
        .points
        .as_deref()
        .map(Points::read)
        .transpose()
        .map_err(|error| error.within("--points"))?;
    let accepted = args
        .accept
        .iter()
        .map(|text| request::accepted(text).map_err(|error| error.within("--accept")));
    let accepted = accepted.collect::<Result<Vec<_>, _>>()?;
    let submissions = collect(&args.files, context)?;
    let forms = || submissions.iter().filter_map(|submission| submission.form.as_ref().ok());
    let record = args.set.as_ref().map(|path| match context.world.entry(path) {
        Entry::File => path.clone(),
        _ => path.join(Record::FILE),
    });
    let set = match &record {
        Some(path) if path.extension().is_some_and(|end| end == "html" || end == "htm") => {
            homework_set(path, context).map_err(|error| error.inside(path.display()))?
        }
        Some(path) => recorded_set(args, path, context)?,
        None => single_set(args, forms().any(|form| form.identity.is_some()), context)?,
    };
    let own_marks = record.map(|path| path.with_file_name(Rulings::FILE)).unwrap_or_default();
    let in_own_marks = |error: Error| error.inside(own_marks.display());
    let rulings = match context.world.entry(&own_marks) {
        Entry::File => {
            Rulings::read(&context.read(&own_marks)?, context.lang()).map_err(in_own_marks)?
        }
        _ => Rulings::default(),
    };
    if submissions.is_empty() && rulings.is_empty() {
        return Err(Error::input(say::no_files()));
    }
    let marker = marker(&set, weights.unwrap_or_default(), &accepted)?;
    let mut class = context.with_progress(|| {
        parallel::map(submissions.iter(), |StudentFile { name, form, .. }| {
            (name.clone(), form.as_ref().map_err(Error::clone).and_then(|form| marker.mark(form)))
        })
    });
    if let Some(error) =
        class.iter().filter_map(|(_, script)| script.as_ref().err()).find(|error| error.is_stop())
    {
        return Err(error.clone());
    }
    let files: Vec<_> = class
        .iter()
        .filter_map(|(file, script)| Some((file.as_str(), script.as_ref().ok()?.form)))
        .collect();
    let mut searched = Vec::new();
    for (number, problem) in (1..).zip(&set.variants[0]) {
        if problem.tree().is_some() {
            searched.push(number);
        }
    }
    let absent = rulings.absent(&files, &searched, context.lang()).map_err(in_own_marks)?;
    for form in &absent {
        context.note(say::only_rulings(&form.name));
        class.push((String::new(), Ok(marker.without_answers(form))));
    }
    let mut scripts: Vec<_> = class
        .iter_mut()
        .filter_map(|(file, script)| Some((file.as_str(), script.as_mut().ok()?)))
        .collect();
    rulings.apply(&mut scripts, context.lang()).map_err(in_own_marks)?;
    note_warnings(&class, &own_marks, context);
    note_doubles(&submissions, context);

    let mut exit = Exit::Done;
    if let Some(folder) = &args.feedback {
        exit = write_feedback(&set, &submissions, &class, folder, args, context)?;
    }
    let document = report::document(&set, &class, format.is_rows());
    context.report(format, report::report(&set, &class), document, "results")?;
    for (file, script) in &class {
        let Err(error) = script else { continue };
        exit = Exit::Refused;
        if context.output.is_some() {
            context.warn_of(file, error);
        }
    }
    Ok(exit)
}

fn recorded_set(args: &request::Mark, path: &Path, context: &Context) -> Result<Set, Error> {
    let flags = args.search.unlimited().given().into_iter().map(|(option, _)| option.label());
    let own = [("--ask", !args.ask.is_empty()), ("--integers", args.integers)];
    if let Some(flag) =
        flags.chain(own.iter().filter(|flag| flag.1).map(|flag| flag.0.into())).next()
    {
        return Err(Error::input(say::set_or_flags(flag)));
    }
    let record = context
        .read(path)
        .and_then(|text| Record::read(&text).map_err(|error| error.within(path.display())));
    let record = record.map_err(|error| error.hint(say::record_hint()))?;
    // Feedback goes to the students, so it is worded as their papers were.
    let has_own_messages = own::source().is_some();
    let lang = match record.lang {
        Some(lang) if context.asked_lang.is_none() && !has_own_messages => lang,
        _ => context.lang(),
    };
    if !has_own_messages && let Some(messages) = &record.messages {
        context.use_messages_in(messages, lang).map_err(|error| error.inside(path.display()))?;
    }
    sets::recall(&record, args.allow_exec, lang, context)
        .map_err(|error| error.inside(path.display()))
}

/// The exercise of a page that was saved as homework.
fn homework_set(path: &Path, context: &Context) -> Result<Set, Error> {
    let page = context.read(path)?;
    let link = page
        .split_once("<meta name=\"plytree-start\" content=\"")
        .and_then(|(_, rest)| rest.split_once('"'));
    let request = link.map(|(link, _)| Request::from_link(&link.replace("&amp;", "&")));
    let Some(Ok(Request { command: Command::Practice(args), .. })) = request else {
        return Err(Error::input(say::not_homework()));
    };
    args.search.refuse_programs(false)?;
    sets::of_task(Task::of_homework(practice::exercise(&args, context)?.1)?, context)
}

fn single_set(args: &request::Mark, has_forms: bool, context: &Context) -> Result<Set, Error> {
    if args.search.given().is_empty() {
        return Err(Error::input(say::needs_exercise()));
    }
    let mut task = sets::task(
        recording::record_or_pose(&args.search, context)?,
        &args.ask,
        args.integers,
        context,
    )?;
    task.asked.retain(|part| has_forms || part.is_on_plain_sheet());
    sets::of_task(task, context)
}

fn marker<'a>(set: &'a Set, weights: Points, accepted: &[Convention]) -> Result<Marker<'a>, Error> {
    let mut variants = Vec::new();
    for questions in &set.variants {
        let mut settings = Vec::new();
        for problem in questions {
            let Some(question) = problem.tree() else {
                settings.push(Setting {
                    task: None,
                    points: problem.points(),
                    accepted: Vec::new(),
                });
                continue;
            };
            let task = &question.task;
            if weights.total(&task.asked) == 0.0 {
                return Err(Error::input(say::no_points()).within("--points"));
            }
            let others = accepted.iter().filter(|_| task.trace.rules().prunes());
            let accepted = others
                .map(|other| Ok((other.flag.clone(), task.under(other)?)))
                .collect::<Result<_, Error>>();
            settings.push(Setting {
                task: Some(task),
                points: question.points,
                accepted: accepted.map_err(|error| error.within("--accept"))?,
            });
        }
        variants.push(settings);
    }
    Ok(Marker { set: &set.id, variants, weights, conventions: request::conventions()? })
}

/// Tells of what a teacher should look at before trusting the table.
fn note_warnings(class: &[HandedIn], own_marks: &Path, context: &Context) {
    let mut unmarked = BTreeMap::<usize, usize>::new();
    for (file, script) in class {
        let Ok(script) = script else { continue };
        for (number, marks) in script.marks() {
            if !marks.warnings.is_empty() && script.questions[number - 1].ruling.is_none() {
                let some = Text::join(marks.warnings.iter().take(MOST_WARNINGS), "; ");
                context.note(say::look_at(file, number, some));
            }
            if script.form.identity.is_none()
                && marks.task.asked.iter().any(|part: &Ask| !marks.has(*part))
            {
                context.note(say::plain_sheets());
            }
        }
        for (number, _) in (1..).zip(&script.questions).filter(|pair| pair.1.earned().is_none()) {
            *unmarked.entry(number).or_default() += 1;
        }
    }
    for (number, students) in unmarked {
        context.note(say::awaits_marks(number, students, own_marks.display().to_string()));
    }
}

/// One student's feedback that cannot be written stops no other's.
fn write_feedback(
    set: &Set,
    submissions: &[StudentFile],
    class: &[HandedIn],
    folder: &Path,
    args: &request::Mark,
    context: &Context,
) -> Result<Exit, Error> {
    let mut jobs: Vec<(PathBuf, &str, &Submission)> = Vec::new();
    for (submission, (file, script)) in submissions.iter().zip(class) {
        let Ok(script) = script else { continue };
        let stem =
            submission.short_path.with_extension("").to_string_lossy().replace(['/', '\\'], "-");
        let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].to_owned();
        let names = (1..).map(
            |number: usize| if number == 1 { stem.clone() } else { format!("{stem}-{number}") },
        );
        let free = names
            .map(|name| folder.join(name + FEEDBACK))
            .find(|path| jobs.iter().all(|job| job.0 != *path));
        jobs.extend(free.map(|path| (path, file.as_str(), script)));
    }
    context.open_folder(folder)?;
    let mut failures = 0;
    for batch in jobs.chunks(BATCH) {
        let document = |(_, file, script): &(PathBuf, &str, &'_ Submission)| {
            let student = Some(report::short_name(script)).filter(|student| !student.is_empty());
            let document = set.feedback(
                script,
                &student.unwrap_or_else(|| crate::base::messages::printable(file)),
            )?;
            Ok::<_, Error>(
                write::files(&[document], Format::Pdf, args.paper.unwrap_or_default())?.concat(),
            )
        };
        for ((path, file, _), bytes) in
            batch.iter().zip(context.with_progress(|| parallel::map(batch.iter(), document)))
        {
            match bytes
                .and_then(|bytes| context.write_to(Some(path), |out| Ok(out.write_all(&bytes)?)))
            {
                Ok(()) => {}
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => {
                    context.warn_of(file, &error);
                    failures += 1;
                }
            }
        }
    }
    context.tell(say::wrote_feedback(jobs.len() - failures, folder.display().to_string()));
    Ok(if failures == 0 { Exit::Done } else { Exit::Refused })
}
