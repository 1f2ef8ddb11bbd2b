//! The commands about players.

use super::declaration::{option, switch};
use super::group::options;
use super::players::{PlayerOptions, names_program};
use super::position::GameOptions;
use super::values::UpTo;
use super::{CommandOptions, Mover, Page, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::help;
use std::path::PathBuf;

options! {
    struct Choose under Own {
        player: Option<String> = option("player", "PLAYER", help::player).positional(1, 1)
            .brief(help::player_brief),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Choose {
    const PAGE: Page = Page {
        name: "choose",
        about: help::about_choose,
        common: &["player", "game", "board", "moves", "file", "format"],
        details: Some(help::details_choose),
        examples: help::examples_choose,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        with_players(self.player.as_slice(), context)
    }
}

options! {
    struct Audit under Own {
        player: Option<String> = option("player", "PLAYER", help::player).positional(1, 1)
            .brief(help::player_brief),
        side: Option<Mover> = option("as", "SIDE", help::audit_as).brief(help::audit_as_brief),
        sample: Option<UpTo<100_000>> = option("sample", "N", help::audit_sample).brief(help::audit_sample_brief),
        seed: Option<u64> = option("seed", "N", help::audit_seed).only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Audit {
    const PAGE: Page = Page {
        name: "audit",
        about: help::about_audit,
        common: &["player", "game", "board", "moves", "as", "sample", "format"],
        details: Some(help::details_audit),
        examples: help::examples_audit,
    };

    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Ok(Situation {
            is_random: self.sample.is_some(),
            ..with_players(self.player.as_slice(), context)?
        })
    }
}

options! {
    struct Match under Own {
        names: Vec<String> = option("players", "PLAYER", help::match_players).positional(0, usize::MAX)
            .brief(help::match_players_brief),
        entries: Option<PathBuf> = option("entries", "FILE", help::match_entries).brief(help::match_entries_brief),
        allow_exec: bool = switch("allow-exec", help::allow_exec),
        depth: Option<UpTo<1000>> = option("depth", "N", help::match_depth).brief(help::match_depth_brief),
        openings: Option<UpTo<10_000>> = option("openings", "N", help::openings)
            .brief(help::openings_brief)
            .excludes(&["games"]),
        plies: Option<UpTo<1000>> = option("plies", "N", help::match_plies).only_if(|it| it.has_openings),
        games: Option<UpTo<{ u64::MAX }>> = option("games", "N", help::games),
        seed: Option<u64> = option("seed", "N", help::match_seed)
            .brief(help::match_seed_brief)
            .only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Match {
    const PAGE: Page = Page {
        name: "match",
        about: help::about_match,
        common: &["players", "entries", "depth", "openings", "game", "seed", "format"],
        details: Some(help::details_match),
        examples: help::examples_match,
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
    struct Play under Own {
        names: Vec<String> = option("players", "PLAYER", help::play_players).positional(0, 2)
            .brief(help::play_players_brief),
        seat: Option<Mover> = option("as", "SIDE", help::play_as)
            .brief(help::play_as_brief)
            .only_if(|it| it.seats_user),
        seed: Option<u64> = option("seed", "N", help::play_seed)
            .brief(help::play_seed_brief)
            .only_if(|it| it.is_random),
        game: GameOptions,
        players: PlayerOptions,
    }
}

impl CommandOptions for Play {
    const PAGE: Page = Page {
        name: "play",
        about: help::about_play,
        common: &["players", "game", "board", "moves", "file", "as", "seed", "lang"],
        details: Some(help::details_play),
        examples: help::examples_play,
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
