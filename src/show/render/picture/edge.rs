//! The edge above a node: its line, its label, its cut, and the link from a repeat.

use super::board::draw_cross;
use super::placement::Placement;
use super::room::Lettering;
use super::spot::Spot;
use super::{Align, Font, Pen, Point, Surface, text_width};
use crate::show::diagram::Diagram;
use crate::show::{Direction, Look};

/// In a larger picture no link finds a clear way, and looking for one takes long.
const MOST_WITH_LINKS: usize = 300;

pub(super) struct Edge<'a> {
    pub(super) diagram: &'a Diagram<'a>,
    pub(super) placement: &'a Placement,
    pub(super) place: usize,
    pub(super) parent: usize,
    pub(super) look: &'a Look,
}

impl Edge<'_> {
    fn spot(&self) -> &Spot {
        &self.placement.spots[self.place]
    }

    /// The ends of the first slanting part.
    fn slant(&self) -> (Point, Point) {
        let spot = self.spot();
        (self.placement.spots[self.parent].fork, spot.via.first().copied().unwrap_or(spot.inlet[0]))
    }

    pub(super) fn draw(&self, surface: &mut dyn Surface) {
        let (look, palette) = (self.look, self.diagram.drawing.theme.palette());
        let pen = match look {
            Look { rising: Some(_), .. } => Pen::new(palette.rising, 2.8),
            Look { chosen: true, weight, .. } => {
                Pen::new(palette.strategy, if *weight > 0.0 { 1.0 + weight } else { 3.2 })
            }
            _ => Pen::new(palette.line(look.faded), 1.0 + look.weight).dashed(look.skipped),
        };
        // The edge starts under its parent's figure, and runs straight while notes are beside it.
        let spot = self.spot();
        let parent = &self.placement.spots[self.parent];
        surface
            .lines(&[&[&[parent.centre, parent.fork], &spot.via[..], &spot.inlet].concat()], pen);
        if let Some(curve) = look.link.and_then(|original| self.link(original)) {
            surface.curve(curve, Pen::new(palette.link, 1.4).dashed(true));
        }
    }

    /// The curve from a repeat to its original, bowed to the root, unless a label is in its way.
    fn link(&self, original: usize) -> Option<[Point; 3]> {
        let (cards, spots) = (&self.diagram.cards, &self.placement.spots);
        let from = self.spot().inlet[0];
        let to = spots[original].inlet[0];
        let length = (from.x - to.x).hypot(from.y - to.y);
        let bend = (length * 0.2).clamp(16.0, 56.0);
        let middle = from.towards(to, 0.5);
        let is_down = self.diagram.drawing.direction == Direction::Down;
        let control = if is_down { middle.moved(0.0, -bend) } else { middle.moved(-bend, 0.0) };
        let is_taken = |at: Point| {
            let holds = |[corner, size]: [Point; 2]| {
                (corner.x..corner.x + size.x).contains(&at.x)
                    && (corner.y..corner.y + size.y).contains(&at.y)
            };
            let small = Lettering::of(self.diagram).small;
            cards.iter().zip(spots).any(|(card, spot)| {
                // A state's number stands to the left of its figure.
                let [corner, size] = spot.bounds();
                let number = 3.0 * small.size;
                let is_labelled = !card.edge.is_empty() || self.diagram.replay.is_some();
                holds([corner.moved(-number, 0.0), size.moved(number, 0.0)])
                    || (is_labelled
                        && holds(label_box(spot.label, &format!("{:>4}", card.edge), small, 3.0)))
            })
        };
        let samples = (length / 3.0) as usize + 2;
        let on_curve = |sample: usize| {
            let share = sample as f64 / samples as f64;
            from.towards(control, share).towards(control.towards(to, share), share)
        };
        (cards.len() <= MOST_WITH_LINKS && !(1..samples).map(on_curve).any(is_taken))
            .then_some([from, control, to])
    }

    pub(super) fn draw_label(&self, surface: &mut dyn Surface) {
        let look = self.look;
        let drawing = self.diagram.drawing;
        let text = &self.diagram.cards[self.place].edge;
        let palette = drawing.theme.palette();
        let small = Lettering::of(self.diagram).small;
        let at = self.spot().label;
        let (fork, next) = self.slant();
        if look.crossed {
            let share = if text.is_empty() || drawing.merge { 0.6 } else { 0.4 };
            let reach = 0.45 * small.size;
            draw_cross(
                surface,
                fork.towards(next, share),
                reach,
                Pen::new(palette.cut, reach / 2.0),
            );
        }
        if look.rising.is_some() {
            let share = 0.8 * small.size / (next.x - fork.x).hypot(next.y - fork.y);
            let base = fork.towards(next, share);
            let right = (base.y - fork.y) * 0.5;
            let down = (fork.x - base.x) * 0.5;
            let head = [fork, base.moved(right, down), base.moved(-right, -down)];
            surface.polygon(&head, palette.rising, Pen::new(palette.rising, 1.0));
        }
        let rising = look.rising.as_deref().filter(|value| !value.is_empty() && !drawing.merge);
        let (text, font, ink, fill) = match rising {
            Some(value) if text.is_empty() => {
                (value, Font::bold(small.size), palette.paper, palette.rising)
            }
            _ if text.is_empty() => return,
            _ => (text.as_str(), small, palette.unless(look.faded, palette.ink), palette.paper),
        };
        let [corner, size] = label_box(at, text, font, if font.bold { 1.0 } else { 0.0 });
        surface.rectangle(corner, size, 3.0, fill, Pen::NONE);
        surface.text(at, Align::Middle, font, ink, text);
    }
}

/// The corner and the size of what covers an edge behind its label, with more room on each side.
fn label_box(centre: Point, text: &str, font: Font, more: f64) -> [Point; 2] {
    let size = Point::new(text_width(text, font) + 4.0 + 2.0 * more, font.size + 3.0 + 2.0 * more);
    [centre.moved(-size.x / 2.0, -size.y / 2.0), size]
}
