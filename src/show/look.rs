//! What a node shows at one step: the facts that every picture format draws.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    /// Not generated yet.
    pub(crate) hidden: bool,
    /// Skipped, or not reached yet.
    pub(crate) faded: bool,
    pub(crate) skipped: bool,
    /// Whether a cut crosses the edge above.
    pub(crate) crossed: bool,
    /// Whether it is on the strategy.
    pub(crate) chosen: bool,
    /// Whether the strategy comes to it by the edge of a repeat that is merged into it.
    pub(crate) is_joined: bool,
    /// Whether the step is about this node.
    pub(crate) current: bool,
    /// `#4`.
    pub(crate) number: String,
    pub(crate) value: String,
    /// Whether there is a box to write the value in.
    pub(crate) to_fill: bool,
    /// `α cut`; for a repeat, `=#5`; for a node whose children are not drawn, `…`.
    pub(crate) remark: String,
    pub(crate) has_cut: bool,
    /// α, β and a chance node's interval.
    pub(crate) limits: Vec<String>,
    /// The place of the node that this one repeats.
    pub(crate) link: Option<usize>,
    /// How much thicker than a plain one the edge above is.
    pub(crate) weight: f64,
    /// Whether its value is final.
    pub(crate) is_done: bool,
    /// The value that this step sends up the edge above. It is empty for a tuple.
    pub(crate) rising: Option<String>,
    /// Which of `limits` this step has changed.
    pub(crate) changed_limit: Option<usize>,
}
