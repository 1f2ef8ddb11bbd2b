//! A diagram, or a page for each step, as PDF.

use std::io::Write;

use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::placement::Placement;
use super::svg::{self, Picture};
use super::{Point, fonts, too_wide};
use crate::error::Error;
use crate::messages::{amount, picture as say};
use crate::present::Options;
use crate::present::diagram::Diagram;
use crate::trace::{Replay, Trace};

const MOST_NODES: usize = 5000;
const MOST_SLIDES: usize = 500;
/// The longest side of a page that PDF readers open, in points.
const MOST_SIDE: f32 = 14_400.0;
const POINTS_PER_UNIT: f32 = 0.75;

/// Writes the tree as a PDF of one page, cut to its size.
pub fn pdf(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "PDF", MOST_NODES)?;
    Ok(out.write_all(&bind(&[svg::draw(&diagram, &Placement::new(&diagram))])?)?)
}

/// Writes a page for each step.
pub(crate) fn slides(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = Replay::new(trace);
    let last = replay.last();
    if last > MOST_SLIDES {
        return Err(
            Error::limit(say::too_many("PDF", amount::steps(MOST_SLIDES))).hint(say::fewer_steps())
        );
    }
    let mut diagram = Diagram::new(trace, options, "PDF", MOST_SLIDES)?;
    diagram.replay = Some(replay);
    let placement = Placement::new(&diagram);
    let page = |step| {
        diagram.at = Some(step);
        svg::draw(&diagram, &placement)
    };
    Ok(out.write_all(&bind(&(1..=last).map(page).collect::<Vec<_>>())?)?)
}

/// A document with a picture on each page. All pages have the size of the largest.
pub(crate) fn bind(pages: &[Picture]) -> Result<Vec<u8>, Error> {
    let points = |size: Point| {
        let [width, height] = [size.x, size.y].map(|side| side as f32 * POINTS_PER_UNIT);
        let refusal =
            || too_wide("PDF", format!("{width:.0}×{height:.0} pt"), format!("{MOST_SIDE} pt"));
        Size::from_wh(width, height).filter(|_| width.max(height) <= MOST_SIDE).ok_or_else(refusal)
    };
    let largest = pages.iter().fold(Point::default(), |size, page| {
        Point::new(size.x.max(page.size.x), size.y.max(page.size.y))
    });
    let (mut document, paper) = (Document::new(), points(largest)?);
    for picture in pages {
        let mut page = document.start_page_with(PageSettings::new(paper));
        let mut surface = page.surface();
        surface.draw_svg(
            &fonts::shape(&picture.svg)?,
            points(picture.size)?,
            SvgSettings::default(),
        );
        surface.finish();
        page.finish();
    }
    document.finish().map_err(fonts::failed)
}
