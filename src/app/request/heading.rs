//! The groups in which help and the page list options.

/// A group of options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heading {
    /// A command's own options.
    Own,
    /// What game and position.
    Position,
    /// How an explicit tree is read.
    Trees,
    /// How to search.
    Search,
    /// The conventions of alpha-beta.
    Cuts,
    /// max^n.
    Tuples,
    /// Monte Carlo search.
    MonteCarlo,
    /// Limits of size and time.
    Limits,
    /// The part of a tree that is shown.
    Shown,
    /// How it is drawn.
    Pictures,
    /// A student's answer.
    Answer,
    /// Facts about unknown leaves.
    Facts,
    /// The shape of a generated exercise.
    Generated,
    /// Where the result goes, and in what form.
    Output,
}

#[cfg(feature = "cli")]
impl crate::base::messages::Localize for Heading {
    fn text(&self) -> crate::base::messages::Text {
        use crate::base::messages::help;
        match self {
            Heading::Own => help::under_own(),
            Heading::Position => help::under_position(),
            Heading::Trees => help::under_trees(),
            Heading::Search => help::under_search(),
            Heading::Cuts => help::under_cuts(),
            Heading::Tuples => help::under_tuples(),
            Heading::MonteCarlo => help::under_monte_carlo(),
            Heading::Limits => help::under_limits(),
            Heading::Shown => help::under_shown(),
            Heading::Pictures => help::under_pictures(),
            Heading::Answer => help::under_answer(),
            Heading::Facts => help::under_facts(),
            Heading::Generated => help::under_generated(),
            Heading::Output => help::under_output(),
        }
    }
}
