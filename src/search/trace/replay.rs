//! A trace as a sequence of steps. The tree at any step is looked up, never replayed.
//!
//! With key steps, every time is given in their numbers, so no writer knows of them.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Iterations, Node, Stage, Status, Step, Trace};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::search as say;

/// Which steps are shown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pace {
    #[default]
    All,
    /// The start, each inner node's value, each cut, each Monte Carlo iteration, and the end.
    Key,
}

impl Keyword for Pace {}

/// A [`Step`] without its node.
#[derive(Clone, Copy)]
enum Kind {
    Start,
    Expand,
    Score,
    Repeat,
    BackUp,
    Cut,
    Finish,
    End,
    Iteration(Stage),
}

/// How far the search has come with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Unborn,
    /// Generated, and not yet entered.
    Waiting,
    Open,
    Done,
    Skipped,
}

/// The steps at which things happen to a node; `u32::MAX` for never.
#[derive(Clone, Copy)]
struct Times {
    entered: u32,
    finished: u32,
}

/// The steps of a trace, numbered from 1.
pub(crate) struct Replay {
    steps: Vec<(Kind, u32)>,
    times: Vec<Times>,
    /// The last step of each Monte Carlo iteration.
    trial_ends: Vec<usize>,
    /// The key steps, if only they are shown. Every number that comes in or goes out is then
    /// theirs, and what happens between two of them happens at the later.
    keys: Option<Vec<Key>>,
}

/// The step that a key step is about, and the last that it takes in.
#[derive(Clone, Copy)]
struct Key {
    about: usize,
    until: usize,
}

impl Replay {
    pub(crate) fn new(trace: &Trace) -> Replay {
        let never = Times { entered: u32::MAX, finished: u32::MAX };
        let mut replay = Replay {
            steps: Vec::new(),
            times: vec![never; trace.nodes().len()],
            trial_ends: Vec::new(),
            keys: None,
        };
        replay.push(Kind::Start, trace.root());
        if let Some(trials) = trace.trials() {
            replay.add_trials(trace, trials);
            return replay;
        }
        let mut open = vec![(trace.root(), replay.enter(trace.root()))];
        while let Some((node, children)) = open.last_mut() {
            if let Some(child) = children.next() {
                open.push((child, replay.enter(child)));
                continue;
            }
            let node = *node;
            open.pop();
            if node.cut().is_some() {
                replay.push(Kind::Cut, node);
            }
            if node.status() == Status::Inner {
                replay.push(Kind::Finish, node);
            }
            replay.times[node.index()].finished = replay.steps.len() as u32;
            replay.push(if open.is_empty() { Kind::End } else { Kind::BackUp }, node);
        }
        replay
    }

    pub(crate) fn at_pace(trace: &Trace, pace: Pace) -> Replay {
        let replay = Replay::new(trace);
        let key = |(about, &(kind, node)): (usize, &(Kind, u32))| match kind {
            // A value is shown on its way up.
            Kind::Finish if node > 0 => Some(Key { about, until: about + 1 }),
            Kind::Start | Kind::Finish | Kind::Cut | Kind::End | Kind::Iteration(Stage::Update) => {
                Some(Key { about, until: about })
            }
            _ => None,
        };
        let keys = (pace == Pace::Key).then(|| (1..).zip(&replay.steps).filter_map(key).collect());
        Replay { keys, ..replay }
    }

    pub(crate) fn pace(&self) -> Pace {
        if self.keys.is_some() { Pace::Key } else { Pace::All }
    }

    /// The number under which one of all the steps is shown.
    fn shown(&self, step: usize) -> usize {
        self.keys.as_ref().map_or(step, |keys| keys.partition_point(|key| key.until < step) + 1)
    }

    fn add_trials(&mut self, trace: &Trace, trials: &Iterations) {
        for times in &mut self.times {
            times.entered = 1;
        }
        for trial in trials.list() {
            for passed in trace.line_to(trial.selected).iter().filter_map(Node::parent) {
                self.push(Kind::Iteration(Stage::Select), passed);
            }
            let start = Node::new(trace, trial.start);
            if trial.start != trial.selected {
                self.push(Kind::Iteration(Stage::Grow), start);
                self.times[trial.start].entered = self.steps.len() as u32;
            }
            if trial.result.is_some() {
                self.push(Kind::Iteration(Stage::PlayOut), start);
                self.push(Kind::Iteration(Stage::Update), start);
            }
            self.trial_ends.push(self.steps.len());
        }
        self.push(Kind::End, trace.root());
        for times in &mut self.times {
            times.finished = self.steps.len() as u32;
        }
    }

    /// How many Monte Carlo iterations are over at this step.
    pub(crate) fn trials_done(&self, step: usize) -> usize {
        self.trial_ends.partition_point(|&end| self.shown(end) <= step)
    }

    /// The steps of a Monte Carlo iteration.
    pub(crate) fn steps_of_trial(&self, trial: usize) -> std::ops::RangeInclusive<usize> {
        let first = trial.checked_sub(1).map_or(1, |before| self.trial_ends[before]) + 1;
        self.shown(first)..=self.shown(self.trial_ends[trial])
    }

    fn push(&mut self, kind: Kind, node: Node<'_>) {
        self.steps.push((kind, node.index() as u32));
    }

    fn enter<'a>(&mut self, node: Node<'a>) -> std::vec::IntoIter<Node<'a>> {
        let kind = match node.status() {
            Status::Inner => Kind::Expand,
            Status::Repeat => Kind::Repeat,
            _ => Kind::Score,
        };
        self.push(kind, node);
        self.times[node.index()].entered = self.steps.len() as u32;
        node.searched_children().into_iter()
    }

    /// The number of the last step.
    pub(crate) fn last(&self) -> usize {
        self.shown(self.steps.len())
    }

    /// A step number that a user typed. 0 is the start too.
    pub(crate) fn find(&self, number: usize) -> Result<usize, Error> {
        (number <= self.last())
            .then_some(number.max(1))
            .ok_or_else(|| Error::input(say::no_such_step(number, self.last())))
    }

    pub(crate) fn step<'a>(&self, trace: &'a Trace, number: usize) -> Step<'a> {
        let about = self.keys.as_ref().map_or(number, |keys| keys[number - 1].about);
        let (kind, index) = self.steps[about - 1];
        let step = match kind {
            Kind::Iteration(stage) => {
                return Step::Iteration(
                    Node::new(trace, index as usize),
                    self.trials_done(number - 1),
                    stage,
                );
            }
            Kind::Start => Step::Start,
            Kind::Expand => Step::Expand,
            Kind::Score => Step::Score,
            Kind::Repeat => Step::Repeat,
            Kind::BackUp => Step::BackUp,
            Kind::Cut => Step::Cut,
            Kind::Finish => Step::Finish,
            Kind::End => Step::End,
        };
        step(Node::new(trace, index as usize))
    }

    pub(crate) fn steps<'a>(&self, trace: &'a Trace) -> impl Iterator<Item = (usize, Step<'a>)> {
        (1..=self.last()).map(move |number| (number, self.step(trace, number)))
    }

    /// The step at which a node gets its number.
    pub(crate) fn generated(&self, node: Node<'_>) -> usize {
        match node.parent() {
            None => 1,
            Some(parent) if node.generated_with_siblings() => self.entered(parent),
            Some(_) => self.entered(node),
        }
    }

    /// The step at which a searched node is expanded, scored or recognised.
    pub(crate) fn entered(&self, node: Node<'_>) -> usize {
        self.shown(self.times[node.index()].entered as usize)
    }

    /// The step at which a searched node has its value.
    pub(crate) fn finished(&self, node: Node<'_>) -> usize {
        self.shown(self.times[node.index()].finished as usize)
    }

    /// The step at which a searched node's value reaches its parent.
    pub(crate) fn backed_up(&self, node: Node<'_>) -> usize {
        self.shown((self.times[node.index()].finished as usize).saturating_add(1))
    }

    /// The step of a node's cut, if it made one.
    pub(crate) fn cut(&self, node: Node<'_>) -> Option<usize> {
        node.cut().map(|_| self.shown(self.times[node.index()].finished as usize - 1))
    }

    pub(crate) fn phase(&self, node: Node<'_>, step: usize) -> Phase {
        let skipped =
            || node.parent().and_then(|parent| self.cut(parent)).is_some_and(|cut| cut <= step);
        match step {
            _ if step < self.generated(node) => Phase::Unborn,
            _ if !node.searched() && skipped() => Phase::Skipped,
            _ if step < self.entered(node) => Phase::Waiting,
            _ if step < self.finished(node) => Phase::Open,
            _ => Phase::Done,
        }
    }

    /// The child whose value reached `node` last, as of this step.
    pub(crate) fn latest_child<'a>(&self, node: Node<'a>, step: usize) -> Option<Node<'a>> {
        node.searched_children()
            .into_iter()
            .take_while(|child| self.backed_up(*child) <= step)
            .last()
    }
}
