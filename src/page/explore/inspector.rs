//! The node that is picked: the lines behind a board's score, or the ways to change a tree's node.

use super::editing;
use crate::base::messages::{Text, page as say, report};
use crate::game::eval::CountedTerm;
use crate::game::{Seat, View};
use crate::page::action::{Action, Edit};
use crate::page::memory::Memory;
use crate::page::notice;
use crate::page::widget::{Field, Shape, Tone, Widget, Writer};
use crate::search::trace::{Item, Position};
use crate::show::diagram::Diagram;
use crate::show::phrases;
use crate::show::render::picture::board::board;

pub(super) fn widgets(diagram: &Diagram, item: Item, memory: &Memory) -> Vec<Widget> {
    let write = Writer(diagram.lang);
    let position = item.position();
    let title =
        item.node().map_or_else(|| Text::plain(item.view().to_string()), |node| node.title());
    let is_tree = matches!(item.view(), View::Name(_));
    let mut bar = vec![write.heading(if is_tree { title } else { title.capitalized() })];
    let is_known = item.node().is_some() || item.view().grid().is_some();
    if item.ply() > 0
        && is_known
        && !diagram.trace().is_only_posed()
        && !item.is_unknown()
        && position.game().outcome().is_none()
    {
        bar.push(write.button(say::search_from_here(), Action::Restart).into());
    }
    bar.push(
        write.button(say::close(), Action::Tap { path: None, is_edge: false }).icon("close").into(),
    );
    let body = if editing::is_editable(&position) {
        edits(diagram, item, memory)
    } else if !is_tree && diagram.trace().rules().is_two_sided() {
        score(&position, item.is_leaf(), write)
    } else {
        Vec::new()
    };
    [vec![Shape::Bar.of(bar)], body].concat()
}

fn edits(diagram: &Diagram, item: Item, memory: &Memory) -> Vec<Widget> {
    let write = Writer(diagram.lang);
    let position = item.position();
    let Some((tree, state)) = position.in_tree() else { return Vec::new() };
    let field = |label: Text, edit: Edit, written: String| {
        let text = memory.draft.clone().unwrap_or(written);
        let mut field = Field::new(write.say(label), &text, Action::edit(edit, ""));
        let fault = memory.draft.as_ref().and_then(|text| editing::fault(&position, edit, text));
        field.error = fault.map(|error| notice::in_words(&error, write.0));
        field.focus = memory.selected.clone().filter(|_| edit == Edit::Value);
        field.on_enter = Some(Action::Tap { path: None, is_edge: false });
        Widget::Field(field)
    };
    let mut widgets = Vec::new();
    let branches = position.game().branches(false);
    if branches.is_empty() || tree.has_counts() {
        let is_negamax = diagram.trace().rules().settings.algorithm.is_negamax();
        let label = if is_negamax { say::value_for_max() } else { report::value() };
        widgets.push(field(label, Edit::Value, editing::value_of(tree, state).unwrap_or_default()));
    } else {
        let button = |seat: Seat| {
            write.button(seat, Action::edit(Edit::Role, &seat.word())).pressed(seat == item.seat())
        };
        widgets.push(Shape::Row.of(editing::seats(tree).into_iter().map(button)));
        let odds: Vec<String> =
            branches.iter().filter_map(|branch| Some(branch.odds.as_ref()?.to_string())).collect();
        if !odds.is_empty() {
            widgets.push(field(say::odds(), Edit::Odds, odds.join(", ")));
        }
    }
    widgets.push(
        Shape::Row.of([
            write.button(say::add_child(), Action::edit(Edit::AddChild, "")),
            write
                .button(say::remove_node(), Action::edit(Edit::Remove, ""))
                .guarded()
                .only_if(item.ply() > 0),
        ]),
    );
    widgets
}

/// How a game ended; or its estimate, with a board for each term that counts something.
fn score(position: &Position, is_leaf: bool, write: Writer) -> Vec<Widget> {
    let (game, view) = (position.game(), position.view());
    if let Some(ending) = game.outcome().and_then(|outcome| phrases::ending(&outcome, &view)) {
        return vec![write.paragraph(Tone::Plain, report::game_ended(ending))];
    }
    let estimate = match game.estimate() {
        Ok(estimate) => estimate.typeset(),
        Err(error) => return notice::widgets(&error, write),
    };
    let working = game.working().unwrap_or_default();
    let parts = [game.evaluation_in_print().unwrap_or_default(), working.sum, estimate];
    let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.dedup();
    let sum = parts.join(" = ");
    let mut widgets =
        vec![write.paragraph(
            Tone::Plain,
            if is_leaf { say::scores(sum) } else { say::would_score(sum) },
        )];
    if let (Some(grid), Some((lines, _))) = (view.grid(), game.on_board()) {
        let counting = working.terms.iter().filter(|term| !term.counted.is_empty());
        let figure = |term: &CountedTerm| {
            let cells = phrases::counted(grid.columns(), term);
            let svg = board(grid, lines.geometry().falling, &term.counted, &cells.join(", "));
            Widget::Figure {
                svg,
                caption: write.say(say::term(&term.name, &term.value, term.meaning())),
            }
        };
        widgets.push(Shape::Row.of(counting.map(figure)));
    }
    widgets
}
