//! The blank picture: values, α and β are written in its nodes, and its edges are cut.

use super::marking::{Verdict, to_fill, unreadable, verdict};
use super::work::{Work, path_of};
use super::{Exercise, picture, rules, symmetry};
use crate::base::error::Error;
use crate::base::messages::{Text, amount, exercise as said, page as say, printable, report};
use crate::course::answers::{Typed, read_path};
use crate::course::check::report::{explanation, statement};
use crate::page::action::{Action, Level, Part};
use crate::page::memory::Memory;
use crate::page::notice;
use crate::page::scene::{Ring, Scene};
use crate::page::widget::{Button, Cell, Field, Shape, Tone, Widget, Writer};
use crate::search::trace::{Item, Replay};
use crate::search::{Bound, Bounded};
use crate::show::Look;
use crate::show::diagram::Diagram;

/// The letters of an entry that are kept. No answer needs more.
const LONGEST_ENTRY: usize = 60;

fn find<'a>(diagram: &'a Diagram, path: Option<&str>) -> Option<Item<'a>> {
    diagram.outline.find(&read_path(path?).ok()?)
}

/// Tapping an edge cuts it; without cuts, it puts it on the strategy. Tapping a node picks it.
pub(super) fn tap(
    diagram: &Diagram,
    memory: &mut Memory,
    work: &mut Work,
    path: Option<String>,
    is_edge: bool,
) {
    match find(diagram, path.as_deref()).filter(|_| is_edge) {
        Some(item) if diagram.trace().rules().may_skip() => change(work, item, Part::Cut, ""),
        Some(item) => change(work, item, Part::Strategy, ""),
        None => memory.select(path),
    }
}

pub(super) fn answer(
    exercise: &Exercise,
    diagram: &Diagram,
    memory: &mut Memory,
    work: &mut Work,
    part: Part,
    text: &str,
) {
    let picked = find(diagram, memory.selected.as_deref());
    work.last_pick = None;
    match (part, picked) {
        (Part::Check, _) => {
            work.is_checked = true;
            memory.select(None);
        }
        (Part::Next, _) => {
            // The next node without a value, after the one that is picked.
            let mut order = to_fill(exercise, diagram, work);
            let here =
                order.iter().position(|item| Some(item.place()) == picked.map(|item| item.place()));
            order.rotate_left(here.map_or(0, |place| place + 1));
            order.truncate(order.len() - usize::from(here.is_some()));
            let next = order.into_iter().find(|item| work.entry(*item).value.trim().is_empty());
            memory.select(next.map(path_of));
            work.is_checked = false;
        }
        // With a path, the cut is of another node than the one that is picked.
        (Part::Cut, _) if !text.is_empty() => {
            if let Some(item) = find(diagram, Some(text)) {
                change(work, item, part, "");
            }
        }
        (_, Some(item)) => change(work, item, part, text),
        (_, None) => {}
    }
}

fn change(work: &mut Work, item: Item, part: Part, text: &str) {
    let mut entry = work.entry(item);
    let text = printable(text).chars().take(LONGEST_ENTRY).collect();
    match part {
        Part::Value => entry.value = text,
        Part::Alpha => entry.alpha = text,
        Part::Beta => entry.beta = text,
        Part::Cut => entry.is_cut = !entry.is_cut && item.ply() > 0,
        Part::Strategy if work.is_on_strategy(item) => {
            work.strategy = item.parent().filter(|parent| parent.ply() > 0).map(path_of);
        }
        Part::Strategy => work.strategy = Some(path_of(item)),
        _ => {}
    }
    work.entries.insert(path_of(item), entry);
    (work.is_checked, work.last_pick) = (false, None);
}

pub(super) fn show(
    exercise: &Exercise,
    diagram: &Diagram,
    memory: &Memory,
    work: &Work,
    scene: &mut Scene,
) -> Result<(), Error> {
    let write = exercise.writer();
    let is_checked = work.is_checked && memory.homework.is_none();
    let verdict = is_checked.then(|| verdict(exercise, diagram, work)).transpose()?;
    scene.ring = match &verdict {
        Some(Verdict::Wrong { first, .. }) => {
            let item = first.path.as_ref().and_then(|path| diagram.outline.find(path));
            item.map(|item| (item.place(), Ring::Wrong))
        }
        Some(Verdict::Unreadable(place, _)) => Some((*place, Ring::Wrong)),
        Some(Verdict::Unfinished(place)) => Some((*place, Ring::Picked)),
        _ => None,
    };
    let numbered = numbered(
        exercise,
        diagram,
        scene.ring.filter(|_| matches!(verdict, Some(Verdict::Wrong { .. }))),
    );
    scene.picture = picture(diagram, |place| look(exercise, diagram, work, place, numbered));

    let told = verdict.as_ref().map(|verdict| in_words(verdict, diagram, write));
    scene.detail = rules(exercise, write.0);
    if let Some(item) = find(diagram, memory.selected.as_deref()) {
        scene.ring = Some((item.place(), Ring::Picked));
        scene.main = editor(exercise, diagram, work, item);
        // The explanation stays in view while its mistake is mended.
        scene.detail.splice(0..0, told.unwrap_or_default());
        return Ok(());
    }
    let next = Action::answer(Part::Next, "");
    let check = Action::answer(Part::Check, "");
    let is_full =
        to_fill(exercise, diagram, work).iter().all(|item| !work.entry(*item).value.is_empty());
    let mut buttons = match &verdict {
        Some(Verdict::Right { .. }) => vec![
            write.button(say::another_exercise(), Action::Another { level: Level::Same }).primary(),
            write.button(say::harder(), Action::Another { level: Level::Harder }),
        ],
        _ if is_full => vec![write.button(say::check(), check).primary()],
        _ => {
            vec![write.button(say::next_node(), next).primary(), write.button(say::check(), check)]
        }
    };
    buttons.extend(fresh_start(work, write));
    scene.main = vec![Shape::Row.of(buttons)];
    if is_full && memory.homework.is_some() {
        scene.main.insert(0, write.paragraph(Tone::Strong, say::ready_to_hand_in()));
    }
    scene.main.extend(told.unwrap_or_else(|| {
        let task = write.paragraph(Tone::Plain, task(exercise));
        symmetry::verdict(work, write).into_iter().chain([task]).collect()
    }));
    Ok(())
}

/// The button that clears the answers, or brings them back.
pub(super) fn fresh_start(work: &Work, write: Writer) -> Option<Button> {
    let label = if work.is_begun() {
        say::start_again()
    } else {
        work.cleared.as_ref().map(|_| say::bring_back())?
    };
    Some(write.button(label, Action::answer(Part::Clear, "")))
}

fn task(exercise: &Exercise) -> Text {
    let prunes = exercise.trace.rules().may_skip();
    let mut sentences =
        vec![if exercise.asks_leaves() { say::task_boards() } else { say::task_tree() }];
    if prunes {
        sentences.push(if exercise.trace.rules().prunes() {
            say::task_cuts()
        } else {
            say::task_tuple_cuts()
        });
    }
    if exercise.asks_leaves() {
        sentences.push(if prunes {
            say::task_strategy_nodes()
        } else {
            say::task_strategy_edges()
        });
    }
    Text::join(sentences, " ")
}

/// The highest number that is shown on a state. Explanations name a game's states by number, but
/// under cuts the numbers after a mistake would give the rest away.
fn numbered(exercise: &Exercise, diagram: &Diagram, mistake: Option<(usize, Ring)>) -> usize {
    let trace = &exercise.trace;
    if trace.is_explicit_tree() {
        return 0;
    }
    if !trace.rules().may_skip() {
        return usize::MAX;
    }
    let item = mistake.map(|(place, _)| diagram.outline.item(place));
    let Some(node) = std::iter::successors(item, Item::parent).find_map(|item| item.searched())
    else {
        return 0;
    };
    let replay = Replay::new(trace);
    trace.nodes().filter(|other| replay.generated(*other) <= replay.finished(node)).count()
}

fn look(
    exercise: &Exercise,
    diagram: &Diagram,
    work: &Work,
    place: usize,
    numbered: usize,
) -> Look {
    let item = diagram.outline.item(place);
    let mut look = diagram.look(place, None);
    let entry = work.entry(item);
    let is_cut_off = work.is_cut_off(item);
    if !item.is_leaf() || exercise.asks_leaves() {
        look.value = if is_cut_off { String::new() } else { typeset(&entry.value) };
        look.to_fill = !is_cut_off;
    }
    for (line, text) in look.limits.iter_mut().zip([&entry.alpha, &entry.beta]) {
        *line += &format!(
            " {}",
            text.replace("->", "→").split('→').map(typeset).collect::<Vec<_>>().join("→")
        );
    }
    if is_cut_off {
        look.limits.clear();
    }
    let number = item.node().map(|node| node.id()).filter(|&id| id <= numbered);
    Look {
        faded: is_cut_off,
        skipped: is_cut_off,
        crossed: entry.is_cut,
        chosen: work.is_on_strategy(item),
        number: number.map(|id| format!("#{id}")).unwrap_or_default(),
        ..look
    }
}

/// An entry as the picture shows it. A decimal stays as it was typed, since it may be rounded.
fn typeset(text: &str) -> String {
    match Typed::read(text.trim()) {
        Ok(typed) if !text.contains(['.', ',']) => {
            Bounded { value: typed.score, bound: typed.bound.unwrap_or(Bound::Exact) }.typeset()
        }
        _ => text.trim().chars().take(if text.contains([',', ' ']) { 24 } else { 8 }).collect(),
    }
}

/// The fields and switches of the node that is picked.
fn editor(exercise: &Exercise, diagram: &Diagram, work: &Work, item: Item) -> Vec<Widget> {
    let write = exercise.writer();
    let entry = work.entry(item);
    let is_asked = !item.is_leaf() || exercise.asks_leaves();
    let mut parts = Vec::new();
    if is_asked && !work.is_cut_off(item) {
        parts.push((Part::Value, report::value(), &entry.value));
        if diagram.has_limits() && !item.is_leaf() {
            parts.extend([
                (Part::Alpha, say::last_limit('α'), &entry.alpha),
                (Part::Beta, say::last_limit('β'), &entry.beta),
            ]);
        }
    }
    let field = |(part, label, text): (Part, Text, &String)| {
        let mut field = Field::new(write.say(label), text, Action::answer(part, ""));
        field.on_enter = Some(Action::answer(Part::Next, ""));
        field.focus = (part == Part::Value).then(|| path_of(item));
        field.error = unreadable(&exercise.trace, text)
            .filter(|_| work.is_checked)
            .map(|error| notice::in_words(&error, write.0));
        limit_field(field, part, write)
    };
    let mut buttons =
        vec![write.button(say::next_node(), Action::answer(Part::Next, "")).primary()];
    if item.ply() > 0 && exercise.trace.rules().may_skip() {
        buttons.push(
            write.button(say::cut_off(), Action::answer(Part::Cut, "")).pressed(entry.is_cut),
        );
    }
    if item.ply() > 0 {
        let button = write.button(say::on_strategy(), Action::answer(Part::Strategy, ""));
        buttons.push(button.pressed(work.is_on_strategy(item)));
    }
    buttons.push(write.button(say::check(), Action::answer(Part::Check, "")));
    let name = if exercise.asks_leaves() {
        say::after_moves(moves_to(item))
    } else {
        Text::plain(item.view().to_string())
    };
    let name = if item.ply() == 0 && exercise.asks_leaves() { say::the_root() } else { name };
    let title =
        if item.is_leaf() { say::leaf_named(name) } else { say::node_named(name, item.seat()) };
    let close =
        write.button(say::close(), Action::Tap { path: None, is_edge: false }).icon("close");
    let mut widgets = vec![
        Shape::Bar.of([write.heading(title), close.into()]),
        Shape::Bar.of(parts.into_iter().map(field)),
        Shape::Row.of(buttons),
    ];
    widgets.extend(leaf_cuts(exercise, work, item));
    let formula = item.position().game().evaluation_in_print().filter(|_| item.is_leaf());
    widgets.extend(formula.map(|formula| {
        write.paragraph(Tone::Faint, crate::base::messages::exercise::formula(formula))
    }));
    widgets
}

/// A switch for each given leaf below a node. "Next node" never stops at one, and on a phone its
/// edge is hard to tap.
fn leaf_cuts(exercise: &Exercise, work: &Work, item: Item) -> Option<Widget> {
    if exercise.asks_leaves() || !exercise.trace.rules().may_skip() || work.is_cut_off(item) {
        return None;
    }
    let write = exercise.writer();
    let mut row = vec![write.paragraph(Tone::Faint, say::pruned_leaves())];
    for leaf in item.children().filter(Item::is_leaf) {
        let value = leaf.given().map(|value| value.typeset()).unwrap_or_default();
        let label = Text::plain(format!("{}={value}", leaf.view()));
        let button = write.button(label, Action::answer(Part::Cut, &path_of(leaf)));
        row.push(button.pressed(work.entry(leaf).is_cut).into());
    }
    (row.len() > 1).then(|| Shape::Row.of(row))
}

/// A field; for α or β, with a button for its infinity, which few keyboards have.
pub(super) fn limit_field(field: Field, part: Part, write: Writer) -> Widget {
    let infinity = match part {
        Part::Alpha => "−∞",
        Part::Beta => "+∞",
        _ => return Widget::Field(field),
    };
    Shape::Bar
        .of([Widget::Field(field), write.button(infinity, Action::answer(part, infinity)).into()])
}

fn moves_to(item: Item) -> Text {
    let mut moves: Vec<_> = std::iter::successors(Some(item), Item::parent)
        .filter_map(|item| item.move_name())
        .collect();
    moves.reverse();
    Text::join(moves, ", ")
}

fn in_words(verdict: &Verdict, diagram: &Diagram, write: Writer) -> Vec<Widget> {
    let prunes = diagram.trace().rules().may_skip();
    let (tone, text) = match verdict {
        Verdict::Unreadable(_, error) => (Tone::Bad, Text::plain(notice::in_words(error, write.0))),
        Verdict::Unfinished(_) if prunes => (Tone::Strong, say::unfinished_or_cut()),
        Verdict::Unfinished(_) => (Tone::Strong, say::unfinished()),
        Verdict::NeedsStrategy => {
            let how = if prunes { say::task_strategy_nodes() } else { say::task_strategy_edges() };
            (Tone::Strong, Text::join([say::values_right(), how], " "))
        }
        Verdict::Right { without_limits: 0 } => (Tone::Good, said::correct()),
        Verdict::Right { without_limits } => {
            (Tone::Strong, say::limits_left(amount::states(*without_limits)))
        }
        Verdict::Wrong { count, .. } => (Tone::Bad, said::incorrect(amount::mistakes(*count))),
    };
    let mut widgets = vec![write.paragraph(tone, text)];
    if let Verdict::Wrong { first, diagnoses, .. } = verdict {
        let mut facts = vec![
            (said::first_mistake(), write.say(statement(first))),
            (said::why(), write.say(explanation(first))),
        ];
        facts.extend(
            diagnoses.iter().map(|one| (said::diagnosis(), notice::sentence(&one.text, write.0))),
        );
        widgets.push(Widget::Facts {
            facts: facts
                .into_iter()
                .map(|(label, text)| (write.say(label), Cell::new(&text)))
                .collect(),
        });
        if let Some(diagnosis) = diagnoses.first().filter(|diagnosis| !diagnosis.flags.is_empty()) {
            let adopt = Action::Adopt { flags: diagnosis.flags.clone() };
            widgets.push(Shape::Row.of([write.button(say::adopt(), adopt)]));
        }
    }
    widgets
}
