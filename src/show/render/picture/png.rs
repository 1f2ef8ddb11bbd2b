//! A diagram as PNG.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, Transform};

use super::placement::Placement;
use super::svg::{self, Picture};
use super::{fonts, too_wide};
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::Options;
use crate::show::diagram::Diagram;

const MOST_NODES: usize = 5000;
/// The longest side that common viewers open.
const MOST_SIDE: f32 = 32_767.0;
const MOST_PIXELS: f32 = 100e6;
/// How many colours a small picture is chosen from, and how many it keeps.
const SHADES: usize = 16 * 16 * 16;
const PALETTE: usize = 48;

/// Writes the tree as a PNG picture, at two pixels to SVG's one.
pub fn png(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "PNG", MOST_NODES)?;
    Ok(out.write_all(&paint(
        &svg::draw(&diagram, &Placement::new(&diagram)),
        options.drawing.scale,
    )?)?)
}

pub(crate) fn paint(picture: &Picture, scale: Option<f32>) -> Result<Vec<u8>, Error> {
    pixels_of(picture, scale.unwrap_or(2.0))?.encode_png().map_err(fonts::failed)
}

/// The picture in only its commonest colours, which takes a quarter of the bytes.
pub(crate) fn paint_small(picture: &Picture, scale: f32) -> Result<Vec<u8>, Error> {
    let pixels = pixels_of(picture, scale)?;
    // Each of red, green and blue is rounded to one of 16 levels.
    let shade = |pixel: &[u8]| {
        pixel[..3].iter().fold(0, |shade, part| 16 * shade + (usize::from(*part) + 8) / 17)
    };
    let parts = |shade: usize| [shade >> 8, shade >> 4, shade].map(|part| (part % 16 * 17) as u8);
    let mut counts = vec![0usize; SHADES];
    for pixel in pixels.data().chunks(4) {
        counts[shade(pixel)] += 1;
    }
    let mut palette: Vec<_> = (0..SHADES).filter(|shade| counts[*shade] > 0).collect();
    palette.sort_by_key(|shade| std::cmp::Reverse(counts[*shade]));
    palette.truncate(PALETTE);
    let distance = |one: usize, other: usize| {
        parts(one)
            .into_iter()
            .zip(parts(other))
            .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
            .sum::<u32>()
    };
    let nearest: Vec<_> = (0..SHADES)
        .map(|shade| {
            (0..palette.len()).min_by_key(|place| distance(shade, palette[*place])).unwrap_or(0)
                as u8
        })
        .collect();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|shade| parts(*shade)).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let places = Vec::from_iter(pixels.data().chunks(4).map(|pixel| nearest[shade(pixel)]));
    let mut writer = encoder.write_header().map_err(fonts::failed)?;
    writer.write_image_data(&places).and_then(|()| writer.finish()).map_err(fonts::failed)?;
    Ok(bytes)
}

fn pixels_of(picture: &Picture, scale: f32) -> Result<Pixmap, Error> {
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
    Ok(pixels)
}
