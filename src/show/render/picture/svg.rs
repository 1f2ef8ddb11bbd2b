//! A diagram as SVG, from which PNG, PDF and the web page are made too.

use std::io::Write;

use super::placement::Placement;
use super::{Canvas, Point, page, slide};
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::Options;
use crate::show::diagram::Diagram;

pub(super) const MOST_NODES: usize = 250_000;

/// Writes the tree as an SVG picture.
pub fn svg(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "SVG", MOST_NODES)?;
    Ok(out.write_all(draw(&diagram, &Placement::new(&diagram)).svg.as_bytes())?)
}

/// A finished SVG document.
pub(crate) struct Picture {
    pub(crate) svg: String,
    #[cfg(feature = "pictures")]
    pub(crate) size: Point,
}

/// The diagram at its step.
pub(crate) fn draw(diagram: &Diagram, placement: &Placement) -> Picture {
    let mut footer = Canvas::default();
    let size: Point = page::draw_footer(&mut footer, diagram, placement);
    let zoom = if diagram.drawing.is_slide() { slide::zoom(placement) } else { 1.0 };
    let mut canvas = Canvas::enlarged(size, zoom, &diagram.title(), &diagram.description());
    page::draw_tree(&mut canvas, diagram, placement);
    canvas.0 += &footer.0;
    Picture {
        svg: canvas.finish(),
        #[cfg(feature = "pictures")]
        size: Point::new((size.x * zoom).round(), (size.y * zoom).round()),
    }
}

/// A document with only the level labels beside what `tree` draws.
pub(crate) fn bare(
    diagram: &Diagram,
    placement: &Placement,
    tree: impl FnOnce(&mut Canvas),
) -> String {
    let mut canvas = Canvas::document(placement.size, &diagram.title(), &diagram.description());
    page::draw_levels(&mut canvas, diagram, placement);
    tree(&mut canvas);
    canvas.finish()
}
