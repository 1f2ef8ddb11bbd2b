//! Draws a plot: its title, its panels, its legend and its key.

use super::plot::{Kind, Mark, Panel, Plot, Series};
use crate::base::messages::{Count, Lang, Localize};
use crate::show::Theme;
use crate::show::render::picture::svg::Picture;
use crate::show::render::picture::{
    Align, Canvas, Font, Pen, Point, Surface, text_width, wrap_text,
};

/// The width of a chart that is not told how much room it has.
pub(crate) const WIDTH: f64 = 720.0;

/// Okabe and Ito's colours; each line has a shape of its own as well.
const COLORS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333", "#b38600"];
const LABEL: Font = Font::plain(12.0);
const MARGIN: f64 = 12.0;
/// The least width of a panel that has another beside it.
const NARROWEST_PANEL: f64 = 290.0;
/// In narrower columns than this, marks would hide their line.
const NARROWEST_COLUMN: f64 = 9.0;
/// The most letters of a label in the legend.
const LONGEST: usize = 60;

/// How the series with this number is drawn.
fn pen(number: usize, kind: Kind) -> Pen {
    match kind {
        Kind::Theory => Pen::new("#dddddd", 9.0),
        Kind::Level => Pen::new(COLORS[number % COLORS.len()], 1.4).dashed(true),
        Kind::Measured | Kind::Swept => Pen::new(COLORS[number % COLORS.len()], 1.8),
    }
}

/// A regular polygon or a circle, by the series' number.
fn marker(canvas: &mut Canvas, at: Point, number: usize, filled: bool) {
    let color = COLORS[number % COLORS.len()];
    let fill = if filled { color } else { "#ffffff" };
    let pen = Pen::new(color, 1.6);
    let (sides, turn) = [(0, 0.0), (4, 0.5), (3, 0.0), (4, 0.0), (3, 0.5)][number % 5];
    let corner = |side: i32| {
        let angle = std::f64::consts::TAU * (f64::from(side) + turn) / f64::from(sides);
        at.moved(5.5 * angle.sin(), -5.5 * angle.cos())
    };
    if sides == 0 {
        canvas.circle(at, 4.3, fill, pen)
    } else {
        canvas.polygon(&(0..sides).map(corner).collect::<Vec<_>>(), fill, pen)
    }
}

/// The values at which a line is ruled across, from the bottom up.
fn rules(plot: &Plot) -> Vec<u64> {
    let marks = plot.panels.iter().flat_map(|panel| &panel.series).flat_map(|series| &series.marks);
    let highest =
        marks.map(|mark| mark.interval.map_or(mark.value, |ends| ends[1])).fold(1.0, f64::max);
    let most = highest.ceil() as u64;
    if plot.is_logarithmic {
        let powers = most.saturating_sub(1).max(1).ilog10() + 1;
        return (0..=powers.min(19)).map(|power| 10u64.pow(power)).collect();
    }
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let lines = if plot.panels.len() > 1 { 4 } else { 6 };
    let step = steps.into_iter().find(|step| step * lines >= most).unwrap_or(1);
    (0..=most.div_ceil(step)).map(|count| count * step).collect()
}

/// One panel's place on the chart.
struct Grid<'a> {
    plot: &'a Plot,
    rules: &'a [u64],
    corner: Point,
    size: Point,
    lang: Lang,
}

impl Grid<'_> {
    fn column_width(&self) -> f64 {
        self.size.x / self.plot.columns.len().max(1) as f64
    }

    fn at(&self, column: usize, value: f64) -> Point {
        let top = self.rules[self.rules.len() - 1] as f64;
        let share = if self.plot.is_logarithmic {
            libm::log(value.max(1.0)) / libm::log(top)
        } else {
            value / top
        };
        self.corner.moved(self.column_width() * (column as f64 + 0.5), self.size.y * (1.0 - share))
    }

    /// `numbers` has the number of each of the panel's series.
    fn draw(&self, canvas: &mut Canvas, panel: &Panel, numbers: &[usize]) {
        let palette = Theme::Color.palette();
        if let Some(title) = &panel.title {
            canvas.text(
                self.corner.moved(0.0, -14.0),
                Align::Start,
                Font::bold(12.0),
                palette.ink,
                title.get(self.lang),
            );
        }
        for (place, &value) in self.rules.iter().enumerate() {
            let start = Point::new(self.corner.x, self.at(0, value as f64).y);
            let pen = Pen::new(if place == 0 { palette.muted } else { "#dddddd" }, 1.0);
            canvas.line(start, start.moved(self.size.x, 0.0), pen);
            canvas.text(
                start.moved(-6.0, 0.0),
                Align::End,
                LABEL,
                palette.muted,
                &Count(value).localize(self.lang),
            );
        }
        let widest =
            self.plot.columns.iter().map(|label| text_width(label, LABEL)).fold(0.0, f64::max);
        let every = ((widest + 5.0) / self.column_width()).ceil() as usize;
        for (column, label) in self.plot.columns.iter().enumerate().step_by(every) {
            canvas.text(
                self.at(column, 0.0).moved(0.0, 14.0),
                Align::Middle,
                LABEL,
                palette.muted,
                label,
            );
        }
        let below = self.corner.moved(self.size.x / 2.0, self.size.y + 31.0);
        canvas.text(below, Align::Middle, LABEL, palette.ink, self.plot.axis.get(self.lang));
        // What theory says comes last, and lies under the rest.
        for (place, (series, &number)) in panel.series.iter().zip(numbers).enumerate().rev() {
            // Series with bars stand a little apart, so that those can be told apart.
            let has_bars = series.kind == Kind::Measured && series.marks[0].interval.is_some();
            let gap = if has_bars {
                (self.column_width() * 0.7 / numbers.len() as f64).min(10.0)
            } else {
                0.0
            };
            self.draw_series(
                canvas,
                series,
                number,
                gap * (place as f64 - (numbers.len() - 1) as f64 / 2.0),
            );
        }
    }

    fn draw_series(&self, canvas: &mut Canvas, series: &Series, number: usize, aside: f64) {
        let color = COLORS[number % COLORS.len()];
        let at = |mark: &Mark, value| self.at(mark.column, value).moved(aside, 0.0);
        let mut points: Vec<Point> = series.marks.iter().map(|mark| at(mark, mark.value)).collect();
        if series.kind == Kind::Level {
            let left = Point::new(self.corner.x, points[0].y);
            points = vec![left, left.moved(self.size.x, 0.0)];
        }
        canvas.lines(&[&points], pen(number, series.kind));
        let best = series.marks.iter().min_by(|one, other| one.value.total_cmp(&other.value));
        let marked: Vec<&Mark> = match series.kind {
            Kind::Measured if self.column_width() >= NARROWEST_COLUMN => {
                series.marks.iter().collect()
            }
            Kind::Swept => best.into_iter().collect(),
            _ => Vec::new(),
        };
        for mark in marked {
            if let Some([low, high]) = mark.interval {
                canvas.line(at(mark, low), at(mark, high), Pen::new(color, 1.0));
            }
            marker(canvas, at(mark, mark.value), number, mark.is_filled);
            if series.kind == Kind::Swept {
                let label = format!(
                    "{} = {}",
                    self.plot.axis.get(self.lang),
                    self.plot.columns[mark.column]
                );
                let is_left = 2 * mark.column < self.plot.columns.len();
                let (align, right) = if is_left { (Align::Start, 7.0) } else { (Align::End, -7.0) };
                canvas.text(
                    at(mark, mark.value).moved(right, -11.0),
                    align,
                    Font::bold(12.0),
                    color,
                    &label,
                );
            }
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

/// Writes lines of text from `top` down, and returns where they end.
fn paragraph(
    canvas: &mut Canvas,
    text: &str,
    font: Font,
    color: &str,
    (mut top, width): (f64, f64),
) -> f64 {
    for line in wrap_text(text, font, width - 2.0 * MARGIN) {
        canvas.text(Point::new(MARGIN, top + font.size * 0.7), Align::Start, font, color, &line);
        top += font.size * 1.4;
    }
    top
}

/// Draws the first panel's series in rows, and returns where they end.
fn legend(canvas: &mut Canvas, all: &[Series], lang: Lang, (mut top, width): (f64, f64)) -> f64 {
    let mut left = MARGIN;
    for (number, series) in all.iter().enumerate() {
        let label = fitted(series.label.get(lang), width - 2.0 * MARGIN - 30.0);
        let needed = 30.0 + text_width(&label, LABEL);
        if left > MARGIN && left + needed > width - MARGIN {
            (left, top) = (MARGIN, top + 20.0);
        }
        let key = Point::new(left + 12.0, top + 10.0);
        canvas.line(key.moved(-12.0, 0.0), key.moved(12.0, 0.0), pen(number, series.kind));
        if matches!(series.kind, Kind::Measured | Kind::Swept) {
            marker(canvas, key, number, false);
        }
        canvas.text(key.moved(18.0, 0.0), Align::Start, LABEL, Theme::Color.palette().ink, &label);
        left += needed + 18.0;
    }
    top + 24.0
}

pub(crate) fn chart(plot: &Plot, width: f64, lang: Lang) -> Picture {
    let palette = Theme::Color.palette();
    let (title, key) = (plot.title.get(lang), plot.key.get(lang));
    let mut body = Canvas::default();
    let mut top = paragraph(&mut body, title, Font::bold(14.0), palette.ink, (MARGIN, width));

    let rules = rules(plot);
    let widest = Count(rules[rules.len() - 1]).localize(lang);
    let gutter = MARGIN + text_width(&widest, LABEL) + 6.0;
    let rows = plot.panels.len().div_ceil(((width / NARROWEST_PANEL) as usize).max(1));
    let across = plot.panels.len().div_ceil(rows);
    let each = (width - MARGIN) / across as f64;
    let height = if plot.panels.len() > 1 { 130.0 } else { (width * 0.45).clamp(190.0, 320.0) };
    let first = &plot.panels[0].series;
    for row in plot.panels.chunks(across) {
        top += if row[0].title.is_some() { 30.0 } else { 16.0 };
        for (place, panel) in row.iter().enumerate() {
            let number = |(own, series): (usize, &Series)| match first.get(own) {
                Some(other) if other.label == series.label => own,
                _ => first.iter().position(|other| other.label == series.label).unwrap_or(own),
            };
            let numbers: Vec<usize> = panel.series.iter().enumerate().map(number).collect();
            let corner = Point::new(place as f64 * each + gutter, top);
            Grid { plot, rules: &rules, corner, size: Point::new(each - gutter, height), lang }
                .draw(&mut body, panel, &numbers);
        }
        top += height + 40.0;
    }
    top = legend(&mut body, first, lang, (top + 4.0, width));
    top = paragraph(&mut body, key, Font::plain(11.0), palette.muted, (top, width));

    let size = Point::new(width, (top + MARGIN).ceil());
    let mut canvas = Canvas::document(size, title, key);
    canvas.0 += &body.0;
    Picture {
        svg: canvas.finish(),
        #[cfg(feature = "pictures")]
        size,
    }
}
