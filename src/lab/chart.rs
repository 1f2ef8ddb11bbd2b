//! Draws a plot of errors.

use super::plot::{Plot, Series};
use crate::base::messages::{Count, Lang, Localize};
use crate::show::Theme;
use crate::show::render::picture::svg::Picture;
use crate::show::render::picture::{Align, Canvas, Font, Pen, Point, Surface, text_width};

/// Okabe and Ito's colours; each line has a shape of its own as well.
const COLORS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333", "#b38600"];
const LABEL: Font = Font::plain(12.0);
/// In narrower columns than this, marks would hide their line.
const NARROWEST: f64 = 9.0;
/// The most letters of a label in the legend.
const LONGEST: usize = 60;

/// The room that a chart has.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The size of the plot, and its top left corner.
    plot: Point,
    corner: Point,
    /// Whether it has a title and a key, and the legend at its side. If not, the legend is below.
    is_whole: bool,
}

impl Frame {
    pub(crate) const WHOLE: Frame = Frame {
        plot: Point { x: 460.0, y: 300.0 },
        corner: Point { x: 70.0, y: 50.0 },
        is_whole: true,
    };
    /// For a phone's width.
    #[cfg(feature = "page")]
    pub(crate) const NARROW: Frame = Frame {
        plot: Point { x: 260.0, y: 190.0 },
        corner: Point { x: 50.0, y: 12.0 },
        is_whole: false,
    };
}

/// A regular polygon or a circle, by the series' number.
fn marker(canvas: &mut Canvas, at: Point, series: usize, filled: bool) {
    let color = COLORS[series % COLORS.len()];
    let fill = if filled { color } else { "#ffffff" };
    let pen = Pen::new(color, 1.6);
    let (sides, turn) = [(0, 0.0), (4, 0.5), (3, 0.0), (4, 0.0), (3, 0.5)][series % 5];
    let corner = |side: i32| {
        let angle = std::f64::consts::TAU * (f64::from(side) + turn) / f64::from(sides);
        format!(
            "{}{}",
            if side == 0 { 'M' } else { 'L' },
            at.moved(5.5 * angle.sin(), -5.5 * angle.cos())
        )
    };
    if sides == 0 {
        canvas.circle(at, 4.3, fill, pen)
    } else {
        canvas.path((0..sides).map(corner).collect::<String>() + "Z", fill, pen)
    }
}

/// Where the counts of errors and the columns fall.
struct Grid {
    frame: Frame,
    columns: usize,
    /// The errors between two rules, and at the top one.
    step: usize,
    top: usize,
}

impl Grid {
    fn new(plot: &Plot, frame: Frame) -> Grid {
        let marks = plot.series.iter().flat_map(|series| &series.marks);
        let heights =
            marks.map(|mark| mark.interval.map_or(mark.errors, |ends| ends[1].ceil() as usize));
        let most = heights.max().unwrap_or(0).max(1);
        let step = (0..)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
            .find(|step| step * 6 >= most)
            .unwrap_or(1);
        Grid { frame, columns: plot.columns.len().max(1), step, top: most.next_multiple_of(step) }
    }

    fn column_width(&self) -> f64 {
        self.frame.plot.x / self.columns as f64
    }

    fn at(&self, column: usize, errors: f64) -> Point {
        let Frame { plot, corner, .. } = self.frame;
        corner.moved(
            plot.x * (column as f64 + 0.5) / self.columns as f64,
            plot.y * (1.0 - errors / self.top as f64),
        )
    }

    fn draw(&self, canvas: &mut Canvas, plot: &Plot, lang: Lang) {
        let (Frame { plot: size, corner, .. }, palette) = (self.frame, Theme::Color.palette());
        for errors in (0..=self.top).step_by(self.step) {
            let start = Point::new(corner.x, self.at(0, errors as f64).y);
            let pen = Pen::new(if errors == 0 { palette.muted } else { "#dddddd" }, 1.0);
            canvas.line(start, start.moved(size.x, 0.0), pen);
            let count = Count::from(errors).localize(lang);
            canvas.text(start.moved(-8.0, 0.0), Align::End, LABEL, palette.muted, &count);
        }
        let widest = plot.columns.iter().map(|label| text_width(label, LABEL)).fold(0.0, f64::max);
        let every = ((widest + 7.0) / self.column_width()).ceil() as usize;
        for (column, label) in plot.columns.iter().enumerate().step_by(every) {
            canvas.text(
                self.at(column, 0.0).moved(0.0, 18.0),
                Align::Middle,
                LABEL,
                palette.muted,
                label,
            );
        }
        let below = corner.moved(size.x / 2.0, size.y + 38.0);
        canvas.text(below, Align::Middle, LABEL, palette.ink, plot.axis.get(lang));
    }

    /// Series with intervals stand a little apart, so that their bars can be told apart.
    fn draw_series(&self, canvas: &mut Canvas, series: &Series, number: usize, count: usize) {
        let color = COLORS[number % COLORS.len()];
        let has_bars = series.marks.iter().any(|mark| mark.interval.is_some());
        let gap = if has_bars { (self.column_width() * 0.7 / count as f64).min(10.0) } else { 0.0 };
        let aside = gap * (number as f64 - (count - 1) as f64 / 2.0);
        let at = |column, errors| self.at(column, errors).moved(aside, 0.0);
        let points: Vec<_> =
            series.marks.iter().map(|mark| at(mark.column, mark.errors as f64)).collect();
        for pair in points.windows(2) {
            canvas.line(pair[0], pair[1], Pen::new(color, 1.8));
        }
        for (point, mark) in
            points.iter().zip(&series.marks).filter(|_| self.column_width() >= NARROWEST)
        {
            if let Some([low, high]) = mark.interval {
                canvas.line(at(mark.column, low), at(mark.column, high), Pen::new(color, 1.0));
            }
            marker(canvas, *point, number, mark.is_filled);
        }
    }
}

/// A label that is cut short in its middle, if it is too long or wider than `room`.
fn fitted(label: &str, room: f64) -> String {
    let letters: Vec<char> = label.chars().collect();
    let mut text = label.to_owned();
    let mut kept = letters.len().min(LONGEST + 1);
    while kept > 2 && (kept > LONGEST || text_width(&text, LABEL) > room) {
        kept -= 1;
        text = letters[..kept / 2]
            .iter()
            .chain(&['…'])
            .chain(&letters[letters.len() - kept / 2..])
            .collect();
    }
    text
}

pub(crate) fn chart(plot: &Plot, frame: Frame, lang: Lang) -> Picture {
    let Frame { plot: area, corner, is_whole } = frame;
    let grid = Grid::new(plot, frame);
    let palette = Theme::Color.palette();
    let room = if is_whole { f64::INFINITY } else { area.x + 15.0 };
    let labels: Vec<_> =
        plot.series.iter().map(|series| fitted(series.label.get(lang), room)).collect();
    let legend = labels.iter().map(|label| text_width(label, LABEL)).fold(0.0, f64::max);
    let rows = 22.0 * labels.len() as f64;
    let (size, first_key) = if is_whole {
        (
            corner.moved(area.x + 70.0 + legend, area.y.max(rows) + 76.0),
            corner.moved(area.x + 30.0, 6.0),
        )
    } else {
        (
            corner.moved(area.x + 10.0, area.y + 52.0 + rows),
            Point::new(22.0, corner.y + area.y + 60.0),
        )
    };
    let title = plot.title.get(lang);
    let key = plot.key.get(lang);
    let mut canvas = Canvas::document(size, title, key);
    if is_whole {
        canvas.text(Point::new(corner.x, 24.0), Align::Start, Font::bold(14.0), palette.ink, title);
    }
    grid.draw(&mut canvas, plot, lang);
    if is_whole {
        canvas.text(
            corner.moved(0.0, area.y + 60.0),
            Align::Start,
            Font::plain(11.0),
            palette.muted,
            key,
        );
    }
    for (number, (series, label)) in plot.series.iter().zip(&labels).enumerate() {
        grid.draw_series(&mut canvas, series, number, labels.len());
        let key = first_key.moved(0.0, 22.0 * number as f64);
        canvas.line(
            key.moved(-12.0, 0.0),
            key.moved(12.0, 0.0),
            Pen::new(COLORS[number % COLORS.len()], 1.8),
        );
        marker(&mut canvas, key, number, false);
        canvas.text(key.moved(18.0, 0.0), Align::Start, LABEL, palette.ink, label);
    }
    Picture {
        svg: canvas.finish(),
        #[cfg(feature = "pictures")]
        size,
    }
}
