//! `compare`, and the values that its parameters run through.

use super::declaration::{option, switch};
use super::group::{Visitor, options};
use super::players::{PlayerOptions, names_program};
use super::position::GameOptions;
use super::situation::Product;
use super::{CommandOptions, Group, Heading, Page, SearchOptions, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Count, comparison as say, help};
use crate::base::score::Score;
use crate::game::eval::Parameter;
use crate::lab::savings::Method;
use crate::search::Order;
use crate::show::render::Format;
use std::path::PathBuf;

const MOST_COMBINATIONS: usize = 1000;

/// The options that mean nothing when searches are compared.
const ABOUT_EVALUATIONS: &[&str] = &["entries", "vary", "sample", "positions", "disagree"];

/// Those of `search`'s options that all the searches of a comparison share.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Conventions(pub(crate) SearchOptions);

impl Group for Conventions {
    fn visit(&mut self, visitor: &mut Visitor) {
        const SHARED: [&str; 6] =
            ["preset", "symmetry", "transpositions", "deepen", "win", "quickest"];
        self.0.visit(&mut |option, slot| {
            if SHARED.contains(&option.name)
                || matches!(option.heading, Heading::Cuts | Heading::Trees)
            {
                visitor(option.excludes(ABOUT_EVALUATIONS), slot);
            }
        });
    }
}

options! {
    struct Compare under Own {
        eval: Vec<String> = option("eval", "NAME", help::compare_eval)
            .brief(help::compare_eval_brief),
        entries: Option<PathBuf> = option("entries", "FILE", help::compare_entries).brief(help::compare_entries_brief),
        allow_exec: bool = switch("allow-exec", help::allow_exec),
        vary: Vec<String> = option("vary", "NAME=VALUES", help::vary).brief(help::vary_brief),
        depth: Option<String> = option("depth", "RANGE", help::compare_depth).brief(help::compare_depth_brief),
        sample: Option<usize> = option("sample", "N", help::compare_sample)
            .brief(help::compare_sample_brief)
            .excludes(&["positions"]),
        seed: Option<u64> = option("seed", "N", help::compare_seed).only_if(|it| it.is_random),
        positions: Option<PathBuf> = option("positions", "FILE", help::positions),
        disagree: bool = switch("disagree", help::disagree)
            .brief(help::disagree_brief)
            .only_if(|it| matches!(it.format, Format::Table | Format::Markdown | Format::Json)),
        methods: Vec<Method> = option("algorithm", "ALGORITHM", help::compare_algorithm)
            .brief(help::compare_algorithm_brief)
            .excludes(ABOUT_EVALUATIONS),
        orders: Vec<Order> = option("order", "ORDER", help::compare_order).excludes(ABOUT_EVALUATIONS),
        conventions: Conventions,
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Compare {
    const PAGE: Page = Page {
        name: "compare",
        about: help::about_compare,
        common: &[
            "game",
            "moves",
            "eval",
            "entries",
            "vary",
            "depth",
            "sample",
            "algorithm",
            "format",
            "output",
        ],
        details: Some(help::details_compare),
        examples: help::examples_compare,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let offered = [&Format::REPORTS[..], &[Format::Svg, Format::Png, Format::Pdf]].concat();
        let format = context.format(&offered)?;
        let shows_position = Format::REPORTS.contains(&format) || self.is_of_searches();
        let product = if shows_position { Product::Report } else { Product::Chart };
        // Without a game or a sample, all of tic-tac-toe is counted.
        let may_sample = self
            .sample
            .map_or(self.game.game.is_some() || self.game.example.is_some(), |count| count > 0);
        Ok(Situation {
            is_random: if self.is_of_searches() {
                self.orders.contains(&Order::Random)
            } else {
                may_sample && self.positions.is_none()
            },
            runs_program: names_program(&self.eval) || self.entries.is_some(),
            ..Situation::new(product, format)
        })
    }
}

impl Compare {
    /// Whether searches are compared, and not evaluations.
    pub(crate) fn is_of_searches(&self) -> bool {
        !self.methods.is_empty() || !self.orders.is_empty() || !self.conventions.given().is_empty()
    }

    /// Every combination of the parameters' values, the last changing fastest. Without
    /// parameters, that is one empty combination.
    pub(crate) fn combinations(&self) -> Result<Vec<Vec<Parameter>>, Error> {
        let mut combinations: Vec<Vec<Parameter>> = vec![Vec::new()];
        for text in
            self.vary.iter().flat_map(|text| text.split(';')).filter(|text| !text.trim().is_empty())
        {
            let values = values_of(text).map_err(|error| error.within("--vary"))?;
            if combinations[0].iter().any(|earlier| earlier.name == values[0].name) {
                return Err(Error::input(say::varied_twice(&values[0].name)).within("--vary"));
            }
            if combinations.len() * values.len() > MOST_COMBINATIONS {
                return Err(too_many().within("--vary"));
            }
            let extended = |earlier: &Vec<Parameter>| {
                values
                    .iter()
                    .map(|value| [earlier.as_slice(), std::slice::from_ref(value)].concat())
                    .collect::<Vec<_>>()
            };
            combinations = combinations.iter().flat_map(extended).collect();
        }
        Ok(combinations)
    }
}

fn too_many() -> Error {
    Error::limit(say::too_many_values(Count::from(MOST_COMBINATIONS)))
}

/// Whether a formula would read this as one name: letters, and then digits.
fn is_name(name: &str) -> bool {
    let letters = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    letters.starts_with(char::is_alphabetic)
        && letters.chars().all(|letter| letter.is_alphabetic() || letter == '_')
}

/// Reads `NAME=` and a list of numbers and ranges. It gives at least one value.
fn values_of(text: &str) -> Result<Vec<Parameter>, Error> {
    let misread = || Error::input(say::vary_form(text.trim())).hint(say::vary_examples());
    let number = |text: &str| Score::read(text).filter(Score::is_finite).ok_or_else(misread);
    let (name, list) =
        text.split_once('=').filter(|(name, _)| is_name(name.trim())).ok_or_else(misread)?;
    let name = name.trim().to_lowercase();
    let mut values = Vec::new();
    for item in list.split(',') {
        let (ends, step) = item.split_once(':').unwrap_or((item, "1"));
        let ends = ends.trim();
        // As in --depth, 1-20 is a range too.
        let dashed = ends.split_once('-').filter(|_| Score::read(ends).is_none());
        let (first, last) = ends.split_once("..").or(dashed).unwrap_or((ends, ends));
        let mut value = number(first)?;
        let step = number(step)?;
        // `1...20` would otherwise end at .20.
        let last = number(last.strip_prefix('.').filter(|_| ends.contains("...")).unwrap_or(last))?;
        if value > last || step <= Score::ZERO {
            return Err(misread());
        }
        for _ in 0..=MOST_COMBINATIONS {
            let parameter = Parameter { name: name.clone(), value: value.clone() };
            if !values.contains(&parameter) {
                values.push(parameter);
            }
            value = value.checked_add(&step).ok_or_else(misread)?;
            if value > last {
                break;
            }
        }
        if values.len() > MOST_COMBINATIONS {
            return Err(too_many());
        }
    }
    Ok(values)
}
