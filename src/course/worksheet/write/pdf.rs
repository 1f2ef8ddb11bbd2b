//! Sheets, keys and feedback as PDF.

use super::Paper;
use super::pages::{MARGIN, Pages, Titled};
use crate::base::error::Error;
use crate::course::worksheet::{Booklet, Document, Section};
use crate::show::render::picture::svg::Picture;
use crate::show::render::picture::{Point, pdf};

/// A picture that would shrink below this turns the page on its side, or starts a new one: sooner
/// if it is written on.
const FAIR_SCALE: f64 = 0.62;
const FAIR_SCALE_BY_HAND: f64 = 0.8;
/// One that would shrink below this is refused.
const LEAST_SCALE: f64 = 0.45;

/// A section, with its tree drawn.
struct Drawn<'a> {
    section: &'a Section<'a>,
    parts: Vec<Titled>,
    fair_scale: f64,
}

impl<'a> Drawn<'a> {
    fn new(section: &'a Section<'a>) -> Result<Drawn<'a>, Error> {
        let mut drawn = Drawn { section, parts: Vec::new(), fair_scale: FAIR_SCALE };
        if let Some(figure) = &section.tree {
            for part in figure.parts()? {
                drawn.parts.push((part.title.clone(), figure.picture(&part)?));
            }
            if figure.options.drawing.is_roomy {
                drawn.fair_scale = FAIR_SCALE_BY_HAND;
            }
        }
        Ok(drawn)
    }

    /// A tree's parts all have one scale. A single one is a little smaller if it then fits under
    /// its text; failing that, the text goes with it to a new page.
    fn write(&self, pages: &mut Pages, is_first: bool) -> Result<(), Error> {
        let width = pages.width();
        let height = pages.size.y - 2.0 * MARGIN - 36.0;
        let fit = |(_, picture): &Titled| (width / picture.size.x).min(height / picture.size.y);
        let mut scale = self
            .parts
            .iter()
            .map(fit)
            .fold(if self.parts.len() == 1 { 1.25 } else { 0.9 }, f64::min);
        if let Some(figure) = self.section.tree.as_ref().filter(|_| scale < LEAST_SCALE) {
            return Err(figure.too_big());
        }
        let tallest = self.parts.first().map_or(1.0, |(_, picture)| picture.size.y);
        let snug = |left: f64| {
            Some((left - 13.0) / tallest).filter(|snug| *snug >= self.fair_scale.min(scale))
        };
        if !is_first && snug(pages.left_after(&self.section.before)).is_none() {
            pages.turn();
        }
        pages.write(&self.section.before);
        if let Some(snug) = snug(pages.left()).filter(|_| self.parts.len() == 1) {
            scale = scale.min(snug);
        }
        for part in &self.parts {
            pages.picture(part, scale);
        }
        pages.write(&self.section.after);
        Ok(())
    }
}

fn fill(booklet: &Booklet, sections: &[Drawn], size: Point) -> Result<Pages, Error> {
    let mut pages = Pages::new(size, &booklet.title);
    for (place, drawn) in sections.iter().enumerate() {
        while booklet.is_one_page
            && pages.table_scale > 0.6
            && pages.left_after(&drawn.section.before) < 0.0
        {
            pages.table_scale -= 0.05;
        }
        drawn.write(&mut pages, place == 0)?;
    }
    pages.number();
    Ok(pages)
}

pub(super) fn write(document: &Document, paper: Paper) -> Result<Vec<u8>, Error> {
    let mut booklets = Vec::new();
    for booklet in &document.booklets {
        booklets.push(booklet.sections.iter().map(Drawn::new).collect::<Result<Vec<_>, _>>()?);
    }
    let (short, long) = if paper == Paper::A4 { (793.7, 1122.52) } else { (816.0, 1056.0) };
    let fits = |drawn: &Drawn| {
        drawn
            .parts
            .iter()
            .all(|(_, picture)| picture.size.x * drawn.fair_scale <= short - 2.0 * MARGIN)
    };
    let size = if booklets.iter().flatten().all(fits) {
        Point::new(short, long)
    } else {
        Point::new(long, short)
    };

    let mut finished = Vec::new();
    for (number, (booklet, sections)) in (1..).zip(document.booklets.iter().zip(&booklets)) {
        let mut pages = fill(booklet, sections, size)?;
        if document.is_handed_out && pages.pages.len() % 2 == 1 && number < booklets.len() {
            pages.turn();
        }
        for canvas in pages.pages {
            let svg = canvas.finish();
            let words = pdf::words_in(&svg);
            finished.push((Picture { svg, size }, words));
        }
    }
    pdf::bind(&document.title, document.lang, &finished)
}
