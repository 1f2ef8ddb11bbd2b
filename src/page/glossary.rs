//! Explains the terms that a scene uses.

use super::scene::Scene;
use super::widget::{Tone, Widget, Writer};
use crate::base::messages::{page as say, terms};

/// A fold with each term that is on the screen, if there is any.
pub(super) fn of(scene: &Scene, write: Writer) -> Option<Widget> {
    let mut shown = String::new();
    for widget in scene.side.iter().chain(&scene.main).chain(&scene.detail) {
        widget.add_text(&mut shown);
    }
    let shown = shown.to_lowercase();
    let words: Vec<&str> =
        shown.split(|letter: char| !letter.is_alphabetic() && letter != '-').collect();

    let (mut names, mut widgets) = (Vec::new(), Vec::new());
    for term in terms() {
        let Some((forms, meaning)) = term.get(write.0).split_once(": ") else { continue };
        if let Some(form) = forms.split(", ").find(|form| words.contains(form)) {
            names.push(form.to_owned());
            widgets.push(write.paragraph(Tone::Faint, format!("{forms}: {meaning}")));
        }
    }
    (!names.is_empty()).then(|| Widget::fold(write.say(say::glossary()), names.join(", "), widgets))
}
