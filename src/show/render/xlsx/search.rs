//! The node table and the steps as an Excel workbook.

use std::io::Write;

use rust_xlsxwriter::{
    Format as CellFormat, FormatAlign, FormatBorder, Formula, Worksheet, XlsxError,
};

use super::{cell_text, saved};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, amount, narration as say, picture, report};
use crate::base::score::Score;
use crate::game::Role;
use crate::search::Bound;
use crate::search::trace::{Node, Outline, Replay, Scope, Status, Trace};
use crate::show::algorithm::{Field, narrate_at};
use crate::show::rows::Rows;
use crate::show::{Options, Report, board_lines, phrases, unmarked};

const MOST_NODES: usize = 100_000;
/// Excel's limit on a function's arguments, and with it a formula's length.
const MOST_ARGUMENTS: usize = 250;
/// The row of the headings, from 0. State `n` is `n` rows below, with its value in column E.
const HEADINGS: u32 = 3;

pub(crate) fn xlsx(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let too_many = || {
        Error::limit(picture::too_many("xlsx", amount::states(MOST_NODES)))
            .hint(picture::fewer_steps())
    };
    let outline = Outline::up_to(trace, &Scope::default(), MOST_NODES)?.ok_or_else(too_many)?;
    let lang = options.lang;
    let replay = Replay::new(trace);
    let bytes = saved(|workbook| {
        states(
            workbook.add_worksheet().set_name(say::states().get(lang))?,
            &outline,
            &replay,
            lang,
        )?;
        steps(
            workbook.add_worksheet().set_name(say::steps().get(lang))?,
            trace,
            &options.replay(trace),
            lang,
        )
    })?;
    Ok(out.write_all(&bytes)?)
}

fn value_cell(node: Node) -> String {
    format!("E{}", node.id() as u32 + HEADINGS + 1)
}

/// For each node, whether its cell stays true when a leaf below it is changed. A cut might then
/// fall elsewhere, and a spreadsheet has no infinity.
fn live_nodes(trace: &Trace, replay: &Replay) -> Vec<bool> {
    let mut live = vec![false; trace.nodes().len()];
    let mut nodes: Vec<_> = trace.nodes().filter(Node::searched).collect();
    nodes.sort_by_key(|node| replay.finished(*node));
    for node in nodes {
        let sources_live =
            node.children().into_iter().chain(node.same_as()).all(|source| live[source.index()]);
        let is_number = node.bound() == Some(Bound::Exact)
            && node.value().is_some_and(|value| value.is_finite());
        live[node.index()] =
            sources_live && is_number && node.cut().is_none() && node.breadth() <= MOST_ARGUMENTS;
    }
    live
}

fn formula(node: Node) -> Option<String> {
    let children = node.children().into_iter();
    let weighted = |child: Node| {
        Some(format!("{}*{}", child.odds()?.ratio()?, value_cell(child)))
            .filter(|part| part.len() < 32)
    };
    Some(match (node.status(), node.role()) {
        (Status::Repeat, _) => format!("={}", value_cell(node.same_as()?)),
        (Status::Inner, Role::Chance) => {
            let rounded = |child: Node| {
                format!(
                    "{:e}*{}",
                    child.odds().map_or(0.0, |odds| odds.to_f64()),
                    value_cell(child)
                )
            };
            format!(
                "={}",
                children
                    .map(|child| weighted(child).unwrap_or_else(|| rounded(child)))
                    .collect::<Vec<_>>()
                    .join("+")
            )
        }
        (Status::Inner, role) => format!(
            "={}({})",
            role.localize(Lang::En),
            children.map(value_cell).collect::<Vec<_>>().join(",")
        ),
        _ => return None,
    })
}

fn states(
    sheet: &mut Worksheet,
    outline: &Outline,
    replay: &Replay,
    lang: Lang,
) -> Result<(), XlsxError> {
    let trace = outline.trace();
    let rows = Rows::new(outline, lang);
    let bold = CellFormat::new().set_bold();
    let live = live_nodes(trace, replay);
    let all_live = trace.nodes().all(|node| live[node.index()]);
    let note = if all_live { say::live_formulas() } else { say::plain_values() };
    let sides = trace.rules().settings.algorithm.is_negamax().then(say::values_for_max);
    sheet.write_with_format(
        0,
        0,
        cell_text(phrases::heading(&trace.root().position()).get(lang)),
        &bold,
    )?;
    sheet.write(
        1,
        0,
        crate::base::messages::Text::join([note].into_iter().chain(sides), " ").get(lang),
    )?;

    // A value is a number or a formula here, so its sum has a column of its own.
    let mut headings = rows.headings();
    headings.insert(headings.len() - 1, report::sum().localize(lang));
    let board = match trace.root().view() {
        crate::game::View::Grid(grid) => Some((grid.columns() as f64, grid.rows() as f64)),
        crate::game::View::Pattern(pattern) => {
            Some(((pattern.size()[0] * pattern.cell_width()) as f64, pattern.size()[1] as f64))
        }
        _ => None,
    };
    let widths = [
        9.0,
        board.map_or(16.0, |size| size.0 * 2.6 + 4.0),
        12.0,
        7.0,
        10.0,
        9.0,
        14.0,
        24.0,
        28.0,
        34.0,
    ];
    for ((column, heading), width) in (0..).zip(headings).zip(widths) {
        sheet
            .write_with_format(
                HEADINGS,
                column,
                heading,
                &bold.clone().set_border_bottom(FormatBorder::Thin),
            )?
            .set_column_width(column, width)?;
    }
    sheet.set_freeze_panes(HEADINGS + 1, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
    let plain = CellFormat::new()
        .set_align(FormatAlign::VerticalCenter)
        .set_align(FormatAlign::Left)
        .set_text_wrap()
        .set_border_bottom(FormatBorder::Hair);
    let drawn = plain.clone().set_font_name("Courier New");
    let chosen = plain.clone().set_bold().set_font_color("#008561");
    for (item, node) in outline.items().filter_map(|item| Some((item, item.node()?))) {
        let row = rows.row(item);
        let line = HEADINGS + node.id() as u32;
        let state = unmarked(&board_lines(&row.view, row.new_mark));
        let texts = [
            (2, &row.edge),
            (5, &row.parent),
            (6, &row.expansion),
            (7, &row.working.join("\n")),
            (8, &row.reason),
            (9, &row.cell(Field::Notes)),
        ];
        sheet.write_with_format(
            line,
            0,
            node.id() as u32,
            if row.chosen { &chosen } else { &plain },
        )?;
        sheet.write_with_format(line, 1, cell_text(&state), &drawn)?.write_with_format(
            line,
            3,
            node.level().map(|level| level as u32),
            &plain,
        )?;
        for (column, text) in texts {
            sheet.write_with_format(line, column, cell_text(text), &plain)?;
        }
        sheet.set_row_height(
            line,
            14.0 * board.map_or(1.0, |size| size.1).max(row.working.len() as f64).min(28.0) + 4.0,
        )?;

        let is_live = live[node.index()];
        let style = if is_live || node.status() == Status::Leaf {
            plain.clone()
        } else {
            plain.clone().set_background_color("#E7E7E7")
        };
        let style = match node.bound() {
            Some(Bound::Upper) => style.set_num_format("\"≤\"General;\"≤\"-General"),
            Some(Bound::Lower) => style.set_num_format("\"≥\"General;\"≥\"-General"),
            _ => style,
        };
        match (
            node.value().filter(Score::is_finite).map(|value| value.to_f64()),
            formula(node).filter(|_| is_live),
        ) {
            (Some(value), Some(formula)) => sheet.write_formula_with_format(
                line,
                4,
                Formula::new(formula).set_result(value.to_string()),
                &style,
            )?,
            (Some(value), None) => sheet.write_with_format(line, 4, value, &style)?,
            (None, _) => sheet.write_with_format(
                line,
                4,
                node.bounded().map(|value| value.typeset()),
                &style,
            )?,
        };
    }
    let mut result = Report::new(lang);
    trace.presenter().add_result(&mut result, trace);
    for (line, (label, value)) in (HEADINGS + trace.nodes().len() as u32 + 2..).zip(result.facts())
    {
        sheet.write(line, 0, cell_text(&format!("{label}: {value}")))?;
    }
    Ok(())
}

fn steps(
    sheet: &mut Worksheet,
    trace: &Trace,
    replay: &Replay,
    lang: Lang,
) -> Result<(), XlsxError> {
    let bold = CellFormat::new().set_bold();
    let wrapped = CellFormat::new().set_text_wrap().set_align(FormatAlign::Top);
    for ((column, heading), width) in
        (0..).zip([say::step(), report::state(), say::narration()]).zip([8, 8, 110])
    {
        sheet
            .write_with_format(0, column, heading.get(lang), &bold)?
            .set_column_width(column, width)?;
    }
    sheet.set_freeze_panes(1, 0)?.set_landscape().set_print_fit_to_pages(1, 0);
    for (number, step) in replay.steps(trace) {
        let line = number as u32;
        sheet.write_with_format(line, 0, line, &wrapped)?.write_with_format(
            line,
            1,
            step.subject().id() as u32,
            &wrapped,
        )?;
        sheet.write_with_format(
            line,
            2,
            cell_text(narrate_at(trace, replay, number, crate::show::Naming::Numbered).get(lang)),
            &wrapped,
        )?;
    }
    Ok(())
}
