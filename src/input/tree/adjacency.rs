//! A definition per node: `a: [b, c]`, `b = -4`. A node may have two parents.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::Builder;
use super::definitions::{Definition, Head, Link, parse};
use super::graph::Graph;
use super::label::Sign;
use super::lists::Item;
use super::separators::Separators;
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::input::lexer::{Kind, Leaf, Lexer, Token};

/// Whether the text is several definitions, or a dictionary whose lists name other entries.
pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    lexer.skip_declaration();
    if lexer.take(&Kind::Open('{')) {
        return Head::read(&mut lexer.clone()).is_some() && lists_name_entries(&lexer.sample());
    }
    let mut lexer = Lexer::new(text);
    let Some(first) = Head::read(&mut lexer) else { return false };
    let tokens = lexer.sample();
    let has_brackets = tokens.iter().any(Token::opens);
    if first.link != Link::Equals && !has_brackets && tokens.len() > 1 {
        return true;
    }
    let mut depth = 0;
    for token in &tokens {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ if depth == 0
                && Head::read(&mut Lexer::over(text, token.at..text.len())).is_some() =>
            {
                // `tree: list[int] = [3, 5]` is one declaration.
                return token.at > tokens[0].at;
            }
            _ => {}
        }
    }
    false
}

/// `tokens` follow a dictionary's opening brace.
fn lists_name_entries(tokens: &[Token]) -> bool {
    // Each name inside an entry, after that entry's key, and whether it stands alone in a list.
    let mut keys = Vec::new();
    let mut members = Vec::new();
    let mut depth = 0;
    let mut is_flat = true;
    for (place, token) in tokens.iter().enumerate() {
        let next = tokens.get(place + 1).map(|next| &next.kind);
        match token.kind {
            // A second dictionary holds the leaves' values.
            Kind::Open('{') if depth < 0 => return true,
            Kind::Open(_) => (is_flat, depth) = (is_flat && depth < 1, depth + 1),
            Kind::Close(_) => depth -= 1,
            _ if depth == 0 && next == Some(&Kind::Colon) => keys.extend(token.identifier()),
            _ if depth > 0 => {
                let is_alone = !matches!(next, Some(Kind::Colon | Kind::Equals | Kind::Arrow));
                members.push((keys.last().copied(), token, is_alone));
            }
            _ => {}
        }
    }
    let keys: FxHashSet<&str> = keys.into_iter().collect();
    // Where moves are the keys, as in {'a': {'a': 3, 'b': 5}, 'b': …}, an entry holds its own.
    let has_moves_as_keys =
        members.iter().any(|(key, member, _)| member.name().is_some() && member.name() == *key);
    members.iter().any(|&(_, member, is_alone)| {
        let is_key = member.identifier().is_some_and(|name| keys.contains(name));
        let is_name = member.name().is_some() && member.score().is_none();
        (is_flat && is_alone && (is_name || is_key)) || (is_name && is_key && !has_moves_as_keys)
    })
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    let mut definitions = parse(builder.text, builder.budget)?;
    let named_root = take_root_pointer(&mut definitions, builder);
    let numbered = definitions.iter().any(|definition| definition.head.is_number);
    let arrows_are_edges = numbered || gives_leaves_one_by_one(&definitions);
    read_fractions_as_odds(&mut definitions);
    let mut graph = Graph::new(builder, numbered);
    let mut separators = Separators::default();
    for Definition { head, bracketed, mut members } in definitions {
        let node = graph.define(&head.name, head.at)?;
        if let Some(role) = head.role {
            graph.set_role(node, role, head.at)?;
        }
        let is_payoff = !bracketed
            && matches!(members.as_slice(), [only] if only.is_bare_number())
            && !(head.link == Link::Arrow && arrows_are_edges);
        let value = if is_payoff { members.remove(0).label.value } else { head.estimate };
        if let Some(value) = value {
            graph.set_value(node, value, head.at)?;
        }
        // `a -> b` and `a -> c` add a child each, but a list is whole.
        let adds_children = !bracketed && (members.len() == 1 || head.link == Link::Arrow);
        if !members.is_empty() && !adds_children && !graph.builder.node(node).children.is_empty() {
            return Err(graph.defined_twice(node, head.at));
        }
        if bracketed {
            separators.check(text, &members)?;
        } else {
            separators.check_line(text, &members)?;
        }
        for member in members {
            if let Some(edge) = member.label.edge.as_ref().filter(|_| head.link == Link::Arrow) {
                graph.builder.note(say::chain_as_edge_name(edge));
            }
            graph.link(node, member.label)?;
        }
    }
    let named_root = named_root.map(|(name, at)| graph.node(&name, at)).transpose()?;
    let root = graph.root()?;
    Ok(named_root.unwrap_or(root))
}

/// In `'A': {'B': 0.9, 'C': 0.1}`, fractions that add up to 1 are the odds of nodes that are
/// defined elsewhere.
fn read_fractions_as_odds(definitions: &mut [Definition]) {
    let defined: FxHashSet<String> =
        definitions.iter().map(|definition| definition.head.name.clone()).collect();
    for Definition { members, .. } in definitions {
        let sum = members.iter().try_fold(Score::ZERO, |sum, Item { label, .. }| {
            let is_defined = label.name.as_ref().is_some_and(|name| defined.contains(name));
            sum.checked_add(
                &label
                    .value
                    .clone()?
                    .number()
                    .filter(|_| is_defined && label.sign == Some(Sign::Colon))?,
            )
        });
        if sum == Some(Score::ONE) {
            for Item { label, .. } in members {
                label.odds = label.value.take().and_then(Leaf::number);
            }
        }
    }
}

/// Removes `root = A`, and returns the name that it gives and its place.
fn take_root_pointer(
    definitions: &mut Vec<Definition>,
    builder: &mut Builder,
) -> Option<(String, usize)> {
    let is_root = |definition: &Definition| definition.head.name.eq_ignore_ascii_case("root");
    if definitions.iter().filter(|definition| is_root(definition)).count() != 1 {
        return None;
    }
    let place = definitions.iter().position(is_root)?;
    let Definition { head, bracketed: false, members } = &definitions[place] else { return None };
    let [only] = members.as_slice() else { return None };
    let name =
        only.label.name.clone().filter(|_| head.link != Link::Arrow && only.is_bare_name())?;
    let at = only.label.at;
    builder.note(say::root_pointer(&name));
    definitions.remove(place);
    Some((name, at))
}

/// Whether some node has `Q -> 7` among several arrows. Otherwise that gives Q its value.
fn gives_leaves_one_by_one(definitions: &[Definition]) -> bool {
    let arrows = || definitions.iter().filter(|definition| definition.head.link == Link::Arrow);
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for definition in arrows() {
        *counts.entry(&definition.head.name).or_default() += 1;
    }
    arrows().any(|definition| {
        counts[definition.head.name.as_str()] > 1
            && matches!(definition.members.as_slice(), [only] if only.is_bare_number())
    })
}
