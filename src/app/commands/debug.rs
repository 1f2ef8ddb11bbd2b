//! `plytree debug`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Exit;
use crate::app::request::{self, command_line};
use crate::app::world::{Context, Entry, Server};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Count, debugging as say, marks, own_games, printable};
use crate::base::parallel;
use crate::lab::debug::{Finding, Subject, Verdict, examine, report};
use crate::search::{Order, RootWindow, Settings};
use crate::show::Object;
use crate::show::render::text::Style;
use crate::show::render::{Content, Format};

/// How long a search may take over one small tree. It has twice that to load.
const FOR_A_TREE: Duration = Duration::from_secs(3);
/// How long it may take over them all.
const FOR_A_FILE: Duration = Duration::from_secs(30);
const MOST_FILES: usize = 2000;
/// How far down a folder is searched. A course site gives each student a folder of their own.
const MOST_LEVELS: usize = 4;

pub(super) fn run(
    args: &request::Debugging,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let text = args.subject.as_deref().unwrap_or_default();
    let task = args.task.unwrap_or_default();
    let required = args.required()?;
    let watch = args.time_limit.watch(context);
    // What goes wrong is the search's result, unless the whole command is being stopped.
    let own_watch = || watch.part().with_time_limit(FOR_A_FILE);
    let try_one = |subject: Result<Subject, Error>| {
        let found = subject.and_then(|mut subject| examine(&mut subject, task, required));
        watch.report(0)?;
        Ok::<_, Error>(found.unwrap_or_else(|error| {
            let error = if error.is_stop() {
                Error::input(say::too_slow(FOR_A_FILE.as_secs()))
            } else {
                error
            };
            Finding::of_error(&error)
        }))
    };

    let mut is_class = false;
    let findings = match Server::of(text) {
        Some(server @ (Server::Command(_) | Server::Caller)) => {
            context.add_sources(text)?;
            let program = context.world.serve(server, FOR_A_TREE)?;
            let subject = match server {
                Server::Caller => Subject::in_python(program, text, own_watch()),
                _ => Ok(Subject::of_program(program, own_watch())),
            };
            let name = text.strip_prefix("caller:").unwrap_or(text);
            vec![(printable(name), context.with_progress(|| try_one(subject))?)]
        }
        _ => {
            let (path, function) = path_and_function(text, context)?;
            is_class = context.world.entry(&path) == Entry::Other;
            if is_class && !Format::REPORTS.contains(&format) {
                return Err(format.refusal().hint(say::one_picture()));
            }
            let files = if is_class { files_in(&path, context)? } else { vec![path.clone()] };
            files.iter().try_for_each(|file| context.add_input(file))?;
            let python = context
                .world
                .python_apart()
                .ok_or_else(|| Error::input(own_games::cannot_start()))?;
            let of_file = |file: &PathBuf| {
                let name = format!("{}{function}", std::path::absolute(file)?.display());
                let subject = Subject::in_python(python(FOR_A_TREE)?, &name, own_watch());
                let shown = file.strip_prefix(&path).ok().filter(|_| is_class).unwrap_or(file);
                Ok::<_, Error>((printable(&shown.display().to_string()), try_one(subject)?))
            };
            let findings = context.with_progress(|| parallel::map(files.iter(), of_file));
            findings.into_iter().collect::<Result<_, _>>()?
        }
    };

    if let Some(folder) = &args.feedback {
        write_feedback(&findings, folder, context)?;
    }
    let (file, first) = &findings[0];
    if Format::REPORTS.contains(&format) {
        let settings = Object::default().put("algorithm", task.keyword());
        let lang = context.lang();
        let shown = if is_class {
            report::class(&findings, lang)
        } else {
            report::feedback(file, first, step_command(first), lang)
        };
        context.report(format, shown, report::document(&findings, settings), "results")?;
    } else {
        draw(file, first, format, context)?;
    }
    let is_correct = findings.iter().all(|(_, finding)| finding.verdict == Verdict::Correct);
    Ok(if is_correct { Exit::Done } else { Exit::Negative })
}

/// The file or folder, and `:FUNCTION` if one is named.
fn path_and_function(text: &str, context: &Context) -> Result<(PathBuf, String), Error> {
    let exists = |path: &str| context.world.entry(Path::new(path)) != Entry::Missing;
    let (path, function) = match text.rsplit_once(':') {
        Some((path, function)) if !exists(text) && exists(path) => (path, format!(":{function}")),
        _ => (text, String::new()),
    };
    if context.world.entry(Path::new(path)) != Entry::Other {
        context.bytes_of(Path::new(path), 0)?;
        if !is_python(path) {
            return Err(Error::input(say::not_python(printable(path))).hint(say::protocol()));
        }
    }
    Ok((path.into(), function))
}

fn is_python(name: &str) -> bool {
    name.to_lowercase().ends_with(".py")
}

/// The Python files in a folder and below it, in order.
fn files_in(top: &Path, context: &Context) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    let mut waiting = vec![(top.to_owned(), 1)];
    while let Some((folder, level)) = waiting.pop() {
        // What cannot be listed is no folder.
        for name in context.world.open_folder(&folder).unwrap_or_default() {
            let path = folder.join(&name);
            match context.world.entry(&path) {
                _ if name.starts_with('.') || name.starts_with("__") => {}
                Entry::File if is_python(&name) => files.push(path),
                Entry::Other if level < MOST_LEVELS => waiting.push((path, level + 1)),
                _ => {}
            }
        }
        if files.len() > MOST_FILES {
            return Err(
                Error::limit(say::too_many_files(Count::from(MOST_FILES))).within(top.display())
            );
        }
    }
    if files.is_empty() {
        return Err(Error::input(own_games::empty_folder()).within(top.display()));
    }
    files.sort();
    Ok(files)
}

/// The command that steps through the right search of a finding's example.
fn step_command(finding: &Finding) -> Option<String> {
    let example = finding.example.as_ref()?;
    let (settings, usual) = (&example.settings, Settings::default());
    let mut words = vec!["--tree".to_owned(), example.tree.clone()];
    let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
    add("--algorithm", settings.algorithm.to_string());
    if let Some(depth) = settings.depth {
        add("--depth", depth.to_string());
    }
    if settings.order != Order::Left {
        add("--order", settings.order.to_string());
    }
    if settings.cut != usual.cut {
        add("--cut", settings.cut.to_string());
    }
    if settings.returns != usual.returns {
        add("--returns", settings.returns.to_string());
    }
    if !settings.deep_cuts {
        add("--deep-cuts", "off".into());
    }
    if let RootWindow::Between(alpha, beta) = &settings.window {
        add("--window", format!("{alpha},{beta}"));
    }
    Some(command_line("step", &words))
}

/// Draws the right search of the example, and tells the rest.
fn draw(file: &str, finding: &Finding, format: Format, context: &Context) -> Result<(), Error> {
    let mut told = Vec::new();
    report::feedback(file, finding, step_command(finding), context.lang())
        .write_text(&mut told, &context.style)?;
    context.world.tell(&String::from_utf8_lossy(&told));
    let Some(example) = &finding.example else {
        context.note(say::nothing_to_draw());
        return Ok(());
    };
    let mut options = context.options();
    options.drawing.remark = example.parting.as_ref().map(say::drawn_right);
    context.show(Content::Tree(&example.position.search(&example.settings)?), format, &options)
}

fn write_feedback(
    findings: &[(String, Finding)],
    folder: &Path,
    context: &Context,
) -> Result<(), Error> {
    context.open_folder(folder)?;
    let mut names: Vec<String> = Vec::new();
    for (file, finding) in findings {
        let stem = file.strip_suffix(".py").unwrap_or(file).trim_start_matches(['.', '/']);
        let stem = stem.replace(|letter: char| "/\\:*?\"<>|".contains(letter), "-");
        let mut name = stem[..stem.floor_char_boundary(120)].to_owned();
        while names.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
            name.push('_');
        }
        let feedback = report::feedback(file, finding, step_command(finding), context.lang());
        let style = Style { color: false, width: 80, ..context.style };
        let path = folder.join(format!("{name}-feedback.txt"));
        context.write_to(Some(&path), |out| Ok(feedback.write_text(out, &style)?))?;
        names.push(name);
    }
    context.tell(marks::wrote_feedback(names.len(), folder.display().to_string()));
    Ok(())
}
