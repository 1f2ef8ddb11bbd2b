//! The key to a picture's signs, drawn.

use super::board::draw_cross;
use super::figure::draw_shape;
use super::room::Lettering;
use super::{Align, Canvas, Font, Palette, Pen, Point, Surface, text_width};
use crate::show::Shape;
use crate::show::diagram::legend::Sign;

const SMALL: Font = Lettering::USUAL.small;

/// Draws the entries from `start`, in rows of at most `width`, and returns their height.
pub(super) fn draw(
    canvas: &mut dyn Surface,
    entries: &[(Sign, String)],
    start: Point,
    width: f64,
    palette: &Palette,
) -> f64 {
    let mut at = start.moved(0.0, 9.0);
    for (sign, label) in entries {
        let length = 26.0 + text_width(label, SMALL);
        if at.x + length > start.x + width {
            at = Point::new(start.x, at.y + 18.0);
        }
        draw_sign(canvas, *sign, at, palette);
        canvas.text(at.moved(25.0, 0.0), Align::Start, SMALL, palette.ink, label);
        at.x += length + 12.0;
    }
    if entries.is_empty() { 0.0 } else { at.y - start.y + 11.0 }
}

/// A sign as a small picture of its own, for a web page.
pub(crate) fn sign_alone(sign: Sign, palette: &Palette) -> String {
    let mut canvas = Canvas(r#"<svg viewBox="-2 -8 24 16" aria-hidden="true">"#.into());
    draw_sign(&mut canvas, sign, Point::default(), palette);
    canvas.finish()
}

/// Draws a sign, 20 wide, from `at` to the right.
fn draw_sign(canvas: &mut dyn Surface, sign: Sign, at: Point, palette: &Palette) {
    let middle = at.moved(10.0, 0.0);
    let end = at.moved(20.0, 0.0);
    match sign {
        Sign::Visits => {
            canvas.line(at.moved(2.0, 0.0), end.moved(-2.0, 0.0), Pen::new(palette.muted, 5.0))
        }
        Sign::Seat(seat) => {
            let (outline, fill) = palette.of(seat, false);
            draw_shape(
                canvas,
                Shape::of(seat),
                middle,
                Point::new(14.0, 12.0),
                fill,
                Pen::new(outline, 1.2),
            );
        }
        Sign::Number => canvas.text(middle, Align::Middle, SMALL, palette.muted, "#n"),
        Sign::SoFar => {
            canvas.text(middle, Align::Middle, Font::bold(SMALL.size), palette.ink, "(n)")
        }
        Sign::Strategy => canvas.line(at, end, Pen::new(palette.strategy, 3.2)),
        Sign::Cut => draw_cross(canvas, middle, 4.5, Pen::new(palette.cut, 2.2)),
        Sign::Skipped => canvas.line(at, end, Pen::new(palette.ghost, 1.0).dashed(true)),
        Sign::Link => canvas.line(at, end, Pen::new(palette.link, 1.4).dashed(true)),
    }
}
