//! Sheets for students, and their keys.

mod latex;
#[cfg(feature = "pictures")]
mod moodle;
mod parts;
#[cfg(feature = "pictures")]
mod pdf;

use super::Format;
use crate::error::Error;
use crate::keywords::keywords;
use crate::parallel;
use crate::present::worksheet::Variant;

keywords! {
    pub(crate) enum Paper {
        A4 = "a4",
        Letter = "letter",
    }
}

/// The files of a set: each sheet and then its key, or one quiz.
pub(crate) fn files(
    variants: &[Variant],
    format: Format,
    paper: Paper,
) -> Result<Vec<Vec<u8>>, Error> {
    let documents = match format {
        Format::Latex => latex::documents,
        #[cfg(feature = "pictures")]
        Format::Pdf => pdf::documents,
        #[cfg(feature = "pictures")]
        Format::Moodle => {
            let questions = parallel::map(variants.iter(), moodle::question);
            return Ok(vec![moodle::quiz(&questions.into_iter().collect::<Result<Vec<_>, _>>()?)]);
        }
        other => return Err(other.refusal()),
    };
    let pairs = parallel::map(variants.iter(), |variant| documents(variant, paper));
    Ok(pairs.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
}
