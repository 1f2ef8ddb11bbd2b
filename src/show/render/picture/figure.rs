//! A node's figure: its shape, its board or its heaps.

use super::board::Cells;
use super::pattern::Setting;
use super::room::{Lettering, STICK};
use super::spot::Spot;
use super::{Align, Palette, Pen, Point, Surface};
use crate::game::View;
use crate::show::{Card, Look, Shape};

pub(super) fn draw_shape(
    surface: &mut dyn Surface,
    shape: Shape,
    centre: Point,
    size: Point,
    fill: &str,
    pen: Pen,
) {
    let corner = |[x, y]: &[f64; 2]| centre.moved(x * size.x / 2.0, y * size.y / 2.0);
    match shape.corners().iter().map(corner).collect::<Vec<_>>() {
        corners if corners.is_empty() => surface.circle(centre, size.y / 2.0, fill, pen),
        corners => surface.polygon(&corners, fill, pen),
    }
}

/// What one node needs to be drawn.
pub(super) struct Figure<'a> {
    pub(super) card: &'a Card,
    pub(super) spot: &'a Spot,
    pub(super) look: &'a Look,
    pub(super) palette: &'a Palette,
    pub(super) lettering: &'a Lettering,
}

impl Figure<'_> {
    /// The ring around the node of the current step.
    pub(super) fn draw_halo(&self, surface: &mut dyn Surface) {
        let Figure { card, spot, palette, .. } = *self;
        for pen in [Pen::new(palette.ink, 6.5), Pen::new(palette.new_mark, 4.5)] {
            if card.is_plain() && !card.is_leaf {
                draw_shape(surface, card.shape(), spot.centre, spot.size, palette.new_mark, pen);
            } else {
                surface.rectangle(spot.corner(), spot.size, 1.5, palette.new_mark, pen);
            }
        }
    }

    pub(super) fn draw_shape(&self, surface: &mut dyn Surface) {
        let Figure { card, spot, look, palette, lettering } = *self;
        let (outline, fill) = if card.is_leaf {
            (palette.line(look.faded), palette.paper)
        } else {
            palette.of(card.seat, look.faded)
        };
        let pen = if look.chosen || look.is_joined {
            Pen::new(palette.strategy, 2.6)
        } else {
            Pen::new(outline, 1.3).dashed(look.skipped)
        };
        let corner = spot.corner();
        let ink = palette.unless(look.faded, palette.ink);
        let draw_pattern = |surface: &mut dyn Surface, pattern| {
            surface.rectangle(corner, spot.size, 0.0, fill, Pen::NONE);
            Setting::of(pattern).draw(surface, corner, palette, look.faded);
            surface.rectangle(corner, spot.size, 1.0, "none", pen);
        };
        if let Some(pattern) = &card.pattern {
            return draw_pattern(surface, pattern);
        }
        match &card.view {
            View::Grid(grid) => {
                let counts = [grid.columns(), grid.rows()];
                let cells = Cells { corner, side: spot.size.x / grid.columns() as f64, counts };
                surface.rectangle(corner, spot.size, 0.0, palette.paper, Pen::NONE);
                cells.draw_board(surface, grid, card.new_mark, palette, look.faded);
                if look.is_done {
                    for &(side, set) in card.counted.iter() {
                        let pen = Pen::new(palette.of(side, false).0, 1.0);
                        cells.draw_counted(
                            surface,
                            set,
                            pen.dashed(side == crate::game::Side::Min),
                        );
                    }
                }
                surface.rectangle(corner, spot.size, 1.0, "none", pen);
            }
            View::Heaps(heaps) => {
                let radius = if card.shape() == Shape::Down { 9.0 } else { 2.0 };
                surface.rectangle(corner, spot.size, radius, fill, pen);
                if spot.has_sticks {
                    self.draw_sticks(surface, heaps);
                } else {
                    surface.text(
                        spot.centre,
                        Align::Middle,
                        lettering.name,
                        ink,
                        &card.view.to_string(),
                    );
                }
            }
            View::Pattern(pattern) => draw_pattern(surface, pattern),
            View::Name(_) if card.is_leaf => {
                surface.rectangle(corner, spot.size, 3.0, fill, pen);
                self.draw_value(surface, spot.centre, Align::Middle, lettering.value);
            }
            View::Name(name) => {
                draw_shape(surface, card.shape(), spot.centre, spot.size, fill, pen);
                if card.shows_name && !spot.name_in_notes {
                    let at = spot.centre.moved(0.0, 7.5 * card.shape().lean());
                    surface.text(at, Align::Middle, lettering.name, ink, name);
                }
            }
        }
    }

    /// A row for each heap, from the first down. An empty one is a dash.
    fn draw_sticks(&self, surface: &mut dyn Surface, heaps: &[u32]) {
        let Figure { spot, look, palette, .. } = *self;
        for (row, &size) in heaps.iter().enumerate() {
            let middle =
                Point::new(spot.centre.x, spot.corner().y + 4.0 + (row as f64 + 0.5) * STICK.y);
            let stick = |place: u32| {
                let at =
                    middle.moved((f64::from(place) - f64::from(size - 1) / 2.0) * STICK.x, 0.0);
                [at.moved(0.0, -3.2), at.moved(0.0, 3.2)]
            };
            let sticks: Vec<_> = (0..size).map(stick).collect();
            if sticks.is_empty() {
                surface.line(
                    middle.moved(-2.0, 0.0),
                    middle.moved(2.0, 0.0),
                    Pen::new(palette.ghost, 1.0),
                );
            } else {
                let pen = Pen::new(palette.unless(look.faded, palette.ink), 2.2);
                surface.lines(&sticks.iter().map(|stick| &stick[..]).collect::<Vec<_>>(), pen);
            }
        }
    }
}
