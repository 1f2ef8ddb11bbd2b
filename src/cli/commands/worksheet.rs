//! `plytree worksheet`.

use std::path::{Path, PathBuf};

use super::search;
use crate::cli::args::{GenerationArgs, PictureArgs, SearchArgs, Tidy, keyword};
use crate::cli::context::Context;
use crate::cli::{Verdict, files};
use crate::error::Error;
use crate::messages::{amount, command as say, exercise, input};
use crate::present::worksheet::Variant;
use crate::present::{Object, Options};
use crate::render::Format;
use crate::render::worksheet::{self, Paper};

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
-o names the folder [default: worksheets]. Without an exercise, alpha-beta trees are generated.
Formats: pdf and latex (sheet-01, key-01 and so on), moodle (quiz.xml);
json writes the PDFs and lists them on standard output

Examples:
  plytree worksheet --count 30 --seed 1 -o class-a
  plytree worksheet --count 30 --seed 1 --format moodle --lang pt -o quiz
  plytree worksheet --example galo --paper letter")]
pub(in crate::cli) struct Args {
    /// How many variants to make
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
    /// The paper's size
    #[arg(long, value_parser = keyword::<Paper>(), default_value = "a4")]
    paper: Paper,
    /// Overwrite files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    generation: GenerationArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = match context.asked_format.unwrap_or(Format::Pdf) {
        format @ (Format::Pdf | Format::Latex | Format::Moodle | Format::Json) => format,
        other => {
            return Err(Error::input(say::format_not_offered(other.to_string()))
                .hint(input::choose_from("pdf, latex, moodle, json")));
        }
    };
    let (folder, count) =
        (context.output.as_deref().unwrap_or(Path::new("worksheets")), usize::from(args.count));
    let paths = file_names(format, count)
        .into_iter()
        .map(|name| folder.join(name))
        .collect::<Vec<PathBuf>>();
    if let Some(path) = paths.iter().find(|path| !args.force && path.symlink_metadata().is_ok()) {
        return Err(Error::input(say::exists(path.display().to_string())).hint(say::use_force()));
    }
    let options = Options { drawing: args.picture.drawing(), ..context.options() };
    let mut exercises = args.generation.exercises(&args.search, context)?;
    if exercises.is_none() && count > 1 {
        return Err(Error::input(exercise::only_generated("--count")));
    }
    let seed = exercises.as_ref().map(|exercises| exercises.seed);
    let mut variant = |number| {
        let (flags, trace) = match &mut exercises {
            Some(exercises) => exercises.next(context)?,
            None => {
                let (position, settings) = args.search.resolve(context)?;
                (args.search.clone(), search::record(&position, &settings, context)?)
            }
        };
        Ok(Variant { number, seed, trace, command: flags.command(), options: &options })
    };
    let variants = (1..=count).map(&mut variant).collect::<Result<Vec<_>, Error>>()?;

    for path in &paths {
        context.keep_inputs(path)?;
    }

    // Everything is made before anything is written.
    let written = if format == Format::Json { Format::Pdf } else { format };
    let contents = worksheet::files(&variants, written, args.paper)?;
    std::fs::create_dir_all(folder)
        .map_err(|error| files::cannot_write(folder.display(), error.into()))?;
    for (path, bytes) in paths.iter().zip(contents) {
        files::write(path, |out| Ok(out.write_all(&bytes)?))?;
    }
    if format == Format::Json {
        let entry = |(variant, paths): (&Variant, &[PathBuf])| {
            let entry = Object::default()
                .put("number", variant.number)
                .put("command", variant.command.as_str());
            entry
                .put("sheet", paths[0].display().to_string())
                .put("key", paths[1].display().to_string())
        };
        let settings = Object::default().put("seed", seed).put("paper", args.paper.to_string());
        Object::document(settings)
            .put("results", variants.iter().zip(paths.chunks(2)).map(entry).collect::<Vec<_>>())
            .notes(&context.notes())
            .write(&mut std::io::stdout())?;
    }
    context.tell(say::wrote(amount::variants(count), folder.display().to_string()));
    let older = older_files(folder, &paths);
    if let Some(first) = older.first() {
        context.warn(say::older_sheets(older.len(), first));
    }
    Ok(Verdict::Done)
}

/// The names of the sheets, keys and quizzes in a folder, apart from those just written.
fn older_files(folder: &Path, written: &[PathBuf]) -> Vec<String> {
    let is_numbered = |rest: &str| {
        rest.split_once('.').is_some_and(|(number, kind)| {
            number.parse::<u16>().is_ok() && ["pdf", "tex"].contains(&kind)
        })
    };
    let mut older = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_sheet =
            ["sheet-", "key-"].iter().any(|kind| name.strip_prefix(kind).is_some_and(is_numbered));
        if (is_sheet || name == "quiz.xml") && !written.contains(&entry.path()) {
            older.push(name);
        }
    }
    older.sort();
    older
}

fn file_names(format: Format, count: usize) -> Vec<String> {
    let (extension, digits) =
        (if format == Format::Latex { "tex" } else { "pdf" }, count.to_string().len().max(2));
    let pairs = (1..=count).flat_map(|number| {
        ["sheet", "key"].map(|kind| format!("{kind}-{number:0digits$}.{extension}"))
    });
    if format == Format::Moodle { vec!["quiz.xml".into()] } else { pairs.collect() }
}
