//! The commands that set an exam, and mark a class.

use std::path::PathBuf;

use super::declaration::{option, switch};
use super::generation::GenerationOptions;
use super::group::options;
use super::situation::Product;
use super::values::UpTo;
use super::view::PictureOptions;
use super::{CommandOptions, Page, SearchOptions, Situation};
use crate::course::Ask;
use crate::error::Error;
use crate::keywords::Keyword;
use crate::messages::{command, input, picture};
use crate::render::Format;
use crate::render::worksheet::Paper;
use crate::world::{Context, Entry};

options! {
    /// One question: the flags of a worksheet, or the keys of a plan's table.
    struct QuestionOptions under "" {
        /// The parts to ask for [default: all but successors; strategy only in games]
        ask: Vec<Ask> = option("ask", "LIST").brief("Parts to ask for: values,pruned,move and others"),
        /// An unknown leaf is a whole number
        integers: bool = switch("integers"),
        generation: GenerationOptions,
        search: SearchOptions,
        picture: PictureOptions,
    }
}

impl QuestionOptions {
    pub(crate) fn check_picture(&self, context: &Context) -> Result<(), Error> {
        if self.picture.is_slide() {
            return Err(Error::input(picture::sheets_are_no_slides()));
        }
        for feature in self.picture.hidden_answers() {
            context.warn(command::only_keys(feature.keyword()));
        }
        Ok(())
    }

    pub(crate) fn generates(&self) -> bool {
        self.generation.generates(&self.search)
    }
}

options! {
    struct Worksheet under "" {
        /// An exam's title and questions, in TOML
        plan: Option<PathBuf> = option("plan", "FILE"),
        /// How many variants to make [default: 1]
        count: Option<UpTo<1000>> = option("count", "N"),
        /// The paper's size [default: a4]
        paper: Option<Paper> = option("paper", "PAPER")
            .only_if(|it| it.format != Format::Moodle),
        /// Overwrite files that exist
        force: bool = switch("force"),
        /// Let a plan, a list of entries or an older record start programs
        allow_exec: bool = switch("allow-exec"),
        question: QuestionOptions,
    }
}

impl Worksheet {
    /// The format of the one file that `-o` names, if it names no folder.
    pub(crate) fn single_file(context: &Context) -> Option<Format> {
        let path =
            context.output.as_ref().filter(|path| context.world.entry(path) != Entry::Other)?;
        let named = match path.extension()?.to_str()?.to_lowercase().as_str() {
            "pdf" => Format::Pdf,
            "tex" => Format::Latex,
            "xml" => Format::Moodle,
            _ => return None,
        };
        let asked = context
            .asked_format
            .map(|format| if format == Format::Json { Format::Pdf } else { format });
        Some(named).filter(|named| asked.is_none_or(|asked| asked == *named))
    }
}

impl CommandOptions for Worksheet {
    const PAGE: Page = Page {
        name: "worksheet",
        about: "Make sheets or an exam, with keys and answer forms",
        common: &[
            "plan",
            "count",
            "seed",
            "branching",
            "depth",
            "game",
            "algorithm",
            "ask",
            "format",
            "output",
            "lang",
        ],
        details: &[
            "-o names a folder [default: worksheets], or one file for all: exam.pdf, exam.tex, quiz.xml.",
            "Without an exercise, alpha-beta trees are generated.",
            "Formats: pdf, latex, moodle; json writes the PDFs and lists them on standard output",
        ],
        examples: &[
            "plytree worksheet --count 30 --seed 1 -o class-a",
            "plytree worksheet --count 4 --seed 1 --lang pt -o exame.pdf",
            "plytree worksheet --count 30 --seed 1 -o quiz.xml",
            "plytree worksheet --example galo --ask successors,leaves,values",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let format =
            context.asked_format.or(Worksheet::single_file(context)).unwrap_or(Format::Pdf);
        if !matches!(format, Format::Pdf | Format::Latex | Format::Moodle | Format::Json) {
            return Err(format.refusal().hint(input::choose_from("pdf, latex, moodle, json")));
        }
        let is_random = self.plan.is_some() || self.question.generates();
        Ok(Situation { is_random, ..Situation::new(Product::Sheets, format) })
    }
}

options! {
    struct Mark under "" {
        /// Forms (xlsx, ods or CSV), or folders of them
        files: Vec<PathBuf> = option("files", "FILE").positional(1, usize::MAX),
        /// The folder with the forms and the record that `worksheet` wrote
        set: Option<PathBuf> = option("set", "FOLDER").brief("The folder of forms that `worksheet` wrote"),
        /// Each part's weight [default: successors=2, leaves=3, values=4, alpha-beta=3, pruned=3, move=1, strategy=1]
        points: Option<String> = option("points", "LIST").brief("Weights: values=4,alpha-beta=3,pruned=3"),
        /// Another convention that earns marks too, such as cut=strict; repeatable
        accept: Vec<String> = option("accept", "FLAG=VALUE").brief("Accept another convention too: cut=strict"),
        /// Write a PDF for each student into this folder
        feedback: Option<PathBuf> = option("feedback", "FOLDER"),
        /// The size of the feedback's paper [default: a4]
        paper: Option<Paper> = option("paper", "PAPER").only_if(|it| it.gives_feedback),
        /// Without --set, the parts that were asked for
        ask: Vec<Ask> = option("ask", "LIST"),
        /// An unknown leaf is a whole number
        integers: bool = switch("integers"),
        /// Let a plan, a list of entries or an older record start programs
        allow_exec: bool = switch("allow-exec"),
        search: SearchOptions,
    }
}

impl CommandOptions for Mark {
    const PAGE: Page = Page {
        name: "mark",
        about: "Mark a class's answer forms, with partial credit",
        common: &[
            "files",
            "set",
            "points",
            "accept",
            "feedback",
            "example",
            "tree",
            "algorithm",
            "output",
            "lang",
        ],
        details: &[
            "Give --set, or the flags of one exercise. A file that cannot be marked is listed, and the exit status is then 2.",
            "Formats: table, markdown, csv, xlsx, json",
        ],
        examples: &[
            "plytree worksheet --count 3 --seed 1 -o homework",
            "plytree mark homework --set homework -o marks.xlsx",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation { gives_feedback: self.feedback.is_some(), ..Situation::report(context)? })
    }
}
