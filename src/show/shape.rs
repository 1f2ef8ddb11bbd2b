//! The shape of a node, which says who moves there.

use crate::game::Seat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Up,
    Down,
    Diamond,
    Square,
    Pentagon,
    Hexagon,
    Circle,
}

impl Shape {
    /// Past the sixth player the shapes come round again, in other colours.
    pub(crate) fn of(seat: Seat) -> Shape {
        use Shape::*;
        seat.player()
            .map_or(Circle, |player| [Up, Down, Diamond, Square, Pentagon, Hexagon][player % 6])
    }

    pub(crate) fn sign(self) -> char {
        ['△', '▽', '◇', '□', '⬠', '⬡', '○'][self as usize]
    }

    /// Its corners in a box from −1 to 1 each way, with y downwards. A circle has none.
    pub(crate) fn corners(self) -> &'static [[f64; 2]] {
        match self {
            Shape::Up => &[[0.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
            Shape::Down => &[[0.0, 1.0], [1.0, -1.0], [-1.0, -1.0]],
            Shape::Diamond => &[[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]],
            Shape::Square => &[[-0.8, -1.0], [0.8, -1.0], [0.8, 1.0], [-0.8, 1.0]],
            Shape::Pentagon => {
                &[[0.0, -1.0], [0.9, -0.25], [0.55, 1.0], [-0.55, 1.0], [-0.9, -0.25]]
            }
            Shape::Hexagon => {
                &[[-0.5, -1.0], [0.5, -1.0], [1.0, 0.0], [0.5, 1.0], [-0.5, 1.0], [-1.0, 0.0]]
            }
            Shape::Circle => &[],
        }
    }

    /// 1 if its wide side is at the bottom, −1 if at the top, and otherwise 0.
    pub(crate) fn lean(self) -> f64 {
        match self {
            Shape::Up => 1.0,
            Shape::Down => -1.0,
            _ => 0.0,
        }
    }
}
