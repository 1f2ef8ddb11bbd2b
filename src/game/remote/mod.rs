//! A game whose rules run in another process. `docs/own-games.md` has the protocol.
//!
//! A state is named by the moves to it, so the other side need keep nothing. `Game`'s rules cannot
//! return errors, so the first fault is kept, every later state is a draw, and `Context` lets no
//! result out.

mod facts;
mod link;
mod state;

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::{About, Game, Outcome, Role, Side, View};
use crate::base::error::Error;
use crate::base::messages::{Text, printable};
use crate::base::score::Score;
use facts::Turn;
pub(crate) use link::{Link, Reply, score_of, text_of};
pub(crate) use state::{Asking, RemoteState};
use state::{Node, Source};

#[derive(Clone)]
pub(crate) struct Remote {
    source: Arc<Source>,
    start: Arc<Node>,
    /// As `--game` has it.
    name: String,
    title: String,
    has_estimates: bool,
    has_symmetry: bool,
    /// Whether the evaluation scores symmetric states alike.
    keeps_symmetry: bool,
    /// Whether an ending counts as a win, a draw or a loss, and not as its utility.
    goes_by_sign: bool,
}

impl Remote {
    pub(crate) fn new(name: &str, link: Link, asking: Asking) -> Result<Remote, Error> {
        let about = link.ask(&format!("game {name}"))?;
        let has = |key| about.get(key) == Some(&Value::Bool(true));
        let source =
            Arc::new(Source { link, asking, failure: OnceLock::new(), early: Default::default() });
        Ok(Remote {
            start: Arc::new(Node::start(Arc::clone(&source))),
            source,
            name: name.into(),
            title: printable(&about.get("name").map_or(name.into(), text_of)),
            has_estimates: has("estimates"),
            has_symmetry: has("symmetry"),
            keeps_symmetry: true,
            goes_by_sign: false,
        })
    }

    /// Fails if the rules ever have. Whatever has been worked out since is then worthless.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.source.failure.get().cloned().map_or(Ok(()), Err)
    }

    pub(crate) fn link(&self) -> &Link {
        &self.source.link
    }

    pub(crate) fn going_by_sign(&self) -> Remote {
        Remote { goes_by_sign: true, ..self.clone() }
    }

    pub(crate) fn without_symmetry(&self) -> Remote {
        Remote { keeps_symmetry: false, ..self.clone() }
    }

    pub(crate) fn has_estimates(&self) -> bool {
        self.has_estimates
    }

    /// The game's own estimate.
    pub(crate) fn estimate(&self, state: &RemoteState) -> Score {
        state.node.estimate().clone()
    }
}

impl RemoteState {
    /// The state as the protocol names it.
    pub(crate) fn path(&self) -> String {
        self.node.path()
    }

    pub(crate) fn whereabouts(&self) -> Text {
        self.node.whereabouts()
    }
}

/// Where the game is over, it is the turn of whoever did not move last.
fn role_at(node: &Node) -> Role {
    if let Turn::Of(role) = node.turn() {
        return *role;
    }
    let above = std::iter::successors(node.parent.as_ref(), |(node, _)| node.parent.as_ref());
    let last = above.map(|(node, _)| node.turn()).find_map(|turn| match turn {
        Turn::Of(role) => role.side(),
        Turn::Over(_) => None,
    });
    last.map_or(Side::Max, Side::opponent).into()
}

impl Game for Remote {
    type State = RemoteState;
    /// Its place among the moves.
    type Move = u32;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn about(&self) -> About {
        About {
            title: Text::plain(&self.title),
            is_remote: true,
            only_symmetries: (self.has_symmetry && !self.keeps_symmetry).then(Vec::new),
            ..About::new(self.name())
        }
    }

    fn start(&self) -> RemoteState {
        RemoteState { node: Arc::clone(&self.start), is_canonical: false }
    }

    fn role(&self, state: &RemoteState) -> Role {
        role_at(&state.node)
    }

    fn outcome(&self, state: &RemoteState) -> Option<Outcome> {
        let Turn::Over(utility) = state.node.turn() else { return None };
        let payoff = Outcome::Payoff(utility.clone());
        Some(if self.goes_by_sign {
            payoff.winner().map_or(Outcome::Draw, Outcome::Win)
        } else {
            payoff
        })
    }

    fn moves(&self, state: &RemoteState, moves: &mut Vec<u32>) {
        if self.outcome(state).is_none() {
            moves.extend(0..state.node.moves().names.len() as u32);
        }
    }

    fn play(&self, state: &RemoteState, place: u32) -> RemoteState {
        RemoteState { node: Arc::new(state.node.child(place)), is_canonical: false }
    }

    fn view(&self, state: &RemoteState) -> View {
        let pattern = state.node.pattern().clone();
        View::Pattern(match &state.node.parent {
            Some((before, _)) => pattern.after(before.pattern()),
            None => pattern,
        })
    }

    fn move_name(&self, state: &RemoteState, place: u32) -> String {
        state.node.moves().names[place as usize].clone()
    }

    fn odds(&self, state: &RemoteState, place: u32) -> Option<Score> {
        state.node.moves().odds.get(place as usize).cloned()
    }

    fn canonical(&self, state: &RemoteState) -> Option<RemoteState> {
        (self.has_symmetry && self.keeps_symmetry)
            .then(|| RemoteState { is_canonical: true, ..state.clone() })
    }

    fn has_payoffs(&self) -> bool {
        !self.goes_by_sign
    }

    fn ready(&self, _: &RemoteState) -> Result<(), Error> {
        self.check()
    }
}
