//! A diagram as a Mermaid flowchart.

use std::io::Write;

use super::too_wide;
use crate::base::error::Error;
use crate::base::messages::{Count, picture as say};
use crate::game::{Seat, Side, View};
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::diagram::legend::Sign;
use crate::show::{Card, Direction, Look, Options, Shape};

/// Mermaid's viewers stop at this many characters, and at this many edges.
const MOST_CHARACTERS: usize = 50_000;
const MOST_EDGES: usize = 500;

/// Text that neither Mermaid, its Markdown nor its HTML reads as anything else.
fn escape(text: &str) -> String {
    let safe = |letter: char| {
        !letter.is_ascii() || letter.is_ascii_alphanumeric() || " ,/=".contains(letter)
    };
    text.chars()
        .map(
            |letter| {
                if safe(letter) { letter.to_string() } else { format!("#{};", u32::from(letter)) }
            },
        )
        .collect()
}

pub(crate) fn mermaid(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "Mermaid", MOST_EDGES)?;
    let drawing = diagram.drawing;
    let palette = diagram.drawing.theme.palette();
    let looks = diagram.looks();
    let mut lines = vec![format!(
        "flowchart {}",
        if drawing.direction == Direction::Down { "TD" } else { "LR" }
    )];
    let mut edges = Vec::new();
    let mut bold = Vec::new();
    let mut widths = Vec::new();
    for (place, (card, look)) in
        diagram.cards.iter().zip(&looks).enumerate().filter(|(_, (_, look))| !look.hidden)
    {
        let (open, close) = match card.shape() {
            _ if card.is_leaf => ("[", "]"),
            Shape::Up => ("[/", "\\]"),
            Shape::Down => ("[\\", "/]"),
            Shape::Diamond => ("{", "}"),
            Shape::Square => ("[[", "]]"),
            Shape::Pentagon => (">", "]"),
            Shape::Hexagon => ("{{", "}}"),
            Shape::Circle => ("((", "))"),
        };
        let class = if look.faded {
            "faded".into()
        } else if card.is_leaf {
            "leaf".into()
        } else {
            card.seat.word()
        };
        let target = diagram.drawn_as(place);
        if target == place {
            lines.push(format!("  n{place}{open}\"{}\"{close}:::{class}", label(card, look)));
        }
        if look.chosen || look.current {
            lines.push(format!("  style n{target} stroke:{},stroke-width:3px", palette.strategy));
        }
        if let Some(parent) = card.parent {
            let text = format!("{} {}", if look.crossed { "✕" } else { "" }, escape(&card.edge));
            let text = if text.trim().is_empty() {
                String::new()
            } else {
                format!("|\"{}\"|", text.trim())
            };
            if look.weight > 0.0 {
                let color = if look.chosen { palette.strategy } else { palette.muted };
                widths.push(format!(
                    "  linkStyle {} stroke:{color},stroke-width:{:.1}px",
                    edges.len(),
                    1.0 + look.weight
                ));
            } else if look.chosen {
                bold.push(edges.len().to_string());
            }
            edges.push(format!(
                "  n{parent} {}{text} n{target}",
                if look.chosen {
                    "==="
                } else if look.skipped {
                    "-.-"
                } else {
                    "---"
                }
            ));
        }
    }
    if edges.len() > MOST_EDGES {
        return Err(Error::limit(say::too_many(
            "Mermaid",
            crate::base::messages::amount::moves(MOST_EDGES),
        ))
        .hint(say::narrow()));
    }
    lines.extend(edges.into_iter().chain(widths));
    if !bold.is_empty() {
        lines.push(format!("  linkStyle {} stroke:{}", bold.join(","), palette.strategy));
    }
    // Mermaid would lay a link out as an edge, and reorder siblings for it. So a repeat has only
    // the number of its original.
    let entry =
        |sign: Sign, label: &str| if sign == Sign::Link { label.into() } else { sign.plain(label) };
    let footer = diagram.footer(entry, "   ", |caption| vec![caption.into()]);
    let footer: Vec<_> = footer.iter().map(|line| escape(line)).collect();
    if !footer.is_empty() {
        lines.push(format!("  caption[\"{}\"]:::note", footer.join("<br>")));
    }
    for seat in [Seat::Max, Seat::Min, Seat::Chance]
        .into_iter()
        .chain(diagram.seats().filter(|seat| seat.is_numbered()))
    {
        let ((outline, fill), role) = (palette.of(seat, false), seat.word());
        lines.push(format!("  classDef {role} fill:{fill},stroke:{outline},color:{}", palette.ink));
    }
    lines.push(format!(
        "  classDef leaf fill:{},stroke:{},color:{}",
        palette.paper, palette.muted, palette.ink
    ));
    lines.push(format!(
        "  classDef faded fill:{},stroke:{1},color:{1},stroke-dasharray:4 3",
        palette.paper, palette.faded
    ));
    lines.push("  classDef note fill:none,stroke:none,font-size:12px".into());

    let text = lines.join("\n") + "\n";
    let length = text.encode_utf16().count();
    if length > MOST_CHARACTERS {
        return Err(too_wide(
            "Mermaid",
            say::characters(Count::from(length)),
            say::characters(Count::from(MOST_CHARACTERS)),
        ));
    }
    Ok(out.write_all(text.as_bytes())?)
}

/// Mermaid has no margin for level labels, so each inner node carries its own sign.
fn label(card: &Card, look: &Look) -> String {
    let sign = if card.is_leaf { String::new() } else { card.shape().sign().to_string() };
    let name = match &card.view {
        View::Grid(_) | View::Pattern(_) => String::new(),
        View::Name(_) if !card.shows_name => String::new(),
        view => view.to_string(),
    };
    let mut lines = vec![escape(format!("{sign} {} {name}", look.number).trim())];
    // Labels have no fixed-width font, but these signs are about as wide as each other.
    if let Some(grid) = card.view.grid() {
        let sign = |(place, mark): (usize, &Option<Side>)| {
            mark.map_or('□', |side| {
                [['✕', '○'], ['✘', '●']][usize::from(card.new_mark == Some(place))][side as usize]
            })
        };
        let signs: Vec<char> = grid.cells().iter().enumerate().map(sign).collect();
        lines.extend(signs.chunks(grid.columns()).map(String::from_iter));
    }
    lines.extend(card.pattern.iter().flat_map(crate::game::Pattern::lines).map(|row| escape(&row)));
    let blank = |text: &str| escape(&format!("{text}{}", if look.to_fill { " ____" } else { "" }));
    lines.extend(
        Some(blank(&look.value))
            .filter(|value| !value.is_empty())
            .map(|value| format!("<b>{value}</b>")),
    );
    lines.extend(card.asides(look.is_done).map(escape));
    lines.extend(look.limits.iter().map(|limit| blank(limit)));
    lines.push(escape(&look.remark));
    lines.retain(|line| !line.is_empty());
    if lines.is_empty() { "\u{a0}".into() } else { lines.join("<br>") }
}
