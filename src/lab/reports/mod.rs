//! The results of the commands that build no tree, each as a report and as a JSON document.

pub(crate) mod audit;
pub(crate) mod choice;
pub(crate) mod comparison;
pub(crate) mod contenders;
mod disagreement;
pub(crate) mod evaluation;
mod move_values;
pub(crate) mod odds;
pub(crate) mod review;
pub(crate) mod sample;
pub(crate) mod solution;
mod standings;

use super::players::Playable;
use crate::base::messages::Lang;
use crate::show::{Report, labelled_cells, phrases};

/// A report that starts from the position as it was understood.
pub(crate) fn headed<G: Playable>(game: &G, state: &G::State, lang: Lang) -> Report {
    let mut report = Report::new(lang);
    report.heading(phrases::heading_with_board(&game.shown(state)));
    report
}

/// The names of the moves at these places in natural order.
pub(crate) fn move_names<G: Playable>(game: &G, state: &G::State, places: &[usize]) -> Vec<String> {
    let options = game.options(state);
    places.iter().map(|&place| game.move_name(state, options[place].0)).collect()
}

/// The board with a label in the cell of each move that has one; nothing for heaps.
pub(crate) fn board_with<G: Playable>(
    game: &G,
    state: &G::State,
    label: impl Fn(usize) -> Option<String>,
) -> Vec<String> {
    let view = game.view(state);
    let options = game.options(state);
    let falling = game.on_board(state).is_some_and(|(lines, _)| lines.geometry().falling);
    let place_of = |cell| options.iter().position(|option| G::cell(option.0) == Some(cell));
    Vec::from_iter(
        view.grid().map(|grid| labelled_cells(grid, falling, |cell| label(place_of(cell)?))),
    )
}
