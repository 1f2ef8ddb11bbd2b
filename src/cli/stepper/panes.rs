//! The screen: the tree, the state, the path and the narration.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Modifier, Style as Look};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Paragraph, Wrap};

use super::keys::{Mode, Session};
use crate::base::messages::{Localize, narration, terminal as say};
use crate::show::render::text::Style;
use crate::show::stepping::panes::StatePane;
use crate::show::{TextStyle, runs, unmarked};

/// A screen of so many columns starts with the code shown.
const WIDE: u16 = 110;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

fn line(text: &str, style: &Style) -> Line<'static> {
    let look = |ink: Option<TextStyle>| match ink.filter(|_| style.color) {
        None => Look::new(),
        Some(TextStyle::Strong) => Look::new().bold(),
        Some(TextStyle::Faint) => Look::new().dim(),
        Some(TextStyle::Struck) => Look::new().dim().crossed_out(),
        Some(TextStyle::Current) => Look::new().bold().reversed(),
        Some(TextStyle::Max) => Look::new().bold().fg(Color::Blue),
        Some(TextStyle::Third) => Look::new().bold().fg(Color::Magenta),
        Some(TextStyle::Fourth) => Look::new().bold().fg(Color::Cyan),
        Some(TextStyle::Min) => Look::new().bold().fg(Color::Yellow),
        Some(TextStyle::Good) => Look::new().bold().fg(Color::Green),
        Some(TextStyle::Bad) => Look::new().bold().fg(Color::Red),
    };
    runs(&style.fold(text)).into_iter().map(|(ink, text)| Span::styled(text, look(ink))).collect()
}

fn pane(title: impl Localize, lines: Vec<Line<'static>>, style: &Style) -> Paragraph<'static> {
    let block =
        Block::bordered().border_set(if style.ascii { ASCII_BORDER } else { border::PLAIN });
    Paragraph::new(lines)
        .block(block.title(line(&format!(" {} ", title.localize(style.lang)), style)))
}

fn lines(text: &str, style: &Style) -> Vec<Line<'static>> {
    text.lines().map(|text| line(text, style)).collect()
}

pub(super) fn draw(frame: &mut Frame, session: &Session) {
    let area = frame.area();
    let style = &session.style;
    let stepping = &session.stepping;
    if area.width < 40 || area.height < 12 {
        return frame.render_widget(
            Paragraph::new(line(say::too_small().get(style.lang), style)).wrap(Wrap { trim: true }),
            area,
        );
    }
    let story = stepping.story();
    // Breaking at words wastes some of each line.
    let story_lines = style.fold(&story).chars().count().div_ceil(usize::from(area.width) - 10);
    let story_height = (story_lines as u16).clamp(3, area.height / 2) + 2;
    let rows = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(story_height),
        Constraint::Length(1),
    ];
    let [top, middle, bottom, status] = Layout::vertical(rows).areas(area);

    let heading = TextStyle::Strong.on(&stepping.heading());
    frame.render_widget(line(&heading, style), top);
    let middle = draw_code(frame, session, middle);
    // Whether the tree fits does not depend on the length of a step's story.
    let rows = usize::from(area.height) - 9;
    if middle.width >= 24 && (session.shows_outline || !draw_sketch(frame, session, middle, rows)) {
        let beside = Constraint::Fill(u16::from(middle.width >= 56 || middle.width == area.width));
        let [left, right] = Layout::horizontal([Constraint::Fill(1), beside]).areas(middle);
        draw_tree(frame, session, left);
        if right.width > 2 {
            draw_state_and_path(frame, session, right);
        }
    }
    frame.render_widget(
        pane(stepping.progress(), lines(&story, style), style).wrap(Wrap { trim: true }),
        bottom,
    );
    let footer = match (&session.mode, &session.notice) {
        (Mode::GoTo(digits), _) => say::go_to(digits).localize(style.lang),
        (_, Some(notice)) => TextStyle::Bad.on(notice.get(style.lang)),
        _ if area.width < 80 => say::few_keys().localize(style.lang),
        _ => say::keys_line().localize(style.lang),
    };
    frame.render_widget(line(&footer, style), status);
    if session.mode == Mode::Help {
        let help = lines(say::keys_help().get(style.lang), style);
        let popup =
            area.centered(Constraint::Length(60), Constraint::Length(help.len() as u16 + 2));
        frame.render_widget(Clear, popup);
        frame.render_widget(pane(say::keys_title(), help, style), popup);
    }
}

/// Draws the code if it is wanted, and returns the room that is left.
fn draw_code(frame: &mut Frame, session: &Session, area: Rect) -> Rect {
    let style = &session.style;
    if (area.width >= WIDE) == session.toggles_code {
        return area;
    }
    let width = Constraint::Length(session.stepping.code_width(style) as u16 + 2);
    let [rest, own] = Layout::horizontal([Constraint::Fill(1), width]).areas(area);
    let code = session.stepping.code(style);
    // The lines after the code matter too, so a low screen loses the top, down to the current line.
    let current = code.iter().position(|line| unmarked(line).starts_with('>')).unwrap_or(0);
    let hidden = code.len().saturating_sub(usize::from(own.height) - 2).min(current);
    frame.render_widget(
        pane(narration::code(), lines(&code[hidden..].join("\n"), style), style),
        own,
    );
    rest
}

/// Draws the whole tree from the top down if it fits so many rows, and says whether it does.
fn draw_sketch(frame: &mut Frame, session: &Session, area: Rect, rows: usize) -> bool {
    let style = &session.style;
    let trace = session.stepping.selected().trace();
    // A game's state has the working of its estimate to show.
    let beside = if trace.is_explicit_tree() { 0 } else { (area.width / 3).min(40) };
    let [left, right] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(area);
    let room = [usize::from(left.width) - 2, rows];
    let Some(sketch) = session.stepping.sketch(*style, room) else { return false };
    let title = if trace.rules().prunes() { say::tree_with_windows() } else { say::tree() };
    frame.render_widget(pane(title, lines(&sketch.join("\n"), style), style), left);
    if beside > 0 {
        draw_state_and_path(frame, session, right);
    }
    true
}

fn draw_tree(frame: &mut Frame, session: &Session, area: Rect) {
    let style = &session.style;
    let row = |(text, is_selected): (String, bool)| {
        let row = line(&format!("{}{text}", if is_selected { '>' } else { ' ' }), style);
        if is_selected && style.color { row.style(Modifier::REVERSED) } else { row }
    };
    let rows = session.stepping.tree(area.width.into(), area.height.saturating_sub(2).into());
    frame.render_widget(pane(say::tree(), rows.into_iter().map(row).collect(), style), area);
}

fn draw_state_and_path(frame: &mut Frame, session: &Session, area: Rect) {
    let mut state = session.stepping.state();
    let style = &session.style;
    let lines_of = |state: &StatePane| {
        let mut all = lines(&state.board, style);
        all.extend(state.terms.iter().map(|(term, _)| line(term, style)));
        all.extend(state.total.iter().map(|total| line(total, style)));
        all
    };
    let height_of = |state: &StatePane| {
        let wrapped = |line: &Line| line.width().div_ceil(usize::from(area.width - 2)).max(1);
        lines_of(state).iter().map(wrapped).sum::<usize>() + 2
    };
    // The board and the total matter most, so the terms between them give way, zeros first.
    let room = usize::from(area.height.saturating_sub(4));
    while !state.terms.is_empty() && height_of(&state) > room {
        let zero = state.terms.iter().rposition(|(_, is_zero)| *is_zero);
        state.terms.remove(zero.unwrap_or(state.terms.len() - 1));
    }
    let height = height_of(&state).min(room) as u16;
    let [upper, lower] =
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    frame.render_widget(
        pane(&state.title, lines_of(&state), style).wrap(Wrap { trim: false }),
        upper,
    );

    let path = session.stepping.path(lower.height.saturating_sub(2).into());
    frame.render_widget(pane(say::path(), lines(&path.join("\n"), style), style), lower);
}
