//! Options, requests, and a file for each command, all carried out in a [`World`]. What is public
//! here is for plytree's own tests and front ends, and may change in any release.

pub(crate) mod commands;
pub(crate) mod request;
pub(crate) mod world;

pub use crate::show::stepping::panes::StatePane;
pub use crate::show::stepping::{Action, Stepping};
pub use crate::show::{TextStyle, runs};
pub use commands::{Exit, run};
pub use request::{Arity, Declaration, Heading, Page, Request};
pub use world::{Contents, Entry, Program, Screen, Starter, World};
