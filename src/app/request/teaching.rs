//! The commands that set one exercise, and grade an answer to it.

use super::declaration::{option, switch};
use super::generation::GenerationOptions;
use super::group::options;
use super::situation::Product;
use super::unknowns::FactOptions;
use super::view::PictureOptions;
use super::{CommandOptions, Heading, Page, SearchOptions, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, help};
use crate::show::Ask;
use crate::show::render::Format;
use std::path::PathBuf;

options! {
    struct Practice under Own {
        ask: Vec<Ask> = option("ask", "LIST", help::practice_ask),
        search: SearchOptions,
        generation: GenerationOptions,
    }
}

impl CommandOptions for Practice {
    const PAGE: Page = Page {
        name: "practice",
        about: help::about_practice,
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
        details: Some(help::details_practice),
        examples: help::examples_practice,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation {
            is_random: self.generation.generates(&self.search),
            ..Situation::report(context)?
        })
    }
}

options! {
    struct Check under Answer {
        value: Option<String> = option("value", "N", help::check_value),
        played: Option<String> = option("move", "MOVE", help::check_move),
        strategy: Option<String> = option("strategy", "IDS", help::strategy),
        cuts: Option<u64> = option("cuts", "N", help::cuts).brief(help::cuts_brief),
        scored: Option<String> = option("scored", "LEAVES", help::scored).brief(help::scored_brief),
        pruned: Option<String> = option("pruned", "NODES", help::check_pruned)
            .brief(help::check_pruned_brief),
        selected: Option<String> = option("selected", "NODES", help::selected),
        answers: Option<PathBuf> = option("answers", "FILE", help::answers).brief(help::answers_brief),
        claim: Option<String> = option("when", "RANGES", help::when).excludes(&["strategy", "cuts", "scored", "selected", "answers"]),
        facts: FactOptions,
        search: SearchOptions,
    }
}

impl CommandOptions for Check {
    const PAGE: Page = Page {
        name: "check",
        about: help::about_check,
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
        details: Some(help::details_check),
        examples: help::examples_check,
    };
}

options! {
    struct Generate under Own {
        generation: GenerationOptions,
        search: SearchOptions,
        picture: PictureOptions,
        standalone: bool = switch("standalone", help::standalone).under(Heading::Pictures).only_if(|it| it.format == Format::Tikz),
    }
}

impl CommandOptions for Generate {
    const PAGE: Page = Page {
        name: "generate",
        about: help::about_generate,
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
        details: Some(help::details_generate),
        examples: help::examples_generate,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let texts = [Format::Table, Format::Brackets, Format::Json, Format::Csv];
        let format = context.format(&[&texts[..], &Format::PICTURES].concat())?;
        for feature in self.picture.hidden_answers().filter(|_| Format::PICTURES.contains(&format))
        {
            context.warn(crate::base::messages::command::no_effect(
                Text::flag(&format!("--hide {feature}")),
                "generate",
            ));
        }
        Ok(Situation { is_random: true, ..Situation::new(Product::Tree, format) })
    }
}

options! {
    struct Examples under Own {}
}

impl CommandOptions for Examples {
    const PAGE: Page = Page {
        name: "examples",
        about: help::about_examples,
        common: &["format", "lang"],
        details: None,
        examples: help::examples_examples,
    };
}
