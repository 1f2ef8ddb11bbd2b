//! What is drawn to the right of the tree: the code, and a step's table or playout.

use super::board::Cells;
use super::{Align, Canvas, Font, Palette, Pen, Point, Surface, text_width, wrap_text};
use crate::show::Table;
use crate::show::aside::Aside;
use crate::show::code::Code;
use crate::show::diagram::Diagram;

const LETTERS: f64 = 15.0;
const LINE: f64 = 21.0;
const PADDING: f64 = 10.0;
/// The width of a space at the start of a line of code.
const INDENT: f64 = 7.0;
/// The room for a step's table or playout.
const ASIDE: Point = Point { x: 300.0, y: 220.0 };

/// A surface on which lengths are so many times their size, from a corner.
struct Scaled<'a> {
    surface: &'a mut dyn Surface,
    corner: Point,
    unit: f64,
    palette: &'a Palette,
}

fn indent(line: &str) -> f64 {
    INDENT * (line.len() - line.trim_start().len()) as f64
}

fn code_size(code: &Code) -> Point {
    let width = |line: &String| indent(line) + text_width(line.trim_start(), Font::plain(LETTERS));
    let widest = code.lines.iter().map(width).fold(0.0, f64::max);
    Point::new(widest + 2.0 * PADDING, (code.lines.len() + 2) as f64 * LINE)
}

/// Its size at every step. It has none if there is nothing to show.
pub(super) fn size(diagram: &Diagram) -> Point {
    let code = diagram.code.as_ref().map(code_size).unwrap_or_default();
    let aside = if diagram.has_asides() { ASIDE } else { Point::default() };
    Point::new(code.x.max(aside.x), code.y + aside.y)
}

pub(super) fn draw(surface: &mut dyn Surface, diagram: &Diagram, corner: Point, unit: f64) {
    let mut on = Scaled { surface, corner, unit, palette: diagram.drawing.theme.palette() };
    let timeline = diagram.replay.as_ref().zip(diagram.at);
    let step = timeline.map(|(replay, at)| replay.step(diagram.trace(), at));
    if let Some(code) = &diagram.code {
        let size = Point::new(size(diagram).x, code_size(code).y);
        let variables =
            timeline.map(|(replay, at)| diagram.variables(replay, at)).unwrap_or_default();
        on.code(code, size, step.map(|step| code.line(step)), &variables);
        on.corner = on.at(0.0, size.y);
    }
    let aside = step.and_then(|step| diagram.trace().presenter().aside(step, diagram.lang));
    if let Some(aside) = aside.filter(|_| diagram.has_asides()) {
        on.aside(&aside);
    }
}

/// A table or a playout as a picture of its own.
pub(crate) fn alone(aside: &Aside, palette: &Palette, title: &str) -> String {
    let mut canvas = Canvas::document(ASIDE, title, "");
    Scaled { surface: &mut canvas, corner: Point::default(), unit: 1.0, palette }.aside(aside);
    canvas.finish()
}

impl Scaled<'_> {
    fn at(&self, x: f64, y: f64) -> Point {
        self.corner.moved(x * self.unit, y * self.unit)
    }

    fn text(&mut self, (x, y): (f64, f64), align: Align, font: Font, text: &str) {
        let font = Font { size: font.size * self.unit, ..font };
        self.surface.text(self.at(x, y), align, font, self.palette.ink, text);
    }

    fn band(&mut self, top: f64, size: Point, fill: &str, pen: Pen) {
        let size = Point::new(size.x * self.unit, size.y * self.unit);
        self.surface.rectangle(self.at(0.0, top), size, 3.0 * self.unit, fill, pen);
    }

    fn code(&mut self, code: &Code, size: Point, current: Option<usize>, variables: &str) {
        let height = code.lines.len() as f64 * LINE + PADDING;
        self.band(0.0, Point::new(size.x, height), "#eeeeee", Pen::NONE);
        for (number, line) in (1..).zip(&code.lines) {
            let top = PADDING / 2.0 + (number - 1) as f64 * LINE;
            if current == Some(number) {
                let pen = Pen::new(self.palette.ink, self.unit);
                self.band(top, Point::new(size.x, LINE), self.palette.new_mark, pen);
            }
            let start = (PADDING + indent(line), top + LINE / 2.0);
            self.text(start, Align::Start, Font::plain(LETTERS), line.trim_start());
        }
        let fit = ((size.x - PADDING) / text_width(variables, Font::bold(LETTERS))).min(1.0);
        self.text(
            (PADDING, height + LINE * 0.75),
            Align::Start,
            Font::bold(LETTERS * fit),
            variables,
        );
    }

    fn aside(&mut self, aside: &Aside) {
        match aside {
            Aside::Table(table) => self.table(table),
            Aside::Playout { board, cells, result } => {
                let counts = [board.columns(), board.rows()];
                let side =
                    ((ASIDE.y - 2.5 * LINE) / counts[1] as f64).min(ASIDE.x / counts[0] as f64);
                let size = Point::new(side * counts[0] as f64, side * counts[1] as f64);
                let corner = self.at((ASIDE.x - size.x) / 2.0, 2.0);
                let grid = Cells { corner, side: side * self.unit, counts };
                grid.draw_board(self.surface, board, None, self.palette, false);
                let frame = Point::new(size.x * self.unit, size.y * self.unit);
                self.surface.rectangle(
                    corner,
                    frame,
                    1.0,
                    "none",
                    Pen::new(self.palette.muted, self.unit),
                );
                let font = Font::bold((side * 0.36).min(LETTERS) * self.unit);
                for (number, &cell) in (1..).zip(cells) {
                    let at = grid
                        .centre(cell)
                        .moved(-0.46 * grid.side, 0.55 * font.size - 0.48 * grid.side);
                    self.surface.text(
                        at,
                        Align::Start,
                        font,
                        self.palette.ink,
                        &u32::to_string(&number),
                    );
                }
                let font = Font::plain(LETTERS);
                for (row, line) in wrap_text(result, font, ASIDE.x).iter().enumerate() {
                    self.text(
                        (ASIDE.x / 2.0, size.y + LINE * (row as f64 + 0.8)),
                        Align::Middle,
                        font,
                        line,
                    );
                }
            }
        }
    }

    fn table(&mut self, table: &Table) {
        let lines = table.lines();
        let width = |column: usize| {
            lines
                .iter()
                .map(|line| text_width(&line[column], Font::bold(LETTERS)))
                .fold(0.0, f64::max)
                + PADDING
        };
        let widths: Vec<f64> = (0..table.columns.len()).map(width).collect();
        let fit = ASIDE.x / (widths.iter().sum::<f64>() + PADDING);
        for (row, line) in lines.iter().enumerate() {
            let top = row as f64 * LINE;
            if line[0].ends_with('*') {
                self.band(top, Point::new(ASIDE.x, LINE), self.palette.new_mark, Pen::NONE);
            }
            let font = Font { size: LETTERS * fit.min(1.0), bold: row == 0 };
            let mut left = 0.0;
            for ((cell, column), width) in line.iter().zip(&table.columns).zip(&widths) {
                let (x, align) = if column.right {
                    (left + width, Align::End)
                } else {
                    (left + PADDING, Align::Start)
                };
                self.text((x * fit, top + LINE / 2.0), align, font, cell);
                left += width;
            }
        }
    }
}
