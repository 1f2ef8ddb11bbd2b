//! The command about unknown leaves, and the facts that it takes.

use super::declaration::{option, switch};
use super::group::options;
use super::situation::Product;
use super::{CommandOptions, Page, SearchOptions, Situation};
use crate::course::unknowns::WrittenFacts;
use crate::error::Error;
use crate::render::Format;
use crate::world::Context;

options! {
    /// The facts that are not also parts of an answer.
    struct FactOptions under "Facts about unknown leaves" {
        /// This node returns this value
        nodes: Vec<String> = option("node", "NAME=V"),
        /// At least these are skipped
        skips: Option<String> = option("skips", "NODES"),
        /// None of these is skipped
        reaches: Option<String> = option("reaches", "NODES"),
        /// The unknowns are whole numbers
        integers: bool = switch("integers"),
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
    struct When under "Facts about unknown leaves" {
        /// The root returns this
        value: Option<String> = option("value", "V"),
        /// This is the move chosen
        played: Option<String> = option("move", "MOVE"),
        /// Exactly these are skipped; or none
        pruned: Option<String> = option("pruned", "NODES"),
        facts: FactOptions,
        search: SearchOptions,
        /// Draw the question: the tree, with boxes to fill in
        blank: bool = switch("blank")
            .under("Pictures")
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
        about: "Find the values of unknown leaves that prune a node",
        common: &[
            "tree", "file", "pruned", "skips", "move", "value", "node", "integers", "blank",
            "format", "output",
        ],
        details: &[
            "An unknown leaf is ?, NAME=? or a bare name. The algorithm is alpha-beta by default.",
            "Formats: table, markdown, csv, xlsx, json; svg, png and pdf draw a number line.",
            "The exit status is 1 if no values meet the facts.",
        ],
        examples: &[
            r#"plytree when --tree "[[3,12],[x,4]]""#,
            r#"plytree when --tree "[[3,12],[x,4]]" --move C"#,
            r#"plytree when --tree "[[a,[b,c]],[d,e,f]]""#,
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        if self.blank {
            return Ok(Situation::new(Product::Tree, context.format(&Format::PICTURES)?));
        }
        let formats = [&Format::REPORTS[..], &[Format::Svg, Format::Png, Format::Pdf]].concat();
        Ok(Situation::new(Product::Report, context.format(&formats)?))
    }
}
