//! `plytree help TOPIC`, and which flags a command's help leaves out.

use std::ffi::OsString;

use crate::app::request::{Declaration, Heading};
use crate::base::messages::{Text, help};

/// Groups of flags that many commands have. One without any is the glossary.
pub(super) struct Topic {
    pub(super) name: &'static str,
    pub(super) about: fn() -> Text,
    /// A command that has all of them.
    pub(super) command: &'static str,
    pub(super) headings: &'static [Heading],
}

pub(super) const TOPICS: [Topic; 5] = [
    Topic {
        name: "positions",
        about: help::topic_positions,
        command: "search",
        headings: &[Heading::Position, Heading::Trees],
    },
    Topic {
        name: "conventions",
        about: help::topic_conventions,
        command: "search",
        headings: &[Heading::Search, Heading::Cuts, Heading::Tuples, Heading::MonteCarlo],
    },
    Topic {
        name: "pictures",
        about: help::topic_pictures,
        command: "search",
        headings: &[Heading::Shown, Heading::Pictures],
    },
    Topic {
        name: "exercises",
        about: help::topic_exercises,
        command: "generate",
        headings: &[Heading::Generated],
    },
    Topic { name: "glossary", about: help::topic_glossary, command: "", headings: &[] },
];

/// The topic that a command line asks for.
pub(super) fn asked_for(words: &[OsString]) -> Option<&'static Topic> {
    let pair = words.windows(2).find(|pair| pair[0] == "help")?;
    TOPICS.iter().find(|topic| pair[1] == topic.name)
}

/// A command takes its options in whole groups, and refuses or ignores these few.
pub(super) fn can_matter(option: &Declaration, command: &str) -> bool {
    const OF_GAMES: [&str; 8] =
        ["game", "misere", "board", "moves", "to-move", "marks", "count-from", "from"];
    let name = option.name;
    match command {
        "when" => {
            !(option.is_for_games
                || matches!(option.heading, Heading::Tuples | Heading::MonteCarlo)
                || OF_GAMES.contains(&name)
                || ["transpositions", "deepen"].contains(&name))
        }
        "step" => !["summary", "compact", "show-symmetric", "all"].contains(&name),
        // Random playouts cannot be worked by hand.
        "practice" | "check" | "generate" | "worksheet" | "mark" => name != "iterations",
        "messages" | "completions" | "man" => !["format", "color", "ascii"].contains(&name),
        _ => true,
    }
}
