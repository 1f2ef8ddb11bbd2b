//! Output formats, and the file extensions that pick them.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::error::Error;
use crate::base::keywords::Keyword;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Table,
    Tree,
    Markdown,
    Csv,
    Json,
    Brackets,
    Dot,
    Svg,
    Png,
    Pdf,
    Tikz,
    Mermaid,
    Html,
    Xlsx,
    Latex,
    Moodle,
}

impl Keyword for Format {}

impl Format {
    pub(crate) const PICTURES: [Format; 6] =
        [Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Mermaid, Format::Dot];
    /// What every report can be written as.
    pub(crate) const REPORTS: [Format; 5] =
        [Format::Table, Format::Markdown, Format::Csv, Format::Xlsx, Format::Json];

    /// What a search can be written as.
    pub(crate) const TREES: [Format; 14] = {
        use Format::*;
        [Table, Tree, Markdown, Csv, Json, Brackets, Svg, Png, Pdf, Tikz, Mermaid, Dot, Html, Xlsx]
    };

    /// The error for a result that has no such form.
    pub(crate) fn refusal(self) -> Error {
        Error::input(crate::base::messages::command::format_not_offered(self.to_string()))
    }

    /// The format that a file's extension stands for. `.txt` leaves the command its default.
    pub(crate) fn of_file(path: &Path) -> Result<Option<Format>, String> {
        let extension =
            path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        Ok(Some(match extension.as_deref() {
            None | Some("txt") => return Ok(None),
            Some("md") => Format::Markdown,
            Some("gv") => Format::Dot,
            Some("tex") => Format::Tikz,
            Some("mmd") => Format::Mermaid,
            Some("htm") => Format::Html,
            Some("tree") => Format::Brackets,
            Some(other) => Format::from_keyword(other).ok_or(other)?,
        }))
    }

    /// The usual extension of its files.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Format::Mermaid => "mmd",
            Format::Markdown => "md",
            Format::Tikz | Format::Latex => "tex",
            other => other.keyword(),
        }
    }

    /// Whether it is for a spreadsheet.
    pub(crate) fn is_rows(self) -> bool {
        matches!(self, Format::Csv | Format::Xlsx)
    }

    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Format::Png | Format::Pdf | Format::Xlsx)
    }
}
