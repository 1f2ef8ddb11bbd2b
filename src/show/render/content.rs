//! Any result, in any format.

use std::io::Write;

use super::picture::{dot, mermaid, svg, tikz, warnings};
#[cfg(feature = "pictures")]
use super::picture::{pdf, png};
#[cfg(feature = "workbook")]
use super::xlsx;
use super::{Format, brackets, csv, html, indented, json, markdown, steps, table};
use crate::base::error::Error;
use crate::base::messages::Text;
use crate::search::trace::Trace;
use crate::show::{Options, Presented, Rounds};

pub(crate) enum Content<'a> {
    /// A finished search.
    Tree(&'a Trace),
    /// A search step by step. A format that has no steps shows the tree.
    Steps(&'a Trace),
    Report(Presented),
    Picture(Illustration),
}

/// A picture that is no tree, such as a chart.
pub(crate) struct Illustration {
    pub(crate) picture: svg::Picture,
    pub(crate) title: Text,
    /// The users' words in it, for which a font may lack letters.
    pub(crate) words: Text,
}

impl Content<'_> {
    /// What the user should know about it in this format.
    pub(crate) fn warnings(&self, format: Format, options: &Options) -> Vec<Text> {
        match self {
            Content::Tree(trace) => warnings::about_tree(trace, false, format, options),
            Content::Steps(trace) => warnings::about_tree(trace, true, format, options),
            Content::Picture(Illustration { words, .. }) => {
                warnings::about_letters(words.get(options.lang), format).into_iter().collect()
            }
            Content::Report(_) => Vec::new(),
        }
    }
}

pub(crate) fn write(
    content: Content,
    format: Format,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Error> {
    if let (Content::Tree(trace) | Content::Steps(trace), Some(step)) =
        (&content, options.drawing.at)
    {
        let rounds = Rounds::new(trace, options)?;
        let (round, options) = rounds.at(step)?;
        return write_tree(round, format, &options, out);
    }
    match content {
        Content::Tree(trace) => write_tree(trace, format, options, out),
        Content::Steps(trace) => match format {
            Format::Table => steps::plain(trace, options, out),
            Format::Markdown => steps::list(trace, options, out),
            Format::Json => steps::events(trace, options, out),
            #[cfg(feature = "pictures")]
            Format::Pdf if !options.drawing.blank => pdf::slides(trace, options, out),
            Format::Tikz if !options.drawing.blank => tikz::overlays(trace, options, out),
            _ => write_tree(trace, format, options, out),
        },
        Content::Report(Presented { report, document, rows }) => {
            let written = match format {
                Format::Table => report.write_text(out, &options.style()),
                Format::Markdown => report.write_markdown(out, &options.style()),
                Format::Json => document.notes(&options.notes).write(out),
                Format::Csv => csv::records(&document.into(), rows, out),
                #[cfg(feature = "workbook")]
                Format::Xlsx => {
                    out.write_all(&xlsx::records::write(&document.into(), rows, options.lang)?)
                }
                other => return Err(other.refusal()),
            };
            Ok(written?)
        }
        Content::Picture(Illustration { picture, title, .. }) => {
            write_picture(picture, title.get(options.lang), format, options, out)
        }
    }
}

#[cfg_attr(not(feature = "pictures"), expect(unused_variables))]
fn write_picture(
    picture: svg::Picture,
    title: &str,
    format: Format,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let bytes = match format {
        Format::Svg => picture.svg.into_bytes(),
        #[cfg(feature = "pictures")]
        Format::Png => png::paint(&picture, None)?,
        #[cfg(feature = "pictures")]
        Format::Pdf => {
            let words = pdf::words_in(&picture.svg);
            pdf::bind(title, options.lang, &[(picture, words)])?
        }
        other => return Err(other.refusal()),
    };
    Ok(out.write_all(&bytes)?)
}

pub(crate) fn write_tree(
    trace: &Trace,
    format: Format,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let writer = match format {
        Format::Table => table::table,
        Format::Tree => indented::indented,
        Format::Markdown => markdown::markdown,
        Format::Csv if options.drawing.blank => csv::blank,
        Format::Csv => csv::csv,
        Format::Json => json::json,
        Format::Brackets => brackets::brackets,
        Format::Dot => dot::dot,
        Format::Svg => svg::svg,
        Format::Tikz => tikz::tikz,
        Format::Mermaid => mermaid::mermaid,
        Format::Html => html::html,
        #[cfg(feature = "pictures")]
        Format::Png => png::png,
        #[cfg(feature = "pictures")]
        Format::Pdf => pdf::pdf,
        #[cfg(feature = "workbook")]
        Format::Xlsx => match csv::own_rows(trace, options)? {
            Some(document) => {
                return Ok(out.write_all(&xlsx::records::write(
                    &document,
                    "nodes",
                    options.lang,
                )?)?);
            }
            None => xlsx::search::xlsx,
        },
        other => return Err(other.refusal()),
    };
    writer(trace, options, out)
}
