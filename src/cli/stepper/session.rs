//! Where the user is in a search, and what each key does.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::messages::{Text, narration as say};
use crate::present::snapshot::Snapshot;
use crate::render::text::Style;
use crate::search::Settings;
use crate::trace::{Node, Replay, Step, Trace};

/// The lines that Page Up and Page Down move by.
const PAGE: usize = 10;

#[derive(PartialEq, Eq)]
pub(super) enum Flow {
    Continue,
    Quit,
    /// Ctrl-C, which a raw terminal gives as a key.
    Interrupt,
}

/// What covers the usual view, or takes the keys.
#[derive(PartialEq, Eq)]
pub(super) enum Mode {
    Stepping,
    Help,
    /// The digits of a state's number so far.
    GoTo(String),
}

/// One search, and the user's place in it.
pub(super) struct Walk {
    pub(super) trace: Trace,
    pub(super) replay: Replay,
    pub(super) step: usize,
    selected: usize,
    folded: FxHashSet<usize>,
}

pub(super) struct Session {
    pub(super) walk: Walk,
    /// The searches that were left by a restart.
    earlier: Vec<Walk>,
    settings: Settings,
    pub(super) style: Style,
    pub(super) mode: Mode,
    pub(super) autoplay: bool,
    /// Why the last key did nothing.
    pub(super) notice: Option<Text>,
}

impl Walk {
    fn new(trace: Trace) -> Walk {
        Walk {
            replay: Replay::new(&trace),
            trace,
            step: 1,
            selected: 1,
            folded: FxHashSet::default(),
        }
    }

    pub(super) fn current(&self) -> Step<'_> {
        self.replay.step(&self.trace, self.step)
    }

    pub(super) fn selected(&self) -> Node<'_> {
        self.trace.node(self.selected).unwrap_or(self.trace.root())
    }

    /// Goes to a step, and selects its state, unfolding what hides it.
    fn go(&mut self, step: usize) {
        self.step = step.clamp(1, self.replay.last());
        let lineage: Vec<_> = self.current().subject().lineage().map(|node| node.id()).collect();
        self.folded.retain(|id| !lineage[1..].contains(id));
        self.selected = lineage[0];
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

    /// The step that ends the innermost subtree still open.
    fn out(&self) -> usize {
        let ends = self.current().subject().lineage().map(|node| self.replay.finished(node));
        ends.into_iter().find(|&end| end > self.step).unwrap_or(self.replay.last())
    }

    fn first_cut(&self, mut steps: impl Iterator<Item = usize>) -> Result<usize, Error> {
        let is_cut = |&step: &usize| matches!(self.replay.step(&self.trace, step), Step::Cut(_));
        let found = if self.trace.summary().stats.cuts > 0 { steps.find(is_cut) } else { None };
        found.ok_or_else(|| Error::input(say::no_more_cuts()))
    }
}

impl Session {
    pub(super) fn new(trace: Trace, settings: Settings, style: Style) -> Session {
        Session {
            walk: Walk::new(trace),
            earlier: Vec::new(),
            settings,
            style,
            mode: Mode::Stepping,
            autoplay: false,
            notice: None,
        }
    }

    pub(super) fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            withheld: None,
            replay: &self.walk.replay,
            step: self.walk.step,
            folded: &self.walk.folded,
            lang: self.style.lang,
        }
    }

    /// One step of autoplay.
    pub(super) fn advance(&mut self) {
        self.walk.go(self.walk.step + 1);
        self.autoplay = self.walk.step < self.walk.replay.last();
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Flow {
        let interrupts =
            key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c');
        let (mode, was_playing) =
            (std::mem::replace(&mut self.mode, Mode::Stepping), std::mem::take(&mut self.autoplay));
        let result = match (mode, key.code) {
            _ if interrupts => return Flow::Interrupt,
            (Mode::Stepping, KeyCode::Char('q') | KeyCode::Esc) => return Flow::Quit,
            (Mode::Stepping, KeyCode::Char('p')) => {
                self.autoplay = !was_playing;
                Ok(())
            }
            (Mode::Stepping, code) => self.command(code),
            (Mode::GoTo(digits), code) => self.type_number(digits, code),
            (Mode::Help, _) => Ok(()),
        };
        self.notice = result.err().map(|error| error.message().clone());
        Flow::Continue
    }

    fn command(&mut self, code: KeyCode) -> Result<(), Error> {
        use KeyCode::*;
        let walk = &mut self.walk;
        match code {
            Right | Char('n' | ' ') => walk.go(walk.step + 1),
            Left | Backspace | Char('b') => walk.go(walk.step - 1),
            Char('o') => walk.go(walk.over()),
            Char('u') => walk.go(walk.out()),
            Char('c') => walk.go(walk.first_cut(walk.step + 1..=walk.replay.last())?),
            Char('C') => walk.go(walk.first_cut((1..walk.step).rev())?),
            Home | Char('s') => walk.go(1),
            End | Char('e') => walk.go(walk.replay.last()),
            Up | Down | PageUp | PageDown | Char('k' | 'j') => self.select(
                matches!(code, Up | PageUp | Char('k')),
                if matches!(code, PageUp | PageDown) { PAGE } else { 1 },
            ),
            Enter | Char('f')
                if !walk.folded.remove(&walk.selected) && walk.selected().breadth() > 0 =>
            {
                _ = walk.folded.insert(walk.selected)
            }
            Char('r') => {
                let restarted = Walk::new(walk.selected().position().search(&self.settings)?);
                self.earlier.push(std::mem::replace(walk, restarted));
            }
            Char('R') => {
                if let Some(earlier) = self.earlier.pop() {
                    *walk = earlier;
                }
            }
            Char('g') => self.mode = Mode::GoTo(String::new()),
            Char('?' | 'h') | F(1) => self.mode = Mode::Help,
            _ => {}
        }
        Ok(())
    }

    fn select(&mut self, up: bool, lines: usize) {
        let snapshot = self.snapshot();
        let neighbours = std::iter::successors(Some(self.walk.selected()), |&node| {
            if up { snapshot.above(node) } else { snapshot.below(node) }
        });
        self.walk.selected = neighbours.take(lines + 1).last().map_or(1, |node| node.id());
    }

    fn type_number(&mut self, mut digits: String, code: KeyCode) -> Result<(), Error> {
        match code {
            KeyCode::Char(digit @ '0'..='9') if digits.len() < 9 => digits.push(digit),
            KeyCode::Backspace => _ = digits.pop(),
            KeyCode::Enter if !digits.is_empty() => {
                let (walk, id) = (&mut self.walk, digits.parse().unwrap_or(0));
                let node = walk.trace.find(id)?;
                let skipped_at =
                    || node.parent().and_then(|parent| walk.replay.cut(parent)).unwrap_or(1);
                walk.go(if node.searched() { walk.replay.entered(node) } else { skipped_at() });
                walk.selected = id;
                walk.folded.remove(&walk.current().subject().id());
                return Ok(());
            }
            _ => return Ok(()),
        }
        self.mode = Mode::GoTo(digits);
        Ok(())
    }
}
