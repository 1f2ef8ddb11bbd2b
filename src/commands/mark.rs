//! `plytree mark`.

use std::path::{Path, PathBuf};

use super::{Exit, search, sets, worksheet};
use crate::course::answers::Form;
use crate::course::{Ask, Convention};
use crate::error::Error;
use crate::exam::{Marker, Points, Script, Setting};
use crate::limits::MAX_FORM_BYTES;
use crate::messages::{Text, command, marks as say};
use crate::parallel;
use crate::present::reports::marks::{self, HandedIn};
use crate::present::worksheet::Set;
use crate::render::{self, Format};
use crate::request::{self, Group, Record};
use crate::world::{Context, Entry};

/// How far down a folder is searched. Moodle gives each student a folder of their own.
const MOST_LEVELS: usize = 4;
/// So many files are held at a time.
const BATCH: usize = 32;
/// So many doubts about one answer are told, which is enough to have it looked at.
const MOST_DOUBTS: usize = 3;
const FEEDBACK: &str = "-feedback.pdf";

/// A student's file, and what it holds.
struct Submission {
    path: PathBuf,
    /// Its path from the folder that was given.
    short_path: PathBuf,
    form: Result<Form, Error>,
}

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
    let set = match &args.set {
        Some(folder) => recorded_set(args, folder, context)?,
        None => single_set(args, forms().any(|form| form.identity.is_some()), context)?,
    };
    let marker = marker(&set, weights.unwrap_or_default(), &accepted)?;
    let class = context.with_progress(|| {
        parallel::map(submissions.iter(), |Submission { path, form, .. }| {
            (
                path.display().to_string(),
                form.as_ref().map_err(Error::clone).and_then(|form| marker.mark(form)),
            )
        })
    });
    if let Some(error) =
        class.iter().filter_map(|(_, script)| script.as_ref().err()).find(|error| error.is_stop())
    {
        return Err(error.clone());
    }
    note_doubts(&class, context);

    if let Some(folder) = &args.feedback {
        write_feedback(&set, &submissions, &class, folder, args, context)?;
    }
    let document = marks::document(&set, &class, format.is_rows());
    context.report(format, marks::report(&set, &class), document, "results")?;
    let mut exit = Exit::Done;
    for (file, script) in &class {
        let Err(error) = script else { continue };
        exit = Exit::Refused;
        if context.output.is_some() {
            context.warn_of(file, error);
        }
    }
    Ok(exit)
}

/// Every file that was named or is in a folder that was, in the order of their paths.
fn collect(named: &[PathBuf], context: &Context) -> Result<Vec<Submission>, Error> {
    let mut found = Vec::new();
    for path in named {
        match context.world.entry(path) {
            Entry::Other => search_folder(path, Path::new(""), &mut found, context),
            _ => found.push((path.clone(), path.file_name().unwrap_or_default().into())),
        }
    }
    found.sort();
    found.dedup_by(|one, other| one.0 == other.0);

    let (mut submissions, lang) = (Vec::new(), context.lang());
    for batch in found.chunks(BATCH) {
        let contents =
            Vec::from_iter(batch.iter().map(|(path, _)| context.bytes_of(path, MAX_FORM_BYTES)));
        let forms = parallel::map(contents.into_iter(), |bytes| Form::read(&bytes?, lang));
        for ((path, short_path), form) in batch.iter().cloned().zip(forms) {
            match context.output.as_ref().filter(|output| context.world.is_same_file(&path, output))
            {
                // These are the marks of an earlier run.
                Some(_) if form.is_err() && !named.contains(&path) => {}
                Some(output) => {
                    return Err(Error::input(command::output_is_input(
                        output.display().to_string(),
                    ))
                    .hint(command::other_output()));
                }
                None => submissions.push(Submission { path, short_path, form }),
            }
        }
    }
    if submissions.is_empty() {
        return Err(Error::input(say::no_files()));
    }
    Ok(submissions)
}

fn search_folder(top: &Path, below: &Path, found: &mut Vec<(PathBuf, PathBuf)>, context: &Context) {
    let folder = if below.as_os_str().is_empty() { top.into() } else { top.join(below) };
    // What is no folder either is listed with the reason that it cannot be read.
    let Ok(names) = context.world.open_folder(&folder) else {
        return found.push((folder, below.into()));
    };
    for name in names {
        let is_hidden = name.starts_with('.')
            || name.starts_with("~$")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str());
        if is_hidden
            || name == Record::FILE
            || name.ends_with(FEEDBACK)
            || worksheet::is_made_here(&name)
        {
            continue;
        }
        let short_path = below.join(name);
        match context.world.entry(&top.join(&short_path)) {
            Entry::Other if short_path.components().count() <= MOST_LEVELS => {
                search_folder(top, &short_path, found, context)
            }
            _ => found.push((top.join(&short_path), short_path)),
        }
    }
}

fn recorded_set(args: &request::Mark, folder: &Path, context: &Context) -> Result<Set, Error> {
    let flags = args.search.unlimited().given().into_iter().map(|(option, _)| option.label());
    if let Some(flag) = flags.chain((!args.ask.is_empty()).then(|| "--ask".into())).next() {
        return Err(Error::input(say::set_or_flags(flag)));
    }
    let is_record = context.world.entry(folder) == Entry::File;
    let path = if is_record { folder.into() } else { folder.join(Record::FILE) };
    let record = context
        .read(&path)
        .and_then(|text| Record::read(&text).map_err(|error| error.within(path.display())));
    sets::recall(&record.map_err(|error| error.hint(say::record_hint()))?, context)
        .map_err(|error| error.inside(path.display()))
}

fn single_set(args: &request::Mark, has_forms: bool, context: &Context) -> Result<Set, Error> {
    if args.search.given().is_empty() {
        return Err(Error::input(say::needs_exercise()));
    }
    let mut task = sets::task(search::record_or_pose(&args.search, context)?, &args.ask, context)?;
    task.asked.retain(|part| has_forms || part.is_on_plain_sheet());
    sets::of_task(task, context)
}

fn marker<'a>(set: &'a Set, weights: Points, accepted: &[Convention]) -> Result<Marker<'a>, Error> {
    let mut variants = Vec::new();
    for questions in &set.variants {
        let mut settings = Vec::new();
        for question in questions {
            let task = &question.task;
            if weights.total(&task.asked) == 0.0 {
                return Err(Error::input(say::no_points()).within("--points"));
            }
            let others = accepted.iter().filter(|_| task.trace.rules().prunes());
            let accepted = others
                .map(|other| Ok((other.flag.clone(), task.under(other)?)))
                .collect::<Result<_, Error>>();
            settings.push(Setting {
                task,
                points: question.points,
                accepted: accepted.map_err(|error| error.within("--accept"))?,
            });
        }
        variants.push(settings);
    }
    Ok(Marker { set: &set.id, variants, weights, conventions: request::conventions()? })
}

/// Tells of what a teacher should look at before trusting the table.
fn note_doubts(class: &[HandedIn], context: &Context) {
    let mut students = Vec::new();
    for (file, script) in class {
        let Ok(script) = script else { continue };
        for (number, marks) in (1..).zip(&script.marks) {
            if !marks.doubts.is_empty() {
                let some = Text::join(marks.doubts.iter().take(MOST_DOUBTS), "; ");
                context.note(say::look_at(file, number, some));
            }
        }
        let lacks = |part: &Ask| !script.marks[0].has(*part);
        if script.form.identity.is_none() && script.marks[0].task.asked.iter().any(lacks) {
            context.note(say::plain_sheets());
        }
        let student = script.form.student();
        if !student.is_empty() && students.contains(&student) {
            context.note(say::same_student(&student));
        }
        students.push(student);
    }
}

fn write_feedback(
    set: &Set,
    submissions: &[Submission],
    class: &[HandedIn],
    folder: &Path,
    args: &request::Mark,
    context: &Context,
) -> Result<(), Error> {
    let mut jobs: Vec<(PathBuf, &str, &Script)> = Vec::new();
    for (submission, (file, script)) in submissions.iter().zip(class) {
        let Ok(script) = script else { continue };
        let stem =
            submission.short_path.with_extension("").to_string_lossy().replace(['/', '\\'], "-");
        let names = (1..).map(
            |number: usize| if number == 1 { stem.clone() } else { format!("{stem}-{number}") },
        );
        let free = names
            .map(|name| folder.join(name + FEEDBACK))
            .find(|path| jobs.iter().all(|job| job.0 != *path));
        jobs.extend(free.map(|path| (path, file.as_str(), script)));
    }
    context.open_folder(folder)?;
    for batch in jobs.chunks(BATCH) {
        let document = |(_, file, script): &(PathBuf, &str, &'_ Script)| {
            let student = Some(script.form.student()).filter(|student| !student.is_empty());
            let document =
                set.feedback(script, &student.unwrap_or_else(|| crate::messages::printable(file)))?;
            Ok::<_, Error>(
                render::worksheet::files(&[document], Format::Pdf, args.paper.unwrap_or_default())?
                    .concat(),
            )
        };
        for ((path, ..), bytes) in
            batch.iter().zip(context.with_progress(|| parallel::map(batch.iter(), document)))
        {
            let bytes = bytes?;
            context.write_to(Some(path), |out| Ok(out.write_all(&bytes)?))?;
        }
    }
    context.tell(say::wrote_feedback(jobs.len(), folder.display().to_string()));
    Ok(())
}
