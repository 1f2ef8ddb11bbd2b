//! Forms in which people write trees, but which are not read.

use super::text::{declaration_length, offset_in};
use crate::base::error::Error;
use crate::base::messages::{Text, tree as say};

/// A form's name, how to retype it, and the test for a line that gives it away.
type Form = (fn() -> Text, fn() -> Text, fn(&str) -> bool);

const FORMS: [Form; 7] = [
    (say::form_table, say::retype_prolog, is_table_rule),
    (say::form_latex, say::retype_drawing, is_latex),
    (say::form_drawing, say::retype_drawing, is_branches),
    (say::form_xml, say::retype_drawing, is_xml),
    (say::form_program, say::retype_program, is_statement),
    (say::form_prolog, say::retype_prolog, is_prolog),
    (say::form_yaml, say::retype_yaml, is_yaml),
];

/// For text that could not be read: an error that names its form, if that is a known one.
pub(super) fn name_form(text: &str) -> Option<Error> {
    let lines = || text.lines().map(str::trim).take(1000);
    for (name, retype, gives_away) in FORMS {
        if let Some(line) = lines().find(|line| gives_away(line)) {
            let error = Error::input(say::not_read(name())).hint(retype());
            return Some(error.at(text, offset_in(text, line)));
        }
    }
    // Statements that build a tree a piece at a time.
    let mut values = lines().filter_map(|line| Some(line[declaration_length(line)?..].trim()));
    let is_built = |value: &str| {
        let call = value.split_once('(').map_or("", |(word, _)| word);
        value.starts_with("[[") || (call.len() > 3 && call.starts_with(char::is_alphabetic))
    };
    (values.clone().count() > 1 && values.any(is_built))
        .then(|| Error::input(say::not_read(say::form_program())).hint(say::retype_program()))
}

/// Whether the text has the slanting branches of a drawn tree.
pub(super) fn is_drawing(text: &str) -> bool {
    text.lines().any(is_branches)
}

fn is_branches(line: &str) -> bool {
    let slants = line.contains(['/', '╱']) && line.contains(['\\', '╲']) && line.trim().len() > 1;
    let forks = line.contains('┴') && line.contains(['┌', '╭']);
    (slants || forks)
        && line.chars().all(|letter| "/\\|_- \t".contains(letter) || ('─'..='╿').contains(&letter))
}

fn is_table_rule(line: &str) -> bool {
    line.contains("--")
        && line.matches('|').count() > 1
        && line.chars().all(|letter| "|-: ".contains(letter))
}

fn is_latex(line: &str) -> bool {
    ["\\begin{", "\\Tree", "\\node", "\\documentclass", "\\tikz", "\\pstree"]
        .iter()
        .any(|command| line.contains(command))
        || line.starts_with("child {")
        || line.starts_with("child{")
}

fn is_xml(line: &str) -> bool {
    let is_tag = line
        .strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_alphabetic() || first == '?'));
    is_tag && line.ends_with('>')
}

fn is_statement(line: &str) -> bool {
    let starts = [
        "def ",
        "import ",
        "#include",
        "function ",
        "class ",
        "public ",
        "fn ",
        "return ",
        "package ",
        "using ",
        "print(",
        "print ",
        "printf(",
        "console.",
        "System.",
        "int main",
        "(defun ",
        "(define (",
    ];
    let calls = [
        " import ",
        ".append(",
        ".add(",
        ".add_child(",
        ".addChild(",
        ".push(",
        ".children =",
        ".left =",
    ];
    starts.iter().any(|start| line.starts_with(start))
        || calls.iter().any(|call| line.contains(call))
}

fn is_prolog(line: &str) -> bool {
    let code = line.split('%').next().unwrap_or_default().trim_end();
    code.starts_with(char::is_lowercase) && (code.ends_with(").") || code.contains(") :-"))
}

fn is_yaml(line: &str) -> bool {
    line.trim_start_matches(['-', ' ']) == "children:"
}
