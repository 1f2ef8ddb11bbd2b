//! How much room a node's figure and its notes take.
//!
//! Room is set aside from what is given (the tree's shape and its leaves), never from the
//! answer, so a blank picture and its key share one layout, and so do all the steps.

use super::pattern::Setting;
use super::spot::Spot;
use super::{Font, Point, text_width, wrap_text};
use crate::game::{Seat, View};
use crate::show::diagram::Diagram;
use crate::show::{Ask, Card, Direction, Feature, phrases};

/// The width that a stick takes, and the height of a row of them.
pub(super) const STICK: Point = Point { x: 6.0, y: 11.0 };
/// The width of the box for a board's score.
pub(super) const LEAF_BOX: f64 = 38.0;
/// The most changes of α or β for which room is set aside.
const MOST_CHANGES: usize = 4;

/// The fonts of a theme.
pub(super) struct Lettering {
    pub(super) value: Font,
    /// Inside a figure.
    pub(super) name: Font,
    /// For α, β, moves and all other notes.
    pub(super) small: Font,
    pub(super) level: Font,
    /// The height that a line gains where it is written on by hand.
    spare: f64,
}

impl Lettering {
    pub(super) const USUAL: Lettering = Lettering {
        value: Font::bold(13.0),
        name: Font::plain(12.0),
        small: Font::plain(10.0),
        level: Font::bold(11.0),
        spare: 0.0,
    };
    const ROOMY: Lettering = Lettering { spare: 17.0, ..Lettering::USUAL };
    const SLIDE: Lettering = Lettering {
        value: Font::bold(16.0),
        name: Font::plain(14.0),
        small: Font::plain(14.5),
        level: Font::bold(13.0),
        spare: 0.0,
    };

    pub(super) fn of(diagram: &Diagram) -> &'static Lettering {
        match diagram.drawing {
            drawing if drawing.is_tight() => &Lettering::SLIDE,
            drawing if drawing.is_roomy => &Lettering::ROOMY,
            _ => &Lettering::USUAL,
        }
    }

    pub(super) fn value_line(&self) -> f64 {
        self.value.size + 4.0 + self.spare * 0.6
    }

    /// The height of the line for α or β.
    pub(super) fn limit_line(&self) -> f64 {
        self.small_line() + self.spare
    }

    pub(super) fn small_line(&self) -> f64 {
        self.small.size + 2.5
    }

    /// The lines of a card's estimate and sum. A leaf has less room than an inner node.
    pub(super) fn asides(&self, card: &Card, is_done: bool) -> Vec<String> {
        let width = self.small.size * if card.is_leaf { 6.5 } else { 12.0 };
        card.asides(is_done).flat_map(|text| wrap_text(text, self.small, width)).collect()
    }
}

/// Of a tuple only the picked entry is bold, and it is drawn without its brackets.
pub(super) fn value_width(value: &str, font: Font) -> f64 {
    let width = text_width(value, font);
    if value.starts_with('(') && value.contains('[') {
        width / 1.1 - 0.6 * font.size
    } else {
        width
    }
}

/// How much room values and numbers may need.
pub(super) struct Room<'a> {
    diagram: &'a Diagram<'a>,
    lettering: &'static Lettering,
    /// The width of any score, in the small font.
    pub(super) score: f64,
    number: f64,
    remark: f64,
    /// The mark of a leaf that stands for a loop.
    loops: f64,
    sticks: Option<u32>,
}

impl<'a> Room<'a> {
    pub(super) fn new(diagram: &'a Diagram<'a>) -> Room<'a> {
        let cards = &diagram.cards;
        let drawing = diagram.drawing;
        let rules = diagram.trace().rules();
        let lettering = Lettering::of(diagram);
        let width = |text: &str| text_width(text, lettering.small);
        let scores = cards.iter().filter_map(|card| card.score.as_deref());
        let widest = scores.map(width).fold(width("00"), f64::max);
        let averages = cards.iter().any(|card| card.seat == Seat::Chance);
        let is_cropped =
            |card: &Card| !card.is_leaf && card.children == 0 && card.merged_into.is_none();
        let cropped = cards.iter().any(is_cropped);
        let more_digits = 2 * u8::from(averages)
            + 2 * u8::from(cropped)
            + u8::from(rules.settings.algorithm.is_negamax());
        let digits = cards.len().max(if cropped { 9999 } else { 0 }).to_string().len();
        let number = width(&format!("#{}", "0".repeat(digits))) + 2.0;
        let has_repeats = rules.settings.transpositions && !drawing.merge;
        let cut = phrases::short_cut(crate::search::Cut::Alpha);
        let root = diagram.trace().root().position();
        let has_loops = root
            .in_tree()
            .is_some_and(|(tree, _)| tree.nodes.iter().any(|node| node.extra().is_loop));
        let remarks = [
            (rules.may_skip() && !drawing.is_tight(), width(cut.get(diagram.lang)) + 8.0),
            (has_repeats, number.max(width("visto")) + width("=") + 4.0),
            (cropped, width("…") + 6.0),
        ];
        Room {
            diagram,
            lettering,
            score: widest + f64::from(more_digits) * 0.7 * lettering.small.size,
            number: if drawing.shows(Feature::Numbers) { number } else { 0.0 },
            remark: remarks
                .iter()
                .filter(|remark| remark.0)
                .map(|remark| remark.1)
                .fold(0.0, f64::max),
            loops: if has_loops { width(" ciclo") } else { 0.0 },
            sticks: diagram.sticks(),
        }
    }

    fn figure(&self, card: &Card, score: f64) -> Point {
        let Lettering { name, value, .. } = *self.lettering;
        if let Some(pattern) = &card.pattern {
            return Setting::of(pattern).size();
        }
        match (&card.view, self.sticks) {
            (View::Grid(grid), _) => {
                let cell = if grid.columns().max(grid.rows()) <= 4 { 14.0 } else { 10.0 };
                let drawing = self.diagram.drawing;
                let is_drawn_on = drawing.shows(Feature::Lines) || drawing.asks(Ask::Successors);
                let cell = cell * if is_drawn_on { 1.4 } else { 1.0 };
                Point::new(grid.columns() as f64 * cell, grid.rows() as f64 * cell)
            }
            (View::Heaps(heaps), Some(sticks)) => Point::new(
                f64::from(sticks.max(2)) * STICK.x + 12.0,
                heaps.len().max(1) as f64 * STICK.y + 8.0,
            ),
            (View::Heaps(_), None) => {
                Point::new((text_width(&card.view.to_string(), name) + 14.0).max(30.0), 24.0)
            }
            _ if card.is_leaf => Point::new((score + 10.0).max(28.0), value.size + 11.0),
            _ if card.seat == Seat::Chance => Point::new(32.0, 32.0),
            _ => Point::new(42.0, 36.0),
        }
    }

    /// A card's sizes, without its place.
    pub(super) fn spot(&self, card: &Card) -> Spot {
        let (diagram, lettering) = (self.diagram, self.lettering);
        let (value_line, small_line) = (lettering.value_line(), lettering.small_line());
        let width = |text: &str| text_width(text, lettering.small);
        let score = value_width(card.score.as_deref().unwrap_or("?"), lettering.value);
        let name = if let View::Name(name) = &card.view { name.as_str() } else { "" };
        // An unknown's name stands in the place of its value.
        let is_value = card.is_leaf
            && card.score.as_deref() == Some(name)
            && name.starts_with(char::is_alphabetic);
        let name = if card.shows_name && !is_value { name } else { "" };
        let name_in_notes = !name.is_empty()
            && (card.is_leaf
                || !card.is_plain()
                || text_width(name, lettering.name) > 1.58 * lettering.name.size);

        let mut notes = Point::default();
        let mut line =
            |width: f64, height: f64| notes = Point::new(notes.x.max(width), notes.y + height);
        if name_in_notes {
            line(width(name), small_line);
        }
        for aside in lettering.asides(card, true) {
            line(width(&aside), small_line);
        }
        let rules = diagram.trace().rules();
        let trials = diagram.trace().trials().filter(|_| !diagram.drawing.blank);
        let ucb = width("UCB 0.000") + 2.0;
        let boldness = 1.1 * lettering.value.size / lettering.small.size;
        let has_repeats = rules.settings.transpositions && !diagram.drawing.merge;
        match trials {
            _ if card.is_leaf => {
                if !card.is_plain() {
                    let is_asked = diagram.drawing.asks(Ask::Leaves);
                    line(if is_asked { LEAF_BOX } else { score }, value_line);
                }
                let remark = if has_repeats { self.remark } else { self.loops };
                let last = self.number + if trials.is_some() { ucb } else { remark };
                line(last, if last > 0.0 { small_line } else { 0.0 });
            }
            Some(trials) if trials.is_given => {
                line(ucb.max(score).max(self.score + width("was ")), value_line + 2.0 * small_line)
            }
            Some(_) => line(ucb.max(score), value_line + small_line),
            None if card.seat.is_numbered() => {
                line(self.score * boldness / 1.1 + self.remark, value_line)
            }
            None => line((self.score + width("≤")) * boldness + self.remark, value_line),
        }
        if diagram.asks_for_counts() {
            line(2.0 * LEAF_BOX, lettering.limit_line());
        }
        if !card.is_leaf && diagram.has_limits() {
            let ends = [&rules.window.alpha, &rules.window.beta].map(|end| width(&end.typeset()));
            let chained = if diagram.drawing.is_tight() { 0.0 } else { 1.0 };
            let changes = card.children.clamp(1, MOST_CHANGES) as f64 * (self.score + 6.0);
            line(
                width("α ") + 2.0 + ends[0].max(ends[1]).max(self.score) + chained * changes,
                2.0 * lettering.limit_line(),
            );
            if card.seat == Seat::Chance && rules.narrows_chance() {
                line((1.0 + 2.0 * chained) * (2.0 * self.score + width("[, ]")), small_line);
            }
        }
        let notes_beside = card.is_leaf == (diagram.drawing.direction == Direction::Right);
        Spot {
            size: self.figure(card, score),
            notes,
            notes_beside,
            name_in_notes,
            has_sticks: self.sticks.is_some(),
            ..Spot::default()
        }
    }

    /// How far a card reaches from its centre: left and right, then up and down.
    pub(super) fn reach(&self, card: &Card, spot: &Spot) -> [(f64, f64); 2] {
        let half = Point::new(spot.size.x / 2.0, spot.size.y / 2.0);
        let notes = spot.notes;
        let number = if card.is_leaf { 0.0 } else { self.number };
        if spot.notes_beside {
            let tall = half.y.max(notes.y / 2.0);
            [(half.x + number, half.x + 5.5 + notes.x), (tall, tall)]
        } else {
            let wide = half.x.max(notes.x / 2.0);
            [(wide.max(half.x + number), wide), (half.y, half.y + 3.0 + notes.y)]
        }
    }
}
