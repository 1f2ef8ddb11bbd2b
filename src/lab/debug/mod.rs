//! Finds the bug in a student's own search.
//!
//! `examine.rs` tells the story: the search is run on seeded trees, judged, compared with the
//! faulty searches of `catalogue.rs`, and its failure is shrunk to a small tree.
//!
//! Scores are floats here, since the student's are. Leaves are small whole numbers and odds are
//! eighths, so every right value is exact all the same.

mod case;
mod catalogue;
mod conventions;
mod examine;
mod example;
mod judge;
mod model;
mod naming;
pub(crate) mod report;
mod shrink;
mod subject;
mod trees;
mod trial;

pub(crate) use conventions::{Direction, Required};
pub(crate) use examine::{Finding, Verdict, examine};
pub(crate) use subject::Subject;
pub(crate) use trees::Task;
