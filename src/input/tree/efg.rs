//! Gambit's `.efg` games. A leaf is player 1's payoff, summed along its path.

use gambit_parser::{ExtensiveFormGame, Node};
use num_rational::BigRational;
use rustc_hash::FxHashSet;

use super::builder::{Builder, printable_name};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::game::{Role, TreeEdge};
use crate::input::lexer::Lexer;

/// The text after `EFG 2`, if it starts so.
fn after_version(text: &str) -> Option<&str> {
    let rest = text[Lexer::new(text).start_of_next()..].strip_prefix("EFG")?;
    rest.trim_start().strip_prefix('2').filter(|_| rest.starts_with(char::is_whitespace))
}

pub(super) fn resembles(text: &str) -> bool {
    after_version(text).is_some()
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    // Older files declare decimals with D; the parser reads both kinds of number under R.
    let body = after_version(text).and_then(|rest| rest.trim_start().strip_prefix(['R', 'D']));
    let source =
        format!("EFG 2 R{}", body.ok_or_else(|| Error::input(say::bad_efg()).at(text, 0))?);
    let game = ExtensiveFormGame::try_from_str(&source).map_err(|error| match error {
        gambit_parser::Error::Parse(rest) => Error::input(say::bad_efg())
            .at(text, text.len().saturating_sub(rest.trim_start().len())),
        other => Error::input(say::inconsistent_efg(other.to_string())),
    })?;
    if game.player_names().len() != 2 {
        return Err(Error::input(say::efg_players(game.player_names().len())));
    }
    let mut reader = Reader { builder, sets: FxHashSet::default(), sum: None };
    reader.node(game.root(), Default::default(), 0)
}

struct Reader<'a, 'b> {
    builder: &'b mut Builder<'a>,
    /// The information sets seen, by player.
    sets: FxHashSet<(usize, u64)>,
    /// What the payoffs add up to at the first leaf.
    sum: Option<Score>,
}

impl Reader<'_, '_> {
    fn node(
        &mut self,
        source: Node,
        mut payoffs: [BigRational; 2],
        depth: usize,
    ) -> Result<u32, Error> {
        if depth > MAX_LEVELS {
            return Err(too_deep());
        }
        let (name, outcome, role, actions): (_, _, _, Vec<_>) = match source {
            Node::Terminal(leaf) => (leaf.name(), leaf.outcome_payoffs(), None, Vec::new()),
            Node::Chance(chance) => {
                let actions = chance.actions().map(|(name, odds, child)| (name, Some(odds), child));
                (chance.name(), chance.outcome_payoffs(), Some(Role::Chance), actions.collect())
            }
            Node::Player(player) => {
                if !self.sets.insert((player.player_num(), player.infoset())) {
                    return Err(Error::input(say::efg_hidden(
                        player.infoset(),
                        player.player_num(),
                    )));
                }
                let role = if player.player_num() == 1 { Role::Max } else { Role::Min };
                let actions = player.actions().map(|(name, child)| (name, None, child));
                (player.name(), player.outcome_payoffs(), Some(role), actions.collect())
            }
        };
        for (total, payoff) in payoffs.iter_mut().zip(outcome.unwrap_or_default()) {
            *total += payoff;
        }
        let node = self.builder.add(None)?;
        self.builder.name(node, &name.to_string());
        self.builder.node(node).role = role;
        if actions.is_empty() {
            let sum = Score::from_ratio(&payoffs[0] + &payoffs[1]);
            let first = self.sum.get_or_insert_with(|| sum.clone());
            if *first != sum {
                return Err(Error::input(say::efg_sum(&*first, sum)));
            }
            self.builder.node(node).value = Some(Score::from_ratio(payoffs[0].clone()));
        }
        for (name, odds, child) in actions {
            let child = with_stack(|| self.node(child, payoffs.clone(), depth + 1))?;
            let edge = TreeEdge {
                node: child,
                name: printable_name(&name.to_string()),
                odds: odds.cloned().map(Score::from_ratio),
            };
            self.builder.node(node).children.push(edge);
        }
        Ok(node)
    }
}
