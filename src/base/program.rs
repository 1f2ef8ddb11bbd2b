//! Another program, which is asked a line at a time.

use super::error::Error;

/// A user's program, kept running.
pub trait Program: Send {
    /// Gives it a line, and waits for a line back.
    fn ask(&mut self, line: &str) -> Result<String, Error>;
}
