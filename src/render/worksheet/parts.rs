//! Splits a tree that is too wide for a page into parts, each with the root and some of its moves.

use std::ops::Range;

use crate::error::Error;
use crate::messages::exercise as say;
use crate::present::diagram::Diagram;
use crate::present::worksheet::Variant;
use crate::present::{Drawing, Feature, Options};
use crate::render::picture::placement::Placement;
#[cfg(feature = "pictures")]
use crate::render::picture::svg::{self, Picture};
use crate::trace::Scope;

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

impl Variant<'_> {
    /// The fewest parts that fit a page: the question's, then the key's, which show the same moves.
    pub(super) fn parts(&self) -> Result<[Vec<Part>; 2], Error> {
        let whole = self.options_of(true, None);
        let whole = self.diagram(&whole)?;
        let moves = whole.cards[0].children;
        let mut split = vec![(None, Placement::new(&whole).size.x)];
        for count in 2..=moves {
            if split.iter().all(|(_, width)| *width <= WIDEST) {
                break;
            }
            let edge = |part: usize| (part * moves).div_ceil(count);
            let measured = |part| {
                let branches = Some(edge(part)..edge(part + 1));
                let options = self.options_of(true, branches.clone());
                Ok((branches, Placement::new(&self.diagram(&options)?).size.x))
            };
            split = (0..count).map(measured).collect::<Result<_, Error>>()?;
        }
        if split.iter().any(|(_, width)| *width > TOO_WIDE) {
            return Err(self.too_big(Error::limit(say::too_big_for_page())));
        }
        let count = split.len();
        Ok([true, false].map(|blank| {
            let part = |(number, (branches, width))| {
                let mut options = self.options_of(blank, branches);
                if number < count {
                    options.drawing.hidden.push(Feature::Legend);
                }
                Part {
                    title: (count > 1).then(|| self.say(say::part(number, count))),
                    width,
                    options,
                }
            };
            (1..).zip(split.clone()).map(part).collect()
        }))
    }

    #[cfg(feature = "pictures")]
    pub(super) fn picture(&self, part: &Part) -> Result<Picture, Error> {
        let diagram = self.diagram(&part.options)?;
        Ok(svg::draw(&diagram, &Placement::new(&diagram)))
    }

    /// Adds the flags that make this kind of exercise smaller.
    pub(super) fn too_big(&self, error: Error) -> Error {
        error.hint(if self.trace.is_explicit_tree() {
            say::smaller_tree()
        } else {
            say::smaller_game()
        })
    }

    /// The sheet's text is the caption.
    fn options_of(&self, blank: bool, branches: Option<Range<usize>>) -> Options {
        let hidden = [&self.options.drawing.hidden[..], &[Feature::Caption]].concat();
        Options {
            drawing: Drawing { blank, hidden, ..self.options.drawing.clone() },
            scope: Scope { branches, ..self.options.scope.clone() },
            ..self.options.clone()
        }
    }

    fn diagram<'a>(&'a self, options: &'a Options) -> Result<Diagram<'a>, Error> {
        Diagram::new(&self.trace, options, "worksheet", MOST_NODES)
            .map_err(|error| self.too_big(error))
    }
}
