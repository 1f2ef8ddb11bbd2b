//! The commands that score and solve positions.

use super::declaration::{option, switch};
use super::group::options;
use super::method::TimeLimit;
use super::position::GameOptions;
use super::situation::Product;
use super::values::Bytes;
use super::{CommandOptions, Heading, Page, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::help;
use crate::show::render::Format;
use crate::solve::MEMORY;
use std::path::PathBuf;

options! {
    struct Eval under Own {
        boards: Vec<String> = option("boards", "BOARD", help::boards).positional(0, usize::MAX)
            .brief(help::boards_brief),
        eval: Option<String> = option("eval", "NAME", help::eval_eval)
            .brief(help::eval_eval_brief),
        win: Option<String> = option("win", "N", help::eval_win),
        game: GameOptions,
    }
}

impl CommandOptions for Eval {
    const PAGE: Page = Page {
        name: "eval",
        about: help::about_eval,
        common: &["boards", "game", "board", "moves", "file", "eval", "format"],
        details: Some(help::details_eval),
        examples: help::examples_eval,
    };
}

options! {
    struct Solve under Own {
        value_only: bool = switch("value-only", help::value_only),
        batch: Option<PathBuf> = option("batch", "FILE", help::batch)
            .brief(help::batch_brief)
            .excludes(&["board", "file", "example"]),
        game: GameOptions,
        memory: Option<Bytes> = option("memory", "SIZE", help::memory)
            .under(Heading::Limits)
            .brief(help::memory_brief),
        time_limit: TimeLimit,
    }
}

impl CommandOptions for Solve {
    const PAGE: Page = Page {
        name: "solve",
        about: help::about_solve,
        common: &[
            "game",
            "board",
            "moves",
            "file",
            "value-only",
            "batch",
            "memory",
            "time-limit",
            "format",
        ],
        details: Some(help::details_solve),
        examples: help::examples_solve,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let format = match (&self.batch, context.asked_format) {
            (None, _) => context.format(&Format::REPORTS)?,
            (Some(_), Some(_)) => context.format(&[Format::Json])?,
            // Its lines of JSON may go to a file of any name.
            (Some(_), None) => Format::Json,
        };
        Ok(Situation::new(Product::Report, format))
    }
}

impl Solve {
    pub(crate) fn memory(&self) -> usize {
        self.memory.map_or(MEMORY, |bytes| bytes.0)
    }
}
