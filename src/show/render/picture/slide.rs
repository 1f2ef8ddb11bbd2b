//! A page of 16:9, with the tree above a band of fixed height for its words.
//!
//! The tree keeps its own units, and the page is as large in them as the tree needs.

use super::placement::Placement;
use super::room::Lettering;
use super::slide_size::{BAND, INSET, PAGE, sidebar_zoom, tree_share};
use super::{Align, Font, Pen, Point, Surface, sidebar, wrap_text};
use crate::show::diagram::Diagram;

const WORDS: f64 = 21.0;

/// How many times its own size the tree is shown at.
pub(super) fn zoom(placement: &Placement) -> f64 {
    PAGE.x / placement.size.x
}

/// Whether α and β are a fortieth of the page's height, or without them other notes a fiftieth.
pub(super) fn is_legible(diagram: &Diagram, placement: &Placement) -> bool {
    let share = if diagram.has_limits() { 40.0 } else { 50.0 };
    Lettering::of(diagram).small.size * zoom(placement) >= PAGE.y / share
}

/// Draws the sidebar and the band, and returns the page's size.
pub(super) fn draw_band(
    surface: &mut dyn Surface,
    diagram: &Diagram,
    placement: &Placement,
) -> Point {
    let unit = 1.0 / zoom(placement);
    let palette = diagram.drawing.theme.palette();
    let size = Point::new(placement.size.x, placement.size.x / 16.0 * 9.0);
    let corner = Point::new(placement.size.x * tree_share(diagram), INSET / 2.0 * unit);
    sidebar::draw(surface, diagram, corner, unit * sidebar_zoom(diagram));
    let Some(caption) = diagram.caption() else { return size };
    let top = PAGE.y - BAND;
    let width = PAGE.x - 2.0 * INSET;
    let at = |x: f64, y: f64| Point::new(x * unit, y * unit);
    surface.rectangle(at(0.0, top), at(PAGE.x, BAND), 0.0, "#eeeeee", Pen::NONE);
    // Long words are set smaller, so that the band and the tree never move.
    let mut words = WORDS;
    let lines = loop {
        let lines = wrap_text(&caption, Font::plain(words), width);
        if lines.len() as f64 * words * 1.25 <= BAND - 10.0 || words < 2.0 {
            break lines;
        }
        words -= 1.0;
    };
    let first = top + (BAND - (lines.len() - 1) as f64 * words * 1.25) / 2.0;
    for (number, line) in lines.iter().enumerate() {
        let start = at(INSET, first + number as f64 * words * 1.25);
        surface.text(start, Align::Start, Font::plain(words * unit), palette.ink, line);
    }
    size
}
