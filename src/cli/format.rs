//! Output formats, and the file extensions that pick them.

use std::path::Path;

use crate::keywords::{Keyword, keywords};

keywords! {
    pub(super) enum Format {
        Table = "table",
        Tree = "tree",
        Markdown = "markdown",
        Csv = "csv",
        Json = "json",
        Brackets = "brackets",
        Dot = "dot",
        Svg = "svg",
        Png = "png",
        Pdf = "pdf",
        Tikz = "tikz",
        Mermaid = "mermaid",
        Html = "html",
        Xlsx = "xlsx",
        Latex = "latex",
        Moodle = "moodle",
    }
}

impl Format {
    pub(super) const PICTURES: [Format; 6] =
        [Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Mermaid, Format::Dot];
    /// What every report can be written as.
    pub(super) const REPORTS: [Format; 4] =
        [Format::Table, Format::Markdown, Format::Csv, Format::Json];

    /// The format that a file's extension stands for. `.txt` leaves the command its default.
    pub(super) fn of_file(path: &Path) -> Result<Option<Format>, String> {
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

    pub(super) fn is_binary(self) -> bool {
        matches!(self, Format::Png | Format::Pdf | Format::Xlsx)
    }
}
