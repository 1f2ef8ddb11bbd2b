//! The browser page without a browser: what its scenes say after each thing that a user does.

mod exploring;
mod practising;
pub mod visitor;
mod wandering;
