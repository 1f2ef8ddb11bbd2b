//! A chart of errors against depth, with a line per evaluation.

use super::picture::svg::Picture;
use super::picture::{Align, Canvas, Font, Pen, Point, text_width};
use crate::analysis::Contender;
use crate::error::Error;
use crate::messages::{Count, Lang, Localize, amount, analysis as say, report};
use crate::present::Theme;

/// Okabe and Ito's colours; each line has a shape of its own as well.
const COLORS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333", "#b38600"];
const PLOT: Point = Point { x: 460.0, y: 300.0 };
const CORNER: Point = Point { x: 70.0, y: 50.0 };
const LABEL: Font = Font::plain(12.0);

/// A regular polygon or a circle, by the series' number.
fn marker(canvas: &mut Canvas, at: Point, series: usize, filled: bool) {
    let color = COLORS[series % COLORS.len()];
    let (fill, pen) = (if filled { color } else { "#ffffff" }, Pen::new(color, 1.6));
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

/// `contenders` has each evaluation's `depths` in turn.
pub(crate) fn chart(
    contenders: &[Contender],
    depths: &[u32],
    lang: Lang,
) -> Result<Picture, Error> {
    let audits =
        contenders.iter().map(|contender| contender.audit.as_ref()).collect::<Option<Vec<_>>>();
    let audits = audits
        .filter(|audits| !audits.is_empty())
        .ok_or_else(|| Error::limit(say::chart_needs_errors()))?;
    let most = audits.iter().map(|audit| audit.errors).max().unwrap_or(0).max(1);
    let step = (0..)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)))
        .find(|step| step * 6 >= most)
        .unwrap_or(1);
    let top = most.next_multiple_of(step);
    let at = |column: usize, errors: usize| {
        CORNER.moved(
            PLOT.x * (column as f64 + 0.5) / depths.len() as f64,
            PLOT.y * (1.0 - errors as f64 / top as f64),
        )
    };

    let (palette, series) = (Theme::Color.palette(), contenders.chunks(depths.len()));
    let legend =
        series.clone().map(|series| text_width(&series[0].label, LABEL)).fold(0.0, f64::max);
    let size = CORNER.moved(PLOT.x + 70.0 + legend, PLOT.y.max(22.0 * series.len() as f64) + 76.0);
    let title = say::chart_title(amount::positions(audits[0].positions)).localize(lang);
    let mut canvas = Canvas::document(size, &title, say::chart_key().get(lang));
    canvas.text(Point::new(CORNER.x, 24.0), Align::Start, Font::bold(14.0), palette.ink, &title);
    for errors in (0..=top).step_by(step) {
        let start = Point::new(CORNER.x, at(0, errors).y);
        canvas.line(
            start,
            start.moved(PLOT.x, 0.0),
            Pen::new(if errors == 0 { palette.muted } else { "#dddddd" }, 1.0),
        );
        canvas.text(
            start.moved(-8.0, 0.0),
            Align::End,
            LABEL,
            palette.muted,
            &Count::from(errors).localize(lang),
        );
    }
    for (column, depth) in depths.iter().enumerate().step_by(depths.len().div_ceil(16)) {
        canvas.text(
            at(column, 0).moved(0.0, 18.0),
            Align::Middle,
            LABEL,
            palette.muted,
            &depth.to_string(),
        );
    }
    canvas.text(
        CORNER.moved(PLOT.x / 2.0, PLOT.y + 38.0),
        Align::Middle,
        LABEL,
        palette.ink,
        report::depth().get(lang),
    );
    canvas.text(
        CORNER.moved(0.0, PLOT.y + 60.0),
        Align::Start,
        Font::plain(11.0),
        palette.muted,
        say::chart_key().get(lang),
    );
    for (number, (series, audits)) in series.zip(audits.chunks(depths.len())).enumerate() {
        let pen = Pen::new(COLORS[number % COLORS.len()], 1.8);
        let points: Vec<_> =
            audits.iter().enumerate().map(|(column, audit)| at(column, audit.errors)).collect();
        for pair in points.windows(2) {
            canvas.line(pair[0], pair[1], pen);
        }
        for (point, audit) in points.iter().zip(audits) {
            marker(&mut canvas, *point, number, audit.unbeatable());
        }
        let key = CORNER.moved(PLOT.x + 30.0, 22.0 * number as f64 + 6.0);
        canvas.line(key.moved(-12.0, 0.0), key.moved(12.0, 0.0), pen);
        marker(&mut canvas, key, number, false);
        canvas.text(key.moved(18.0, 0.0), Align::Start, LABEL, palette.ink, &series[0].label);
    }
    Ok(Picture {
        svg: canvas.finish(),
        #[cfg(feature = "pictures")]
        size,
    })
}
