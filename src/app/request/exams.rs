//! The commands that set an exam, and mark a class.

use super::declaration::{option, switch};
use super::generation::GenerationOptions;
use super::group::options;
use super::situation::Product;
use super::values::UpTo;
use super::view::PictureOptions;
use super::{CommandOptions, Page, SearchOptions, Situation};
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{command, help, input, picture};
use crate::course::worksheet::write::Paper;
use crate::show::Ask;
use crate::show::render::Format;
use std::path::PathBuf;

options! {
    /// One question: the flags of a worksheet, or the keys of a plan's table.
    struct QuestionOptions under Own {
        ask: Vec<Ask> = option("ask", "LIST", help::question_ask).brief(help::question_ask_brief),
        integers: bool = switch("integers", help::question_integers),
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
    struct Worksheet under Own {
        plan: Option<PathBuf> = option("plan", "FILE", help::plan),
        count: Option<UpTo<1000>> = option("count", "N", help::count),
        paper: Option<Paper> = option("paper", "PAPER", help::worksheet_paper)
            .only_if(|it| it.format != Format::Moodle),
        force: bool = switch("force", help::force),
        allow_exec: bool = switch("allow-exec", help::allow_exec),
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
        about: help::about_worksheet,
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
        details: Some(help::details_worksheet),
        examples: help::examples_worksheet,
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
    struct Mark under Own {
        files: Vec<PathBuf> = option("files", "FILE", help::files).positional(1, usize::MAX),
        set: Option<PathBuf> = option("set", "FOLDER", help::set).brief(help::set_brief),
        points: Option<String> = option("points", "LIST", help::points).brief(help::points_brief),
        accept: Vec<String> = option("accept", "FLAG=VALUE", help::accept).brief(help::accept_brief),
        feedback: Option<PathBuf> = option("feedback", "FOLDER", help::feedback),
        paper: Option<Paper> = option("paper", "PAPER", help::mark_paper).only_if(|it| it.gives_feedback),
        ask: Vec<Ask> = option("ask", "LIST", help::mark_ask),
        integers: bool = switch("integers", help::mark_integers),
        allow_exec: bool = switch("allow-exec", help::allow_exec),
        search: SearchOptions,
    }
}

impl CommandOptions for Mark {
    const PAGE: Page = Page {
        name: "mark",
        about: help::about_mark,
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
        details: Some(help::details_mark),
        examples: help::examples_mark,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation { gives_feedback: self.feedback.is_some(), ..Situation::report(context)? })
    }
}
