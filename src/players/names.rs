//! Players by name.

use super::outcomes::OutcomeSum;
use super::rules::{Rule, RuleList};
use super::scoring::Scoring;
use super::valuer::{Lookahead, Valuer};
use super::{Perfect, Playable, Player, Random, Strategy};
use crate::error::Error;
use crate::keywords::Keyword;
use crate::limits::Watch;
use crate::messages::{analysis as say, printable};
use crate::solve::MEMORY;

const NAMES: [&str; 12] = [
    "random",
    "win-block",
    "center-corner",
    "forks",
    "points",
    "line-strength",
    "outcome-sum",
    "perfect",
    "rules",
    "minimax",
    "negamax",
    "exec",
];

/// Reads a player's name. `start` starts the command of an `exec:` player.
pub(crate) fn read_player<G: Playable>(
    text: &str,
    game: &G,
    watch: &Watch,
    start: impl FnOnce(&str) -> Result<Box<dyn Strategy<G>>, Error>,
) -> Result<Player<G>, Error> {
    let text = text.trim();
    let (base, mut pyramid) =
        text.strip_suffix("+pyramid").map_or((text, false), |base| (base, true));
    let (kind, details) = base.split_once(':').unwrap_or((base, ""));
    let kind = kind.to_lowercase().replace('_', "-").replace("centre", "center");
    let mut needs_lines = true;
    let strategy: Box<dyn Strategy<G>> = match (kind.as_str(), details) {
        ("rules", list) => read_rules(list)?,
        ("win-block", "") => read_rules("win,block")?,
        ("center-corner", "") => read_rules("win,block,center,corner,edge")?,
        ("forks", "") => {
            pyramid = true;
            read_rules("win,block,fork")?
        }
        ("points", "") => Box::new(Scoring::Points),
        ("line-strength", "") => Box::new(Scoring::LineStrength),
        other => {
            needs_lines = false;
            match other {
                ("random", "") => Box::new(Random),
                ("perfect", "") => Box::new(Perfect(game.solver(MEMORY, watch))),
                ("outcome-sum", "") => Box::new(OutcomeSum::new(watch)),
                ("minimax" | "negamax", details) => read_lookahead(details, game, watch)?,
                ("exec", command) => start(command)?,
                _ if kind.contains(['.', '/', '\\']) => {
                    return Err(Error::input(say::unknown_player(text)).hint(say::run_program()));
                }
                _ => return Err(Error::unknown(say::unknown_player(text), &kind, &NAMES)),
            }
        }
    };
    let misere = game.on_board(&game.start()).map(|(lines, _)| lines.is_misere());
    if (needs_lines && misere != Some(false)) || (pyramid && misere.is_none()) {
        return Err(Error::input(say::player_needs_lines(text)).hint(say::general_players()));
    }
    Ok(Player { name: printable(text), is_program: kind == "exec", strategy, pyramid })
}

fn read_rules(list: &str) -> Result<Box<RuleList>, Error> {
    let known: Vec<_> = Rule::ALL.iter().map(|rule| rule.keyword()).collect();
    let rule = |word: &str| {
        let rule = Rule::from_keyword(&word.trim().replace('_', "-").replace("centre", "center"));
        rule.ok_or_else(|| Error::unknown(say::unknown_rule(word), word, &known))
    };
    Ok(Box::new(RuleList(list.split(',').map(rule).collect::<Result<_, _>>()?)))
}

fn read_lookahead<G: Playable>(
    details: &str,
    game: &G,
    watch: &Watch,
) -> Result<Box<Lookahead<G>>, Error> {
    let (depth, evaluation) = details.split_once(':').unwrap_or((details, G::EVALUATION));
    let depth = if depth == "full" {
        Some(u32::MAX)
    } else {
        depth.parse().ok().filter(|&depth| depth > 0)
    };
    let depth = depth.ok_or_else(|| Error::input(say::lookahead_form(details)))?;
    Ok(Box::new(Lookahead { valuer: Valuer::new(game, game.formula(evaluation)?, watch)?, depth }))
}
