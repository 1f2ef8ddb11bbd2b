//! The command about unknown leaves, and the facts that it takes.

use super::declaration::{option, switch};
use super::group::options;
use super::situation::Product;
use super::{CommandOptions, Heading, Page, SearchOptions, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::help;
use crate::course::unknowns::WrittenFacts;
use crate::show::render::Format;

options! {
    /// The facts that are not also parts of an answer.
    struct FactOptions under Facts {
        nodes: Vec<String> = option("node", "NAME=V", help::node),
        skips: Option<String> = option("skips", "NODES", help::skips),
        reaches: Option<String> = option("reaches", "NODES", help::reaches),
        integers: bool = switch("integers", help::fact_integers),
    }
}

impl FactOptions {
    /// All the facts, given the root's value, its move and what is pruned.
    pub(crate) fn with(&self, [value, played, pruned]: [&Option<String>; 3]) -> WrittenFacts {
        let FactOptions { nodes, skips, reaches, integers } = self.clone();
        let [value, played, pruned] = [value, played, pruned].map(Clone::clone);
        WrittenFacts { value, played, nodes, pruned, skips, reaches, are_whole: integers }
    }
}

options! {
    struct When under Facts {
        value: Option<String> = option("value", "V", help::when_value),
        played: Option<String> = option("move", "MOVE", help::when_move),
        pruned: Option<String> = option("pruned", "NODES", help::when_pruned),
        facts: FactOptions,
        search: SearchOptions,
        blank: bool = switch("blank", help::when_blank)
            .under(Heading::Pictures)
            .excludes(&["value", "move", "pruned", "node", "skips", "reaches", "integers"]),
    }
}

impl SearchOptions {
    /// The same options, for a question about unknown leaves.
    pub(crate) fn about_unknowns(&self) -> SearchOptions {
        let mut options = self.clone();
        (options.method.implied.has_cuts, options.method.implied.has_unknowns) = (true, true);
        options
    }
}

impl CommandOptions for When {
    const PAGE: Page = Page {
        name: "when",
        about: help::about_when,
        common: &[
            "tree", "file", "pruned", "skips", "move", "value", "node", "integers", "blank",
            "format", "output",
        ],
        details: Some(help::details_when),
        examples: help::examples_when,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        if self.blank {
            return Ok(Situation::new(Product::Tree, context.format(&Format::PICTURES)?));
        }
        let formats = [&Format::REPORTS[..], &[Format::Svg, Format::Png, Format::Pdf]].concat();
        Ok(Situation::new(Product::Report, context.format(&formats)?))
    }
}
