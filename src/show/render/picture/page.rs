//! A diagram on any surface: its layers, its levels' labels, its legend and its caption.

use super::edge::Edge;
use super::figure::Figure;
use super::placement::{MARGIN, Placement};
use super::room::Lettering;
use super::{Align, Font, Point, Surface, legend, sidebar, slide, wrap_text};
use crate::base::error::Error;
use crate::base::messages::{amount, picture as say};
use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::{Direction, Feature, Look, Options};

/// A picture with a legend or a caption is at least this wide.
const LEAST_WIDTH: f64 = 440.0;
/// Off a slide, the sidebar is this many times its size.
const SIDEBAR_ZOOM: f64 = 0.8;

/// What is drawn for each node, from the bottom up.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Edge,
    EdgeLabel,
    Shape,
    Notes,
}

impl Layer {
    pub(crate) const ALL: [Layer; 4] = [Layer::Edge, Layer::EdgeLabel, Layer::Shape, Layer::Notes];
}

/// A diagram that is ready to be drawn at each step, and the steps that show something of it.
/// `format` holds up to `most` steps, and as many nodes.
pub(crate) fn stepped<'a>(
    trace: &'a Trace,
    options: &'a Options,
    format: &str,
    most: usize,
) -> Result<(Diagram<'a>, Vec<usize>), Error> {
    let mut diagram = Diagram::new(trace, options, format, most)?;
    let replay = options.replay(trace);
    let steps: Vec<_> = diagram.steps(&replay).into_iter().map(|(step, _)| step).collect();
    if steps.len() > most {
        return Err(
            Error::limit(say::too_many(format, amount::steps(most))).hint(say::fewer_steps())
        );
    }
    // A part of the tree may have no key step of its own.
    let steps = if steps.is_empty() { vec![replay.last()] } else { steps };
    diagram.replay = Some(replay);
    Ok((diagram, steps))
}

/// The levels' labels and every layer of every node, at the diagram's step.
pub(super) fn draw_tree(surface: &mut dyn Surface, diagram: &Diagram, placement: &Placement) {
    draw_levels(surface, diagram, placement);
    let looks = diagram.looks();
    for layer in Layer::ALL {
        for (place, look) in looks.iter().enumerate() {
            draw_layer(surface, diagram, placement, place, look, layer);
        }
    }
}

pub(super) fn draw_levels(surface: &mut dyn Surface, diagram: &Diagram, placement: &Placement) {
    let align =
        if diagram.drawing.direction == Direction::Down { Align::Start } else { Align::Middle };
    for (label, at) in &placement.levels {
        surface.text(
            *at,
            align,
            Lettering::of(diagram).level,
            diagram.drawing.theme.palette().muted,
            label,
        );
    }
}

pub(crate) fn draw_layer(
    surface: &mut dyn Surface,
    diagram: &Diagram,
    placement: &Placement,
    place: usize,
    look: &Look,
    layer: Layer,
) {
    let card = &diagram.cards[diagram.drawn_as(place)];
    let palette = diagram.drawing.theme.palette();
    let figure = Figure {
        card,
        spot: &placement.spots[place],
        look,
        palette,
        lettering: Lettering::of(diagram),
    };
    let edge =
        diagram.cards[place].parent.map(|parent| Edge { diagram, placement, place, parent, look });
    match (layer, edge) {
        _ if look.hidden => {}
        (Layer::Edge, Some(edge)) => edge.draw(surface),
        (Layer::Edge, None) => {}
        (Layer::EdgeLabel, edge) => {
            if look.current {
                figure.draw_halo(surface);
            }
            if let Some(edge) = edge {
                edge.draw_label(surface);
            }
        }
        _ if diagram.cards[place].merged_into.is_some() => {}
        (Layer::Shape, _) => figure.draw_shape(surface),
        (Layer::Notes, _) => figure.draw_notes(surface),
    }
}

/// Draws the sidebar, and the legend and the caption under the tree, and returns the size of the whole page.
pub(super) fn draw_footer(
    surface: &mut dyn Surface,
    diagram: &Diagram,
    placement: &Placement,
) -> Point {
    let (palette, entries) = (diagram.drawing.theme.palette(), diagram.legend());
    let has_footer =
        diagram.drawing.shows(Feature::Caption) || diagram.drawing.shows(Feature::Legend);
    let mut width = placement.size.x;
    let mut bottom = placement.size.y;
    let sidebar = sidebar::size(diagram);
    if sidebar.x > 0.0 && !diagram.drawing.is_slide() {
        sidebar::draw(surface, diagram, Point::new(width, MARGIN), SIDEBAR_ZOOM);
        width += sidebar.x * SIDEBAR_ZOOM + MARGIN;
        bottom = bottom.max(sidebar.y * SIDEBAR_ZOOM + MARGIN);
    }
    let width = width.max(if has_footer { LEAST_WIDTH } else { 0.0 });
    let inside = width - 2.0 * MARGIN;
    bottom += legend::draw(surface, &entries, Point::new(MARGIN, bottom), inside, palette);
    if diagram.drawing.is_slide() {
        return slide::draw_band(surface, diagram, placement);
    }
    let font = Font::plain(if diagram.at.is_some() { 13.0 } else { 11.0 });
    for line in
        diagram.caption().iter().flat_map(|caption| wrap_text(caption, font, inside.min(1100.0)))
    {
        surface.text(Point::new(MARGIN, bottom + 8.0), Align::Start, font, palette.ink, &line);
        bottom += font.size * 1.4;
    }
    Point::new(width.ceil(), (bottom + if bottom > placement.size.y { 10.0 } else { 0.0 }).ceil())
}
