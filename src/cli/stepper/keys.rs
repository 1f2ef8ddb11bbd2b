//! What each key does.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::base::error::Error;
use crate::base::messages::Text;
use crate::show::render::text::Style;
use crate::show::stepping::{Action, Stepping};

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

pub(super) struct Session {
    pub(super) stepping: Stepping,
    pub(super) style: Style,
    pub(super) mode: Mode,
    pub(super) autoplay: bool,
    /// Whether the tree has a line per state, even where all of it would fit.
    pub(super) shows_outline: bool,
    /// Whether the code is hidden on a wide screen, or shown on a narrow one.
    pub(super) toggles_code: bool,
    /// Why the last key did nothing.
    pub(super) notice: Option<Text>,
}

impl Session {
    pub(super) fn new(stepping: Stepping, style: Style) -> Session {
        Session {
            stepping,
            style,
            mode: Mode::Stepping,
            autoplay: false,
            shows_outline: false,
            toggles_code: false,
            notice: None,
        }
    }

    /// One step of autoplay.
    pub(super) fn advance(&mut self) -> Result<(), Error> {
        self.stepping.act(Action::Next)?;
        self.autoplay = self.stepping.step() < self.stepping.last_step();
        Ok(())
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Flow {
        let interrupts =
            key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c');
        let mode = std::mem::replace(&mut self.mode, Mode::Stepping);
        let was_playing = std::mem::take(&mut self.autoplay);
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
        match code {
            KeyCode::Char('g') => self.mode = Mode::GoTo(String::new()),
            KeyCode::Char('t') => self.shows_outline = !self.shows_outline,
            KeyCode::Char('a') => self.toggles_code = !self.toggles_code,
            KeyCode::Char('?' | 'h') | KeyCode::F(1) => self.mode = Mode::Help,
            _ => {}
        }
        action(code).map_or(Ok(()), |action| self.stepping.act(action))
    }

    fn type_number(&mut self, mut digits: String, code: KeyCode) -> Result<(), Error> {
        match (code, digits.parse()) {
            (KeyCode::Char(digit @ '0'..='9'), _) if digits.len() < 9 => digits.push(digit),
            (KeyCode::Backspace, _) => digits.truncate(digits.len().saturating_sub(1)),
            (KeyCode::Enter, Ok(id)) => return self.stepping.act(Action::GoTo(id)),
            _ => return Ok(()),
        }
        self.mode = Mode::GoTo(digits);
        Ok(())
    }
}

fn action(code: KeyCode) -> Option<Action> {
    use KeyCode::*;
    Some(match code {
        Right | Char('n' | ' ') => Action::Next,
        Left | Backspace | Char('b') => Action::Back,
        Char('o') => Action::Over,
        Char('u') => Action::Out,
        Char('c') => Action::NextCut,
        Char('C') => Action::PreviousCut,
        Home | Char('s') => Action::First,
        End | Char('e') => Action::Last,
        Up | Char('k') => Action::Up(1),
        Down | Char('j') => Action::Down(1),
        PageUp => Action::Up(PAGE),
        PageDown => Action::Down(PAGE),
        Enter | Char('f') => Action::Fold,
        Char('r') => Action::Restart,
        Char('R') => Action::Return,
        _ => return None,
    })
}
