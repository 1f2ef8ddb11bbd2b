//! The browser page without a browser: what its scenes say after each thing that a user does.

mod comparing;
mod entering;
mod exploring;
mod homework;
mod keeping;
mod practising;
pub mod visitor;
mod wandering;
