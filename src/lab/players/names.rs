//! Players by name.

use super::monte_carlo::MonteCarlo;
use super::outcomes::OutcomeSum;
use super::rules::{Rule, RuleList};
use super::scoring::Scoring;
use super::valuer::{Lookahead, Valuer};
use super::{Perfect, Playable, Player, Random, Strategy};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::Watch;
use crate::base::messages::{analysis as say, printable};
use crate::game::eval::{Formula, command_of, is_python, split_heading};

const NAMES: [&str; 13] = [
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
    "mcts",
    "exec",
];

/// Starts what a player's name may ask for, which is outside the library.
pub(crate) trait Programs<G: Playable> {
    /// The player that a command is.
    fn player(&self, command: &str) -> Result<Box<dyn Strategy<G>>, Error>;

    /// The player that a Python function is.
    fn function(&self, name: &str, game: &G) -> Result<Box<dyn Strategy<G>>, Error>;

    /// An evaluation, which may be a program.
    fn evaluation(&self, text: &str, game: &G) -> Result<Formula, Error>;
}

/// The word that says what kind of player this is, and its details.
fn kind_of(text: &str) -> (String, &str) {
    let (kind, details) = text.split_once(':').unwrap_or((text, ""));
    (kind.trim().to_lowercase().replace('_', "-").replace("centre", "center"), details)
}

fn is_player(text: &str) -> bool {
    NAMES.contains(&kind_of(text.trim_end_matches("+pyramid")).0.as_str())
}

/// Whether this is an evaluation, where either that or a player may be given.
pub(crate) fn is_evaluation(text: &str) -> bool {
    !is_player(text) || command_of(text).is_some()
}

/// Whether a player, an evaluation or a game may start a user's program.
pub(crate) fn names_program(text: &str) -> bool {
    let lower = text.to_lowercase();
    ["exec:", ".py", "caller:", "openspiel:"].iter().any(|sign| lower.contains(sign))
}

/// A player's name in reports, and the rest of `LABEL=PLAYER`.
pub(crate) fn split_player(text: &str) -> (String, &str) {
    let labelled =
        split_heading(text).filter(|(label, _)| !(label.contains(':') && is_player(label)));
    let (label, rest) = labelled.unwrap_or((text, text));
    (printable(label.trim()), rest.trim())
}

/// Reads a player. Given a `depth`, an evaluation alone is the minimax player that uses it.
pub(crate) fn read_player<G: Playable>(
    text: &str,
    depth: Option<u32>,
    game: &G,
    watch: &Watch,
    programs: &dyn Programs<G>,
) -> Result<Player<G>, Error> {
    let (name, text) = split_player(text);
    let lookahead = |depth, evaluation| -> Result<Box<dyn Strategy<G>>, Error> {
        let valuer = Valuer::new(game, &programs.evaluation(evaluation, game)?, watch)?;
        Ok(Box::new(Lookahead { valuer, depth }))
    };
    let runs_program = names_program(text);
    if let Some(depth) = depth.filter(|_| is_evaluation(text)) {
        let strategy = lookahead(depth, text)?;
        return Ok(Player {
            name,
            is_program: false,
            runs_program,
            strategy,
            pyramid: false,
            clock: None,
        });
    }
    let (base, mut pyramid) =
        text.strip_suffix("+pyramid").map_or((text, false), |base| (base, true));
    let (kind, details) = kind_of(base);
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
                ("perfect", "") => Box::new(Perfect::new(game, watch)),
                ("outcome-sum", "") => Box::new(OutcomeSum::new(watch)),
                ("minimax" | "negamax", details) => {
                    let (depth, evaluation) =
                        details.split_once(':').unwrap_or((details, game.usual_evaluation()));
                    lookahead(
                        read_depth(depth)
                            .ok_or_else(|| Error::input(say::lookahead_form(details)))?,
                        evaluation,
                    )?
                }
                ("mcts", details) => Box::new(MonteCarlo::read(details, watch)?),
                ("exec", command) => programs.player(command)?,
                _ if is_python(base) => programs.function(base, game)?,
                _ if game.formula(text).is_ok() => {
                    return Err(Error::input(say::unknown_player(text)).hint(say::needs_depth()));
                }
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
    Ok(Player {
        name,
        is_program: kind == "exec" || (is_python(base) && !is_player(base)),
        runs_program,
        strategy,
        pyramid,
        clock: None,
    })
}

fn read_rules(list: &str) -> Result<Box<RuleList>, Error> {
    let known: Vec<_> = Rule::ALL.iter().map(|rule| rule.keyword()).collect();
    let rule = |word: &str| {
        let rule = Rule::from_keyword(&word.trim().replace('_', "-").replace("centre", "center"));
        rule.ok_or_else(|| Error::unknown(say::unknown_rule(word), word, &known))
    };
    Ok(Box::new(RuleList(list.split(',').map(rule).collect::<Result<_, _>>()?)))
}

fn read_depth(text: &str) -> Option<u32> {
    if text == "full" { Some(u32::MAX) } else { text.parse().ok().filter(|&depth| depth > 0) }
}
