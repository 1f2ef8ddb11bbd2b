//! A state of a game in another process, which is known by the moves that lead to it.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::facts::{Facts, Keys, Moves, Turn};
use super::link::{Link, Reply};
use crate::base::error::Error;
use crate::base::messages::{Count, Text, own_games as say};
use crate::base::score::Score;
use crate::game::Pattern;
use serde_json::Value;

/// A game that is not over after so many moves is taken never to end.
const LONGEST_GAME: usize = 5_000;
/// So many early replies are kept.
const MOST_EARLY: usize = 5_000;
/// An error names so many of the last moves.
const MOST_NAMED: usize = 30;

/// How the program is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asking {
    /// For one fact at a time, so that it does no work in vain.
    Sparingly,
    /// For all about a state at once, so that the replies can be kept.
    ForRecord,
    /// The same, where kept replies stand in for the program. They end where the exercise does.
    FromRecord,
}

/// What all the states of a game share.
pub(super) struct Source {
    pub(super) link: Link,
    pub(super) asking: Asking,
    /// The rules cannot return an error, so the first is kept here. From then on nothing is asked,
    /// and every new state is a draw, so that any work soon ends. No result may then be shown.
    pub(super) failure: OnceLock<Error>,
    /// Replies that came before their questions, by path.
    pub(super) early: Mutex<Reply>,
}

impl Source {
    fn early(&self) -> MutexGuard<'_, Reply> {
        self.early.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Node {
    source: Arc<Source>,
    /// The state before, and the place of the move made there.
    pub(super) parent: Option<(Arc<Node>, u32)>,
    ply: usize,
    facts: Facts,
}

impl Node {
    pub(super) fn start(source: Arc<Source>) -> Node {
        Node { source, parent: None, ply: 0, facts: Facts::default() }
    }

    pub(super) fn child(self: &Arc<Node>, place: u32) -> Node {
        let parent = Some((Arc::clone(self), place));
        Node {
            source: Arc::clone(&self.source),
            parent,
            ply: self.ply + 1,
            facts: Facts::default(),
        }
    }

    /// Each state before this one with the place of its move, the latest first.
    fn steps(&self) -> impl Iterator<Item = &(Arc<Node>, u32)> {
        std::iter::successors(self.parent.as_ref(), |(node, _)| node.parent.as_ref())
    }

    /// The place of each move from the start, with spaces between.
    pub(super) fn path(&self) -> String {
        let mut places: Vec<String> = self.steps().map(|(_, place)| place.to_string()).collect();
        places.reverse();
        places.join(" ")
    }

    /// Where in the game this is, for an error.
    pub(super) fn whereabouts(&self) -> Text {
        let mut names = Vec::new();
        for (node, place) in self.steps().take(MOST_NAMED) {
            names.extend(
                node.facts.moves.get().and_then(|moves| moves.names.get(*place as usize)).cloned(),
            );
        }
        names.extend((self.ply > MOST_NAMED).then(|| "…".into()));
        names.reverse();
        if names.is_empty() { say::at_start() } else { say::after_moves(names.join(" ")) }
    }

    fn fail(&self, error: Error) {
        let error = error.reworded(|cause| say::fault_at(cause, self.whereabouts()));
        let _ = self.source.failure.set(error.within("--game"));
    }

    fn ask(&self, word: &str) {
        let Source { link, asking, failure, .. } = &*self.source;
        if failure.get().is_some() {
            return;
        }
        if self.ply > LONGEST_GAME {
            return self.fail(Error::limit(say::never_ends(Count::from(LONGEST_GAME))));
        }
        let word = if *asking == Asking::Sparingly { word } else { "all" };
        let reply = link.ask(format!("{word} {}", self.path()).trim_end());
        let learn = |mut reply: Reply| {
            if let Some(Value::Object(others)) = reply.swap_remove("also") {
                let mut early = self.source.early();
                if early.len() > MOST_EARLY {
                    early.clear();
                }
                early.extend(others);
            }
            self.facts.learn(&reply)
        };
        match reply.and_then(learn) {
            Err(error) if *asking != Asking::FromRecord => self.fail(error),
            _ => {}
        }
    }

    /// A fact, which is asked for with this word; or else what stands in for it.
    fn fact<'a, T>(
        &self,
        fact: &'a OnceLock<T>,
        word: &str,
        otherwise: impl FnOnce() -> T,
    ) -> &'a T {
        if fact.get().is_none() && self.source.failure.get().is_none() {
            let early = self.source.early().swap_remove(&self.path());
            if let Some(Value::Object(reply)) = early
                && let Err(error) = self.facts.learn(&reply)
            {
                self.fail(error);
            }
        }
        if fact.get().is_none() {
            self.ask(word);
        }
        fact.get_or_init(otherwise)
    }

    fn lacks(&self, key: &str) {
        if self.source.asking != Asking::FromRecord {
            self.fail(Error::input(say::reply_lacks(key)).hint(say::protocol()));
        }
    }

    pub(super) fn turn(&self) -> &Turn {
        self.fact(&self.facts.turn, "state", || {
            self.lacks("to_move");
            Turn::Over(Score::ZERO)
        })
    }

    pub(super) fn moves(&self) -> &Moves {
        self.fact(&self.facts.moves, "moves", || {
            self.lacks("moves");
            Moves { names: vec!["?".into()], odds: Vec::new() }
        })
    }

    pub(super) fn estimate(&self) -> &Score {
        self.fact(&self.facts.estimate, "evaluate", || Score::ZERO)
    }

    pub(super) fn pattern(&self) -> &Pattern {
        self.fact::<Box<Pattern>>(&self.facts.pattern, "show", || {
            Box::new(Pattern::of_text(&format!("[{}]", self.path())))
        })
    }

    /// Without a key, a state is equal only to itself.
    fn keys(&self) -> &Keys {
        self.fact(&self.facts.keys, "key", || Keys { own: self.path().into(), canonical: None })
    }
}

/// A position of a [`Remote`](super::Remote).
#[derive(Clone)]
pub(crate) struct RemoteState {
    pub(super) node: Arc<Node>,
    /// Whether it stands for all its symmetric images too.
    pub(super) is_canonical: bool,
}

impl RemoteState {
    fn key(&self) -> &str {
        let keys = self.node.keys();
        keys.canonical.as_ref().filter(|_| self.is_canonical).unwrap_or(&keys.own)
    }
}

impl PartialEq for RemoteState {
    fn eq(&self, other: &RemoteState) -> bool {
        self.key() == other.key()
    }
}

impl Eq for RemoteState {}

impl Hash for RemoteState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
