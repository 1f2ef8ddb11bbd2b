//! A diagram as PNG.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, Transform};

use super::placement::Placement;
use super::svg::{self, Picture};
use super::{fonts, too_wide};
use crate::error::Error;
use crate::present::Options;
use crate::present::diagram::Diagram;
use crate::trace::Trace;

const MOST_NODES: usize = 5000;
/// The longest side that common viewers open.
const MOST_SIDE: f32 = 32_767.0;
const MOST_PIXELS: f32 = 100e6;

/// Writes the tree as a PNG picture, at two pixels to SVG's one.
pub fn png(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "PNG", MOST_NODES)?;
    Ok(out.write_all(&paint(
        &svg::draw(&diagram, &Placement::new(&diagram)),
        options.drawing.scale,
    )?)?)
}

pub(crate) fn paint(picture: &Picture, scale: Option<f32>) -> Result<Vec<u8>, Error> {
    let scale = scale.unwrap_or(2.0);
    let [width, height] =
        [picture.size.x, picture.size.y].map(|side| (side as f32 * scale).ceil().max(1.0));
    if width.max(height) > MOST_SIDE || width * height > MOST_PIXELS {
        return Err(too_wide(
            "PNG",
            format!("{width}×{height} px (--scale {scale})"),
            format!("{MOST_SIDE} px, 100 Mpx"),
        ));
    }
    let mut pixels =
        Pixmap::new(width as u32, height as u32).ok_or_else(|| fonts::failed((width, height)))?;
    pixels.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(
        &fonts::shape(&picture.svg)?,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(fonts::failed)
}
