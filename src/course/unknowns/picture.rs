//! A number line as SVG: a row for each bar, with its words above it.

use super::number_line::NumberLine;
use crate::base::error::Error;
use crate::base::messages::{Lang, Text, unknowns as say};
use crate::show::Theme;
use crate::show::render::picture::svg::Picture;
use crate::show::render::picture::{
    Align, Canvas, Font, Pen, Point, Surface, text_width, wrap_text,
};

const TITLE: Font = Font::bold(13.0);
const DETAIL: Font = Font::plain(12.0);
const MARGIN: f64 = 16.0;
/// It fits a phone, unless its marks need more.
const LEAST_WIDTH: f64 = 330.0;
const MOST_BARS: usize = 200;

pub(crate) fn number_line(line: &NumberLine, theme: Theme, lang: Lang) -> Result<Picture, Error> {
    if line.bars.is_empty() {
        return Err(Error::input(say::needs_facts(say::line_of_several())));
    }
    if line.bars.len().max(line.marks.len()) > MOST_BARS {
        return Err(Error::limit(say::too_many_to_draw(MOST_BARS)));
    }
    let palette = theme.palette();
    let gaps = line.marks.len() as f64 + 1.0;
    let step = line
        .marks
        .iter()
        .map(|mark| text_width(&mark.typeset(), DETAIL) + 14.0)
        .fold(LEAST_WIDTH / gaps, f64::max);
    let width = step * gaps;
    let x = |number| MARGIN + step * line.column(number) as f64;

    let mut rows = Canvas::default();
    let mut y = MARGIN + 4.0;
    for bar in &line.bars {
        let color = if bar.is_answer {
            palette.strategy
        } else {
            palette.of(crate::game::Side::Max, false).0
        };
        for (text, font, ink) in [(&bar.title, TITLE, color), (&bar.detail, DETAIL, palette.ink)] {
            for words in wrap_text(text.get(lang), font, width) {
                rows.rectangle(
                    Point::new(MARGIN - 2.0, y - 8.0),
                    Point::new(text_width(&words, font) + 2.0, 16.0),
                    0.0,
                    palette.paper,
                    Pen::NONE,
                );
                rows.text(Point::new(MARGIN, y), Align::Start, font, ink, &words);
                y += 16.0;
            }
        }
        for span in &bar.spans {
            let [from, to] = [&span.low, &span.high].map(|end| Point::new(x(&end.at), y));
            rows.line(from, to, Pen::new(color, 3.0));
            for (at, end, back) in [(from, &span.low, 8.0), (to, &span.high, -8.0)] {
                if end.at.is_finite() {
                    rows.circle(
                        at,
                        5.0,
                        if end.is_closed { color } else { palette.paper },
                        Pen::new(color, 2.0),
                    );
                } else {
                    rows.path(
                        format_args!("M{}L{at}L{}", at.moved(back, -5.0), at.moved(back, 5.0)),
                        "none",
                        Pen::new(color, 3.0),
                    );
                }
            }
        }
        y += 26.0;
    }

    let size = Point::new(width + 2.0 * MARGIN, y + 26.0);
    let described =
        Text::join(line.bars.iter().map(|bar| Text::join([&bar.title, &bar.detail], ": ")), ". ");
    let mut canvas = Canvas::document(size, line.title.get(lang), described.get(lang));
    let axis = y - 6.0;
    canvas.line(
        Point::new(MARGIN, axis),
        Point::new(MARGIN + width, axis),
        Pen::new(palette.muted, 1.2),
    );
    for mark in &line.marks {
        let at = Point::new(x(mark), axis);
        canvas.line(Point::new(at.x, MARGIN), at, Pen::new("#b8b8b8", 0.8).dashed(true));
        canvas.line(at.moved(0.0, -4.0), at.moved(0.0, 4.0), Pen::new(palette.muted, 1.2));
        canvas.text(at.moved(0.0, 15.0), Align::Middle, DETAIL, palette.ink, &mark.typeset());
    }
    canvas.0 += &rows.0;
    Ok(Picture {
        svg: canvas.finish(),
        #[cfg(feature = "pictures")]
        size,
    })
}
