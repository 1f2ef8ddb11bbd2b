//! The commands that show a search.

use super::declaration::{option, switch};
use super::group::{command_line, options};
use super::method::MethodOptions;
use super::problem::ProblemOptions;
use super::situation::Product;
use super::view::ViewOptions;
use super::{CommandOptions, Group, Heading, Page, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{help, printable};
use crate::search::trace::Position;
use crate::search::{Algorithm, Order, Settings};
use crate::show::render::Format;

options! {
    /// What to search, and how.
    struct SearchOptions under Own {
        problem: ProblemOptions,
        method: MethodOptions,
    }
}

impl SearchOptions {
    pub(crate) fn resolve(&self, context: &Context) -> Result<(Position, Settings), Error> {
        let mut method = self.method.clone();
        // Read as anything else, this sample's counts would be fractions.
        if self
            .problem
            .game
            .example
            .as_ref()
            .is_some_and(|name| name.eq_ignore_ascii_case("counts"))
        {
            method.algorithm.get_or_insert(Algorithm::MonteCarlo);
        }
        let (given, settings) = self.problem.read(&method, context)?;
        Ok((self.problem.game.follow(given, &settings, context)?.0, settings))
    }

    /// A command with these options, to paste into any shell.
    pub(crate) fn command(&self, name: &str) -> String {
        command_line(name, &self.words())
    }

    fn words(&self) -> Vec<String> {
        self.unlimited().flags().iter().map(|word| printable(word)).collect()
    }

    /// Refuses options from a file that name a program, unless the user has allowed that.
    pub(crate) fn refuse_programs(&self, is_allowed: bool) -> Result<(), Error> {
        let mut texts = self.problem.game.game.iter().chain(&self.method.eval);
        texts.try_for_each(|text| super::refuse_program(text, is_allowed))
    }

    /// Without the limits of one run.
    pub(crate) fn unlimited(&self) -> SearchOptions {
        let mut unlimited = self.clone();
        unlimited.method.time_limit = Default::default();
        unlimited.method.max_nodes = None;
        unlimited
    }
}

options! {
    struct Search under Own {
        search: SearchOptions,
        seed: Option<u64> = option("seed", "N", help::search_seed).under(Heading::MonteCarlo).only_if(|it| it.is_random),
        view: ViewOptions,
    }
}

impl Search {
    /// What to search and how, with what the other options add to that.
    pub(crate) fn options(&self) -> SearchOptions {
        let mut options = self.search.clone();
        options.method.implied.seed = self.seed;
        options
    }
}

impl CommandOptions for Search {
    const PAGE: Page = Page {
        name: "search",
        about: help::about_search,
        common: &[
            "example",
            "tree",
            "file",
            "game",
            "board",
            "moves",
            "depth",
            "algorithm",
            "eval",
            "blank",
            "format",
            "output",
        ],
        details: Some(help::details_search),
        examples: help::examples_search,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let mut situation = if self.view.summary {
            Situation::report(context)?
        } else {
            Situation::new(Product::Tree, context.format(&Format::TREES)?)
        };
        // A state's number, the strategy and a backed-up value all come from the search.
        let (view, search) = (&self.view, &self.search);
        let is_narrowed = view.focus.is_some()
            || view.strategy_only
            || view.draw_depth.is_some()
            || view.draw_order.is_some();
        situation.shows_search = situation.format != Format::Brackets
            || is_narrowed
            || search.problem.game.restarts()
            || search.method.is_expectimax()
            || search.method.is_max_n()
            || search.method.is_sampling();
        situation.is_transcript =
            situation.format == Format::Brackets && !is_narrowed && !search.problem.game.restarts();
        situation.has_steps =
            view.at.is_some() || situation.is_tree_as(&[Format::Html, Format::Xlsx]);
        situation.is_random =
            search.method.is_sampling() || search.method.order == Some(Order::Random);
        self.view.check_format(situation.format, context)?;
        Ok(situation)
    }
}

options! {
    struct Step under Own {
        plain: bool = switch("plain", help::plain)
            .only_if(|it| it.product == Product::Narration && it.format == Format::Table),
        of: Search,
    }
}

impl CommandOptions for Step {
    const PAGE: Page = Page {
        name: "step",
        about: help::about_step,
        common: &[
            "example",
            "tree",
            "file",
            "game",
            "moves",
            "depth",
            "algorithm",
            "board",
            "eval",
            "plain",
            "output",
            "lang",
        ],
        details: Some(help::details_step),
        examples: help::examples_step,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let mut situation = self.of.situation(context)?;
        if situation.is_tree_as(&[Format::Table, Format::Markdown, Format::Json]) {
            situation.product = Product::Narration;
        }
        situation.has_steps |= situation.product == Product::Narration
            || (situation.is_tree_as(&[Format::Pdf, Format::Tikz]) && !self.of.view.blank);
        Ok(situation)
    }
}
