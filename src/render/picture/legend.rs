//! The key to a picture's signs.

use super::diagram::Diagram;
use super::figure::draw_role;
use super::placement::SMALL;
use super::{Align, Canvas, Feature, Palette, Pen, Point, text_width};
use crate::game::Role;
use crate::messages::{Localize, picture as say, report};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Role(Role),
    Number,
    Strategy,
    Cut,
    Skipped,
    Link,
}

impl Diagram<'_> {
    /// The signs that the settings allow, whether or not the answer uses them.
    pub(super) fn legend(&self) -> Vec<(Sign, String)> {
        let (rules, drawing) = (self.trace().rules(), self.drawing);
        let present = |role: &Role| {
            self.trace().is_explicit_tree()
                && self.cards.iter().any(|card| card.role == *role && !card.is_leaf)
        };
        let roles = [Role::Max, Role::Min, Role::Chance].into_iter().filter(present);
        let answers = [
            (Sign::Number, say::number(), drawing.shows(Feature::Numbers)),
            (Sign::Strategy, say::strategy(), drawing.shows(Feature::Strategy)),
            (Sign::Cut, say::cut(), rules.prunes() && drawing.shows(Feature::Cuts)),
            (Sign::Skipped, report::skipped(), rules.prunes() && drawing.shows(Feature::Skipped)),
            (
                Sign::Link,
                say::repeat(),
                rules.settings.transpositions && drawing.shows(Feature::Links),
            ),
        ];
        let answers = answers
            .into_iter()
            .filter(|entry| entry.2 && !drawing.blank)
            .map(|entry| (entry.0, entry.1.localize(self.lang)));
        let entries = roles.map(|role| (Sign::Role(role), role.localize(self.lang))).chain(answers);
        entries.filter(|_| drawing.shows(Feature::Legend)).collect()
    }

    /// The legend in plain characters, for formats that cannot draw one.
    pub(super) fn legend_text(&self) -> String {
        let entry = |(sign, label): (Sign, String)| match sign {
            Sign::Role(role) => format!("{} {label}", ['△', '▽', '○'][role as usize]),
            Sign::Number => format!("# {label}"),
            Sign::Strategy => format!("━ {label}"),
            Sign::Cut => format!("✕ {label}"),
            Sign::Skipped => format!("╌ {label}"),
            Sign::Link => format!("⇢ {label}"),
        };
        self.legend().into_iter().map(entry).collect::<Vec<_>>().join("   ")
    }
}

/// The sign of a cut: a cross over an edge.
pub(super) fn draw_cross(canvas: &mut Canvas, at: Point, palette: &Palette) {
    let [a, b, c, d] =
        [(-4.5, -4.5), (4.5, 4.5), (4.5, -4.5), (-4.5, 4.5)].map(|(x, y)| at.moved(x, y));
    canvas.path(format_args!("M{a}L{b}M{c}L{d}"), "none", Pen::new(palette.cut, 2.2));
}

/// Draws the entries from `start`, in rows of at most `width`, and returns their height.
pub(super) fn draw(
    canvas: &mut Canvas,
    entries: &[(Sign, String)],
    start: Point,
    width: f64,
    palette: &Palette,
) -> f64 {
    let mut at = start.moved(0.0, 9.0);
    for (sign, label) in entries {
        let length = 26.0 + text_width(label, SMALL);
        if at.x + length > start.x + width {
            at = Point::new(start.x, at.y + 18.0);
        }
        let (middle, end) = (at.moved(10.0, 0.0), at.moved(20.0, 0.0));
        match *sign {
            Sign::Role(role) => {
                let (outline, fill) = palette.of(role, false);
                draw_role(
                    canvas,
                    role,
                    middle,
                    Point::new(14.0, 12.0),
                    fill,
                    Pen::new(outline, 1.2),
                );
            }
            Sign::Number => canvas.text(middle, Align::Middle, SMALL, palette.muted, "#n"),
            Sign::Strategy => canvas.line(at, end, Pen::new(palette.strategy, 3.2)),
            Sign::Cut => draw_cross(canvas, middle, palette),
            Sign::Skipped => canvas.line(at, end, Pen::new(palette.faded, 1.0).dashed(true)),
            Sign::Link => canvas.line(at, end, Pen::new(palette.link, 1.4).dashed(true)),
        }
        canvas.text(at.moved(25.0, 0.0), Align::Start, SMALL, palette.ink, label);
        at.x += length + 12.0;
    }
    if entries.is_empty() { 0.0 } else { at.y - start.y + 11.0 }
}
