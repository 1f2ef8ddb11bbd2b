//! Making exercises, posing them and grading answers, all from the trace of one search.

pub(crate) mod answers;
mod ask;
mod diagnosis;
mod dressing;
pub(crate) mod exam;
mod generation;
mod grading;
pub(crate) mod key;
mod mistake;
mod moves;
mod names;
mod printed;
mod pruned;
mod questions;
mod scored;
mod strategy;
pub(crate) mod successors;
mod swapped;
pub(crate) mod unknowns;

pub(crate) use ask::{Ask, key_to, name_on_sheet};
pub(crate) use diagnosis::{Convention, Diagnosis, diagnose_briefly};
pub(crate) use dressing::{Dressing, with_unknowns};
pub(crate) use generation::{Constraints, Draft, Generator, Shape};
pub(crate) use grading::{Answer, assess};
pub(crate) use mistake::{Fault, Mistake, Subject, Why};
pub(crate) use moves::right_moves;
pub(crate) use printed::printed_strategy;
pub(crate) use pruned::places_of;
pub(crate) use questions::{Kind, Question, questions, questions_about};
