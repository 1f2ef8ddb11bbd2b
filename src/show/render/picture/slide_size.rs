//! The size of a slide, and of its parts.

use super::{Point, sidebar};
use crate::show::Feature;
use crate::show::diagram::Diagram;

/// The size at which a slide is shown. The lengths below are in these units.
pub(super) const PAGE: Point = Point { x: 960.0, y: 540.0 };

pub(super) const BAND: f64 = 92.0;

pub(super) const LEGEND: f64 = 24.0;

pub(super) const INSET: f64 = 24.0;

/// A small tree is enlarged no further.
pub(super) const MOST_ZOOM: f64 = 1.7;

/// The height that is left for the tree.
pub(super) fn tree_height(diagram: &Diagram) -> f64 {
    let height_if = |feature, height| if diagram.drawing.shows(feature) { height } else { 0.0 };
    PAGE.y - height_if(Feature::Caption, BAND) - height_if(Feature::Legend, LEGEND)
}

/// How many times its own size the sidebar is shown at. It takes two fifths of the width at most.
pub(super) fn sidebar_zoom(diagram: &Diagram) -> f64 {
    let size = sidebar::size(diagram);
    (0.4 * PAGE.x / size.x).min((tree_height(diagram) - INSET) / size.y).min(1.0)
}

/// The share of the page's width that is left for the tree.
pub(super) fn tree_share(diagram: &Diagram) -> f64 {
    let width = sidebar::size(diagram).x * sidebar_zoom(diagram);
    if width > 0.0 { 1.0 - (width + INSET / 2.0) / PAGE.x } else { 1.0 }
}

/// The part above the band of the smallest page that holds a tree of this size.
pub(super) fn area(needed: Point, diagram: &Diagram) -> Point {
    let height = tree_height(diagram);
    let across = needed.x / (PAGE.x * tree_share(diagram));
    let least = across.max(needed.y / height).max(1.0 / MOST_ZOOM) * PAGE.x;
    // Both sides of the page are then whole numbers.
    let width = (least / 16.0).ceil() * 16.0;
    Point::new(width, height * width / PAGE.x)
}
