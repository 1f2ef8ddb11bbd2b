//! A diagram, or a page for each step, as PDF.

use std::io::Write;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::tagging::{ContentTag, Tag, TagGroup, TagTree};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::placement::Placement;
use super::svg::{self, Picture};
use super::{Point, fonts, page, too_wide};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize};
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::{Options, Rounds};

const MOST_NODES: usize = 5000;
const MOST_SLIDES: usize = 500;
/// The longest side of a page that PDF readers open, in points.
const MOST_SIDE: f32 = 14_400.0;
const POINTS_PER_UNIT: f32 = 0.75;

/// Writes the tree as a PDF of one page, cut to its size.
pub fn pdf(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "PDF", MOST_NODES)?;
    let pages = [(svg::draw(&diagram, &Placement::new(&diagram)), diagram.description())];
    Ok(out.write_all(&bind(&diagram.title(), options.lang, &pages)?)?)
}

/// Writes a page for each step.
pub(crate) fn slides(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let mut pages = Vec::new();
    let mut title = String::new();
    for (trace, options) in Rounds::new(trace, options)?.each() {
        let (mut diagram, steps) = page::stepped(trace, options, "PDF", MOST_SLIDES)?;
        let placement = Placement::new(&diagram);
        title = diagram.title();
        for step in steps {
            diagram.at = Some(step);
            pages.push((svg::draw(&diagram, &placement), diagram.description()));
        }
    }
    Ok(out.write_all(&bind(&title, options.lang, &pages)?)?)
}

/// A document with a picture on each page, and that picture in words for those who cannot see it.
/// All pages have the size of the largest.
pub(crate) fn bind(title: &str, lang: Lang, pages: &[(Picture, String)]) -> Result<Vec<u8>, Error> {
    let points = |size: Point| {
        let [width, height] = [size.x, size.y].map(|side| side as f32 * POINTS_PER_UNIT);
        let refusal =
            || too_wide("PDF", format!("{width:.0}×{height:.0} pt"), format!("{MOST_SIDE} pt"));
        Size::from_wh(width, height).filter(|_| width.max(height) <= MOST_SIDE).ok_or_else(refusal)
    };
    let largest = pages.iter().fold(Point::default(), |size, (page, _)| {
        Point::new(size.x.max(page.size.x), size.y.max(page.size.y))
    });
    let mut document = Document::new();
    let paper = points(largest)?;
    let language = &crate::base::messages::language::tag().localize(lang);
    let mut tags = TagTree::new().with_lang(Some(language.clone()));
    for (picture, words) in pages {
        let mut page = document.start_page_with(PageSettings::new(paper));
        let mut surface = page.surface();
        let content = surface.start_tagged(ContentTag::Other);
        surface.draw_svg(
            &fonts::shape(&picture.svg)?,
            points(picture.size)?,
            SvgSettings::default(),
        );
        surface.end_tagged();
        surface.finish();
        page.finish();
        tags.push(TagGroup::with_children(Tag::Figure(Some(words.clone())), vec![content.into()]));
    }
    document.set_tag_tree(tags);
    document.set_metadata(Metadata::new().title(title.into()).language(language.clone()));
    document.finish().map_err(fonts::failed)
}

/// All that a drawing of this crate's says, in the order in which it was drawn.
pub(crate) fn words_in(svg: &str) -> String {
    let texts = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
    let mut texts = Vec::from_iter(texts.filter(|text| !text.is_empty()));
    texts.dedup();
    let signs = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    signs.iter().fold(texts.join(" "), |words, (escaped, sign)| words.replace(escaped, sign))
}
