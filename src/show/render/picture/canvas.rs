//! SVG's shapes and text, written to a string.

use std::fmt::{self, Write};

use super::{Align, Font, Pen, Point, Surface};

impl fmt::Display for Pen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dashes = if self.dashed { " stroke-dasharray=\"4 3\"" } else { "" };
        match self.color {
            "" => Ok(()),
            color => {
                write!(out, " stroke=\"{color}\" stroke-width=\"{}\"{dashes}", Tenths(self.width))
            }
        }
    }
}

/// A length, to a tenth.
pub(super) struct Tenths(pub(super) f64);

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        out.write_str(if tenths < 0 { "-" } else { "" })?;
        out.write_str(itoa::Buffer::new().format(tenths.abs() / 10))?;
        if tenths % 10 == 0 { Ok(()) } else { write!(out, ".{}", tenths.abs() % 10) }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Tenths(self.x), Tenths(self.y))
    }
}

/// Text that XML and HTML show as it is.
pub(crate) fn escape_xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// An SVG drawing in the making.
#[derive(Default)]
pub(crate) struct Canvas(pub(crate) String);

impl Canvas {
    /// The start of a document on white paper.
    pub(crate) fn document(size: Point, title: &str, description: &str) -> Canvas {
        Canvas::enlarged(size, 1.0, title, description)
    }

    /// As [`Canvas::document`], but shown at so many times its size.
    pub(super) fn enlarged(size: Point, zoom: f64, title: &str, description: &str) -> Canvas {
        let (width, height) = (size.x.ceil(), size.y.ceil());
        let [shown_width, shown_height] = [width, height].map(|side| (side * zoom).round());
        let mut canvas = Canvas(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<desc>{}</desc>\n",
            escape_xml(title),
            escape_xml(description),
        ));
        canvas.rectangle(Point::default(), Point::new(width, height), 0.0, "#ffffff", Pen::NONE);
        canvas
    }

    pub(crate) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    pub(crate) fn add(&mut self, markup: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.0.write_fmt(markup);
        self.0.push('\n');
    }

    pub(crate) fn path(&mut self, data: impl fmt::Display, fill: &str, pen: Pen) {
        self.add(format_args!("<path d=\"{data}\" fill=\"{fill}\"{pen}/>"));
    }

    fn marked_up(&mut self, at: Point, align: Align, font: Font, color: &str, markup: &str) {
        let [x, y, size] = [at.x, at.y + font.size * 0.36, font.size].map(Tenths);
        let anchor = ["", " text-anchor=\"middle\"", " text-anchor=\"end\""][align as usize];
        let weight = if font.bold { " font-weight=\"bold\"" } else { "" };
        self.add(format_args!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{color}\"{anchor}{weight}>{markup}</text>"));
    }
}

/// Path data that passes through the points.
struct Through<'a>(&'a [&'a [Point]]);

impl fmt::Display for Through<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, point) in self.0.iter().flat_map(|line| line.iter().enumerate()) {
            write!(out, "{}{point}", if place == 0 { 'M' } else { 'L' })?;
        }
        Ok(())
    }
}

impl Surface for Canvas {
    fn lines(&mut self, lines: &[&[Point]], pen: Pen) {
        self.path(Through(lines), "none", pen);
    }

    fn polygon(&mut self, corners: &[Point], fill: &str, pen: Pen) {
        self.path(format_args!("{}Z", Through(&[corners])), fill, pen);
    }

    fn curve(&mut self, [start, control, end]: [Point; 3], pen: Pen) {
        self.path(format_args!("M{start}Q{control} {end}"), "none", pen);
    }

    fn rectangle(&mut self, corner: Point, size: Point, radius: f64, fill: &str, pen: Pen) {
        let [x, y, width, height, radius] =
            [corner.x, corner.y, size.x, size.y, radius].map(Tenths);
        self.add(format_args!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\"{pen}/>"));
    }

    fn circle(&mut self, centre: Point, radius: f64, fill: &str, pen: Pen) {
        let [x, y, radius] = [centre.x, centre.y, radius].map(Tenths);
        self.add(format_args!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\"{pen}/>"
        ));
    }

    fn text(&mut self, at: Point, align: Align, font: Font, color: &str, text: &str) {
        if !text.is_empty() {
            self.marked_up(at, align, font, color, &escape_xml(text));
        }
    }

    fn picked_text(
        &mut self,
        at: Point,
        align: Align,
        font: Font,
        colors: [&str; 2],
        parts: [&str; 3],
    ) {
        let [before, picked, after] = parts.map(escape_xml);
        let [plain, color] = colors;
        let style = "font-weight=\"bold\" text-decoration=\"underline\"";
        let markup = format!("{before}<tspan fill=\"{color}\" {style}>{picked}</tspan>{after}");
        self.marked_up(at, align, Font::plain(font.size), plain, &markup);
    }
}
