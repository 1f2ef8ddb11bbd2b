//! The commands about players.

use std::path::PathBuf;

use super::declaration::{option, switch};
use super::group::options;
use super::players::{PLAYERS, PlayerOptions, names_program};
use super::position::GameOptions;
use super::values::UpTo;
use super::{CommandOptions, Mover, Page, Situation};
use crate::error::Error;
use crate::world::Context;

options! {
    struct Choose under "" {
        /// The player
        player: Option<String> = option("player", "PLAYER").positional(1, 1)
            .brief("random, perfect, minimax:2:galo and others"),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Choose {
    const PAGE: Page = Page {
        name: "choose",
        about: "A player's move, and its reasons",
        common: &["player", "game", "board", "moves", "file", "format"],
        details: &[PLAYERS, "Formats: table, markdown, csv, xlsx, json"],
        examples: &[
            "plytree choose points --board X../.O./..X",
            "plytree choose outcome-sum --moves b2",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        with_players(self.player.as_slice(), context)
    }
}

options! {
    struct Audit under "" {
        /// The player
        player: Option<String> = option("player", "PLAYER").positional(1, 1)
            .brief("random, perfect, minimax:2:galo and others"),
        /// Audit it only as this side; x is also MAX on heaps [default: both]
        side: Option<Mover> = option("as", "SIDE").brief("Audit it only as x, or only as o"),
        /// Try it on this many random positions, in a game too big to go through
        sample: Option<UpTo<100_000>> = option("sample", "N").brief("Try it on this many random positions"),
        /// The sample's seed [default: 1]
        seed: Option<u64> = option("seed", "N").only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Audit {
    const PAGE: Page = Page {
        name: "audit",
        about: "Prove that a player cannot lose, or show how it does",
        common: &["player", "game", "board", "moves", "as", "sample", "format"],
        details: &[
            PLAYERS,
            "An exec: program reads a line such as \"X../.O./... X\" per move, and writes its move, such as c3.",
            "Formats: table, markdown, csv, xlsx, json",
            "The exit status is 1 if the player can lose, or errs in a sample.",
        ],
        examples: &[
            "plytree audit center-corner",
            "plytree audit minimax:2:galo --game connect4 --sample 50",
            r#"plytree audit "exec:python3 player.py""#,
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation {
            is_random: self.sample.is_some(),
            ..with_players(self.player.as_slice(), context)?
        })
    }
}

options! {
    struct Match under "" {
        /// The players, each with LABEL= before it or not; each meets each as both sides
        names: Vec<String> = option("players", "PLAYER").positional(0, usize::MAX)
            .brief("random, perfect, minimax:2:galo and others"),
        /// More players, one to a line; one that fails forfeits, and the rest go on
        entries: Option<PathBuf> = option("entries", "FILE").brief("More players, one to a line"),
        /// Let a plan, a list of entries or an older record start programs
        allow_exec: bool = switch("allow-exec"),
        /// Let each evaluation that is entered play as minimax at this depth
        depth: Option<UpTo<1000>> = option("depth", "N").brief("Evaluations play as minimax at this depth"),
        /// Play a league on this many random openings, each with both colours
        openings: Option<UpTo<10_000>> = option("openings", "N")
            .brief("Play a league on this many random openings")
            .excludes(&["games"]),
        /// The random moves of each opening [default: 4; 2 on heaps and on boards of up to 16 cells]
        plies: Option<UpTo<1000>> = option("plies", "N").only_if(|it| it.has_openings),
        /// Play this many games per pairing, all from one position, instead of working out exact odds
        games: Option<UpTo<{ u64::MAX }>> = option("games", "N"),
        /// The seed of the openings or the games [default: a new one, which is printed]
        seed: Option<u64> = option("seed", "N")
            .brief("The same seed gives the same result again")
            .only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Match {
    const PAGE: Page = Page {
        name: "match",
        about: "Rank players, by exact odds or in a league",
        common: &["players", "entries", "depth", "openings", "game", "seed", "format"],
        details: &[PLAYERS, "Formats: table, markdown, csv, xlsx, json"],
        examples: &[
            "plytree match random win-block perfect",
            "plytree match --game connect4 --depth 3 galo cells --openings 20 --seed 1",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        let situation = with_players(&self.names, context)?;
        Ok(Situation {
            is_random: self.games.is_some() || self.openings.is_some(),
            has_openings: self.openings.is_some(),
            runs_program: situation.runs_program
                || self.entries.is_some()
                || self.openings.is_some(),
            ..situation
        })
    }
}

options! {
    struct Play under "" {
        /// Your opponent; or two players, X and O, of whom either may be `human`
        names: Vec<String> = option("players", "PLAYER").positional(0, 2)
            .brief("random, perfect, minimax:2:galo and others"),
        /// Your side against one player; x is also MAX on heaps [default: x]
        seat: Option<Mover> = option("as", "SIDE")
            .brief("Your side against one player: x or o")
            .only_if(|it| it.seats_user),
        /// The seed of the players' choices [default: a new one, which is printed]
        seed: Option<u64> = option("seed", "N")
            .brief("The same seed gives the same result again")
            .only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Play {
    const PAGE: Page = Page {
        name: "play",
        about: "Play against a player, or watch two",
        common: &["players", "game", "board", "moves", "file", "as", "seed", "lang"],
        details: &[
            PLAYERS,
            "During the game, type a move, or undo, hint, why or quit.",
            "Formats of the closing review: table, markdown, csv, xlsx, json",
        ],
        examples: &[
            "plytree play",
            "plytree play forks --as o",
            "plytree play random perfect --seed 7",
        ],
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation {
            is_random: true,
            seats_user: self.names.len() < 2,
            ..with_players(&self.names, context)?
        })
    }
}

fn with_players(names: &[String], context: &Context) -> Result<Situation, Error> {
    let runs_program = names_program(names);
    Ok(Situation { runs_program, ..Situation::report(context)? })
}
