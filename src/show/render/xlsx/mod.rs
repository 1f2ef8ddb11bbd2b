//! Excel workbooks: of a search, of a result's data, and to answer in.

pub(super) mod records;
pub(super) mod search;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, XlsxError};

use crate::base::error::Error;

/// The bytes of a workbook, once it has been filled.
pub(crate) fn saved(
    fill: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>,
) -> Result<Vec<u8>, Error> {
    // The writer starts threads of its own, and panics if it cannot.
    if !crate::base::parallel::has_threads() {
        return Err(Error::limit(crate::base::messages::marks::no_threads()));
    }
    let save = || {
        let mut workbook = Workbook::new();
        // A fixed date keeps the bytes the same from run to run.
        workbook.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        fill(&mut workbook)?;
        workbook.save_to_buffer()
    };
    save().map_err(|error| Error::custom(error.to_string()))
}

/// Text cut to what a cell holds.
pub(crate) fn cell_text(text: &str) -> String {
    text.chars().take(30_000).collect()
}
