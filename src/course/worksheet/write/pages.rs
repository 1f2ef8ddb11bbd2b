//! Pages that fill from the top.

use crate::show::Block;
use crate::show::render::picture::svg::Picture;
use crate::show::render::picture::{
    Align, Canvas, Font, Pen, Point, Surface, text_width, wrap_text,
};

pub(super) const MARGIN: f64 = 48.0;
const BLANK_HEIGHT: f64 = 30.0;
const BODY: Font = Font::plain(13.0);
const INK: &str = "#1a1a1a";
const GREY: &str = "#666666";
/// A table's cell that is wider than this share of the line goes on below.
const WIDEST_CELL: f64 = 0.5;

/// A picture, and its title if it is one of several.
pub(super) type Titled = (Option<String>, Picture);

pub(super) struct Pages {
    pub(super) size: Point,
    pub(super) pages: Vec<Canvas>,
    /// How large tables are, at the most.
    pub(super) table_scale: f64,
    title: String,
    top: f64,
}

impl Pages {
    pub(super) fn new(size: Point, title: &str) -> Pages {
        let mut pages = Pages {
            size,
            pages: Vec::new(),
            table_scale: 1.1,
            title: title.into(),
            top: f64::INFINITY,
        };
        pages.paragraph(title, Font::bold(19.0));
        pages
    }

    pub(super) fn width(&self) -> f64 {
        self.size.x - 2.0 * MARGIN
    }

    /// The height that is left on this page.
    pub(super) fn left(&self) -> f64 {
        self.size.y - MARGIN - self.top
    }

    /// The height that these would leave on this page; less than none if they run over.
    pub(super) fn left_after(&self, blocks: &[Block]) -> f64 {
        let mut trial = Pages { pages: vec![Canvas::default()], title: String::new(), ..*self };
        trial.write(blocks);
        if trial.pages.len() > 1 { -1.0 } else { trial.left() }
    }

    pub(super) fn turn(&mut self) {
        self.pages.push(Canvas::document(self.size, &self.title, &self.title));
        self.top = MARGIN;
    }

    /// Sets aside so much height, on a new page if need be, and returns its top left corner.
    fn room(&mut self, height: f64) -> (&mut Canvas, Point) {
        if height > self.left() {
            self.turn();
        }
        self.top += height;
        let last = self.pages.len() - 1;
        (&mut self.pages[last], Point::new(MARGIN, self.top - height))
    }

    pub(super) fn write(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Heading(text) => {
                    self.top += 6.0 * self.table_scale;
                    self.paragraph(text, Font::bold(13.5 * self.table_scale));
                }
                Block::Paragraph(text) => self.paragraph(text, BODY),
                Block::Note(text) => self.paragraph(text, Font::plain(11.0)),
                Block::Blanks(prompts) => self.blanks(prompts),
                Block::Facts(facts) => {
                    for (label, value) in facts {
                        self.paragraph(&format!("{label}: {value}"), BODY);
                    }
                }
                Block::Figures(figures) => {
                    for line in figures.iter().flat_map(|figure| figure.lines()) {
                        self.unbroken(line);
                    }
                }
                Block::Table(table) => self.table(&table.lines()),
            }
        }
    }

    /// A line that is made smaller if it would not fit.
    fn unbroken(&mut self, line: &str) {
        let fit = self.width() / text_width(line, Font::plain(11.0));
        let (page, corner) = self.room(22.0);
        page.text(
            corner.moved(0.0, 4.0),
            Align::Start,
            Font::plain(11.0 * fit.min(1.0)),
            INK,
            line,
        );
    }

    fn paragraph(&mut self, text: &str, font: Font) {
        for line in wrap_text(text, font, self.width()) {
            // A word too long for the line, such as a tree, breaks after a comma.
            let parts = if text_width(&line, font) > self.width() {
                wrap_text(&line.replace(',', ", "), font, self.width())
            } else {
                vec![line]
            };
            for part in parts {
                let (page, corner) = self.room(font.size * 1.4);
                page.text(corner.moved(0.0, font.size * 0.7), Align::Start, font, INK, &part);
            }
        }
        self.top += font.size * 0.5;
    }

    /// The first prompt has twice the line of any other.
    fn blanks(&mut self, prompts: &[String]) {
        let share = self.width() / (prompts.len() + 1) as f64;
        let (page, mut at) = self.room(BLANK_HEIGHT);
        for (shares, prompt) in (2..).zip(prompts) {
            let end = MARGIN + f64::from(shares) * share;
            page.text(at.moved(0.0, 14.0), Align::Start, BODY, INK, prompt);
            let start = at.moved(text_width(prompt, BODY) + 6.0, 21.0);
            page.line(start, Point::new(end.max(start.x), start.y), Pen::new(GREY, 0.7));
            at.x = end + 16.0;
        }
    }

    pub(super) fn picture(&mut self, (title, picture): &Titled, scale: f64) {
        let above = if title.is_some() { 24.0 } else { 4.0 };
        let width = self.width();
        let (page, corner) = self.room(above + picture.size.y * scale + 8.0);
        if let Some(title) = title {
            page.text(corner.moved(0.0, 12.0), Align::Start, Font::bold(11.0), INK, title);
        }
        let corner = corner.moved((width - picture.size.x * scale) / 2.0, above);
        page.add(format_args!(
            "<g transform=\"translate({corner}) scale({scale:.4})\">{}</g>",
            picture.svg
        ));
    }

    fn table(&mut self, rows: &[Vec<String>]) {
        let font = Font::bold(10.0);
        let widest = self.width() * WIDEST_CELL;
        let lines_of = |cell: &String| wrap_text(cell, font, widest);
        let rows: Vec<_> =
            rows.iter().map(|row| row.iter().map(lines_of).collect::<Vec<_>>()).collect();
        let width = |column: usize| {
            let lines = rows.iter().flat_map(|row| &row[column]);
            lines.map(|line| text_width(line, font)).fold(0.0, f64::max) + 12.0
        };
        let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
        let scale = (self.width() / widths.iter().sum::<f64>()).min(self.table_scale);
        let height = |row: &[Vec<String>]| {
            15.5 * scale * row.iter().map(Vec::len).fold(1, usize::max) as f64
        };
        let write = |pages: &mut Pages, row: &[Vec<String>], bold: bool| {
            let (page, start) = pages.room(height(row));
            let mut left = start.x;
            for (lines, width) in row.iter().zip(&widths) {
                for (place, line) in lines.iter().enumerate() {
                    let at = Point::new(left, start.y + 15.5 * scale * (place as f64 + 0.5));
                    page.text(at, Align::Start, Font { size: 10.0 * scale, bold }, INK, line);
                }
                left += width * scale;
            }
            let pen = Pen::new(if bold { INK } else { "#cccccc" }, 0.6);
            page.line(start.moved(0.0, height(row)), Point::new(left, start.y + height(row)), pen);
        };
        // Each page starts with the headings, and they never stand alone.
        for (place, row) in rows.iter().enumerate().skip(1) {
            let turns = height(row) + if place == 1 { height(&rows[0]) } else { 0.0 } > self.left();
            if turns {
                self.turn();
            }
            if turns || place == 1 {
                write(self, &rows[0], true);
            }
            write(self, row, false);
        }
        self.top += 8.0 * scale;
    }

    /// Writes the title and its number at the foot of each page, where there are several.
    pub(super) fn number(&mut self) {
        let count = self.pages.len();
        let at = Point::new(self.size.x - MARGIN, self.size.y - MARGIN + 16.0);
        if count > 1 {
            for (number, page) in (1..).zip(&mut self.pages) {
                page.text(
                    at,
                    Align::End,
                    Font::plain(9.0),
                    GREY,
                    &format!("{} · {number}/{count}", self.title),
                );
            }
        }
    }
}
