//! The sample exercises that ship inside the program.

use crate::base::error::Error;
use crate::base::messages::{Text, command as say};

pub(crate) struct Sample {
    pub(crate) name: &'static str,
    pub(crate) game: Option<&'static str>,
    /// A tree or a board, as a file would hold it; empty for the start of the game.
    pub(crate) text: &'static str,
    pub(crate) about: fn() -> Text,
}

pub(crate) const SAMPLES: [Sample; 12] = [
    Sample { name: "galo", game: None, text: "", about: say::sample_galo },
    Sample {
        name: "galo-center",
        game: None,
        text: include_str!("../../../examples/data/galo-center.txt"),
        about: say::sample_center,
    },
    Sample {
        name: "aima",
        game: None,
        text: include_str!("../../../examples/data/aima.tree"),
        about: say::sample_aima,
    },
    Sample {
        name: "deep-cut",
        game: None,
        text: include_str!("../../../examples/data/deep-cut.tree"),
        about: say::sample_deep,
    },
    Sample {
        name: "chance",
        game: None,
        text: include_str!("../../../examples/data/chance.tree"),
        about: say::sample_chance,
    },
    Sample {
        name: "outline",
        game: None,
        text: include_str!("../../../examples/data/outline.tree"),
        about: say::sample_outline,
    },
    Sample {
        name: "two-parents",
        game: None,
        text: include_str!("../../../examples/data/two-parents.tree"),
        about: say::sample_parents,
    },
    Sample { name: "grundy", game: Some("grundy:7"), text: "", about: say::sample_grundy },
    Sample {
        name: "connect4",
        game: Some("connect4"),
        text: include_str!("../../../examples/data/connect4.txt"),
        about: say::sample_connect,
    },
    Sample {
        name: "unknown",
        game: None,
        text: include_str!("../../../examples/data/unknown.tree"),
        about: say::sample_unknown,
    },
    Sample {
        name: "three-players",
        game: None,
        text: include_str!("../../../examples/data/three-players.tree"),
        about: say::sample_tuples,
    },
    Sample {
        name: "counts",
        game: None,
        text: include_str!("../../../examples/data/counts.tree"),
        about: say::sample_counts,
    },
];

pub(crate) fn find(name: &str) -> Result<&'static Sample, Error> {
    let sample = SAMPLES.iter().find(|sample| sample.name.eq_ignore_ascii_case(name));
    sample.ok_or_else(|| {
        Error::unknown(say::unknown_example(name), name, &SAMPLES.map(|sample| sample.name))
    })
}
