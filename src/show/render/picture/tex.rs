//! TikZ's shapes and text, written to a string.

use std::fmt::Write;

use super::canvas::Tenths;
use super::{Align, Font, Pen, Point, Surface};
use crate::show::render::latex::escape;

pub(super) const POINTS_PER_UNIT: f64 = 0.75;
/// Latin Modern is narrower than the font that the layout allows for, so it is set larger.
const FONT_GROWTH: f64 = 1.1;

/// What the commands below take for granted. Text is set in 10 pt and scaled, since not every
/// document has fonts of every size.
pub(super) const OPTIONS: &str = "x=1pt, y=-1pt, line cap=round, line join=round,
  every node/.style={inner sep=0pt, font=\\normalfont\\sffamily\\fontsize{10}{12}\\selectfont}";

/// The body of a `tikzpicture` in the making.
#[derive(Default)]
pub(super) struct Tex {
    pub(super) text: String,
    /// The colours that it uses, each as `#rrggbb`.
    pub(super) colors: Vec<String>,
}

pub(super) fn at(point: Point) -> String {
    format!("({},{})", Tenths(point.x * POINTS_PER_UNIT), Tenths(point.y * POINTS_PER_UNIT))
}

fn length(units: f64) -> String {
    format!("{}pt", Tenths(units * POINTS_PER_UNIT))
}

fn through(points: &[Point]) -> String {
    points.iter().copied().map(at).collect::<Vec<_>>().join("--")
}

impl Tex {
    fn color(&mut self, color: &str) -> String {
        if !self.colors.iter().any(|known| known == color) {
            self.colors.push(color.into());
        }
        format!("ply{}", &color[1..])
    }

    /// The definitions of the colours.
    pub(super) fn definitions(&self) -> String {
        let define = |color: &String| {
            format!(
                "\\definecolor{{ply{0}}}{{HTML}}{{{1}}}\n",
                &color[1..],
                color[1..].to_uppercase()
            )
        };
        self.colors.iter().map(define).collect()
    }

    fn path(&mut self, path: &str, fill: &str, pen: Pen, more: Option<String>) {
        let mut options = Vec::from_iter(more);
        if fill != "none" {
            options.push(format!("fill={}", self.color(fill)));
        }
        if !pen.color.is_empty() {
            options.push(format!(
                "draw={}, line width={}",
                self.color(pen.color),
                length(pen.width)
            ));
        }
        if pen.dashed {
            options.push("dash pattern=on 3pt off 2.2pt".into());
        }
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "\\path[{}] {path};", options.join(", "));
    }

    fn node(&mut self, centre: Point, align: Align, font: Font, color: &str, markup: &str) {
        let anchor = ["base west", "base", "base east"][align as usize];
        let color = self.color(color);
        let scale = font.size * POINTS_PER_UNIT * FONT_GROWTH / 10.0;
        let base = at(centre.moved(0.0, font.size * 0.36));
        let weight = if font.bold { BOLD } else { "" };
        // What \boldmath leaves for the end of its group would break the path, so it gets its own.
        let _ = writeln!(
            self.text,
            "\\node[anchor={anchor}, text={color}, scale={scale:.2}] at {base} {{{{{weight}{markup}}}}};"
        );
    }
}

const BOLD: &str = "\\bfseries\\boldmath ";

impl Surface for Tex {
    fn lines(&mut self, lines: &[&[Point]], pen: Pen) {
        self.path(
            &lines.iter().map(|line| through(line)).collect::<Vec<_>>().join(" "),
            "none",
            pen,
            None,
        );
    }

    fn polygon(&mut self, corners: &[Point], fill: &str, pen: Pen) {
        self.path(&(through(corners) + "--cycle"), fill, pen, None);
    }

    fn curve(&mut self, [start, control, end]: [Point; 3], pen: Pen) {
        let [first, second] = [start, end].map(|point| at(point.towards(control, 2.0 / 3.0)));
        self.path(
            &format!("{} .. controls {first} and {second} .. {}", at(start), at(end)),
            "none",
            pen,
            None,
        );
    }

    fn rectangle(&mut self, corner: Point, size: Point, radius: f64, fill: &str, pen: Pen) {
        let rounded = (radius > 0.0).then(|| format!("rounded corners={}", length(radius)));
        self.path(&format!("{} rectangle +{}", at(corner), at(size)), fill, pen, rounded);
    }

    fn circle(&mut self, centre: Point, radius: f64, fill: &str, pen: Pen) {
        self.path(&format!("{} circle[radius={}]", at(centre), length(radius)), fill, pen, None);
    }

    fn text(&mut self, at: Point, align: Align, font: Font, color: &str, text: &str) {
        if !text.is_empty() {
            self.node(at, align, font, color, &escape(text));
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
        let [before, picked, after] = parts.map(escape);
        let color = self.color(colors[1]);
        let markup =
            format!("{before}\\textcolor{{{color}}}{{{BOLD}\\underline{{{picked}}}}}{after}");
        self.node(at, align, Font::plain(font.size), colors[0], &markup);
    }
}
