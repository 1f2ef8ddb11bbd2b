//! The choices that only pictures have.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Ask, Look};
use crate::base::keywords::Keyword;
use crate::base::messages::Text;
use crate::search::trace::Pace;
use std::collections::BTreeMap;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Color,
    Print,
    Slide,
}

impl Keyword for Theme {}

/// Something that a picture can show or hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Feature {
    Levels,
    Numbers,
    Names,
    Values,
    Bounds,
    AlphaBeta,
    Moves,
    Strategy,
    Cuts,
    Skipped,
    Links,
    Legend,
    Caption,
    Estimates,
    Sums,
    Lines,
    Code,
}

impl Keyword for Feature {}

/// Which way the tree grows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    #[default]
    Down,
    Right,
}

impl Keyword for Direction {}

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) hidden: Vec<Feature>,
    /// Those that are shown only on request, and were asked for.
    pub(crate) added: Vec<Feature>,
    pub(crate) direction: Direction,
    pub(crate) theme: Theme,
    /// The question rather than the answer.
    pub(crate) blank: bool,
    /// The parts that a question asks; if there is none, its inner nodes' values, α and β.
    pub(crate) asked: Vec<Ask>,
    /// Whether a question leaves room for handwriting.
    pub(crate) is_roomy: bool,
    /// Whether it has a slide's large letters and few notes, whatever its theme.
    pub(crate) is_tight: bool,
    /// Whether it was laid out to be seen whole in a browser's window.
    #[cfg(feature = "page")]
    pub(crate) is_fitted: bool,
    /// What a student has written on a question, by path.
    pub(crate) written: BTreeMap<Vec<usize>, Look>,
    /// More for the caption to say.
    pub(crate) remark: Option<Text>,
    /// The step to draw, rather than the finished search.
    pub(crate) at: Option<usize>,
    pub(crate) pace: Pace,
    /// The steps of the other rounds of deepening, which are counted too.
    pub(crate) steps_before: usize,
    pub(crate) steps_after: usize,
    /// Whether a repeat is drawn as one more edge to its original.
    pub(crate) merge: bool,
    /// A PNG's pixels per unit; 2 if `None`.
    #[cfg(feature = "pictures")]
    pub(crate) scale: Option<f32>,
    /// Whether TikZ is a whole document.
    pub(crate) standalone: bool,
}

impl Feature {
    /// Whether only the answer has it, and not the question.
    pub(crate) fn is_answer(self) -> bool {
        use Feature::*;
        matches!(self, Numbers | Values | Bounds | Strategy | Cuts | Skipped | Links | Sums | Lines)
    }

    /// Whether it is left out unless it is asked for.
    pub(crate) fn is_extra(self) -> bool {
        matches!(self, Feature::Sums | Feature::Lines | Feature::Code)
    }
}

impl Drawing {
    pub(crate) fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature) && (!feature.is_extra() || self.added.contains(&feature))
    }

    /// Whether it is a question that leaves this part to be filled in.
    pub(crate) fn asks(&self, part: Ask) -> bool {
        let is_usual =
            self.asked.is_empty() && matches!(part, Ask::Leaves | Ask::Values | Ask::AlphaBeta);
        self.blank && (is_usual || self.asked.contains(&part))
    }

    /// Whether it is a question with room to write each node's value by hand.
    pub(crate) fn has_room_for_values(&self) -> bool {
        self.is_roomy && self.asks(Ask::Values)
    }

    pub(crate) fn is_tight(&self) -> bool {
        self.is_tight || self.is_slide()
    }

    pub(crate) fn is_slide(&self) -> bool {
        self.theme == Theme::Slide
    }
}
