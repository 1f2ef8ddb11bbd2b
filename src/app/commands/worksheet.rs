//! `plytree worksheet`.

use std::path::{Path, PathBuf};

use super::{Exit, sets};
use crate::app::request::{self, Plan, Record};
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::limits::MAX_FORM_BYTES;
use crate::base::messages::{Text, amount, command as say, exercise, marks, own};
use crate::base::parallel;
use crate::course::exam::Rulings;
use crate::course::worksheet::{Problem, Set, write};
use crate::input::decode;
use crate::show::Object;
use crate::show::render::picture::warnings;
use crate::show::render::{Content, Format};

/// What many Moodle sites take in one upload, in bytes.
const MOODLE_UPLOAD: usize = 2_000_000;

/// Where the files of a set go.
struct Places {
    /// Each sheet and then its key; or the one file of all sheets and that of all keys; or a quiz.
    papers: Vec<PathBuf>,
    is_bound: bool,
    /// The folder of the forms and the record.
    folder: PathBuf,
    forms: Vec<PathBuf>,
}

impl Places {
    fn new(format: Format, count: usize, context: &Context) -> Places {
        let output = context.output.clone().unwrap_or("worksheets".into());
        let is_bound = request::Worksheet::single_file(context).is_some();
        let extension = if format == Format::Latex { "tex" } else { "pdf" };
        let digits = count.to_string().len().max(2);
        let beside = |ending: &str| {
            output.with_file_name(format!(
                "{}{ending}",
                output.file_stem().unwrap_or_default().display()
            ))
        };
        let folder = if is_bound { beside("-forms") } else { output.clone() };
        let numbered = |kind: &str, number: usize, extension: &str| {
            folder.join(format!("{kind}-{number:0digits$}.{extension}"))
        };
        let papers = match format {
            Format::Moodle if is_bound => vec![output.clone()],
            Format::Moodle => vec![folder.join("quiz.xml")],
            _ if is_bound => vec![output.clone(), beside(&format!("-key.{extension}"))],
            _ => (1..=count)
                .flat_map(|number| ["sheet", "key"].map(|kind| numbered(kind, number, extension)))
                .collect(),
        };
        let has_forms = format != Format::Moodle && cfg!(feature = "workbook");
        let forms = (1..=count)
            .filter(|_| has_forms)
            .map(|number| numbered("form", number, "xlsx"))
            .collect();
        Places { papers, is_bound, folder, forms }
    }
}

pub(super) fn run(
    args: &request::Worksheet,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let count = args.count.map_or(1, |count| count.0 as usize);
    let mut places = Places::new(format, count, context);
    let exists = |path: &&PathBuf| !args.force && context.world.entry(path) != Entry::Missing;
    if let Some(path) = places.papers.iter().find(exists) {
        return Err(Error::input(say::exists(path.display().to_string())).hint(say::use_force()));
    }
    let plan = match &args.plan {
        Some(path) => Plan::read(&context.read(path)?, path, &args.question)?,
        None if count > 1 && !args.question.generates() => {
            return Err(Error::input(exercise::only_generated(Text::flag("--count"))));
        }
        None => Plan::of_flags(&args.question),
    };
    if own::source().is_none() {
        context.use_messages(plan.messages.as_deref())?;
    }
    if args.plan.is_some() {
        for question in plan.questions.iter() {
            question
                .options
                .search
                .refuse_programs(args.allow_exec)
                .map_err(|error| error.within("--plan"))?;
        }
    }
    let origin = args.plan.as_deref().unwrap_or(Path::new("")).display().to_string();
    let (set, record) = sets::make(&plan, &origin, count, args.question.generation.seed, context)?;

    // Everything is made before anything is written.
    let written = if format == Format::Json { Format::Pdf } else { format };
    let paper = args.paper.unwrap_or_default();
    let papers = match written {
        Format::Moodle => vec![write::quiz(&set)?],
        _ if places.is_bound => write::files(&set.bound()?, written, paper)?,
        _ => write::files(&set.separate()?, written, paper)?,
    };
    if written == Format::Moodle && papers[0].len() > MOODLE_UPLOAD {
        context.warn(marks::large_quiz(format!("{:.1}", papers[0].len() as f64 / 1e6)));
    }
    let mut files: Vec<_> = places.papers.iter().cloned().zip(papers).collect();
    if !places.forms.is_empty() && !parallel::has_threads() {
        context.warn(marks::no_threads());
        places.forms.clear();
    }
    if !places.forms.is_empty() {
        files.extend(forms_and_record(&set, &record, &places, args.force, context)?);
    }
    for (path, _) in &files {
        context.keep_inputs(path)?;
    }
    for warning in warnings_about(&set, written) {
        context.warn(warning);
    }

    let has_folder = !places.is_bound || !places.forms.is_empty();
    let held = if has_folder { context.open_folder(&places.folder)? } else { Vec::new() };
    context.check_games()?;
    context.world.write_all(&files)?;
    if format == Format::Json {
        let settings = Object::default().put("seed", set.seed).put("paper", paper.to_string());
        let document = Object::document(settings)
            .put("results", results(&set, &places))
            .put("set", set.id.as_str());
        context.write_to(None, |out| Ok(document.notes(&context.notes()).write(out)?))?;
    }
    let name = |path: &PathBuf| path.display().to_string();
    context.tell(match &places.papers[..] {
        [file, key] if places.is_bound => {
            marks::wrote_exam(amount::variants(count), name(file), name(key), name(&places.folder))
        }
        [quiz] if places.is_bound => say::wrote(amount::variants(count), name(quiz)),
        _ => say::wrote(amount::variants(count), name(&places.folder)),
    });
    let is_current =
        |name: &String| places.papers.iter().chain(&places.forms).any(|path| path.ends_with(name));
    let mut older: Vec<_> =
        held.into_iter().filter(|name| is_made_here(name) && !is_current(name)).collect();
    older.sort();
    if let Some(first) = older.first() {
        context.warn(say::older_sheets(older.len(), first));
    }
    Ok(Exit::Done)
}

/// The forms, the record, and the file for the teacher's own marks. The same set in another format
/// finds them there already. Those of another set are replaced only by force, and never if someone
/// has written in them.
fn forms_and_record(
    set: &Set,
    record: &Record,
    places: &Places,
    force: bool,
    context: &Context,
) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let record_path = places.folder.join(Record::FILE);
    let rulings_path = places.folder.join(Rulings::FILE);
    let record = record.text().into_bytes();
    let exists = |path: &PathBuf| context.world.entry(path) != Entry::Missing;
    let is_same = context.bytes_of(&record_path, record.len()).is_ok_and(|stored| stored == record);
    if !is_same && !force && places.forms.iter().chain([&record_path]).any(exists) {
        let folder = places.folder.display().to_string();
        return Err(Error::input(marks::other_record(folder)).hint(marks::replace_or_move()));
    }
    if !is_same && context.world.entry(&places.folder) != Entry::Missing {
        // A form of a larger set would lose its record too.
        let names = context
            .open_folder(&places.folder)?
            .into_iter()
            .filter(|name| name.starts_with("form-"));
        let mut worked = names
            .map(|name| places.folder.join(name))
            .find(|path| context.has_answers(path, false));
        let rulings = context
            .bytes_of(&rulings_path, MAX_FORM_BYTES)
            .and_then(|bytes| Rulings::read(&decode(&bytes)?, context.lang()));
        if exists(&rulings_path) && !rulings.is_ok_and(|rulings| rulings.is_empty()) {
            worked = Some(rulings_path.clone());
        }
        if let Some(path) = worked {
            return Err(
                Error::input(marks::has_work(path.display().to_string())).hint(say::other_output())
            );
        }
    }
    let mut files = Vec::new();
    for (variant, path) in (1..).zip(&places.forms) {
        if !is_same || !exists(path) || (force && !context.has_answers(path, false)) {
            files.push((path.clone(), write::form(set, variant)?));
        }
    }
    if !exists(&rulings_path) {
        files.push((rulings_path, Rulings::BLANK.into()));
    }
    files.push((record_path, record));
    Ok(files)
}

/// What the format cannot print. Only a teacher's own words and names can have any of that, and
/// they are the same in every variant.
fn warnings_about(set: &Set, format: Format) -> Vec<Text> {
    let mut words: String =
        [&set.title, &set.instructions].into_iter().flatten().cloned().collect();
    for problem in &set.variants[0] {
        words += match problem {
            Problem::Tree(question) => question.text.as_deref().unwrap_or_default(),
            Problem::Prose { text, .. } => text,
        };
    }
    let mut warnings = Vec::from_iter(
        warnings::about_letters(&words, format).filter(|_| format != Format::Moodle),
    );
    for question in set.variants[0].iter().filter_map(Problem::tree) {
        warnings.extend(Content::Tree(&question.task.trace).warnings(format, &question.options));
    }
    warnings
}

fn results(set: &Set, places: &Places) -> Vec<Object> {
    let name = |path: &PathBuf| path.display().to_string();
    let entry = |(place, questions): (usize, &Vec<Problem>)| {
        let papers = &places.papers[if places.is_bound { 0 } else { 2 * place }..];
        let command = |problem: &Problem| Some(problem.tree()?.command.clone());
        let commands: Vec<Option<String>> = questions.iter().map(command).collect();
        Object::default()
            .put("number", place + 1)
            .put("command", commands[0].clone())
            .put("sheet", name(&papers[0]))
            .put("key", name(&papers[1]))
            .put("form", places.forms.get(place).map(name))
            .put("commands", commands)
    };
    set.variants.iter().enumerate().map(entry).collect()
}

/// Whether a file is named like a sheet, a key or a quiz.
pub(super) fn is_made_here(name: &str) -> bool {
    let is_numbered = |rest: &str| {
        rest.split_once('.').is_some_and(|(number, kind)| {
            number.parse::<u16>().is_ok() && ["pdf", "tex"].contains(&kind)
        })
    };
    name == "quiz.xml"
        || ["sheet-", "key-"].iter().any(|kind| name.strip_prefix(kind).is_some_and(is_numbered))
}
