//! The screen for copying a tree from a figure: its shape, and then its leaves from the left.

use super::action::{Action, Screen};
use super::memory::Memory;
use super::notice;
use super::scene::{Picture, Ring, Scene};
use super::widget::{Button, Field, Shape, Tone, Widget, Writer};
use crate::app::request::Link;
use crate::base::error::Error;
use crate::base::messages::{Text, amount, entering as say, report};
use crate::base::score::Score;
use crate::game::{Side, Tree};
use crate::search::Settings;
use crate::search::trace::Position;
use crate::show::diagram::Diagram;
use crate::show::render::html::stage::Stage;
use crate::show::{Feature, Look, Options};

pub(super) const COMMAND: &str = "enter";
const SHAPES: [&str; 8] = ["3,3", "3,4", "2,2,2", "3,2,2", "2,3,2", "2,2,3", "3,3,3", "2,2,2,2"];
const MOST_LEAVES: usize = 256;
/// It stands for a leaf that the figure does not have.
const GAP: &str = "_";
const ERASE: &str = "⌫";
const DONE: &str = "done";

/// The number of children at each level.
fn shape(form: &Link) -> Result<Vec<usize>, Error> {
    let words = form.get("shape").unwrap_or(SHAPES[0]).split([',', ' ', 'x', '×', '*']);
    let widths: Option<Vec<usize>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let fits = |widths: &Vec<usize>| {
        let leaves = widths.iter().try_fold(1usize, |leaves, &width| leaves.checked_mul(width));
        (1..=12).contains(&widths.len())
            && leaves.is_some_and(|leaves| (1..=MOST_LEAVES).contains(&leaves))
    };
    widths.filter(fits).ok_or_else(|| Error::input(say::bad_shape(MOST_LEAVES)))
}

fn leaves(form: &Link) -> Vec<&str> {
    form.get("leaves")
        .unwrap_or_default()
        .split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .collect()
}

/// A leaf as a tree's text has it: a number, or the letter of an unknown.
pub(super) fn read_leaf(word: &str) -> Result<String, Error> {
    let word = word.trim();
    // An `i` may be the start of `inf`.
    let is_unknown =
        word == "?" || (word.len() == 1 && word != "i" && word.starts_with(char::is_alphabetic));
    if is_unknown { Ok(word.into()) } else { Ok(word.parse::<Score>()?.to_string()) }
}

/// The tree in brackets. A node all of whose leaves are gaps is left out.
fn written(widths: &[usize], leaves: &[String]) -> Option<String> {
    let Some((width, below)) = widths.split_first() else {
        return leaves.first().filter(|leaf| *leaf != GAP).cloned();
    };
    let children: Vec<String> =
        leaves.chunks(leaves.len() / width).filter_map(|own| written(below, own)).collect();
    (!children.is_empty()).then(|| format!("[{}]", children.join(", ")))
}

/// The link of the search, once every leaf is there.
fn search(form: &Link) -> Result<Link, Error> {
    let widths = shape(form)?;
    let read = |word: &str| if word == GAP { Ok(word.to_owned()) } else { read_leaf(word) };
    let leaves = leaves(form).into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let wanted: usize = widths.iter().product();
    let counted = || Error::input(say::so_far(leaves.len(), amount::leaves(wanted)));
    let tree = (leaves.len() == wanted)
        .then(|| written(&widths, &leaves))
        .flatten()
        .ok_or_else(counted)?;
    let mut link =
        Link { command: "search".into(), ..form.clone().only(&["root", "order", "lang"]) };
    link = link.with("tree", tree).with("algorithm", "alphabeta");
    Ok(link)
}

pub(super) fn press(memory: &mut Memory, key: &str) {
    let form = memory.form();
    if memory.screen() != Screen::Enter {
        return;
    }
    let mut text = form.get("leaves").unwrap_or_default().to_owned();
    let is_open = !text.is_empty() && !text.ends_with(' ');
    match key {
        DONE => return search(&form).into_iter().for_each(|link| memory.visit(link)),
        ERASE => drop(text.pop()),
        " " if !is_open => {}
        GAP => text += &format!("{}{GAP} ", if is_open { " " } else { "" }),
        // Nothing more can follow these in one leaf.
        "∞" | "x" => text += &format!("{key} "),
        _ => text += key,
    }
    memory.change(form.with("leaves", text));
}

pub(super) fn show(memory: &Memory, scene: &mut Scene) {
    let form = memory.form();
    let write = Writer(memory.lang());
    scene.title = write.say(say::title());
    let widths = shape(&form);
    if let Ok(widths) = &widths {
        draw(memory, widths, scene);
    }
    let mut field = Field::new(
        write.say(say::shape()),
        form.get("shape").unwrap_or_default(),
        Action::set("shape", ""),
    );
    field.placeholder = SHAPES[0].into();
    field.error = widths.as_ref().err().map(|error| notice::in_words(error, write.0));
    let choices = choices(&form, write);
    if form.has("leaves") {
        scene.main = pad(&form, write);
        scene.detail =
            vec![leaves_field(&form, write), write.paragraph(Tone::Faint, say::about_uneven())];
        scene.side = choices;
    } else {
        let start = write.button(say::type_leaves(), Action::Key { key: String::new() }).primary();
        scene.main = [choices, vec![Shape::Pad.of([start])]].concat();
        scene.detail = vec![write.paragraph(Tone::Plain, say::about())];
    }
    scene.side.push(Widget::Field(field));
}

/// The buttons for the shape, for who moves first, and for the direction.
fn choices(form: &Link, write: Writer) -> Vec<Widget> {
    let button = |label: Text, name: &str, word: &str, default: &str| {
        write
            .button(label, Action::set(name, word))
            .pressed(form.get(name).unwrap_or(default) == word)
    };
    let shapes =
        SHAPES.map(|shape| button(Text::plain(shape.replace(',', "×")), "shape", shape, SHAPES[0]));
    let sides = [(Side::Max, "max"), (Side::Min, "min")]
        .map(|(side, word)| button(say::first(side), "root", word, "max"));
    let orders = [(report::order_left(), "left"), (report::order_right(), "right")]
        .map(|(label, word)| button(label.capitalized(), "order", word, "left"));
    vec![Shape::Pad.of(shapes), Shape::Row.of([Shape::Pad.of(sides), Shape::Pad.of(orders)])]
}

fn pad(form: &Link, write: Writer) -> Vec<Widget> {
    let key = |label: Text, key: &str| write.button(label, Action::Key { key: key.into() });
    let keys = |signs: &[&str]| {
        signs.iter().map(|sign| key(Text::plain(*sign), sign)).collect::<Vec<Button>>()
    };
    let search = search(form);
    let last = match search {
        Ok(_) => key(say::done(), DONE),
        Err(_) => key(say::next_leaf(), " "),
    };
    vec![
        Shape::Pad.of(keys(&["1", "2", "3", "4", "5", "−", ERASE])),
        Shape::Pad.of(keys(&["6", "7", "8", "9", "0", "∞", "x"])),
        Shape::Pad.of([key(say::no_leaf(), GAP), key(Text::plain("."), "."), last.primary()]),
    ]
}

fn leaves_field(form: &Link, write: Writer) -> Widget {
    let text = form.get("leaves").unwrap_or_default();
    let mut field = Field::new(write.say(say::leaves()), text, Action::set("leaves", ""));
    field.placeholder = "3 12 8 2 −4 x".into();
    field.focus = Some(String::new());
    field.on_enter =
        Some(Action::Key { key: if search(form).is_ok() { DONE } else { " " }.into() });
    // The leaf that is being typed may not be whole yet.
    let is_open = !text.ends_with(' ');
    let finished = &leaves(form)[..leaves(form).len().saturating_sub(usize::from(is_open))];
    let is_too_many = shape(form).is_ok_and(|widths| leaves(form).len() > widths.iter().product());
    if is_too_many || finished.iter().any(|word| *word != GAP && read_leaf(word).is_err()) {
        field.error = search(form).err().map(|error| notice::in_words(&error, write.0));
    }
    Widget::Field(field)
}

/// The shape, with the leaves so far, and a ring around the one that is being typed.
fn draw(memory: &Memory, widths: &[usize], scene: &mut Scene) -> Option<()> {
    let form = memory.form();
    let root = if form.get("root") == Some("min") { "min" } else { "" };
    let blanks = vec!["88".to_owned(); widths.iter().product()];
    let position =
        Position::of_tree(format!("{root}{}", written(widths, &blanks)?).parse::<Tree>().ok()?);
    let trace = position.game().pose(position.game().rules(&Settings::default()).ok()?);
    let mut options = Options { lang: memory.lang(), ..Options::default() };
    options.drawing.blank = true;
    options.drawing.hidden = vec![Feature::Numbers, Feature::Names];
    // It stands as the figure does, and all its leaves are seen.
    options.drawing.is_tight = true;
    options.drawing.is_fitted = true;
    let diagram = Diagram::new(&trace, &options, "", 16 * MOST_LEAVES).ok()?;

    let places: Vec<usize> =
        (0..diagram.cards.len()).filter(|&place| diagram.cards[place].is_leaf).collect();
    let typed = leaves(&form);
    let look = |place: usize| {
        let word = places
            .binary_search(&place)
            .ok()
            .and_then(|leaf| typed.get(leaf))
            .copied()
            .unwrap_or_default();
        let value = if word == GAP {
            String::new()
        } else {
            word.replace('-', "−").chars().take(5).collect()
        };
        vec![(1, Look { value, faded: word == GAP, skipped: word == GAP, ..Look::default() })]
    };
    scene.picture = Some(Picture::new(&diagram, Stage::new(&diagram, look), None, None));
    let is_open = form.get("leaves")?.ends_with(|last| last != ' ');
    scene.ring =
        Some((*places.get(typed.len().saturating_sub(usize::from(is_open)))?, Ring::Picked));
    Some(())
}
