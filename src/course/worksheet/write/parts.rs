//! Splits a tree that is too wide for a page into parts, each with the root and some of its moves.

use std::ops::Range;

use crate::base::error::Error;
use crate::base::messages::{Localize, exercise as say};
use crate::course::worksheet::Figure;
use crate::show::diagram::Diagram;
use crate::show::render::picture::placement::Placement;
#[cfg(feature = "pictures")]
use crate::show::render::picture::svg::{self, Picture};
use crate::show::{Feature, Options};

const MOST_NODES: usize = 400;
/// A picture of this width fits a page on its side at three fifths of its size.
const WIDEST: f64 = 1650.0;
/// One wider than this would shrink until its boxes could not be written in.
const TOO_WIDE: f64 = 1900.0;

/// One picture of a sheet or of its key.
pub(super) struct Part {
    /// Which part it is, if there are several.
    pub(super) title: Option<String>,
    /// The width of its tree.
    pub(super) width: f64,
    pub(super) options: Options,
}

impl Figure<'_> {
    /// The fewest parts that fit a page.
    pub(super) fn parts(&self) -> Result<Vec<Part>, Error> {
        let whole = self.diagram(&self.options)?;
        let moves = whole.cards[0].children;
        let mut split = vec![(None, Placement::new(&whole).size.x)];
        for count in 2..=moves {
            if split.iter().all(|(_, width)| *width <= WIDEST) {
                break;
            }
            let edge = |part: usize| (part * moves).div_ceil(count);
            let measured = |part| {
                let branches = Some(edge(part)..edge(part + 1));
                let options = self.options_of(branches.clone());
                Ok((branches, Placement::new(&self.diagram(&options)?).size.x))
            };
            split = (0..count).map(measured).collect::<Result<_, Error>>()?;
        }
        if split.iter().any(|(_, width)| *width > TOO_WIDE) {
            return Err(self.too_big());
        }
        let count = split.len();
        let part = |(number, (branches, width))| {
            let mut options = self.options_of(branches);
            if number < count {
                options.drawing.hidden.push(Feature::Legend);
            }
            let title = (count > 1).then(|| say::part(number, count).localize(options.lang));
            Part { title, width, options }
        };
        Ok((1..).zip(split).map(part).collect())
    }

    #[cfg(feature = "pictures")]
    pub(super) fn picture(&self, part: &Part) -> Result<Picture, Error> {
        let diagram = self.diagram(&part.options)?;
        Ok(svg::draw(&diagram, &Placement::new(&diagram)))
    }

    pub(super) fn too_big(&self) -> Error {
        Error::limit(say::too_big_for_page()).hint(self.task.smaller())
    }

    fn options_of(&self, branches: Option<Range<usize>>) -> Options {
        let mut options = self.options.clone();
        options.scope.branches = branches;
        options
    }

    fn diagram<'a>(&'a self, options: &'a Options) -> Result<Diagram<'a>, Error> {
        Diagram::new(&self.task.trace, options, "worksheet", MOST_NODES)
            .map_err(|error| error.hint(self.task.smaller()))
    }
}
