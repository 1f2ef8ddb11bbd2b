//! Where the user is in a search, and what each action does.

pub(crate) mod panes;

use rustc_hash::FxHashSet;

use super::snapshot::Snapshot;
use crate::base::error::Error;
use crate::base::messages::{Lang, narration as say};
use crate::search::Settings;
use crate::search::trace::{Node, Pace, Replay, Step, Trace};

/// Something that a user does while stepping.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Action {
    /// One step on.
    Next,
    /// One step back.
    Back,
    /// To the end of the subtree just entered, or about to be.
    Over,
    /// To the end of the innermost subtree still open, or the iteration.
    Out,
    /// To the next cut.
    NextCut,
    /// To the cut before.
    PreviousCut,
    /// To the first step.
    First,
    /// To the last step.
    Last,
    /// To the step that reaches the state of this number, or skips it.
    GoTo(usize),
    /// Selects the state so many lines above.
    Up(usize),
    /// Selects the state so many lines below.
    Down(usize),
    /// Hides or shows what is below the selected state.
    Fold,
    /// Searches again from the selected state.
    Restart,
    /// Goes back to the search that a restart left.
    Return,
}

/// A walk through a search, forwards and backwards.
pub struct Stepping {
    walk: Walk,
    /// The other rounds of deepening. In each list the nearest is last.
    rounds_before: Vec<Walk>,
    rounds_after: Vec<Walk>,
    /// The searches that were left by a restart.
    earlier: Vec<Walk>,
    settings: Settings,
    pub(super) lang: Lang,
}

impl Stepping {
    /// Starts at the first step of a trace. A restart searches with these settings.
    pub fn new(trace: Trace, settings: Settings, lang: Lang) -> Stepping {
        Stepping::at_pace(trace, settings, lang, Pace::All)
    }

    pub(crate) fn at_pace(trace: Trace, settings: Settings, lang: Lang, pace: Pace) -> Stepping {
        let mut rounds = trace.earlier_rounds().unwrap_or_default();
        rounds.push(trace);
        let mut walks = rounds.into_iter().map(|round| Walk::new(round, pace));
        let walk = walks.next().expect("a search has a round");
        Stepping {
            walk,
            rounds_before: Vec::new(),
            rounds_after: walks.rev().collect(),
            earlier: Vec::new(),
            settings,
            lang,
        }
    }

    /// The step that is shown, from 1.
    pub fn step(&self) -> usize {
        self.steps_in(&self.rounds_before) + self.walk.step
    }

    /// The number of steps.
    pub fn last_step(&self) -> usize {
        self.steps_in(&self.rounds_before)
            + self.walk.replay.last()
            + self.steps_in(&self.rounds_after)
    }

    /// A restart leaves the other rounds behind.
    fn steps_in(&self, rounds: &[Walk]) -> usize {
        if self.earlier.is_empty() {
            rounds.iter().map(|round| round.replay.last()).sum()
        } else {
            0
        }
    }

    /// Goes to a step in any round.
    fn go(&mut self, step: usize) {
        let step = step.clamp(1, self.last_step());
        while step <= self.steps_in(&self.rounds_before)
            && let Some(round) = self.rounds_before.pop()
        {
            self.rounds_after.push(std::mem::replace(&mut self.walk, round));
        }
        while step > self.last_step() - self.steps_in(&self.rounds_after)
            && let Some(round) = self.rounds_after.pop()
        {
            self.rounds_before.push(std::mem::replace(&mut self.walk, round));
        }
        self.walk.go(step - self.steps_in(&self.rounds_before));
    }

    /// The state that is selected.
    pub fn selected(&self) -> Node<'_> {
        self.walk.selected()
    }

    /// Takes an action. The error says why it did nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let walk = &mut self.walk;
        match action {
            Action::Next => self.go(self.step() + 1),
            Action::Back => self.go(self.step() - 1),
            Action::Over => walk.go(walk.over()),
            Action::Out => walk.go(walk.out()),
            Action::NextCut => walk.go(walk.first_cut(walk.step + 1..=walk.replay.last())?),
            Action::PreviousCut => walk.go(walk.first_cut((1..walk.step).rev())?),
            Action::First => self.go(1),
            Action::Last => self.go(usize::MAX),
            Action::GoTo(id) => walk.go_to_state(id)?,
            Action::Up(lines) => self.select(lines, |snapshot, node| snapshot.above(node)),
            Action::Down(lines) => self.select(lines, |snapshot, node| snapshot.below(node)),
            Action::Fold => {
                if !walk.folded.remove(&walk.selected) && walk.selected().breadth() > 0 {
                    walk.folded.insert(walk.selected);
                }
            }
            Action::Restart => {
                let restarted = Walk::new(
                    walk.selected().position().search(&self.settings)?,
                    walk.replay.pace(),
                );
                self.earlier.push(std::mem::replace(walk, restarted));
            }
            Action::Return => {
                if let Some(earlier) = self.earlier.pop() {
                    *walk = earlier;
                }
            }
        }
        Ok(())
    }

    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            withheld: None,
            replay: &self.walk.replay,
            step: self.walk.step,
            folded: &self.walk.folded,
            lang: self.lang,
        }
    }

    fn select(
        &mut self,
        lines: usize,
        neighbour: for<'a> fn(&Snapshot, Node<'a>) -> Option<Node<'a>>,
    ) {
        let snapshot = self.snapshot();
        let mut node = self.selected();
        for _ in 0..lines {
            let Some(next) = neighbour(&snapshot, node) else { break };
            node = next;
        }
        self.walk.selected = node.id();
    }
}

/// One search, and the user's place in it.
struct Walk {
    trace: Trace,
    replay: Replay,
    #[cfg(feature = "cli")]
    code: super::code::Code,
    step: usize,
    selected: usize,
    folded: FxHashSet<usize>,
}

impl Walk {
    fn new(trace: Trace, pace: Pace) -> Walk {
        let replay = Replay::at_pace(&trace, pace);
        let folded = FxHashSet::default();
        let selected = replay.step(&trace, 1).subject().id();
        Walk {
            #[cfg(feature = "cli")]
            code: trace.presenter().code(&trace),
            replay,
            trace,
            step: 1,
            selected,
            folded,
        }
    }

    fn current(&self) -> Step<'_> {
        self.replay.step(&self.trace, self.step)
    }

    fn selected(&self) -> Node<'_> {
        self.trace.node(self.selected).unwrap_or(self.trace.root())
    }

    /// Goes to a step, and selects its state, unfolding what hides it.
    fn go(&mut self, step: usize) {
        self.step = step.clamp(1, self.replay.last());
        let lineage: Vec<_> = self.current().subject().lineage().map(|node| node.id()).collect();
        self.folded.retain(|id| !lineage[1..].contains(id));
        self.selected = lineage[0];
    }

    fn go_to_state(&mut self, id: usize) -> Result<(), Error> {
        let node = self.trace.find(id)?;
        let step = if node.searched() {
            self.replay.entered(node)
        } else {
            node.parent().and_then(|parent| self.replay.cut(parent)).unwrap_or(1)
        };
        self.go(step);
        self.selected = id;
        self.folded.remove(&self.current().subject().id());
        Ok(())
    }

    /// The step that ends the subtree just entered, or about to be.
    fn over(&self) -> usize {
        let next = self.replay.step(&self.trace, (self.step + 1).min(self.replay.last()));
        match (self.current(), next) {
            (Step::Expand(node), _) if node.ply() > 0 => self.replay.finished(node),
            (_, Step::Expand(node)) => self.replay.finished(node),
            _ => self.step + 1,
        }
    }

    /// The step that ends the innermost subtree still open, or the iteration.
    fn out(&self) -> usize {
        let next = self.replay.step(&self.trace, (self.step + 1).min(self.replay.last()));
        if let Step::Iteration(_, trial, _) = next {
            return *self.replay.steps_of_trial(trial).end();
        }
        let ends = self.current().subject().lineage().map(|node| self.replay.finished(node));
        ends.into_iter().find(|&end| end > self.step).unwrap_or(self.replay.last())
    }

    fn first_cut(&self, mut steps: impl Iterator<Item = usize>) -> Result<usize, Error> {
        let is_cut = |&step: &usize| matches!(self.replay.step(&self.trace, step), Step::Cut(_));
        let found = if self.trace.summary().stats.cuts > 0 { steps.find(is_cut) } else { None };
        found.ok_or_else(|| Error::input(say::no_more_cuts()))
    }
}
