//! The table of states, in which each part names the step from which it is seen.

use crate::search::trace::Replay;
use crate::show::algorithm::Field;
use crate::show::diagram::Diagram;
use crate::show::render::picture::escape_xml;
use crate::show::rows::{Rows, table_order};

/// A state longer than this goes last, or it would push the values off the screen.
const LONG_STATE: usize = 20;

pub(crate) fn table(diagram: &Diagram, replay: &Replay) -> String {
    let (outline, lang) = (&diagram.outline, diagram.lang);
    let rows = Rows::new(outline, lang);
    let from = |step: usize, text: &str| {
        if text.is_empty() {
            String::new()
        } else {
            format!("<span data-from=\"{step}\">{}</span>", escape_xml(text))
        }
    };
    let mut lines = Vec::new();
    for item in table_order(outline, false).into_iter().map(|place| outline.item(place as usize)) {
        let Some(node) = item.node() else { continue };
        let row = rows.row(item);
        let born = replay.generated(node);
        let skipped = node.parent().and_then(|parent| replay.cut(parent)).unwrap_or(born);
        let (entered, finished) = if node.searched() {
            (replay.entered(node), replay.finished(node))
        } else {
            (skipped, skipped)
        };
        let cell = |&field: &Field| {
            let text = row.cell(field);
            match field {
                Field::Number => text + &from(replay.last(), if row.chosen { " *" } else { "" }),
                Field::State => format!("<code>{}</code>", escape_xml(&text)),
                Field::Move | Field::Level | Field::Parent => escape_xml(&text),
                Field::Expansion => from(entered, &text),
                Field::Notes => from(replay.cut(node).unwrap_or(born), &text),
                Field::Value => match text.rsplit_once(" = ") {
                    Some((sum, value)) => format!(
                        "<span class=\"sum\">{}</span>{}",
                        from(finished, &format!("{sum} = ")),
                        from(finished, value)
                    ),
                    None => from(finished, &text),
                },
                _ => from(finished, &text),
            }
        };
        let cells: Vec<String> = rows.fields().iter().map(cell).collect();
        lines.push((format!("<tr data-place=\"{}\" data-from=\"{born}\">", item.place()), cells));
    }
    let used = |column: &usize| lines.iter().any(|line| !line.1[*column].is_empty());
    let mut columns: Vec<usize> = (0..rows.fields().len()).filter(used).collect();
    // A narrow screen shows the first few columns, so those are the ones that the course asks for.
    let is_long = diagram.cards[0].view.to_string().len() > LONG_STATE;
    columns.sort_by_key(|&column| match rows.fields()[column] {
        Field::State if is_long => 2,
        Field::Number | Field::State | Field::Value | Field::Expansion => 0,
        _ => 1,
    });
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
        "<table><thead><tr>{head}</tr></thead><tbody>\n{}</tbody></table>",
        lines.iter().map(line).collect::<String>()
    )
}
