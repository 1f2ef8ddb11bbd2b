//! Where each node of a diagram stands, and the way that each edge takes.

use super::plan::{LABEL_AT, Plan, Sizes};
use super::room::{Lettering, Room};
use super::spot::Spot;
use super::{Point, slide_size, text_width};
use crate::show::diagram::Diagram;
use crate::show::{Card, Direction, Feature};

pub(super) const MARGIN: f64 = 14.0;

pub(crate) struct Placement {
    pub(crate) spots: Vec<Spot>,
    /// Each level's label and its place.
    pub(super) levels: Vec<(String, Point)>,
    /// The size of the tree with its margins.
    pub(crate) size: Point,
}

impl Placement {
    pub(crate) fn new(diagram: &Diagram) -> Placement {
        let cards = &diagram.cards;
        let drawing = diagram.drawing;
        let room = Room::new(diagram);
        let down = drawing.direction == Direction::Down;
        let lettering = Lettering::of(diagram);
        // Turns (across, along) into (x, y), and back.
        let turned = |one: f64, other: f64| if down { (one, other) } else { (other, one) };
        let point =
            |across: f64, along: f64| Point::new(turned(across, along).0, turned(across, along).1);

        let mut spots: Vec<Spot> = cards.iter().map(|card| room.spot(card)).collect();
        let shows_rising =
            diagram.replay.is_some() && !drawing.merge && diagram.trace().rules().is_two_sided();
        let measure = |(card, spot): (&Card, &Spot)| {
            let [horizontal, vertical] = room.reach(card, spot);
            let (across, along) =
                if down { (horizontal, vertical) } else { (vertical, horizontal) };
            let written =
                (!card.edge.is_empty()).then(|| text_width(&card.edge, lettering.small) + 4.0);
            let width = written.or(shows_rising.then_some(room.score * 1.1 + 6.0));
            Sizes {
                across,
                along,
                label: width.map(|width| turned(width / 2.0, lettering.small_line() / 2.0 + 0.5)),
            }
        };
        let sizes: Vec<Sizes> = cards.iter().zip(&spots).map(measure).collect();
        let (least_gap, steepness) =
            if drawing.is_tight() || (drawing.is_roomy && diagram.has_limits()) {
                (24.0, 0.08)
            } else {
                (40.0, 0.17)
            };
        let mut plan = if drawing.merge {
            Plan::of_graph(diagram, &sizes, least_gap, steepness)
        } else {
            Plan::of_tree(cards, &sizes, least_gap, steepness)
        };

        // The levels' labels stand in a margin of their own.
        let labels = if drawing.shows(Feature::Levels) { diagram.levels() } else { Vec::new() };
        let widest =
            labels.iter().map(|label| text_width(label, lettering.level)).fold(0.0, f64::max);
        let mut side = MARGIN;
        let mut top = MARGIN;
        let mut bottom = MARGIN;
        let margin = match labels.len() {
            0 => 0.0,
            _ if down => widest + MARGIN,
            _ => {
                top += (widest / 2.0 - plan.bands[0].before).max(0.0);
                bottom += (widest / 2.0 - plan.bands[plan.bands.len() - 1].after).max(0.0);
                22.0
            }
        };
        let mut size = point(side + margin + plan.breadth() + MARGIN, top + plan.length() + bottom);
        if drawing.is_slide() {
            let area = slide_size::area(size, diagram);
            let (more_across, more_along) =
                turned(area.x * slide_size::tree_share(diagram) - size.x, area.y - size.y);
            let left = plan.stretch(more_across, more_along);
            (side, top, size) = (side + left.0 / 2.0, top + left.1 / 2.0, area);
        }

        let mut middles = Vec::new();
        let mut end = top - plan.bands[0].gap;
        for band in &plan.bands {
            middles.push(end + band.gap + band.before);
            end += band.gap + band.before + band.after;
        }
        // The points at which a slot's band begins, has its middle and ends.
        let points = |slot: usize| {
            let row = plan.slots[slot].row;
            let across = side + margin + plan.across[slot];
            [-plan.bands[row].before, 0.0, plan.bands[row].after]
                .map(|reach| point(across, middles[row] + reach))
        };
        for (place, (figure, passed)) in plan.ways.iter().enumerate() {
            let [entry, centre, fork] = points(*figure);
            let mut spot = spots[diagram.drawn_as(place)].clone();
            let half = turned(spot.size.x, spot.size.y).1 / 2.0;
            let rim = point(0.0, -half);
            (spot.centre, spot.fork, spot.inlet) =
                (centre, fork, [entry, centre.moved(rim.x, rim.y)]);
            spot.via = passed.iter().flat_map(|&slot| [points(slot)[0], points(slot)[2]]).collect();
            spot.label = match (passed.first(), cards[place].parent) {
                (Some(&slot), _) => points(slot)[1],
                (None, parent) => {
                    parent.map_or(centre, |parent| spots[parent].fork.towards(entry, LABEL_AT))
                }
            };
            spots[place] = spot;
        }
        let stride = (plan.bands.len() - 1) / (labels.len().max(2) - 1);
        let at =
            |depth: usize| point(if down { side } else { side + 4.0 }, middles[depth * stride]);
        let levels =
            labels.into_iter().enumerate().map(|(depth, label)| (label, at(depth))).collect();
        Placement { spots, levels, size }
    }
}
