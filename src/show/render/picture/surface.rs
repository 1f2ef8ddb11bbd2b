//! What a picture is drawn on: points, pens, fonts, and the few shapes that SVG and TikZ both make.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub(crate) fn moved(self, right: f64, down: f64) -> Point {
        Point::new(self.x + right, self.y + down)
    }

    /// The point this fraction of the way to `other`.
    pub(crate) fn towards(self, other: Point, fraction: f64) -> Point {
        self.moved((other.x - self.x) * fraction, (other.y - self.y) * fraction)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub(crate) size: f64,
    pub(crate) bold: bool,
}

impl Font {
    pub(crate) const fn plain(size: f64) -> Font {
        Font { size, bold: false }
    }

    pub(crate) const fn bold(size: f64) -> Font {
        Font { size, bold: true }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(super) color: &'static str,
    pub(super) width: f64,
    pub(super) dashed: bool,
}

impl Pen {
    pub(crate) const NONE: Pen = Pen::new("", 0.0);

    pub(crate) const fn new(color: &'static str, width: f64) -> Pen {
        Pen { color, width, dashed: false }
    }

    pub(crate) fn dashed(self, dashed: bool) -> Pen {
        Pen { dashed, ..self }
    }
}

/// Colours are `#rrggbb`, and a fill of `"none"` leaves a shape empty. `y` grows downwards.
pub(crate) trait Surface {
    /// Several lines, each through its points.
    fn lines(&mut self, lines: &[&[Point]], pen: Pen);

    fn polygon(&mut self, corners: &[Point], fill: &str, pen: Pen);

    /// A quadratic curve: its start, its control point and its end.
    fn curve(&mut self, points: [Point; 3], pen: Pen);

    fn rectangle(&mut self, corner: Point, size: Point, radius: f64, fill: &str, pen: Pen);

    fn circle(&mut self, centre: Point, radius: f64, fill: &str, pen: Pen);

    /// Text whose height is centred on `at`.
    fn text(&mut self, at: Point, align: Align, font: Font, color: &str, text: &str);

    /// Plain text, of which the middle part is bold, underlined and in the second colour.
    fn picked_text(
        &mut self,
        at: Point,
        align: Align,
        font: Font,
        colors: [&str; 2],
        parts: [&str; 3],
    );

    fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.lines(&[&[from, to]], pen);
    }
}
