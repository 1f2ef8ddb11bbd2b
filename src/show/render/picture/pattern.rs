//! A pattern of cells or of letters, as a figure.

use super::{Align, Font, Palette, Pen, Point, Surface, text_width};
use crate::game::Pattern;

/// The room around the letters of a text.
const PADDING: f64 = 4.0;

/// How a pattern is set.
pub(super) struct Setting<'a> {
    pattern: &'a Pattern,
    font: Font,
    cell: Point,
    padding: f64,
}

impl<'a> Setting<'a> {
    pub(super) fn of(pattern: &'a Pattern) -> Setting<'a> {
        let [columns, rows] = pattern.size();
        if pattern.is_text() {
            let font = Font::plain(if rows == 1 { 11.0 } else { 9.0 });
            let pitch = if rows == 1 {
                text_width(&pattern.to_string(), font) / columns as f64
            } else {
                6.5
            };
            return Setting {
                pattern,
                font,
                cell: Point::new(pitch, font.size + 2.0),
                padding: PADDING,
            };
        }
        let is_large = columns.min(rows) > 4;
        let (side, font) =
            if is_large { (10.0, Font::bold(8.0)) } else { (14.0, Font::bold(10.5)) };
        let widest =
            pattern.rows().iter().flatten().map(|cell| text_width(cell, font)).fold(0.0, f64::max);
        let width = if pattern.cell_width() > 1 { widest.max(1.4 * font.size) + 5.0 } else { side };
        Setting { pattern, font, cell: Point::new(width, side), padding: 0.0 }
    }

    pub(super) fn size(&self) -> Point {
        let [columns, rows] = self.pattern.size().map(|count| count as f64);
        Point::new(columns * self.cell.x, rows * self.cell.y)
            .moved(2.0 * self.padding, 2.0 * self.padding)
    }

    pub(super) fn draw(
        &self,
        surface: &mut dyn Surface,
        corner: Point,
        palette: &Palette,
        is_faded: bool,
    ) {
        let Setting { pattern, font, cell, padding } = *self;
        let [columns, rows] = pattern.size();
        let ink = palette.unless(is_faded, palette.ink);
        let at = |column: usize, row: usize| {
            corner.moved(padding + column as f64 * cell.x, padding + row as f64 * cell.y)
        };
        if pattern.is_text() && rows == 1 {
            let start = at(0, 0).moved(0.0, cell.y / 2.0);
            return surface.text(start, Align::Start, font, ink, &pattern.to_string());
        }
        for place in (0..columns * rows).filter(|&place| pattern.is_changed(place)) {
            let fill = if is_faded { "#eeeeee" } else { palette.new_mark };
            surface.rectangle(at(place % columns, place / columns), cell, 0.0, fill, Pen::NONE);
        }
        if !pattern.is_text() {
            let upright = (1..columns).map(|column| [at(column, 0), at(column, rows)]);
            let level = (1..rows).map(|row| [at(0, row), at(columns, row)]);
            let lines: Vec<_> = upright.chain(level).collect();
            surface.lines(
                &lines.iter().map(|line| &line[..]).collect::<Vec<_>>(),
                Pen::new("#b8b8b8", 0.7),
            );
        }
        for (place, text) in pattern.rows().iter().flatten().enumerate() {
            if !text.trim().is_empty() {
                let centre = at(place % columns, place / columns).moved(cell.x / 2.0, cell.y / 2.0);
                surface.text(centre, Align::Middle, font, ink, text);
            }
        }
    }
}
