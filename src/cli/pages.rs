//! What help says of the program, and of the commands that only the terminal has.

use crate::app::request::{Declaration, Page, option};
use crate::base::messages::help;

pub(super) const PROGRAM: Page = Page {
    name: "plytree",
    about: help::about_plytree,
    common: &[],
    details: Some(help::details_plytree),
    examples: help::examples_plytree,
};

pub(super) const COMPLETIONS: Page = Page {
    name: "completions",
    about: help::about_completions,
    common: &[],
    details: None,
    examples: help::examples_completions,
};

pub(super) const MESSAGES: Page = Page {
    name: "messages",
    about: help::about_messages,
    common: &[],
    details: None,
    examples: help::examples_messages,
};

pub(super) const MAN: Page = Page {
    name: "man",
    about: help::about_man,
    common: &[],
    details: None,
    examples: help::examples_man,
};

/// What `completions` takes.
pub(super) fn shell() -> Declaration {
    let mut shell = option("shell", "SHELL", help::shell);
    shell.choices = vec!["bash", "elvish", "fish", "powershell", "zsh"];
    shell.positional = Some((1, 1));
    shell
}
