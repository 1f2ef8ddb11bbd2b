//! The viewer's buttons and boxes, in the reader's language.

use crate::base::messages::{Lang, Text, narration, viewer as say};
use crate::show::render::picture::escape_xml;

/// The picture's frame, around this SVG.
pub(crate) fn stage(svg: &str, lang: Lang) -> String {
    let picture = |field: &str| (field == "picture").then(|| svg.to_owned());
    fill(include_str!("viewer/stage.html"), lang, &picture)
}

/// The narration, and the controls of stepping.
pub(crate) fn stepper(lang: Lang) -> String {
    fill(include_str!("viewer/stepper.html"), lang, &|_| None)
}

/// Replaces each `@@field@@` with what `markup` gives for it, or else with the label of that name.
/// It is one pass, so nothing in a user's text is taken for a field.
pub(super) fn fill(template: &str, lang: Lang, markup: &dyn Fn(&str) -> Option<String>) -> String {
    let mut page = String::new();
    for (place, part) in template.split("@@").enumerate() {
        if place % 2 == 0 {
            page += part;
        } else {
            page += &markup(part).unwrap_or_else(|| escape_xml(label(part).get(lang)));
        }
    }
    page
}

fn label(name: &str) -> Text {
    match name {
        "first" => say::first(),
        "back" => say::back(),
        "next" => say::next(),
        "last" => say::last(),
        "cut" => say::next_cut(),
        "play" => say::autoplay(),
        "speed" => say::speed(),
        "zoom-in" => say::zoom_in(),
        "zoom-out" => say::zoom_out(),
        "fit" => say::fit(),
        "legend" => say::legend(),
        "link" => say::link(),
        "copied" => say::copied(),
        "copy-this" => say::copy_this(),
        "keys" => say::keys(),
        "story" => say::story(),
        "code" => narration::code(),
        "step" => narration::step(),
        "states" => narration::states(),
        other => unreachable!("the templates have no field called {other}"),
    }
}
