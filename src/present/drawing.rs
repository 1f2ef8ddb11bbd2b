//! The choices that only pictures have.

use crate::keywords::keywords;

keywords! {
    #[derive(Default)]
    pub(crate) enum Theme {
        #[default]
        Color = "color",
        Print = "print",
    }
}

keywords! {
    /// Something that a picture can show or hide.
    pub(crate) enum Feature {
        Levels = "levels",
        Numbers = "numbers",
        Names = "names",
        Values = "values",
        Bounds = "bounds",
        AlphaBeta = "alpha-beta",
        Moves = "moves",
        Strategy = "strategy",
        Cuts = "cuts",
        Skipped = "skipped",
        Links = "links",
        Legend = "legend",
        Caption = "caption",
    }
}

keywords! {
    /// Which way the tree grows.
    #[derive(Default)]
    pub(crate) enum Direction {
        #[default]
        Down = "down",
        Right = "right",
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) hidden: Vec<Feature>,
    pub(crate) direction: Direction,
    pub(crate) theme: Theme,
    /// The question rather than the answer.
    pub(crate) blank: bool,
    /// The step to draw, rather than the finished search.
    pub(crate) at: Option<usize>,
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
        matches!(self, Numbers | Values | Bounds | Strategy | Cuts | Skipped | Links)
    }
}

impl Drawing {
    pub(crate) fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }
}
