//! A picture whose parts the viewer changes from step to step.

use serde_json::{Value, json};

use crate::show::Look;
use crate::show::diagram::Diagram;
use crate::show::render::picture::page::{self, Layer};
use crate::show::render::picture::placement::Placement;
use crate::show::render::picture::{Canvas, escape_xml, legend, svg};

pub(crate) struct Stage {
    /// The finished picture, with a group for each layer of each node.
    pub(crate) svg: String,
    /// What the groups held earlier, and where the nodes are. `Picture` in `viewer/drawing.js` is
    /// its type.
    pub(crate) data: Value,
}

impl Stage {
    /// `looks` gives each look of the node at a place, with the step from which it holds.
    pub(crate) fn new(diagram: &Diagram, looks: impl Fn(usize) -> Vec<(usize, Look)>) -> Stage {
        let placement = Placement::new(diagram);
        let looks: Vec<_> = (0..diagram.cards.len()).map(looks).collect();
        let mut earlier = Vec::new();
        let svg = svg::bare(diagram, &placement, |canvas| {
            let mut part = 0;
            for layer in Layer::ALL {
                for (place, looks) in looks.iter().enumerate() {
                    let draw = |(step, look): &(usize, Look)| {
                        let mut drawn = Canvas::default();
                        page::draw_layer(&mut drawn, diagram, &placement, place, look, layer);
                        (*step, drawn.0.replace(">\n", ">"))
                    };
                    let mut versions: Vec<_> = looks.iter().map(draw).collect();
                    versions.dedup_by(|later, before| later.1 == before.1);
                    let until = |pair: &[(usize, String)]| json!([pair[1].0, pair[0].1]);
                    if versions.len() > 1 {
                        earlier.push(json!([part, Vec::from_iter(versions.windows(2).map(until))]));
                    }
                    let last = versions.pop().unwrap_or_default().1;
                    canvas.0 += &format!("<g>{last}</g>");
                    part += 1;
                }
            }
        });
        let nodes = nodes(diagram, &placement);
        Stage { svg, data: json!({ "nodes": nodes, "earlier": earlier, "legend": key(diagram) }) }
    }
}

/// Each node's parent, the box of its figure and notes, and the ends of the edge above it.
fn nodes(diagram: &Diagram, placement: &Placement) -> Vec<Value> {
    let mut nodes = Vec::new();
    for (card, spot) in diagram.cards.iter().zip(&placement.spots) {
        let [corner, size] = spot.bounds();
        let edge = card.parent.map(|parent| {
            let [from, to] = [placement.spots[parent].fork, spot.inlet[0]];
            [from.x, from.y, to.x, to.y].map(|length| length.round() as i64)
        });
        let bounds = [corner.x, corner.y, size.x, size.y].map(|length| length.round() as i64);
        nodes.push(json!([card.parent, bounds, edge]));
    }
    nodes
}

/// The legend, as the items of a list.
fn key(diagram: &Diagram) -> String {
    let palette = diagram.drawing.theme.palette();
    let item = |(sign, label): (_, String)| {
        let sign = legend::sign_alone(sign, palette);
        format!("<li>{sign}{}</li>", escape_xml(&label))
    };
    diagram.legend().into_iter().map(item).collect()
}
