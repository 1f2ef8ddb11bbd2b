//! What each algorithm shows. Tables, pictures and data ask a [`Presenter`], and never which
//! algorithm it is.

pub(crate) mod alphabeta;
mod maxn;
pub(crate) mod mcts;
mod negascout;

use super::aside::Aside;
use super::code::Code;
use super::{Drawing, Look, Naming, Object, Report};
use crate::base::messages::{Lang, Text};
use crate::game::Side;
use crate::search::trace::{Item, Node, Pace, Position, Replay, Step, Trace};
use crate::search::{Algorithm, Rules};

impl Rules {
    pub(crate) fn presenter(&self) -> &'static dyn Presenter {
        match self.settings.algorithm {
            Algorithm::Minimax
            | Algorithm::AlphaBeta
            | Algorithm::Negamax
            | Algorithm::NegamaxAlphaBeta
            | Algorithm::Expectimax
            | Algorithm::Expectiminimax => &alphabeta::AlphaBeta,
            Algorithm::NegaScout => &negascout::NegaScout,
            Algorithm::MaxN => &maxn::MaxN,
            Algorithm::MonteCarlo => &mcts::MonteCarlo,
        }
    }
}

impl Trace {
    pub(crate) fn presenter(&self) -> &'static dyn Presenter {
        self.rules().presenter()
    }
}

/// Each method does what alpha-beta shows, so an algorithm gives only what differs.
pub(crate) trait Presenter {
    /// The conventions in force, as one sentence without its stop.
    fn conventions(&self, position: &Position, rules: &Rules) -> Text {
        alphabeta::conventions(position, rules)
    }

    /// The columns of its table.
    fn fields(&self) -> &'static [Field] {
        use Field::*;
        &[Number, State, Move, Level, Value, Parent, Expansion, Working, Notes]
    }

    fn heading(&self, _trace: &Trace, field: Field) -> Text {
        alphabeta::heading(field)
    }

    /// What a searched node ends with.
    fn result(&self, node: Node) -> Option<String> {
        alphabeta::result(node)
    }

    /// What the question says of a node.
    fn given(&self, item: &Item) -> Option<String> {
        alphabeta::given(item)
    }

    /// What an open node has at a step; nothing before its first child.
    fn so_far(&self, node: Node, replay: &Replay, step: usize) -> String {
        alphabeta::so_far(node, replay, step)
    }

    /// The lines of a searched node's [`Field::Working`].
    fn working(&self, node: Node, _lang: Lang) -> Vec<String> {
        alphabeta::working(node)
    }

    /// A word for the edge above a node, after its move.
    fn edge_note(&self, _node: Node) -> Option<Text> {
        None
    }

    /// A node's cut, in full and in short.
    fn cut_names(&self, node: Node) -> Option<[Text; 2]> {
        alphabeta::cut_names(node)
    }

    /// A step in a sentence or two.
    fn narrate(&self, step: Step, naming: Naming) -> Text {
        alphabeta::narrate(step, naming)
    }

    /// The same, where its [`Presenter::aside`] is shown too.
    fn narrate_beside(&self, step: Step, naming: Naming) -> Text {
        self.narrate(step, naming)
    }

    fn aside(&self, _step: Step, _lang: Lang) -> Option<Aside> {
        None
    }

    /// The algorithm in force.
    fn code(&self, trace: &Trace) -> Code {
        alphabeta::code::code(trace)
    }

    /// What the code's variables hold at a node, as in `α = 3`.
    fn variables(&self, node: Node, replay: &Replay, step: usize) -> Vec<String> {
        alphabeta::code::variables(node, replay, step)
    }

    /// A key step, which tells what it takes in too.
    fn narrate_key(&self, step: Step, naming: Naming) -> Text {
        match step {
            Step::Finish(node) if node.ply() > 0 => {
                Text::join([step, Step::BackUp(node)].map(|step| self.narrate(step, naming)), " ")
            }
            _ => self.narrate(step, naming),
        }
    }

    /// What stands under its table.
    fn add_result(&self, report: &mut Report, trace: &Trace) {
        let position = trace.root().position();
        alphabeta::add_result(report, &position, trace.rules(), trace.summary(), Some(trace));
    }

    /// What it adds to that, above the counts.
    fn add_remarks(&self, _report: &mut Report, _trace: &Trace) {}

    /// A node's look in a picture, if that is not a value with α and β.
    fn look(&self, _node: Node, _step: Option<usize>, _frame: &Frame) -> Option<Look> {
        None
    }

    /// The steps at which such a look may change.
    fn moments(&self, _node: Node, _replay: &Replay) -> Vec<usize> {
        Vec::new()
    }

    /// Its settings as data. Data is the same in every language, and `docs/json.md` has the keys.
    fn settings(&self, position: &Position, rules: &Rules) -> Object {
        alphabeta::data::settings(position, rules)
    }

    /// The document of `--summary`.
    fn totals(&self, trace: &Trace) -> Object {
        alphabeta::data::summary_of(trace).put("pruned", trace.pruned_tops())
    }

    /// The whole document, but for its nodes.
    fn document(&self, trace: &Trace) -> Object {
        self.totals(trace).put("strategy", alphabeta::data::strategy(trace))
    }

    fn node(&self, node: Node) -> Object {
        alphabeta::data::node(node)
    }

    /// A node as a spreadsheet's row, unless it has alpha-beta's columns, which are streamed.
    fn row(&self, _node: Node) -> Option<Object> {
        None
    }

    /// Adds a step's details to its event.
    fn event(&self, event: Object, step: Step) -> Object {
        alphabeta::event(event, step)
    }
}

/// A column of the table. A writer takes each from [`Presenter::fields`], and gives some a look of
/// their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Number,
    State,
    Move,
    Level,
    Value,
    Parent,
    Expansion,
    /// What the algorithm keeps at a node on the way to its value.
    Working,
    Notes,
}

/// What a [`Look`] depends on, besides its node and its step.
pub(crate) struct Frame<'a> {
    pub(crate) drawing: &'a Drawing,
    /// The steps, if any but the last is to be drawn.
    pub(crate) replay: Option<&'a Replay>,
    /// The numbers of the states on the strategy.
    pub(crate) strategy: &'a [usize],
    /// The winner after each of the root's first moves under perfect play, as far as is known.
    pub(crate) winners: &'a [Option<Side>],
    pub(crate) lang: Lang,
}

/// The conventions of a search from this position.
pub(crate) fn conventions(position: &Position, rules: &Rules) -> Text {
    rules.presenter().conventions(position, rules)
}

/// An edge's label, with any word that the algorithm adds.
pub(crate) fn noted(edge: String, item: &Item, lang: Lang) -> String {
    match item.node().and_then(|node| item.trace().presenter().edge_note(node)) {
        Some(note) => format!("{edge} {}", note.get(lang)).trim_start().into(),
        None => edge,
    }
}

pub(crate) fn narrate(step: Step) -> Text {
    step.subject().trace().presenter().narrate(step, Naming::Numbered)
}

/// The step with this number.
pub(crate) fn narrate_at(trace: &Trace, replay: &Replay, number: usize, naming: Naming) -> Text {
    let step = replay.step(trace, number);
    match replay.pace() {
        Pace::All => trace.presenter().narrate_beside(step, naming),
        Pace::Key => trace.presenter().narrate_key(step, naming),
    }
}

/// The code's variables at the step with this number.
pub(crate) fn variables_at(trace: &Trace, replay: &Replay, number: usize) -> String {
    trace.presenter().variables(replay.step(trace, number).subject(), replay, number).join(",  ")
}

/// A step as data.
pub(crate) fn event(trace: &Trace, replay: &Replay, number: usize) -> Object {
    let step = replay.step(trace, number);
    let start = Object::default()
        .put("step", number)
        .put("event", step.keyword())
        .put("node", step.subject().id());
    let text = narrate_at(trace, replay, number, Naming::Numbered);
    trace.presenter().event(start, step).put("text", text.get(Lang::En))
}
