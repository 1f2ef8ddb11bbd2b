//! A diagram for LaTeX: a picture to paste, or a Beamer frame with an overlay for each step.

use std::io::Write;

use super::page::{self, Layer};
use super::placement::Placement;
use super::tex::{OPTIONS, POINTS_PER_UNIT, Tex, at};
use super::{Point, too_wide};
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::render::latex::packages;
use crate::show::{Options, Rounds};

/// More nodes, or more steps, than this take TeX minutes.
const MOST: usize = 400;
/// TeX's longest length, with some to spare, in points.
const MOST_SIDE: f64 = 16_000.0;

/// A part of a document, after a comment that says what it needs.
fn fragment(body: &str) -> String {
    let [encodings, font, tikz] = packages(body);
    format!("% Needs {encodings}, {font} and {tikz}.\n{body}")
}

/// Writes the tree to paste into a document or, if the options ask, as a document of its own.
pub(crate) fn tikz(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (tex, size) = drawn(trace, options)?;
    let text = if options.drawing.standalone {
        document("[border=8pt]{standalone}", &(picture(&tex, size)? + "\n"))
    } else {
        // The rest of the height is for a frame's title, or a figure's caption.
        fragment(&format!("\\par\n{}\\par\n", shrunk(&tex, size, 0.8)?))
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// The tree, shrunk if it is wider than the line or higher than this share of the page.
pub(crate) fn fitted(trace: &Trace, options: &Options, height: f64) -> Result<String, Error> {
    let (tex, size) = drawn(trace, options)?;
    shrunk(&tex, size, height)
}

/// A frame in which each part is drawn only on the slides that have it.
fn frame(trace: &Trace, options: &Options) -> Result<String, Error> {
    let (mut diagram, steps) = page::stepped(trace, options, "TikZ", MOST)?;
    let placement = Placement::new(&diagram);
    let mut tex = Tex::default();
    let mut size = Point::default();
    // For each part, its versions, and the first slide of each.
    let mut parts: Vec<Vec<(usize, String)>> =
        vec![Vec::new(); Layer::ALL.len() * diagram.cards.len() + 1];
    for (slide, &step) in (1..).zip(&steps) {
        diagram.at = Some(step);
        let looks = diagram.looks();
        let mut drawn = Vec::new();
        for layer in Layer::ALL {
            for (place, look) in looks.iter().enumerate() {
                page::draw_layer(&mut tex, &diagram, &placement, place, look, layer);
                drawn.push(std::mem::take(&mut tex.text));
            }
        }
        let page = page::draw_footer(&mut tex, &diagram, &placement);
        size = Point::new(size.x.max(page.x), size.y.max(page.y));
        drawn.push(std::mem::take(&mut tex.text));
        for (versions, text) in parts.iter_mut().zip(drawn) {
            if versions.last().is_none_or(|last| last.1 != text) {
                versions.push((slide, text));
            }
        }
    }
    page::draw_levels(&mut tex, &diagram, &placement);
    for versions in &parts {
        for (place, (first, text)) in
            versions.iter().enumerate().filter(|version| !version.1.1.is_empty())
        {
            let last = versions.get(place + 1).map_or(steps.len(), |next| next.0 - 1);
            tex.text += &match versions.len() {
                1 => text.clone(),
                _ => format!("\\only<{first}-{last}>{{{}}}\n", text.trim_end()),
            };
        }
    }
    Ok(format!(
        "\\begin{{frame}}[plain]\n\\centering\n{}\\end{{frame}}\n",
        shrunk(&tex, size, 0.95)?
    ))
}

/// Writes a frame for each round.
pub(crate) fn overlays(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let rounds = Rounds::new(trace, options)?;
    let frames = rounds
        .each()
        .map(|(trace, options)| frame(trace, options))
        .collect::<Result<String, _>>()?;
    let text = if options.drawing.standalone {
        document(
            "[aspectratio=169]{beamer}\n\\beamertemplatenavigationsymbolsempty\n\\setbeamersize{text margin left=2mm, text margin right=2mm}",
            &frames,
        )
    } else {
        fragment(&frames)
    };
    Ok(out.write_all(text.as_bytes())?)
}

fn document(class: &str, body: &str) -> String {
    let packages = packages(body).join("\n");
    format!("\\documentclass{class}\n{packages}\n\\begin{{document}}\n{body}\\end{{document}}\n")
}

fn drawn(trace: &Trace, options: &Options) -> Result<(Tex, Point), Error> {
    let diagram = Diagram::new(trace, options, "TikZ", MOST)?;
    let placement = Placement::new(&diagram);
    let mut tex = Tex::default();
    page::draw_tree(&mut tex, &diagram, &placement);
    let size = page::draw_footer(&mut tex, &diagram, &placement);
    Ok((tex, size))
}

/// A `tikzpicture` of exactly this size.
fn picture(tex: &Tex, size: Point) -> Result<String, Error> {
    let side = size.x.max(size.y) * POINTS_PER_UNIT;
    if side > MOST_SIDE {
        return Err(too_wide("TikZ", format!("{side:.0} pt"), format!("{MOST_SIDE} pt")));
    }
    Ok(format!(
        "\\begin{{tikzpicture}}[{OPTIONS}]\n{}\\useasboundingbox (0,0) rectangle {};\n{}\\end{{tikzpicture}}",
        tex.definitions(),
        at(size),
        tex.text,
    ))
}

/// It defines no macro with parameters, which an ordinary Beamer frame would refuse.
fn shrunk(tex: &Tex, size: Point, share: f64) -> Result<String, Error> {
    let [width, height] = [size.x, size.y].map(|side| (side * POINTS_PER_UNIT).ceil() + 1.0);
    Ok(format!(
        "\\begingroup\\pgfmathsetmacro\\plyscale{{min(1, \\linewidth/{width}, {share}*\\textheight/{height})}}%\n\
         \\noindent\\scalebox{{\\plyscale}}{{{}}}\\endgroup\n",
        picture(tex, size)?,
    ))
}
