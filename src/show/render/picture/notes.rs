//! What is written beside a node's figure: its value, its number, α and β.

use super::figure::Figure;
use super::room::{LEAF_BOX, value_width};
use super::{Align, Font, Pen, Point, Surface, text_width};
use crate::game::Seat;

impl Figure<'_> {
    /// The value. In a tuple, the entry in brackets is drawn in its player's colour instead.
    pub(super) fn draw_value(
        &self,
        surface: &mut dyn Surface,
        at: Point,
        align: Align,
        font: Font,
    ) {
        let Figure { look, palette, .. } = *self;
        let ink = palette.unless(look.faded, palette.ink);
        let parts = look
            .value
            .split_once('[')
            .and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
        match parts.filter(|_| look.value.starts_with('(')) {
            Some((before, (entry, after))) => {
                let player =
                    Seat::of_player(before.matches(',').count().min(Seat::MOST_PLAYERS - 1));
                let color = palette.unless(look.faded, palette.of(player, false).0);
                surface.picked_text(at, align, font, [ink, color], [before, entry, after]);
            }
            None => surface.text(at, align, font, ink, &look.value),
        }
    }

    /// A box to write a value in, from the middle of its left side.
    fn draw_box(&self, surface: &mut dyn Surface, at: Point, width: f64) {
        let size = Point::new(width, self.lettering.value_line());
        let pen = Pen::new(self.palette.muted, 0.8);
        surface.rectangle(at.moved(0.0, -size.y / 2.0 - 0.5), size, 2.0, self.palette.paper, pen);
    }

    pub(super) fn draw_notes(&self, surface: &mut dyn Surface) {
        let Figure { card, spot, look, palette, lettering } = *self;
        let small = lettering.small;
        let asides = lettering.asides(card, look.is_done);
        let ink = palette.unless(look.faded, palette.ink);
        let muted = palette.unless(look.faded, palette.muted);
        let centred = card.is_leaf && !spot.notes_beside;
        let mut top = spot.notes_corner();
        let width = spot.notes.x;
        if !card.is_leaf && !spot.notes_beside && !look.to_fill {
            // Notes that leave room to spare stay under their figure.
            let name = spot.name_in_notes.then(|| card.view.to_string());
            let used =
                look.limits.iter().chain(&name).chain(&asides).map(|text| text_width(text, small));
            top.x += (width
                - used.fold(
                    text_width(&look.value, lettering.value)
                        + text_width(&look.remark, small)
                        + 5.0,
                    f64::max,
                ))
            .max(0.0)
                / 2.0;
        }
        // Starts a line of this height, and returns where its text goes.
        let mut line = |height: f64| {
            top.y += height;
            top.moved(if centred { width / 2.0 } else { 0.0 }, -height / 2.0)
        };
        let align = if centred { Align::Middle } else { Align::Start };
        if spot.name_in_notes {
            surface.text(line(lettering.small_line()), align, small, ink, &card.view.to_string());
        }
        if card.is_leaf {
            if !card.is_plain() {
                let at = line(lettering.value_line());
                let mut font = lettering.value;
                if look.to_fill {
                    let corner = at.moved(if centred { -LEAF_BOX / 2.0 } else { 0.0 }, 0.0);
                    self.draw_box(surface, corner.moved(0.0, 1.0), LEAF_BOX);
                    font = fitted(&look.value, lettering.value, LEAF_BOX);
                }
                self.draw_value(surface, at, align, font);
            }
            for aside in &asides {
                surface.text(line(lettering.small_line()), align, small, muted, aside);
            }
            let text = format!("{}{}", look.number, look.remark);
            return surface.text(
                line(lettering.small_line()),
                align,
                fitted(&text, small, width + 8.0),
                muted,
                &text,
            );
        }
        // The number stands clear of a triangle's wide side, and of an edge that comes from the left.
        let lean = if card.is_plain() { card.shape().lean() } else { 0.0 };
        let corner = if lean < 0.0 { 1.0 } else { -1.0 };
        let is_triangle = lean != 0.0;
        let beside = spot.centre.moved(
            if is_triangle { -11.0 } else { -spot.size.x / 2.0 - 4.0 },
            corner * (spot.size.y / 2.0 - 4.0),
        );
        surface.text(beside, Align::End, small, muted, &look.number);

        let mut at = line(lettering.value_line());
        if look.to_fill {
            self.draw_box(
                surface,
                at.moved(1.0, 0.0),
                if card.seat.is_numbered() { width } else { width.min(46.0) } - 2.0,
            );
            at.x += 3.0;
        }
        let remark =
            if look.remark.is_empty() { 0.0 } else { text_width(&look.remark, small) + 5.0 };
        let font = fitted(&look.value, lettering.value, width - remark);
        self.draw_value(surface, at, align, font);
        let color = if look.has_cut { palette.cut } else { muted };
        surface.text(
            at.moved(value_width(&look.value, font) + 5.0, 0.0),
            align,
            small,
            color,
            &look.remark,
        );
        for aside in &asides {
            surface.text(line(lettering.small_line()), align, small, muted, aside);
        }
        for (place, limit) in look.limits.iter().enumerate() {
            let low = (lettering.limit_line() - lettering.small_line()) / 2.0;
            let at = line(lettering.limit_line()).moved(0.0, low);
            let text = elided(limit, small, width / 0.8);
            let font = fitted(&text, small, width);
            let is_changed = look.changed_limit == Some(place);
            if is_changed {
                let size = Point::new(text_width(&text, font) + 3.0, lettering.small_line());
                surface.rectangle(
                    at.moved(-2.0, -size.y / 2.0),
                    size,
                    2.0,
                    palette.new_mark,
                    Pen::NONE,
                );
            }
            // Grey is lost on a projector.
            let is_strong = is_changed || small.size > 12.0;
            surface.text(at, align, font, if is_strong { ink } else { muted }, &text);
            // A sign with no number is to be filled in.
            if matches!(limit.as_str(), "α" | "β" | "→") {
                surface.line(
                    at.moved(10.0, 5.0),
                    at.moved(width - 2.0, 5.0),
                    Pen::new(palette.ghost, 0.6),
                );
            }
        }
    }
}

/// The font, made smaller if that is what it takes to fit the text into `width`.
fn fitted(text: &str, font: Font, width: f64) -> Font {
    Font { size: font.size * (width / value_width(text, font).max(1.0)).min(1.0), ..font }
}

/// A chain of changes, with as many from its middle left out as it takes to fit `width`.
fn elided(chain: &str, font: Font, width: f64) -> String {
    let parts: Vec<&str> = chain.split('→').collect();
    let shortened = (1..parts.len().saturating_sub(2).min(12))
        .rev()
        .map(|kept| format!("{}→…→{}", parts[0], parts[parts.len() - kept..].join("→")));
    let mut forms = std::iter::once(chain.to_owned()).chain(shortened).peekable();
    while forms.clone().nth(1).is_some()
        && forms.next_if(|form| text_width(form, font) > width).is_some()
    {}
    forms.next().unwrap_or_default()
}
