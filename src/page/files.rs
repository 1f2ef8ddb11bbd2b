//! What can be taken away: files, each as the program writes it, and the command.

use serde_json::{Value, json};

use super::action::Screen;
use super::memory::Memory;
use super::{Engine, compare, explore, practise};
use crate::app::request::{Link, command_line};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, Text, page as say};

/// A kind of file, its format, its extension and its media type. The script paints a PNG from SVG.
const KINDS: [(&str, &str, &str, &str); 9] = [
    ("SVG", "svg", "svg", "image/svg+xml"),
    ("PNG", "svg", "png", "image/png"),
    ("DOT", "dot", "dot", "text/vnd.graphviz"),
    ("TikZ", "tikz", "tex", "text/x-tex"),
    ("Markdown", "markdown", "md", "text/markdown"),
    ("CSV", "csv", "csv", "text/csv"),
    ("JSON", "json", "json", "application/json"),
    (LESSON, "html", "html", "text/html"),
    (ANSWERS, "csv", "csv", "text/csv"),
];
const LESSON: &str = "lesson";
pub(super) const ANSWERS: &str = "answers";

pub(super) fn offered(link: &Link, lang: Lang) -> Vec<(&'static str, String)> {
    let kinds: &[&str] = match Screen::of(link) {
        Screen::Explore if link.command == "when" => &["SVG", "PNG", "Markdown", "CSV", "JSON"],
        Screen::Explore => &["SVG", "PNG", "DOT", "TikZ", "Markdown", "CSV", "JSON", LESSON],
        Screen::Practise => &[ANSWERS, "SVG", "PNG", "DOT", "TikZ"],
        Screen::Compare => &["SVG", "PNG", "Markdown", "CSV", "JSON"],
        Screen::Enter => &[],
        Screen::Report => &["Markdown", "CSV", "JSON"],
    };
    let label = |kind| match kind {
        LESSON => say::lesson(),
        ANSWERS => say::my_answers(),
        _ => Text::plain(kind),
    };
    kinds.iter().map(|&kind| (kind, label(kind).localize(lang))).collect()
}

pub(super) fn make(engine: &mut Engine, memory: &Memory, kind: &str) -> Result<Value, Error> {
    let known = KINDS.into_iter().find(|known| known.0 == kind);
    let (_, format, extension, media) = known.ok_or_else(|| Error::custom(kind))?;
    let is_picture = ["svg", "dot", "tikz"].contains(&format);
    let form = memory.form();
    let browser = engine.browser(memory);
    let printed = |link: Link| browser.output(&link.with("format", format).request()?);
    if kind == ANSWERS {
        let (name, text) = practise::answers_file(&*practise::exercise(engine, memory)?, memory)?;
        return Ok(json!({ "name": format!("{name}.{extension}"), "type": media, "text": text }));
    }
    let (name, text) = match memory.screen() {
        Screen::Practise if memory.homework.is_some() => return Err(Error::custom(kind)),
        Screen::Practise => ("exercise", printed(practise::exercise(engine, memory)?.question())?),
        Screen::Explore if form.command == "when" => ("when", printed(form)?),
        Screen::Explore if is_picture => ("tree", printed(explore::as_drawn(engine, memory)?)?),
        Screen::Explore if kind == LESSON => {
            (LESSON, printed(explore::as_drawn(engine, memory)?.without(&["at"]))?)
        }
        Screen::Explore => ("tree", printed(form.for_command("search").without(&["at"]))?),
        Screen::Compare if is_picture => ("chart", compare::chart(engine, memory)?),
        Screen::Compare => {
            let link = compare::as_measured(&form, &browser.context());
            (
                "comparison",
                printed(if link.has("algorithm") || link.has("order") {
                    link
                } else {
                    link.with("disagree", "")
                })?,
            )
        }
        Screen::Enter | Screen::Report => ("result", printed(form)?),
    };
    Ok(json!({ "name": format!("{name}.{extension}"), "type": media, "text": text }))
}

/// The command that does the same. A terminal starts at the first step, so `--at` is left out.
pub(super) fn command(engine: &Engine, memory: &Memory) -> String {
    let mut link = memory.form();
    if memory.screen() == Screen::Compare && link.has("eval") {
        link = compare::as_measured(&link, &engine.browser(memory).context());
    }
    match link.without(&["at"]).request() {
        Ok(request) => command_line(request.name(), &request.arguments()[1..]),
        Err(_) => String::new(),
    }
}
