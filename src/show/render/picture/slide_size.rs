//! The size of a slide, and of its parts.

use super::Point;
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

/// The tree's part of the smallest page that holds a tree of this size.
pub(super) fn area(needed: Point, diagram: &Diagram) -> Point {
    let height = tree_height(diagram);
    let least = (needed.x / PAGE.x).max(needed.y / height).max(1.0 / MOST_ZOOM) * PAGE.x;
    // Both sides of the page are then whole numbers.
    let width = (least / 16.0).ceil() * 16.0;
    Point::new(width, height * width / PAGE.x)
}
