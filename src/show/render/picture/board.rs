//! Boards: their grids, their marks, and the lines that a formula counts on them.

use super::{Palette, Pen, Point, Surface};
use crate::game::{Grid, Side, cells_of};

/// Where a grid stands: its top left corner, the side of a cell, and its columns and rows.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) corner: Point,
    pub(super) side: f64,
    pub(super) counts: [usize; 2],
}

impl Cells {
    fn at(self, column: usize, row: usize) -> Point {
        self.corner.moved(column as f64 * self.side, row as f64 * self.side)
    }

    /// The middle of the cell at this place in reading order.
    pub(super) fn centre(self, place: usize) -> Point {
        let half = self.side / 2.0;
        self.at(place % self.counts[0], place / self.counts[0]).moved(half, half)
    }

    /// The lines between the cells.
    pub(super) fn draw_lattice(self, surface: &mut dyn Surface) {
        let [columns, rows] = self.counts;
        let upright = (1..columns).map(|column| [self.at(column, 0), self.at(column, rows)]);
        let level = (1..rows).map(|row| [self.at(0, row), self.at(columns, row)]);
        let lines: Vec<_> = upright.chain(level).collect();
        surface.lines(
            &lines.iter().map(|line| &line[..]).collect::<Vec<_>>(),
            Pen::new("#b8b8b8", 0.7),
        );
    }

    /// A board. Its marks are strokes, so it needs no font.
    pub(super) fn draw_board(
        self,
        surface: &mut dyn Surface,
        grid: &Grid,
        new_mark: Option<usize>,
        palette: &Palette,
        faded: bool,
    ) {
        let side = self.side;
        let reach = self.side * 0.25;
        for place in 0..grid.cells().len() {
            if let Some(fill) = palette.cell(grid, place, new_mark, faded) {
                let corner = self.centre(place).moved(-side / 2.0, -side / 2.0);
                surface.rectangle(corner, Point::new(side, side), 0.0, fill, Pen::NONE);
            }
        }
        self.draw_lattice(surface);
        for (place, mark) in grid.cells().iter().enumerate() {
            let (Some(player), centre) = (*mark, self.centre(place)) else { continue };
            let weight = if grid.winning_cells().contains(&place) { 0.19 } else { 0.12 };
            let pen = Pen::new(palette.of(player, faded).0, side * weight);
            match player {
                Side::Max => draw_cross(surface, centre, reach, pen),
                Side::Min => surface.circle(centre, reach * 1.15, "none", pen),
            }
        }
    }

    /// A line through a set of cells, or a ring around a single one.
    pub(super) fn draw_counted(self, surface: &mut dyn Surface, cells: u64, pen: Pen) {
        match Vec::from_iter(cells_of(cells).map(|cell| self.centre(cell)))[..] {
            [first, .., last] => surface.line(first, last, pen),
            [only] => surface.circle(only, self.side * 0.44, "none", pen),
            [] => {}
        }
    }
}

pub(super) fn draw_cross(surface: &mut dyn Surface, centre: Point, reach: f64, pen: Pen) {
    let arm = |lean: f64| [centre.moved(-lean * reach, -reach), centre.moved(lean * reach, reach)];
    surface.lines(&[&arm(1.0), &arm(-1.0)], pen);
}

/// One board as a picture of its own, with its coordinates. `counted` has sets of cells, each a
/// line or one mark. Where pieces fall, columns are numbered.
#[cfg(feature = "page")]
pub(crate) fn board(grid: &Grid, falling: bool, counted: &[u64], title: &str) -> String {
    use super::{Align, Canvas, Font};

    let palette = crate::show::Theme::Color.palette();
    let font = Font::plain(12.0);
    let cells =
        Cells { corner: Point::new(16.0, 16.0), side: 24.0, counts: [grid.columns(), grid.rows()] };
    let size = Point::new(grid.columns() as f64 * cells.side, grid.rows() as f64 * cells.side);
    let mut canvas = Canvas::document(cells.corner.moved(size.x + 2.0, size.y + 2.0), title, "");
    for column in 0..grid.columns() {
        let name = if falling {
            (column + 1).to_string()
        } else {
            crate::game::letters(column).to_lowercase()
        };
        canvas.text(
            Point::new(cells.centre(column).x, 7.0),
            Align::Middle,
            font,
            palette.muted,
            &name,
        );
    }
    if !falling {
        for row in 0..grid.rows() {
            let at = Point::new(7.0, cells.centre(row * grid.columns()).y);
            canvas.text(at, Align::Middle, font, palette.muted, &(row + 1).to_string());
        }
    }
    cells.draw_board(&mut canvas, grid, None, palette, false);
    canvas.rectangle(cells.corner, size, 1.0, "none", Pen::new(palette.muted, 1.0));
    for &set in counted {
        cells.draw_counted(&mut canvas, set, Pen::new(palette.strategy, 2.0));
    }
    canvas.finish()
}
