//! Lays a picture out for the room that the browser's window has.

use serde::{Deserialize, Serialize};

use crate::search::trace::Trace;
use crate::show::diagram::Diagram;
use crate::show::render::picture::Point;
use crate::show::render::picture::placement::Placement;
use crate::show::{Direction, Feature, Options, Theme};

/// No layout shows a larger tree whole.
const MOST_NODES: usize = 64;
/// The sizes of the smallest letters, in pixels: good to read, and the least that is worth showing.
const GOOD: f64 = 11.0;
const LEAST: f64 = 5.5;
/// Below this size, a tree may be turned on its side.
const POOR: f64 = 8.5;

/// The window's size in pixels; 0 if it is not known.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Window {
    width: u32,
    height: u32,
}

/// What is around the picture takes these sizes in `web/src/layout.css`.
impl Window {
    fn is_narrow(self) -> bool {
        self.width <= 860 || self.height <= 500
    }

    /// The width of a chart.
    pub(super) fn chart_width(self) -> f64 {
        let around = if self.is_narrow() { 44.0 } else { 360.0 };
        if self.width == 0 {
            crate::lab::chart::WIDTH
        } else {
            (f64::from(self.width) - around).clamp(280.0, 1200.0)
        }
    }

    /// The room for a tree. While the user steps, the code stands beside it on a wide screen.
    fn stage(self, has_code: bool) -> Point {
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        match self.is_narrow() {
            true if self.height <= 500 => Point::new(width - 345.0, height - 135.0),
            true => Point::new(width - 18.0, (height - 300.0).max(200.0)),
            false => Point::new(width - 315.0 - if has_code { 320.0 } else { 0.0 }, height - 365.0),
        }
    }

    /// The options under which a tree is whole and best read. If none will do, or the user has
    /// chosen a look, they stay as they are.
    pub(super) fn fit(self, trace: &Trace, options: &Options, has_code: bool) -> Options {
        let drawing = &options.drawing;
        if self.width == 0 || drawing.direction != Direction::Down || drawing.theme == Theme::Slide
        {
            return options.clone();
        }
        let room = self.stage(has_code);
        let mut best = (LEAST, options.clone());
        for (is_tight, direction) in
            [(false, Direction::Down), (true, Direction::Down), (true, Direction::Right)]
        {
            if direction == Direction::Right && best.0 >= POOR {
                break;
            }
            let mut tried = options.clone();
            tried.drawing.is_tight = is_tight;
            tried.drawing.direction = direction;
            tried.drawing.is_fitted = true;
            if is_tight && trace.is_explicit_tree() {
                tried.drawing.hidden.push(Feature::Numbers);
            }
            let Ok(mut diagram) = Diagram::new(trace, &tried, "", MOST_NODES) else { break };
            diagram.replay = has_code.then(|| tried.replay(trace));
            let size = Placement::new(&diagram).size;
            let letters =
                (room.x / size.x).min(room.y / size.y) * if is_tight { 14.0 } else { 10.0 };
            // A tree is turned on its side only for a clear gain.
            if letters > best.0 * if direction == Direction::Right { 1.1 } else { 1.0 } {
                best = (letters, tried.clone());
            }
            if letters >= GOOD {
                break;
            }
        }
        best.1
    }
}
