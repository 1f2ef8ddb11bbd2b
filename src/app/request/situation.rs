//! What a command is about to make, which decides the options that matter.

use crate::app::world::Context;
use crate::base::error::Error;
use crate::show::render::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Product {
    /// The nodes of a search, whether all at once or a step at a time.
    Tree,
    /// The steps of a search in words or as data, or the screen for stepping.
    Narration,
    Report,
    /// A plot about a whole game.
    Chart,
    /// Worksheets and their keys.
    Sheets,
}

#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) product: Product,
    pub(crate) format: Format,
    /// Whether the result depends on how the search goes. The bare question does not.
    pub(crate) shows_search: bool,
    /// Whether it is only the tree that was given, written out again.
    pub(crate) is_transcript: bool,
    /// Whether it shows steps of the search, or one of them.
    pub(crate) has_steps: bool,
    /// Whether anything is left to chance.
    pub(crate) is_random: bool,
    /// Whether games start from random openings.
    pub(crate) has_openings: bool,
    /// Whether a player or an evaluation is a user's program.
    pub(crate) runs_program: bool,
    /// Whether the user is yet to be given a side.
    pub(crate) seats_user: bool,
    /// Whether each student gets a document.
    pub(crate) gives_feedback: bool,
}

impl Situation {
    pub(super) fn new(product: Product, format: Format) -> Situation {
        Situation {
            product,
            format,
            shows_search: true,
            is_transcript: false,
            has_steps: false,
            is_random: false,
            has_openings: false,
            runs_program: false,
            seats_user: false,
            gives_feedback: false,
        }
    }

    /// A report, in the format that was asked for.
    pub(super) fn report(context: &Context) -> Result<Situation, Error> {
        Ok(Situation::new(Product::Report, context.format(&Format::REPORTS)?))
    }

    pub(super) fn is_tree_as(&self, formats: &[Format]) -> bool {
        self.product == Product::Tree && formats.contains(&self.format)
    }

    /// Whether a part of the tree can be shown. A workbook's formulas need all of it.
    pub(super) fn can_narrow(&self) -> bool {
        self.product == Product::Tree && self.format != Format::Xlsx
    }

    pub(super) fn has_position(&self) -> bool {
        self.product != Product::Chart
    }

    pub(super) fn draws(&self) -> bool {
        self.product == Product::Sheets
            || self.is_tree_as(&Format::PICTURES)
            || self.is_tree_as(&[Format::Html])
    }
}
