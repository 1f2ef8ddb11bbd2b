//! Where one node stands in a picture.

use super::Point;

/// One card's place. Its notes stand to the right of its figure, or under it.
#[derive(Clone, Default)]
pub(crate) struct Spot {
    pub(crate) centre: Point,
    pub(crate) size: Point,
    pub(super) notes: Point,
    pub(super) notes_beside: bool,
    /// Whether the name is among the notes, rather than inside the figure.
    pub(super) name_in_notes: bool,
    pub(super) has_sticks: bool,
    /// Where the edges to its children part.
    pub(crate) fork: Point,
    /// In a graph, the points that the edge from its parent passes on its way.
    pub(super) via: Vec<Point>,
    /// The middle of that edge's label.
    pub(super) label: Point,
    /// Where that edge ends, and where it meets the figure.
    pub(crate) inlet: [Point; 2],
}

impl Spot {
    /// The top left corner and the size of the figure and its notes together.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        let (figure, notes) = (self.corner(), self.notes_corner());
        let corner = Point::new(figure.x.min(notes.x), figure.y.min(notes.y));
        let right = (figure.x + self.size.x).max(notes.x + self.notes.x);
        let bottom = (figure.y + self.size.y).max(notes.y + self.notes.y);
        [corner, Point::new(right - corner.x, bottom - corner.y)]
    }

    /// The top left corner of the figure.
    pub(super) fn corner(&self) -> Point {
        self.centre.moved(-self.size.x / 2.0, -self.size.y / 2.0)
    }

    /// The top left corner of the notes.
    pub(super) fn notes_corner(&self) -> Point {
        if self.notes_beside {
            self.centre.moved(self.size.x / 2.0 + 5.5, -self.notes.y / 2.0)
        } else {
            self.centre.moved(-self.notes.x / 2.0, self.size.y / 2.0 + 3.0)
        }
    }
}
