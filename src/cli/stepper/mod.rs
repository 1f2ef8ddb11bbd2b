//! Stepping through a search in the terminal.

mod keys;
mod panes;

use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use super::interrupt::leftovers;
use crate::base::error::Error;
use crate::base::limits::interrupted;
use crate::show::render::text::Style;
use crate::show::stepping::Stepping;
use keys::{Flow, Session};

const AUTOPLAY_PAUSE: Duration = Duration::from_millis(1200);

/// Takes over the terminal until the user quits. ratatui gives it back on a panic too.
pub(super) fn run(stepping: Stepping, style: Style) -> Result<(), Error> {
    let mut session = Session::new(stepping, style);
    leftovers().raw_terminal = true;
    let result = ratatui::try_init()
        .map_err(Error::from)
        .and_then(|mut terminal| serve(&mut terminal, &mut session));
    ratatui::restore();
    leftovers().raw_terminal = false;
    result
}

fn serve(terminal: &mut DefaultTerminal, session: &mut Session) -> Result<(), Error> {
    loop {
        terminal.draw(|frame| panes::draw(frame, session))?;
        if session.autoplay && !event::poll(AUTOPLAY_PAUSE)? {
            session.advance()?;
            continue;
        }
        // Any other event, such as a resize, needs only the drawing above.
        if let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            match session.press(key) {
                Flow::Continue => {}
                Flow::Quit => return Ok(()),
                Flow::Interrupt => return Err(interrupted()),
            }
        }
    }
}

#[cfg(test)]
mod tests;
