//! Making exercises, posing them and grading answers, all from the trace of one search.

pub(crate) mod answers;
mod ask;
pub(crate) mod check;
pub(crate) mod exam;
mod generation;
pub(crate) mod key;
mod mistake;
mod moves;
mod names;
pub(crate) mod practice;
mod printed;
mod slips;
mod strategy;
pub(crate) mod successors;
pub(crate) mod unknowns;
pub(crate) mod worksheet;

pub(crate) use ask::key_to;
pub(crate) use check::diagnosis::{Convention, Diagnosis, diagnose_briefly};
pub(crate) use check::pruned::places_of;
pub(crate) use check::{Answer, assess};
pub(crate) use generation::leaf_kind::{LeafKind, with_unknowns};
pub(crate) use generation::{Constraints, Draft, Generator, Shape};
pub(crate) use mistake::{Fault, Mistake, Subject, Why};
pub(crate) use moves::right_moves;
pub(crate) use practice::questions::{Kind, Question, questions_about};
pub(crate) use slips::Slip;
