//! Sheets for students, their keys, and feedback.

#[cfg(feature = "pictures")]
mod gaps;
mod latex;
#[cfg(feature = "pictures")]
mod moodle;
#[cfg(feature = "pictures")]
mod pages;
mod parts;
#[cfg(feature = "pictures")]
mod pdf;
#[cfg(feature = "workbook")]
pub(crate) mod xlsx;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Document, Set};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::parallel;
use crate::show::render::Format;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Keyword for Paper {}

/// A file for each document.
pub(crate) fn files(
    documents: &[Document],
    format: Format,
    paper: Paper,
) -> Result<Vec<Vec<u8>>, Error> {
    let write = match format {
        Format::Latex => latex::write,
        #[cfg(feature = "pictures")]
        Format::Pdf => pdf::write,
        other => return Err(other.refusal()),
    };
    parallel::map(documents.iter(), |document| write(document, paper)).into_iter().collect()
}

#[cfg(feature = "pictures")]
pub(crate) use moodle::quiz;

#[cfg(not(feature = "pictures"))]
pub(crate) fn quiz(_: &Set) -> Result<Vec<u8>, Error> {
    Err(Format::Moodle.refusal())
}

/// The answer form of a variant.
#[cfg(feature = "workbook")]
pub(crate) fn form(set: &Set, variant: usize) -> Result<Vec<u8>, Error> {
    xlsx::write(&set.form(variant)?)
}

#[cfg(not(feature = "workbook"))]
pub(crate) fn form(_: &Set, _: usize) -> Result<Vec<u8>, Error> {
    Err(Format::Xlsx.refusal())
}
