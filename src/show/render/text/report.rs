//! A report, written for a terminal or as Markdown.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Style, write_columns};
use crate::show::render::markdown;
use crate::show::{Block, Report, Table, TextStyle, blanks};

impl Report {
    pub(crate) fn write_text(&self, out: &mut dyn Write, style: &Style) -> io::Result<()> {
        for (place, block) in self.blocks.iter().enumerate() {
            if place > 0 {
                writeln!(out)?;
            }
            match block {
                Block::Heading(text) => style.paragraph(out, "", &TextStyle::Strong.on(text))?,
                Block::Paragraph(text) | Block::Note(text) => style.paragraph(out, "", text)?,
                Block::Blanks(prompts) => style.paragraph(out, "", &blanks(prompts))?,
                Block::Facts(facts) => {
                    let width =
                        facts.iter().map(|fact| style.fold(&fact.0).width()).max().unwrap_or(0);
                    for (label, value) in facts {
                        let padding = " ".repeat(width - style.fold(label).width());
                        style.paragraph(
                            out,
                            &format!("{}: {padding}", TextStyle::Strong.on(label)),
                            value,
                        )?;
                    }
                }
                Block::Table(Table { columns, rows }) => {
                    let ruled = rows.iter().flatten().any(|cell| cell.contains('\n'));
                    write_columns(out, style, columns, ruled, || rows.iter().cloned())?;
                }
                Block::Figures(figures) => {
                    for line in &side_by_side(figures, style) {
                        style.line(out, line)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub(crate) fn write_markdown(&self, out: &mut dyn Write, style: &Style) -> io::Result<()> {
        let style = &Style { color: false, ..*style };
        for (place, block) in self.blocks.iter().enumerate() {
            if place > 0 {
                writeln!(out)?;
            }
            match block {
                Block::Heading(text) => {
                    style.line(out, &format!("### {}", markdown::escape(text)))?
                }
                Block::Paragraph(text) | Block::Note(text) => {
                    style.line(out, &markdown::escape(text))?
                }
                Block::Blanks(prompts) => style.line(out, &markdown::escape(&blanks(prompts)))?,
                Block::Facts(facts) => {
                    for (label, value) in facts {
                        style.line(
                            out,
                            &format!(
                                "- **{}:** {}",
                                markdown::escape(label),
                                markdown::escape(value)
                            ),
                        )?;
                    }
                }
                Block::Table(Table { columns, rows }) => {
                    let escaped =
                        |row: &Vec<String>| row.iter().map(|cell| markdown::escape(cell)).collect();
                    markdown::write_table(out, style, columns, || rows.iter().map(escaped))?;
                }
                Block::Figures(figures) => {
                    writeln!(out, "```text")?;
                    for line in &side_by_side(figures, style) {
                        style.line(out, line)?;
                    }
                    writeln!(out, "```")?;
                }
            }
        }
        Ok(())
    }
}

fn side_by_side(figures: &[String], style: &Style) -> Vec<String> {
    let figures: Vec<_> = figures.iter().map(|figure| style.fold(figure)).collect();
    let width = figures
        .iter()
        .flat_map(|figure| figure.lines())
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0)
        + 3;
    let mut lines = Vec::new();
    for band in figures.chunks(((style.width + 3) / width).max(1)) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        for row in 0..band.iter().map(|figure| figure.lines().count()).max().unwrap_or(0) {
            let parts = band.iter().map(|figure| figure.lines().nth(row).unwrap_or_default());
            lines.push(
                parts.map(|part| format!("{part}{}", " ".repeat(width - part.width()))).collect(),
            );
        }
    }
    lines
}
