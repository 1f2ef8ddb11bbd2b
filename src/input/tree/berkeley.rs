//! The `.test` files of Berkeley's Pacman project. The tree ends at the file's own depth.

use rustc_hash::FxHashMap;

use super::builder::{Builder, printable_name};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::base::messages::{input, tree as say};
use crate::base::score::Score;
use crate::game::{Role, TreeEdge};
use crate::input::lexer::{Kind, Lexer};
use crate::input::text::offset_in;

pub(super) fn resembles(text: &str) -> bool {
    text.lines().take(20).any(|line| line.starts_with("class:") && line.contains("Test\""))
}

/// The text under each key, as in `depth: "2"`.
fn fields(text: &str) -> Result<FxHashMap<&str, &str>, Error> {
    let mut lexer = Lexer::new(text).plain();
    let mut fields = FxHashMap::default();
    while !lexer.is_at_end() {
        let key = lexer.next()?;
        let has_colon = lexer.take(&Kind::Colon);
        let at = lexer.start_of_next();
        let quote = ["\"\"\"", "\""].into_iter().find(|quote| lexer.take_text(quote));
        let quote = quote.filter(|_| has_colon).ok_or_else(|| lexer.unexpected(&key))?;
        fields.insert(key.text, lexer.take_until(quote, at)?);
    }
    Ok(fields)
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    let fields = fields(builder.text)?;
    let field = |key| fields.get(key).copied().ok_or_else(|| Error::input(say::test_lacks(key)));
    let misfit =
        |part: &str| Error::input(input::unexpected(part.trim())).at(text, offset_in(text, part));
    let number = |key| {
        let written = field(key)?;
        written.trim().parse::<u16>().ok().filter(|&count| count > 0).ok_or_else(|| misfit(written))
    };
    let lines = |key| Ok::<_, Error>(field(key)?.lines().filter(|line| !line.trim().is_empty()));
    let mut test = Test::default();
    for line in lines("successors")? {
        let [from, action, to] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(misfit(line));
        };
        test.moves.entry(from).or_default().push((action, to));
    }
    for line in lines("evaluation")? {
        let (state, value) = line.trim().split_once([' ', '\t']).ok_or_else(|| misfit(line))?;
        test.values.insert(state, Score::read(value).ok_or_else(|| misfit(value))?);
    }
    for ends in [field("win_states")?, field("lose_states")?] {
        for state in ends.split_whitespace() {
            test.moves.remove(state);
        }
    }
    test.agents = number("num_agents")?.into();
    test.plies = test.agents * usize::from(number("depth")?);
    test.ghosts_are_random = field("alg")?.contains("Expectimax");
    if field("alg")?.contains("AlphaBeta") {
        builder.note(say::test_has_strict_cuts());
    }
    test.add(builder, field("start_state")?.trim(), 0)
}

#[derive(Default)]
struct Test<'a> {
    /// For each state, its actions and where they lead.
    moves: FxHashMap<&'a str, Vec<(&'a str, &'a str)>>,
    values: FxHashMap<&'a str, Score>,
    /// Pacman, who is MAX, and the ghosts.
    agents: usize,
    plies: usize,
    ghosts_are_random: bool,
}

impl Test<'_> {
    fn add(&self, builder: &mut Builder, state: &str, ply: usize) -> Result<u32, Error> {
        if ply > MAX_LEVELS {
            return Err(too_deep());
        }
        let node = builder.add(Some(offset_in(builder.text, state)))?;
        builder.name(node, state);
        builder.node(node).value = self.values.get(state).cloned();
        let Some(moves) = self.moves.get(state) else { return Ok(node) };
        if ply == self.plies {
            builder.note(say::test_ends_at(self.plies));
            return Ok(node);
        }
        builder.node(node).role = Some(match ply % self.agents {
            0 => Role::Max,
            _ if self.ghosts_are_random => Role::Chance,
            _ => Role::Min,
        });
        for &(action, next) in moves {
            let child = with_stack(|| self.add(builder, next, ply + 1))?;
            let edge = TreeEdge { node: child, name: printable_name(action), odds: None };
            builder.node(node).children.push(edge);
        }
        Ok(node)
    }
}
