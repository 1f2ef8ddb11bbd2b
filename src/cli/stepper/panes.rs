//! The screen: the tree, the state, the path and the narration.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Modifier, Style as Look};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Paragraph, Wrap};

use super::session::{Mode, Session};
use crate::messages::{Localize, narration as say, report};
use crate::present::narration::{narrate, terms};
use crate::present::{Ink, board_lines, phrases, runs};
use crate::render::text::Style;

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
    let look = |ink: Option<Ink>| match ink.filter(|_| style.color) {
        None => Look::new(),
        Some(Ink::Strong) => Look::new().bold(),
        Some(Ink::Faint | Ink::Struck) => Look::new().dim(),
        Some(Ink::Max) => Look::new().bold().fg(Color::Blue),
        Some(Ink::Min) => Look::new().bold().fg(Color::Yellow),
        Some(Ink::Good) => Look::new().bold().fg(Color::Green),
        Some(Ink::Bad) => Look::new().bold().fg(Color::Red),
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
    let (area, style, walk) = (frame.area(), &session.style, &session.walk);
    if area.width < 40 || area.height < 12 {
        return frame.render_widget(
            Paragraph::new(line(say::too_small().get(style.lang), style)).wrap(Wrap { trim: true }),
            area,
        );
    }
    let story = narrate(walk.current()).localize(style.lang);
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
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(middle);

    let heading = Ink::Strong.on(phrases::heading(&walk.trace.root().position()).get(style.lang));
    frame.render_widget(line(&heading, style), top);
    draw_tree(frame, session, left);
    draw_state_and_path(frame, session, right);
    frame.render_widget(
        pane(say::step_of(walk.step, walk.replay.last()), lines(&story, style), style)
            .wrap(Wrap { trim: true }),
        bottom,
    );
    let footer = match (&session.mode, &session.notice) {
        (Mode::GoTo(digits), _) => say::go_to(digits).localize(style.lang),
        (_, Some(notice)) => Ink::Bad.on(notice.get(style.lang)),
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

fn draw_tree(frame: &mut Frame, session: &Session, area: Rect) {
    let (snapshot, selected, style) = (session.snapshot(), session.walk.selected(), &session.style);
    let shown = snapshot.around(selected, usize::from(area.height.saturating_sub(2)));
    let row = |node| {
        let text = snapshot.line(
            node,
            area.width >= 70,
            usize::from(area.width.saturating_sub(24) / 2).max(2),
        );
        let row = line(&format!("{}{text}", if node == selected { '>' } else { ' ' }), style);
        if node == selected && style.color { row.style(Modifier::REVERSED) } else { row }
    };
    frame.render_widget(pane(report::tree(), shown.into_iter().map(row).collect(), style), area);
}

fn draw_state_and_path(frame: &mut Frame, session: &Session, area: Rect) {
    let (snapshot, node, style) = (session.snapshot(), session.walk.selected(), &session.style);
    let (view, position) = (node.view(), node.position());
    let board = board_lines(&view, node.new_mark(&view));
    let mut texts = vec![board];
    if let Some(working) = position.game().working().filter(|_| position.game().outcome().is_none())
    {
        let estimate =
            position.game().estimate().map(|estimate| format!(" = {}", estimate.typeset()));
        texts.extend(terms(&working, &view));
        texts.push(format!("{}{}", working.sum, estimate.unwrap_or_default()));
    }
    let height_of = |texts: &[String]| {
        let wrapped = |line: &Line| line.width().div_ceil(usize::from(area.width - 2)).max(1);
        lines(&texts.join("\n"), style).iter().map(wrapped).sum::<usize>() + 2
    };
    // The board and the total matter most, so the terms between them give way, zeros first.
    let room = usize::from(area.height.saturating_sub(4));
    while texts.len() > 2 && height_of(&texts) > room {
        let last = texts.len() - 2;
        texts.remove((1..=last).rfind(|&place| texts[place].ends_with(" = 0")).unwrap_or(last));
    }
    let (state, height) = (lines(&texts.join("\n"), style), height_of(&texts).min(room) as u16);
    let [upper, lower] =
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    let title = format!(
        "{} {}, {}",
        report::state().get(style.lang),
        node.id(),
        node.role().localize(style.lang)
    );
    frame.render_widget(pane(title, state, style).wrap(Wrap { trim: false }), upper);

    // The deepest states are the ones that matter, so a long path loses its top.
    let stop = |above: crate::trace::Node| {
        let role = Ink::of(above.role()).on(&above.role().localize(style.lang));
        let parts =
            [format!("#{}", above.id()), role, snapshot.value(above), snapshot.limits(above)];
        line(
            &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "),
            style,
        )
    };
    let mut path: Vec<_> =
        node.lineage().take(usize::from(lower.height.saturating_sub(2))).map(stop).collect();
    path.reverse();
    frame.render_widget(pane(say::path(), path, style), lower);
}
