//! A lesson in one web page.
//!
//! Every part of the picture and the table carries the steps at which it is seen, so the script
//! only shows and hides: it works out nothing about the search.

use std::io::Write;

use serde_json::json;

use super::picture::placement::Placement;
use super::picture::svg::{self, Layer};
use super::picture::{Canvas, escape_xml};
use crate::error::Error;
use crate::messages::{amount, narration as say, picture};
use crate::present::diagram::Diagram;
use crate::present::narration::narrate;
use crate::present::rows::{Field, Rows, table_order};
use crate::present::{Feature, Options, phrases};
use crate::trace::{Replay, Step, Trace};

const MOST_NODES: usize = 3000;

pub(crate) fn html(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (mut options, lang) = (options.clone(), options.lang);
    options.drawing.hidden.push(Feature::Caption);
    if trace.nodes().len() > MOST_NODES {
        return Err(Error::limit(picture::too_many("HTML", amount::states(MOST_NODES)))
            .hint(picture::fewer_steps()));
    }
    let mut diagram = Diagram::new(trace, &options, "HTML", MOST_NODES)?;
    let (replay, placement) = (Replay::new(trace), Placement::new(&diagram));
    diagram.replay = Some(Replay::new(trace));
    let picture =
        svg::frame(&diagram, &placement, |canvas| draw_all_steps(canvas, &diagram, &placement));

    let mut boxes = vec![json!(null); trace.nodes().len() + 1];
    for (item, spot) in diagram.outline.items().zip(&placement.spots) {
        let corner = [spot.centre.x, spot.centre.y, spot.size.x, spot.size.y].map(f64::round);
        if let Some(node) = item.node() {
            boxes[node.id()] = json!(corner);
        }
    }
    let steps = replay.steps(trace).map(|(_, step)| {
        json!([narrate(step).get(lang), step.subject().id(), matches!(step, Step::Cut(_))])
    });
    let data = json!({
        "steps": steps.collect::<Vec<_>>(), "boxes": boxes,
        "count": say::step_of("%", replay.last()).get(lang), "play": say::autoplay().get(lang), "pause": say::pause().get(lang),
    });

    let labels = [
        ("first", say::first()),
        ("back", say::back()),
        ("next", say::next()),
        ("last", say::last()),
        ("cut", say::next_cut()),
        ("play", say::autoplay()),
        ("zoom-in", say::zoom_in()),
        ("zoom-out", say::zoom_out()),
        ("fit", say::fit()),
        ("link", say::link()),
        ("keys", say::page_keys()),
        ("step", say::step()),
        ("states", say::states()),
        (
            "conventions",
            phrases::conventions(&trace.root().position(), trace.rules()).capitalized(),
        ),
    ];
    // One pass over the template, so that nothing in a user's text is taken for a field.
    for (place, part) in include_str!("page.html").split("@@").enumerate() {
        let text = match part {
            _ if place % 2 == 0 => part.to_owned(),
            "lang" => lang.to_string(),
            "title" => escape_xml(&diagram.title()),
            "style" => include_str!("page.css").into(),
            "script" => include_str!("page.js").into(),
            "picture" => picture.svg.clone(),
            "table" => table(&diagram, &replay),
            "data" => data.to_string().replace('<', "\\u003c"),
            label => labels
                .iter()
                .filter(|known| known.0 == label)
                .map(|known| escape_xml(known.1.get(lang)))
                .collect(),
        };
        out.write_all(text.as_bytes())?;
    }
    Ok(())
}

/// Draws each look that each node ever has, in a group that names its steps.
fn draw_all_steps(canvas: &mut Canvas, diagram: &Diagram, placement: &Placement) {
    let mut layers = Layer::ALL.map(|layer| (layer, Canvas::default()));
    for place in 0..diagram.cards.len() {
        let looks: Vec<_> = diagram
            .moments(place)
            .into_iter()
            .map(|step| (step, diagram.look(place, Some(step))))
            .collect();
        for (layer, groups) in &mut layers {
            let draw = |(step, look): &(usize, _)| {
                let mut drawn = Canvas::default();
                svg::draw_layer(&mut drawn, diagram, placement, place, look, *layer);
                (*step, drawn.0)
            };
            let mut versions: Vec<_> = looks.iter().map(draw).collect();
            versions.dedup_by(|later, earlier| later.1 == earlier.1);
            for (number, (from, drawn)) in
                versions.iter().enumerate().filter(|(_, version)| !version.1.is_empty())
            {
                let until = versions
                    .get(number + 1)
                    .map(|next| format!(" data-until=\"{}\" class=\"off\"", next.0));
                groups.add(format_args!(
                    "<g data-from=\"{from}\"{}>{drawn}</g>",
                    until.unwrap_or_default()
                ));
            }
        }
    }
    canvas.0 += "<rect id=\"current\" rx=\"6\" fill=\"#f7ef8e\" stroke=\"#1a1a1a\" stroke-width=\"1.5\"/>\n";
    for (_, groups) in &layers {
        canvas.0 += &groups.0;
    }
}

fn table(diagram: &Diagram, replay: &Replay) -> String {
    let (outline, lang) = (&diagram.outline, diagram.lang);
    let rows = Rows::new(outline, lang);
    let from = |step: usize, text: &str| {
        if text.is_empty() {
            String::new()
        } else {
            format!("<span data-from=\"{step}\">{}</span> ", escape_xml(text))
        }
    };
    let mut lines = Vec::new();
    for item in table_order(outline, false).into_iter().map(|place| outline.item(place as usize)) {
        let Some(node) = item.node() else { continue };
        let (row, born) = (rows.row(item), replay.generated(node));
        let skipped = node.parent().and_then(|parent| replay.cut(parent)).unwrap_or(born);
        let (entered, finished) = if node.searched() {
            (replay.entered(node), replay.finished(node))
        } else {
            (skipped, skipped)
        };
        let cell = |&field: &Field| {
            let text = row.cell(field);
            match field {
                Field::Number => {
                    format!("{text} {}", from(replay.last(), if row.chosen { "*" } else { "" }))
                }
                Field::State => format!("<code>{}</code>", escape_xml(&text)),
                Field::Move | Field::Level | Field::Parent => escape_xml(&text),
                Field::Expansion => from(entered, &text),
                Field::Notes => from(replay.cut(node).unwrap_or(born), &text),
                _ => from(finished, &text),
            }
        };
        let cells: Vec<String> = rows.fields().iter().map(cell).collect();
        lines.push((format!("<tr id=\"state-{}\" data-from=\"{born}\">", node.id()), cells));
    }
    let used = |column: &usize| lines.iter().any(|line| !line.1[*column].is_empty());
    let columns: Vec<usize> = (0..rows.fields().len()).filter(used).collect();
    let headings = rows.headings();
    let head: String = columns
        .iter()
        .map(|&column| format!("<th scope=\"col\">{}</th>", headings[column]))
        .collect();
    let line = |(start, cells): &(String, Vec<String>)| {
        columns.iter().fold(start.clone(), |line, &column| line + "<td>" + &cells[column] + "</td>")
            + "</tr>\n"
    };
    format!(
        "<thead><tr>{head}</tr></thead>\n<tbody>\n{}</tbody>",
        lines.iter().map(line).collect::<String>()
    )
}
