//! Leaves that are tuples, with an entry for each player.

use super::builder::Builder;
use super::label::Sign;
use super::lists::{Item, List};
use super::shapes::descendants;
use super::{TreeOptions, Tuples};
use crate::base::error::Error;
use crate::base::messages::{payoffs as say, search, tree};
use crate::base::score::{Payoffs, Score};
use crate::game::{Levels, Role, Seat, Side, TreeName};
use crate::input::lexer::Leaf;

/// Whether every leaf stands in round brackets, among square ones.
pub(super) fn resemble(builder: &mut Builder, root: &Item, wanted: Tuples) -> Result<bool, Error> {
    let length = |(holder, item): (&List, &Item)| {
        let list = item.list.as_ref().filter(|list| holder.open == '[' && list.open == '(')?;
        let is_tuple = list.items.len() > 1 && list.items.iter().all(Item::is_bare_number);
        is_tuple.then_some(list.items.len())
    };
    let lengths: Vec<usize> = descendants(root).filter_map(length).collect();
    let leaves = descendants(root).filter(|(_, item)| item.list.is_none() && !item.is_bare_name());
    let Some(&first) = lengths.first().filter(|_| lengths.iter().sum::<usize>() == leaves.count())
    else {
        return Ok(false);
    };
    let is_alike = lengths.iter().all(|&length| length == first);
    let tuples =
        || descendants(root).filter(|pair| length(*pair).is_some()).map(|pair| &pair.1.label);
    // `B(3, 12)` is a node with two leaves, and pairs below chance may be odds with values.
    let is_chance = |item: &Item| item.label.role == Some(Role::Chance);
    let may_be_odds =
        first == 2 && (is_chance(root) || descendants(root).any(|pair| is_chance(pair.1)));
    if may_be_odds || tuples().any(|label| label.is_named()) {
        if is_alike && tuples().all(|label| !label.is_named() || label.sign == Some(Sign::Equals)) {
            builder.note(say::could_be_tuples());
        }
        return Ok(false);
    }
    // `[(3, 12, 8), (2, 4)]` is likelier two levels than a slip.
    let is_flat = root
        .list
        .as_ref()
        .is_some_and(|list| list.items.iter().all(|item| length((list, item)).is_some()));
    let is_common = |length: &usize| {
        2 * lengths.iter().filter(|other| *other == length).count() > lengths.len()
    };
    let may_be_tuples = matches!(wanted, Tuples::IfRound | Tuples::IfRoundOrFlat);
    let is_tuples =
        is_alike || (may_be_tuples && (!is_flat || lengths.iter().take(20).any(is_common)));
    // Python's lists of tuples are written just so.
    let names_player = root.label.name.as_deref().and_then(Seat::named).is_some();
    match wanted {
        _ if !is_tuples || !is_flat || names_player => Ok(is_tuples),
        Tuples::IfRound => {
            let error = Error::input(say::tuples_or_levels(first)).hint(say::name_the_search());
            Err(error.at(builder.text, root.label.at))
        }
        Tuples::IfRoundOrFlat | Tuples::Always => Ok(true),
        Tuples::IfRoundAndAlike | Tuples::Refused => Ok(false),
    }
}

/// Makes the `p2` of `p2 B[...]` the player at B.
pub(super) fn attach_players(items: &mut Vec<Item>) {
    let mut waiting = vec![items];
    while let Some(items) = waiting.pop() {
        let mut attached: Vec<Item> = Vec::with_capacity(items.len());
        for mut item in items.drain(..) {
            let is_named_list =
                item.gap.is_blank() && item.list.is_some() && item.label.name.is_some();
            let player = |last: &Item| last.label.name.as_deref().and_then(Seat::named);
            if let Some(last) = attached
                .pop_if(|last| is_named_list && last.is_bare_name() && player(last).is_some())
            {
                item.label.player = player(&last);
                (item.gap, item.label.edge, item.label.odds) =
                    (last.gap, last.label.edge, last.label.odds);
            }
            attached.push(item);
        }
        *items = attached;
        waiting.extend(items.iter_mut().filter_map(|item| Some(&mut item.list.as_mut()?.items)));
    }
}

/// Turns each innermost list into a leaf, and returns the number of players.
pub(super) fn collapse(builder: &mut Builder, options: &TreeOptions) -> Result<usize, Error> {
    let mut tuples: Vec<(u32, Payoffs)> = Vec::new();
    for (index, node) in (0..).zip(&builder.nodes) {
        let entry = |edge: &crate::game::TreeEdge| {
            let leaf = &builder.nodes[edge.node as usize];
            let is_plain = matches!(leaf.name, TreeName::Missing)
                && edge.name.is_none()
                && edge.odds.is_none();
            builder.value(edge.node).filter(|_| is_plain && leaf.children.is_empty())
        };
        let entries: Option<Vec<Leaf>> = node.children.iter().map(entry).collect();
        if let Some(entries) = entries.filter(|entries| !entries.is_empty() && node.role.is_none())
        {
            let tuple: Option<Payoffs> = entries.into_iter().map(Leaf::number).collect();
            tuples.push((index, tuple.ok_or_else(|| builder.fail(index, say::unknown_entry()))?));
        }
    }
    let players = commonest_length(&tuples)
        .ok_or_else(|| Error::input(say::no_tuples()).hint(say::example()))?;
    for (index, payoffs) in tuples {
        check(&payoffs, players, options).map_err(|message| builder.fail(index, message))?;
        let node = builder.node(index);
        node.children.clear();
        node.value = payoffs.entries().first().cloned();
        node.extra_mut().payoffs = Some(payoffs);
    }
    Ok(players)
}

/// The length that most tuples have; the first of equals.
fn commonest_length(tuples: &[(u32, Payoffs)]) -> Option<usize> {
    let lengths = tuples.iter().map(|tuple| tuple.1.entries().len());
    let mut counts = rustc_hash::FxHashMap::<usize, usize>::default();
    for length in lengths.clone() {
        *counts.entry(length).or_default() += 1;
    }
    lengths.rev().max_by_key(|length| counts[length])
}

fn check(
    payoffs: &Payoffs,
    players: usize,
    options: &TreeOptions,
) -> Result<(), crate::base::messages::Text> {
    let entries = payoffs.entries();
    let tuple = payoffs.typeset(None, "");
    if options.tuples == Tuples::Refused {
        return Err(tree::tuples(players));
    }
    if entries.len() != players {
        return Err(say::unequal(tuple, entries.len(), players));
    }
    if !(2..=Seat::MOST_PLAYERS).contains(&players) {
        return Err(say::player_count(players, Seat::MOST_PLAYERS));
    }
    let total = entries.iter().try_fold(Score::ZERO, |sum, entry| sum.checked_add(entry));
    if let Some(sum) = options.sum.as_ref().filter(|sum| total.as_ref() != Some(sum)) {
        return Err(say::wrong_sum(tuple, sum));
    }
    let Some((low, high)) = &options.leaf_range else { return Ok(()) };
    match entries.iter().find(|entry| !(low..=high).contains(entry)) {
        Some(entry) => Err(search::outside_leaf_range(tuple, entry, low, high)),
        None => Ok(()),
    }
}

/// Gives each node of `order` the player that its role or its name says, and returns the levels.
pub(super) fn seat_players(
    builder: &mut Builder,
    order: &[u32],
    players: usize,
    options: &TreeOptions,
) -> Result<Levels, Error> {
    let numbered = |seat: Seat| seat.player().map_or(seat, Seat::of_player);
    let is_absent = |seat: &Seat| seat.player().is_some_and(|player| player >= players);
    if options.root == Some(Side::Min) && options.levels.is_empty() {
        builder.node(order[0]).role.get_or_insert(Role::Min);
    }
    for &index in order {
        let node = builder.node(index);
        if node.children.is_empty() {
            if node.extra().payoffs.is_none() {
                return Err(builder.fail(index, say::not_a_tuple(players)));
            }
            continue;
        }
        let named = Seat::named(&node.name.text());
        if named.is_some() {
            node.name = TreeName::Missing;
        }
        let written =
            node.extra().player.or(named).or(node.role.and_then(Role::side).map(Seat::from));
        if let Some(seat) = written.map(numbered) {
            node.extra_mut().player = Some(seat);
            if is_absent(&seat) {
                return Err(builder.fail(index, say::no_such_player(seat, players)));
            }
        }
    }
    match options.levels.iter().find(|seat| is_absent(seat)) {
        Some(seat) => Err(Error::input(say::no_such_player(seat, players)).within("--levels")),
        None if options.levels.is_empty() => Ok(Levels::InTurn(players as u32)),
        None => Ok(Levels::Cycle(options.levels.iter().copied().map(numbered).collect())),
    }
}
