//! The commands that set one exercise, and grade an answer to it.

use std::path::PathBuf;

use super::declaration::{option, switch};
use super::generation::GenerationOptions;
use super::group::options;
use super::situation::Product;
use super::unknowns::FactOptions;
use super::view::PictureOptions;
use super::{CommandOptions, Page, SearchOptions, Situation};
use crate::course::Ask;
use crate::error::Error;
use crate::render::Format;
use crate::world::Context;

options! {
    struct Practice under "" {
        /// The parts to ask for [default: all but successors and move]
        ask: Vec<Ask> = option("ask", "LIST"),
        search: SearchOptions,
        generation: GenerationOptions,
    }
}

impl CommandOptions for Practice {
    const PAGE: Page = Page {
        name: "practice",
        about: "Do an exercise a question at a time, with feedback",
        common: &[
            "example",
            "tree",
            "file",
            "game",
            "moves",
            "depth",
            "algorithm",
            "seed",
            "branching",
            "lang",
        ],
        details: &[
            "Without an exercise, one is generated. Answers may be piped in, one to a line.",
            "Formats of the closing score: table, markdown, csv, xlsx, json",
        ],
        examples: &[
            "plytree practice",
            "plytree practice --example galo",
            "plytree practice --example aima --algorithm alphabeta",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation {
            is_random: self.generation.generates(&self.search),
            ..Situation::report(context)?
        })
    }
}

options! {
    struct Check under "Your answer" {
        /// The root's value
        value: Option<String> = option("value", "N"),
        /// A best move
        played: Option<String> = option("move", "MOVE"),
        /// The chosen states from the root: 1,2,9
        strategy: Option<String> = option("strategy", "IDS"),
        /// The number of cuts; implies --algorithm alphabeta
        cuts: Option<u64> = option("cuts", "N").brief("The number of cuts"),
        /// The leaves scored, in order, by name or by value
        scored: Option<String> = option("scored", "LEAVES").brief("The leaves scored, in order"),
        /// What is pruned: nodes, edges, pairs such as C-I, leaves' values, or none; implies --algorithm alphabeta
        pruned: Option<String> = option("pruned", "NODES")
            .brief("What is pruned: nodes, edges or values"),
        /// With given counts: the node at which each selection stops
        selected: Option<String> = option("selected", "NODES"),
        /// The sheet or the form of `search --blank` (csv, xlsx), filled in
        answers: Option<PathBuf> = option("answers", "FILE").brief("A blank CSV sheet, filled in"),
        /// Your ranges for the unknown leaves, such as "x <= 3"; --value, --move and --pruned are then facts
        claim: Option<String> = option("when", "RANGES").excludes(&["strategy", "cuts", "scored", "selected", "answers"]),
        facts: FactOptions,
        search: SearchOptions,
    }
}

impl CommandOptions for Check {
    const PAGE: Page = Page {
        name: "check",
        about: "Grade an answer, and explain its first mistake",
        common: &[
            "value",
            "move",
            "cuts",
            "scored",
            "pruned",
            "answers",
            "example",
            "tree",
            "file",
            "from",
            "depth",
            "algorithm",
        ],
        details: &[
            "Formats: table, markdown, csv, xlsx, json",
            "The exit status is 1 if the answer is wrong.",
        ],
        examples: &[
            "plytree check --from 4 --value 12 --strategy 1,2,9",
            "plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2",
            "plytree search --example aima --blank -o mine.csv",
            "plytree check --example aima --answers mine.csv",
        ],
    };
}

options! {
    struct Generate under "" {
        generation: GenerationOptions,
        search: SearchOptions,
        picture: PictureOptions,
        /// With tikz, a whole document for pdflatex
        standalone: bool = switch("standalone").under("Pictures").only_if(|it| it.format == Format::Tikz),
    }
}

impl CommandOptions for Generate {
    const PAGE: Page = Page {
        name: "generate",
        about: "Make an exercise from a seed",
        common: &[
            "seed",
            "branching",
            "depth",
            "values",
            "min-cuts",
            "unique-best",
            "game",
            "algorithm",
            "format",
            "output",
        ],
        details: &[
            "The default output is a file that `plytree search --file` reads. Constraints are met under the search flags given here, with alpha-beta as the default.",
            "Formats: table, brackets, json; csv and the picture formats give the blank question",
        ],
        examples: &[
            "plytree generate --seed 7",
            "plytree generate --branching 2-3 --depth 4 --deep-cut --no-ties -o tree.txt",
            "plytree generate --game ttt --plies 3 --unique-best",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let texts = [Format::Table, Format::Brackets, Format::Json, Format::Csv];
        let format = context.format(&[&texts[..], &Format::PICTURES].concat())?;
        for feature in self.picture.hidden_answers().filter(|_| Format::PICTURES.contains(&format))
        {
            context
                .warn(crate::messages::command::no_effect(format!("--hide {feature}"), "generate"));
        }
        Ok(Situation { is_random: true, ..Situation::new(Product::Tree, format) })
    }
}

options! {
    struct Examples under "" {}
}

impl CommandOptions for Examples {
    const PAGE: Page = Page {
        name: "examples",
        about: "List the sample exercises",
        common: &["format", "lang"],
        details: &[],
        examples: &["plytree examples", "plytree search --example chance"],
    };
}
