//! Making exercises, posing them and grading answers, all from the trace of one search.

mod diagnosis;
mod generation;
mod grading;
mod lists;
mod mistake;
mod questions;
mod sheet;
mod swapped;

pub(crate) use diagnosis::{Diagnosis, diagnose};
pub(crate) use generation::{Constraints, Draft, Generator, Shape};
pub(crate) use grading::{Answer, grade, right_moves};
pub(crate) use mistake::{Mistake, Subject, Why};
pub(crate) use questions::{Kind, Question, questions};
