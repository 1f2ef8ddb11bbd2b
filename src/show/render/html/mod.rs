//! A lesson in one web page, and the parts that the browser page shares with it.
//!
//! Every part of the picture and the table carries the steps at which it is seen, so the script in
//! `viewer/` only shows and hides: it works out nothing about the search.

pub(crate) mod lesson;
pub(crate) mod markup;
pub(crate) mod stage;
pub(crate) mod table;

use std::io::Write;

use serde_json::json;

use super::picture::escape_xml;
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::{Options, algorithm, phrases};
use lesson::Lesson;

const STYLES: [&str; 4] = [
    include_str!("viewer/theme.css"),
    include_str!("viewer/picture.css"),
    include_str!("viewer/viewer.css"),
    include_str!("lesson.css"),
];

/// The modules, each after those that it imports.
const SCRIPTS: [&str; 15] = [
    include_str!("viewer/dom.js"),
    include_str!("viewer/geometry.js"),
    include_str!("viewer/camera.js"),
    include_str!("viewer/gestures.js"),
    include_str!("viewer/drawing.js"),
    include_str!("viewer/redraw.js"),
    include_str!("viewer/callouts.js"),
    include_str!("viewer/overview.js"),
    include_str!("viewer/cursor.js"),
    include_str!("viewer/stage.js"),
    include_str!("viewer/table.js"),
    include_str!("viewer/stepper.js"),
    include_str!("viewer/sidebar.js"),
    include_str!("viewer/rounds.js"),
    include_str!("lesson.js"),
];

pub(crate) fn html(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let lesson = Lesson::new(trace, options)?;
    let lang = options.lang;
    let position = trace.root().position();
    let data = json!({ "picture": lesson.stage.data, "steps": lesson.steps });
    let page = markup::fill(include_str!("lesson.html"), lang, &|field| {
        Some(match field {
            "lang" => lang.to_string(),
            "title" => escape_xml(phrases::heading(&position).get(lang)),
            "conventions" => {
                escape_xml(algorithm::conventions(&position, trace.rules()).capitalized().get(lang))
            }
            "style" => STYLES.concat(),
            "script" => script(),
            "stage" => markup::stage(&lesson.stage.svg, lang),
            "stepper" => markup::stepper(lang),
            "table" => lesson.table.clone(),
            "data" => data.to_string().replace('<', "\\u003c"),
            _ => return None,
        })
    });
    Ok(out.write_all(page.as_bytes())?)
}

/// The modules as one, without their imports and comments.
fn script() -> String {
    let is_code = |line: &&str| {
        let is_comment = line.starts_with("/**") && line.ends_with("*/")
            || ["//", "* "].iter().any(|start| line.starts_with(start))
            || ["", "/**", "*/"].contains(line);
        !is_comment && !line.starts_with("import ")
    };
    let lines = SCRIPTS.iter().flat_map(|module| module.lines()).map(str::trim).filter(is_code);
    lines.collect::<Vec<_>>().join("\n")
}
