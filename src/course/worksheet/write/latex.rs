//! Sheets and keys as LaTeX documents.

use super::Paper;
use crate::base::error::Error;
use crate::course::worksheet::{Document, Section};
use crate::show::Block;
use crate::show::render::latex::{escape, packages};
use crate::show::render::picture::tikz::fitted;

/// A picture wider than this turns the page on its side.
const WIDEST_UPRIGHT: f64 = 1000.0;
/// A longer cell makes its column one of paragraphs.
const LONGEST_CELL: usize = 30;

pub(super) fn write(document: &Document, paper: Paper) -> Result<Vec<u8>, Error> {
    let mut body = String::new();
    let mut widest = 0.0;
    for booklet in &document.booklets {
        if document.is_handed_out && !body.is_empty() {
            body += "\\clearpage\\ifodd\\value{page}\\else\\null\\clearpage\\fi\n";
        }
        body += &format!("\\clearpage\n\\section*{{{}}}\n", escape(&booklet.title));
        if booklet.is_one_page {
            body += "\\enlargethispage*{\\baselineskip}\n";
        }
        for section in &booklet.sections {
            body += &section_text(section, &mut widest)?;
        }
    }
    let title = escape(&document.title);
    let lang = document.lang;
    let packages = packages(&format!("{title}{body}")).join("\n");
    let turn = if widest > WIDEST_UPRIGHT { ",landscape" } else { "" };
    let text = format!(
        "\\documentclass[{paper}paper]{{article}}\n\\usepackage[margin=16mm{turn}]{{geometry}}\n{packages}\n\\usepackage{{longtable}}\n\
         \\renewcommand{{\\familydefault}}{{\\sfdefault}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{6pt}}\n\
         \\pagestyle{{empty}}\n\\title{{{title}}}\n\\ifdefined\\pdfcatalog\\pdfcatalog{{/Lang ({lang})}}\\fi\n\
         \\begin{{document}}\n\\raggedright\\raggedbottom\n{body}\\end{{document}}\n",
    );
    Ok(text.into_bytes())
}

fn section_text(section: &Section, widest: &mut f64) -> Result<String, Error> {
    // A page ends between questions rather than inside one.
    let mut text =
        String::from("\\filbreak\n") + &section.before.iter().map(block_text).collect::<String>();
    if let Some(figure) = &section.tree {
        for part in figure.parts()? {
            *widest = widest.max(part.width);
            text.extend(
                part.title.map(|title| format!("\\subsubsection*{{{}}}\n", escape(&title))),
            );
            text += &format!(
                "\\begin{{center}}\n{}\\end{{center}}\n\n",
                fitted(&figure.task.trace, &part.options, 0.75)?
            );
        }
    }
    text.extend(section.after.iter().map(block_text));
    Ok(text)
}

fn block_text(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\\subsection*{{{}}}\n", escape(text)),
        Block::Paragraph(text) => escape(text) + "\n\n",
        Block::Note(text) => format!("{{\\small {}\\par}}\n\n", escape(text)),
        Block::Blanks(prompts) => {
            let blanks =
                prompts.iter().map(|prompt| format!("{} \\hrulefill\\quad ", escape(prompt)));
            format!("\\rule{{0pt}}{{6mm}}{}\\null\n\n", String::from_iter(blanks))
        }
        Block::Facts(facts) => facts
            .iter()
            .map(|(label, value)| escape(&format!("{label}: {value}")) + "\n\n")
            .collect(),
        Block::Figures(figures) => {
            figures.iter().flat_map(|figure| figure.lines()).map(unbroken).collect()
        }
        Block::Table(table) => {
            let rows = table.lines();
            let line = |row: &Vec<String>| {
                row.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(" & ") + " \\\\\n"
            };
            let is_long =
                |column: usize| rows.iter().any(|row| row[column].chars().count() > LONGEST_CELL);
            let columns = (0..rows[0].len())
                .map(|column| if is_long(column) { "p{.22\\linewidth}" } else { "l" });
            format!(
                "{{\\scriptsize\n\\begin{{longtable}}[l]{{{}}}\n{}\\hline\n{}\\end{{longtable}}}}\n\n",
                String::from_iter(columns),
                line(&rows[0]),
                rows[1..].iter().map(line).collect::<String>(),
            )
        }
    }
}

/// A line in typewriter letters, made smaller if it would not fit.
fn unbroken(line: &str) -> String {
    let typed = escape(line).replace("{'}", "\\textquotesingle{}");
    format!(
        "\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{\\small\\texttt{{{typed}}}}}\n\n"
    )
}
