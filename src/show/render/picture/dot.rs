//! A diagram as Graphviz DOT.

use std::io::Write;

use super::{Font, Palette, wrap_text};
use crate::base::error::Error;
use crate::game::{Grid, Pattern, View};
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::diagram::legend::Sign;
use crate::show::{Card, Direction, Feature, Look, Options, Shape};

const MOST_NODES: usize = 600_000;

/// Text inside an HTML-like label, where Graphviz would otherwise expand `\N` and the like.
fn escape(text: &str) -> String {
    crate::show::render::picture::escape_xml(text).replace('\\', "\\\\").replace(']', "&#93;")
}

fn font(size: u8, color: &str, html: &str) -> String {
    format!("<FONT POINT-SIZE=\"{size}\" COLOR=\"{color}\">{html}</FONT>")
}

/// Writes the tree for Graphviz's `dot`.
pub fn dot(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let diagram = Diagram::new(trace, options, "DOT", MOST_NODES)?;
    let (drawing, palette) = (diagram.drawing, diagram.drawing.theme.palette());
    let footer =
        diagram.footer(Sign::plain, "   ", |caption| wrap_text(caption, Font::plain(10.0), 620.0));
    let footer: Vec<_> = footer.iter().map(|line| escape(line)).collect();
    let direction = if drawing.direction == Direction::Down { "TB" } else { "LR" };
    // Straight edges of a graph would run through its nodes.
    let manner = if drawing.merge { "splines=true" } else { "ordering=out, splines=line" };
    writeln!(out, "digraph plytree {{")?;
    writeln!(
        out,
        "  graph [{manner}, rankdir={direction}, nodesep=0.15, ranksep=0.45, fontname=\"DejaVu Sans\", fontsize=10];"
    )?;
    if !footer.is_empty() {
        writeln!(out, "  label=< <BR/>{}>;", footer.join("<BR/>"))?;
    }
    writeln!(out, "  node [fontname=\"DejaVu Sans\", fontsize=12, width=0.4, height=0.3];")?;
    writeln!(
        out,
        "  edge [fontname=\"DejaVu Sans\", arrowhead=none, color=\"{}\"];",
        palette.muted
    )?;
    // Level labels are a chain of their own, beside the tree.
    let levels = if drawing.shows(Feature::Levels) { diagram.levels() } else { Vec::new() };
    for (depth, label) in levels.iter().enumerate() {
        writeln!(
            out,
            "  level{depth} [shape=plaintext, label=<{}>];",
            font(11, palette.muted, &format!("<B>{}</B>", escape(label)))
        )?;
        if depth > 0 {
            writeln!(out, "  level{} -> level{depth} [style=invis];", depth - 1)?;
        }
    }
    for (place, (card, look)) in diagram.cards.iter().zip(diagram.looks()).enumerate() {
        if card.merged_into.is_none() {
            writeln!(out, "  n{} [{}];", place + 1, node(card, &look, palette))?;
        }
        if let Some(parent) = card.parent {
            let target = diagram.drawn_as(place);
            let mut attributes = edge(card, &look, palette);
            // A long edge keeps its end on the level of its mover.
            let levels = diagram.cards[target].depth - diagram.cards[parent].depth;
            attributes.extend((levels > 1).then(|| format!("minlen={levels}")));
            let attributes = if attributes.is_empty() {
                String::new()
            } else {
                format!(" [{}]", attributes.join(", "))
            };
            writeln!(out, "  n{} -> n{}{attributes};", parent + 1, target + 1)?;
        }
        if let Some(original) = look.link {
            let style = "style=dashed, arrowhead=vee, constraint=false";
            writeln!(
                out,
                "  n{} -> n{} [{style}, color=\"{}\"];",
                place + 1,
                original + 1,
                palette.link
            )?;
        }
    }
    Ok(writeln!(out, "}}")?)
}

fn board(grid: &Grid, card: &Card, look: &Look, palette: &Palette) -> String {
    let mut table = format!(
        "<TABLE BORDER=\"0\" CELLBORDER=\"1\" CELLSPACING=\"0\" CELLPADDING=\"0\" COLOR=\"{}\">",
        palette.faded
    );
    for (row, cells) in grid.cells().chunks(grid.columns()).enumerate() {
        table += "<TR>";
        for (place, mark) in (row * grid.columns()..).zip(cells) {
            let fill =
                palette.cell(grid, place, card.new_mark, look.faded).unwrap_or(palette.paper);
            let mark = mark.map(|side| {
                font(10, palette.of(side, look.faded).0, &format!("<B>{}</B>", side.mark()))
            });
            table += &format!(
                "<TD WIDTH=\"15\" HEIGHT=\"15\" BGCOLOR=\"{fill}\">{}</TD>",
                mark.unwrap_or_default()
            );
        }
        table += "</TR>";
    }
    table + "</TABLE>"
}

fn cells(pattern: &Pattern, ink: &str, palette: &Palette) -> String {
    let [columns, rows] = pattern.size();
    if pattern.is_text() && rows == 1 {
        return font(12, ink, &escape(&format!("{pattern} ")));
    }
    let (border, width) = if pattern.is_text() { (0, 8) } else { (1, 15) };
    let mut table = format!(
        "<TABLE BORDER=\"0\" CELLBORDER=\"{border}\" CELLSPACING=\"0\" CELLPADDING=\"0\" COLOR=\"{}\">",
        palette.faded
    );
    for (number, row) in pattern.rows().iter().enumerate() {
        table += "<TR>";
        for (place, cell) in (number * columns..).zip(row) {
            let text = if cell.is_empty() { String::new() } else { font(10, ink, &escape(cell)) };
            let fill = if pattern.is_changed(place) {
                format!(" BGCOLOR=\"{}\"", palette.new_mark)
            } else {
                String::new()
            };
            table += &format!("<TD WIDTH=\"{width}\" HEIGHT=\"15\"{fill}>{text}</TD>");
        }
        table += "</TR>";
    }
    table + "</TABLE>"
}

fn node(card: &Card, look: &Look, palette: &Palette) -> String {
    let ink = palette.unless(look.faded, palette.ink);
    let muted = palette.unless(look.faded, palette.muted);
    let small = |color, text: &str| (!text.is_empty()).then(|| font(9, color, &escape(text)));
    let name = card.view.to_string();
    let heading = match &card.view {
        View::Name(_) if card.shows_name => format!("{} {name}", look.number),
        _ => look.number.clone(),
    };
    let mut rows = Vec::from_iter(small(muted, heading.trim()));
    match &card.view {
        View::Grid(grid) => rows.push(board(grid, card, look, palette)),
        View::Heaps(_) => rows.push(font(12, ink, &name)),
        View::Name(_) | View::Pattern(_) => {
            rows.extend(card.pattern.iter().map(|pattern| cells(pattern, ink, palette)))
        }
    }
    let value = if look.to_fill { "[____]" } else { &look.value };
    rows.push(font(
        12,
        ink,
        &format!("<B>{}</B>", if value.is_empty() { " ".into() } else { escape(value) }),
    ));
    rows.extend(card.asides(look.is_done).filter_map(|aside| small(muted, aside)));
    rows.extend(look.limits.iter().filter_map(|limit| {
        small(muted, &format!("{limit}{}", if look.to_fill { " ______" } else { "" }))
    }));
    rows.extend(small(if look.has_cut { palette.cut } else { muted }, &look.remark));
    let rows: String = rows.iter().map(|row| format!("<TR><TD>{row}</TD></TR>")).collect();

    let plain_tree = card.is_plain() && look.limits.is_empty() && !card.seat.is_numbered();
    let shape = match (card.shape(), plain_tree) {
        _ if card.is_leaf => "box",
        (Shape::Up, true) => "triangle",
        (Shape::Down, true) => "invtriangle",
        // A triangle around a board, a tuple, or α and β would be huge.
        (Shape::Up, false) => "house",
        (Shape::Down, false) => "invhouse",
        (Shape::Diamond, _) => "diamond",
        (Shape::Square, _) => "square",
        (Shape::Pentagon, _) => "pentagon",
        (Shape::Hexagon, _) => "hexagon",
        (Shape::Circle, _) => "ellipse",
    };
    let (outline, fill) =
        if card.is_leaf { (muted, palette.paper) } else { palette.of(card.seat, look.faded) };
    let (outline, width) =
        if look.chosen { (palette.strategy, 3) } else { (outline, 1 + 3 * u8::from(look.current)) };
    let style = if look.hidden {
        "invis"
    } else if look.skipped {
        "filled,dashed"
    } else if look.chosen {
        "filled,bold"
    } else {
        "filled"
    };
    format!(
        "shape={shape}, margin={}, style=\"{style}\", color=\"{outline}\", fillcolor=\"{fill}\", penwidth={width}, \
         label=<<TABLE BORDER=\"0\" CELLSPACING=\"1\" CELLPADDING=\"0\">{rows}</TABLE>>",
        if card.is_leaf { 0.05 } else { 0.0 },
    )
}

fn edge(card: &Card, look: &Look, palette: &Palette) -> Vec<String> {
    let mut label = Vec::new();
    if look.crossed {
        label.push(font(14, palette.cut, "<B>✕</B>"));
    }
    if !card.edge.is_empty() {
        label.push(font(9, palette.unless(look.faded, palette.ink), &escape(&card.edge)));
    }
    let mut attributes =
        Vec::from_iter((!label.is_empty()).then(|| format!("label=< {}>", label.join(" "))));
    attributes.extend(match look {
        Look { hidden: true, .. } => Some("style=invis".into()),
        Look { rising: Some(_), .. } => {
            Some(format!("penwidth=3, dir=back, arrowtail=normal, color=\"{}\"", palette.rising))
        }
        Look { weight, .. } if *weight > 0.0 => {
            let color = if look.chosen { palette.strategy } else { palette.muted };
            Some(format!("penwidth={:.1}, color=\"{color}\"", 1.0 + weight))
        }
        Look { chosen: true, .. } => {
            Some(format!("style=bold, penwidth=3, color=\"{}\"", palette.strategy))
        }
        Look { skipped: true, .. } => Some(format!("style=dashed, color=\"{}\"", palette.faded)),
        _ => None,
    });
    attributes
}
