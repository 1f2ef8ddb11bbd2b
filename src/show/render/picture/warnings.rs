//! What a picture will not show as it should, though it can be made.

use std::collections::BTreeSet;

use super::placement::Placement;
use super::{slide, svg};
use crate::base::messages::{Text, picture as say};
use crate::game::TreeName;
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::render::{Format, latex};
use crate::show::{Direction, Options, phrases};

/// The most letters that a warning lists.
const MOST_LETTERS: usize = 12;

pub(crate) fn about_tree(
    trace: &Trace,
    has_steps: bool,
    format: Format,
    options: &Options,
) -> Vec<Text> {
    let mut warnings = Vec::new();
    let is_placed = matches!(format, Format::Svg | Format::Png | Format::Pdf | Format::Tikz);
    if is_placed
        && options.drawing.is_slide()
        && let Ok(mut diagram) = Diagram::new(trace, options, "", svg::MOST_NODES)
    {
        if has_steps && matches!(format, Format::Pdf | Format::Tikz) {
            diagram.replay = Some(options.replay(trace));
        }
        if !slide::is_legible(&diagram, &Placement::new(&diagram)) {
            warnings.push(say::illegible());
            warnings.extend(
                (options.drawing.direction == Direction::Right).then(say::illegible_sideways),
            );
        }
    }
    if !is_placed && !matches!(format, Format::Latex | Format::Moodle) {
        return warnings;
    }
    let position = trace.root().position();
    let mut texts = vec![position.game().evaluation_name()];
    for node in position.in_tree().iter().flat_map(|(tree, _)| tree.nodes.iter()) {
        if let TreeName::Given(name) = &node.name {
            texts.push(name.to_string());
        }
        texts
            .extend(node.children.iter().filter_map(|edge| Some(edge.name.as_deref()?.to_owned())));
        texts.extend(node.extra().pattern.iter().map(ToString::to_string));
    }
    if position.view().pattern().is_some() {
        texts.extend(
            trace
                .nodes()
                .take(1000)
                .map(|node| node.view().to_string() + &node.move_name().unwrap_or_default()),
        );
    }
    warnings.extend(about_letters(&texts.concat(), format));
    warnings
}

/// A warning if the format's font lacks a letter of the text.
pub(crate) fn about_letters(text: &str, format: Format) -> Option<Text> {
    let lacking = |lacks: fn(char) -> bool| {
        let letters = BTreeSet::from_iter(text.chars().filter(|letter| !letter.is_ascii()));
        let lacking: Vec<_> = letters.into_iter().filter(|&letter| lacks(letter)).collect();
        (!lacking.is_empty()).then(|| phrases::some_of(lacking.into_iter(), MOST_LETTERS))
    };
    match format {
        #[cfg(feature = "pictures")]
        Format::Png | Format::Pdf | Format::Moodle => {
            lacking(super::fonts::lacks).map(say::no_glyphs)
        }
        Format::Tikz | Format::Latex => lacking(latex::lacks).map(say::no_tex_glyphs),
        _ => None,
    }
}
