//! The options of `debug`.

use std::path::PathBuf;

use super::declaration::option;
use super::group::options;
use super::method::{Switch, TimeLimit};
use super::situation::Product;
use super::{CommandOptions, Heading, Page, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, command as say, help};
use crate::lab::debug::{Direction, Required, Task};
use crate::search::{CutRule, Returns};
use crate::show::render::Format;

options! {
    struct Debugging under Own {
        subject: Option<String> = option("search", "SEARCH", help::debug_search).brief(help::debug_search_brief).positional(1, 1),
        task: Option<Task> = option("algorithm", "ALGORITHM", help::debug_algorithm),
        feedback: Option<PathBuf> = option("feedback", "FOLDER", help::debug_feedback),
        cut: Option<CutRule> = option("cut", "CUT", help::debug_cut).under(Heading::Cuts),
        returns: Option<Returns> = option("returns", "RETURNS", help::debug_returns).under(Heading::Cuts),
        deep_cuts: Option<Switch> = option("deep-cuts", "DEEP_CUTS", help::debug_deep_cuts).under(Heading::Cuts),
        order: Option<Direction> = option("order", "ORDER", help::debug_order),
        time_limit: TimeLimit,
    }
}

impl CommandOptions for Debugging {
    const PAGE: Page = Page {
        name: "debug",
        about: help::about_debug,
        common: &["search", "algorithm", "feedback", "format", "output"],
        details: Some(help::details_debug),
        examples: help::examples_debug,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let format =
            context.format(&[&Format::REPORTS[..], &Format::PICTURES, &[Format::Html]].concat())?;
        Ok(Situation::new(Product::Report, format))
    }
}

impl Debugging {
    pub(crate) fn required(&self) -> Result<Required, Error> {
        let about_cuts = [
            ("--cut", self.cut.is_some()),
            ("--returns", self.returns.is_some()),
            ("--deep-cuts", self.deep_cuts.is_some()),
        ];
        if let Some((flag, _)) = about_cuts.iter().find(|flag| flag.1)
            && self.task.unwrap_or_default() != Task::AlphaBeta
        {
            return Err(Error::input(say::needs_cuts(Text::flag(flag))));
        }
        Ok(Required {
            cut: self.cut,
            returns: self.returns,
            deep_cuts: self.deep_cuts.map(|switch| switch == Switch::On),
            order: self.order,
        })
    }
}
