//! What plytree's own front ends are built on. It is no part of the library's interface, and may
//! change in any release.

pub use crate::commands::{Exit, run};
pub use crate::present::{Ink, runs};
pub use crate::request::{Arity, Declaration, Heading, Page, Request};
pub use crate::session::{Action, StatePane, Stepping};
pub use crate::world::{Contents, Entry, Program, Screen, World};
