//! A tree with `wins/visits` on its nodes, in brackets or as an outline. Counts look like
//! fractions but must not be reduced, and `0/0` is one, so they have a reader of their own.

use super::builder::Builder;
use super::outline::{Line, lines};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::{Text, monte_carlo as say, tree};
use crate::base::score::{Counts, Score};
use crate::game::TreeName;
use crate::input::lexer::{Kind, Lexer};
use crate::search::Credit;

/// Reads `37/100`, `1.5 / 4` or `37 of 100`.
pub(crate) fn read_counts(text: &str) -> Option<Counts> {
    let (wins, visits) =
        ["/", " out of ", " of ", " em ", " de "].iter().find_map(|bar| text.rsplit_once(bar))?;
    let wins = Score::read(wins.trim()).filter(Score::is_finite)?.to_f64();
    Some(Counts { wins, visits: visits.trim().parse().ok().filter(|&visits| visits < 1 << 53)? })
}

/// The first of the pieces between signs that hold a digit.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(crate::input::without_comment);
    lines
        .flat_map(|line| line.split(is_sign))
        .filter(|piece| piece.contains(char::is_numeric))
        .take(200)
}

/// Whether most of the text's leaves are counts.
pub(super) fn resembles(text: &str) -> bool {
    let (counts, others): (Vec<&str>, _) = pieces(text).partition(|piece| piece.contains('/'));
    counts.len() > others.len()
}

/// A note on a text that was not read as counts, if it may have been meant so.
pub(super) fn doubt(text: &str, is_sampled: bool) -> Option<Text> {
    let counts = |piece: &str| read_counts(piece.trim().rsplit([' ', '=', ':']).next()?);
    if is_sampled {
        return pieces(text).find_map(counts).map(|_| say::read_as_game());
    }
    // Nobody writes a score as 2/4, or gives a fraction children.
    let all: Vec<Counts> = pieces(text).map(counts).collect::<Option<_>>()?;
    let is_reducible = |counts: &Counts| {
        [2, 3, 5]
            .iter()
            .any(|&prime| counts.visits.is_multiple_of(prime) && counts.wins % prime as f64 == 0.0)
    };
    let has_children = text.split('[').next().is_some_and(|root| counts(root).is_some());
    (all.len() > 1 && (has_children || all.iter().any(is_reducible))).then(say::could_be_counts)
}

/// Refuses counts under keys, as in JSON, which would otherwise be read as leaves.
pub(super) fn refuse_keys(text: &str) -> Result<(), Error> {
    match ["visits\"", "visits'", "visits:", "visits="].iter().find_map(|key| text.find(key)) {
        Some(at) => Err(Error::input(say::counts_under_keys()).hint(say::example()).at(text, at)),
        None => Ok(()),
    }
}

fn is_sign(letter: char) -> bool {
    "[](){},;".contains(letter)
}

pub(super) fn read(builder: &mut Builder, credit: Credit) -> Result<u32, Error> {
    let text = builder.text;
    let mut reader =
        Reader { builder, root: None, open: Vec::new(), above: Vec::new(), last: None };
    for line in lines(text) {
        reader.line(line.without_bullet().unwrap_or(line))?;
    }
    if let Some(&(_, at, bracket)) = reader.open.last() {
        return Err(Error::input(tree::unclosed(bracket)).at(text, at));
    }
    let root = reader.root.ok_or_else(|| Error::input(tree::empty()))?;
    check(builder, root, credit)?;
    Ok(root)
}

struct Reader<'a, 'b> {
    builder: &'a mut Builder<'b>,
    root: Option<u32>,
    /// Each open bracket: its node, its place and its kind.
    open: Vec<(u32, usize, char)>,
    /// Outside brackets, the nodes above the next line, each with its indentation.
    above: Vec<(u32, usize)>,
    /// The node that a bracket would give children to.
    last: Option<u32>,
}

impl Reader<'_, '_> {
    fn line(&mut self, Line { indent, lexer }: Line) -> Result<(), Error> {
        let mut lexer = lexer.plain();
        loop {
            let at = lexer.start_of_next();
            let (name, counts) = label(&mut lexer)?;
            if counts.is_some() || !name.is_empty() {
                let node = self.add(at, indent)?;
                self.builder.name(node, &name);
                self.builder.node(node).extra_mut().counts = counts;
                continue;
            }
            let token = lexer.next()?;
            let last = self.last.take();
            match token.kind {
                Kind::Open(bracket) => {
                    let node = last.map_or_else(|| self.add(at, indent), Ok)?;
                    self.open.push((node, at, bracket));
                    self.last = None;
                }
                Kind::Close(_) if self.open.pop().is_some() => {}
                Kind::Comma | Kind::Semicolon => {}
                Kind::End => {
                    self.last = last;
                    return Ok(());
                }
                _ => return Err(lexer.unexpected(&token)),
            }
        }
    }

    fn add(&mut self, at: usize, indent: usize) -> Result<u32, Error> {
        let node = self.builder.add(Some(at))?;
        let mut parent = self.open.last().map(|open| open.0);
        if parent.is_none() {
            while self.above.pop_if(|above| above.1 >= indent).is_some() {}
            parent = self.above.last().map(|above| above.0);
            self.above.push((node, indent));
        }
        match parent {
            Some(parent) => self.builder.link(parent, node),
            None if self.root.is_none() => self.root = Some(node),
            None => return Err(self.builder.fail(node, tree::several_roots())),
        }
        if self.open.len() + self.above.len() > MAX_LEVELS {
            return Err(too_deep());
        }
        self.last = Some(node);
        Ok(node)
    }
}

/// Takes a name, counts, both or neither.
fn label(lexer: &mut Lexer) -> Result<(String, Option<Counts>), Error> {
    let mut words: Vec<String> = Vec::new();
    loop {
        while [Kind::Colon, Kind::Equals, Kind::Arrow].iter().any(|sign| lexer.take(sign)) {}
        let token = lexer.peek()?;
        let Some(mut word) = token.name().map(str::to_owned) else {
            return Ok((words.join(" "), None));
        };
        lexer.next()?;
        // Spaces may stand around the bar.
        while word.ends_with('/') || lexer.rest().trim_start().starts_with('/') {
            let Some(more) = lexer.peek()?.name().map(str::to_owned) else { break };
            word += &more;
            lexer.next()?;
        }
        if word.contains('/') {
            let not_counts = || lexer.fail(token.at, say::not_counts(&word));
            return Ok((words.join(" "), Some(read_counts(&word).ok_or_else(not_counts)?)));
        }
        words.push(word);
    }
}

/// Refuses counts that no search could have left, and gives a root without any its children's.
fn check(builder: &mut Builder, root: u32, credit: Credit) -> Result<(), Error> {
    // Children come after their parents.
    for index in (0..builder.nodes.len() as u32).rev() {
        let node = &builder.nodes[index as usize];
        let children = node.children.iter().filter_map(|edge| {
            Some((edge.node, builder.nodes[edge.node as usize].extra().counts?))
        });
        let below = children.clone().fold(Counts::default(), |sum, (_, counts)| Counts {
            wins: sum.wins + counts.wins,
            visits: sum.visits.saturating_add(counts.visits),
        });
        let own = match node.extra().counts {
            Some(counts) => counts,
            None if index == root && !node.children.is_empty() => {
                let lost = below.visits as f64 - below.wins;
                Counts { wins: if credit == Credit::Mover { lost } else { below.wins }, ..below }
            }
            None => {
                let error = match &node.name {
                    TreeName::Given(name) => say::not_counts(&**name),
                    _ => say::no_counts(),
                };
                return Err(builder.fail(index, error).hint(say::example()));
            }
        };
        let is_share = (0.0..=own.visits as f64).contains(&own.wins);
        if !is_share && (credit != Credit::Single || own.visits == 0) {
            let error = builder.fail(index, say::impossible_wins(own.typeset()));
            return Err(if own.visits > 0 { error.hint(say::totals_need_single()) } else { error });
        }
        if let Some((child, counts)) = children.clone().find(|child| child.1.visits > own.visits) {
            return Err(builder.fail(child, say::more_than_parent(counts.typeset(), own.typeset())));
        }
        if below.visits > own.visits {
            return Err(builder.fail(index, say::children_have_more(own.typeset(), below.visits)));
        }
        builder.node(index).extra_mut().counts = Some(own);
    }
    Ok(())
}
