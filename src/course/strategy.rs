//! Grades a strategy. Any chain from the root through exact values equal to the root's is right.

use super::answers::{Listed, Typed, plain, read_list};
use super::moves::play;
use super::names::{Meant, Names, Numbers, settle, states};
use super::printed::split_remark;
use super::{Mistake, Subject, Why};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say};
use crate::game::{Role, Spelling};
use crate::search::Bound;
use crate::search::trace::{
    Item, Node, Outline, Position, Scope, Skipped, Stage, Status, Step, Trace,
};

pub(super) fn grade<'a>(
    trace: &'a Trace,
    text: &str,
    spelling: &Spelling,
) -> Result<Option<Mistake<'a>>, Error> {
    if super::printed::is_strategy(trace, text) {
        return Ok(None);
    }
    if !trace.rules().is_two_sided() {
        return only_line(trace, text);
    }
    // In `1, 4, 5 (b2, a1)`, the states and the moves must both be right.
    if let Some((states, moves)) = split_remark(text)
        && states.split(',').all(|state| state.trim().parse::<usize>().is_ok())
        && !moves.contains(['(', ')'])
    {
        let states = format!("#{}", states.replace(' ', "").replace(',', ",#"));
        let fault = grade(trace, &states, spelling)?;
        return if fault.is_some() { Ok(fault) } else { grade(trace, moves, spelling) };
    }
    let text = &heap_moves(trace, text).unwrap_or_else(|| text.into());
    let is_tree = trace.is_explicit_tree();
    let watch = &trace.rules().settings.watch;
    let skipped = if is_tree { Skipped::Subtrees } else { Skipped::Children };
    let outline =
        Outline::new(trace, &Scope { skipped, watch: watch.clone(), ..Scope::default() })?;
    let names = Names::new(&outline, watch)?;
    // On heaps, `1 2` is two states' numbers, and `5->3` is one move.
    let is_heaps = matches!(trace.root().view(), crate::game::View::Heaps(_));
    let is_known = |text: &str| {
        if is_heaps {
            text.contains('>') && !text.contains([' ', ',', ';'])
        } else {
            names.has(text)
        }
    };
    let given = links(read_list(text, &is_known), spelling);

    // After names, a number is the leaf's value.
    let has_words =
        given.iter().any(|entry| Typed::read(entry).is_err() && !entry.starts_with('#'));
    let meanings = match (is_tree, has_words) {
        (true, true) => [Numbers::Names, Numbers::Values],
        (true, false) => [Numbers::Names, Numbers::States],
        (false, _) => [Numbers::States, Numbers::Names],
    };
    let starts_at_one = given.first().is_some_and(|first| first == "1");
    let is_falling =
        trace.root().children().iter().any(|child| child.move_name().as_deref() == Some("1"));
    let fault = settle(meanings, is_tree || starts_at_one, |numbers| {
        if numbers == Numbers::Names && !is_tree && starts_at_one && !is_falling {
            return Err(Error::input(say::starts_at_root()));
        }
        Walk { names: &names, numbers, spelling }.fault(&given)
    })?;
    let right = Text::join(
        trace.strategy().iter().map(|node| {
            if is_tree && has_words { node.view().to_string() } else { node.id().to_string() }
        }),
        ",",
    );
    Ok(fault.map(|why| {
        Mistake::new(Subject::Strategy, say::the_strategy(), given.join(","), right, Why::Said(why))
    }))
}

/// The links of a strategy. In `A-B, B-E` the two edges share one.
fn links(entries: Vec<Listed>, spelling: &Spelling) -> Vec<String> {
    let mut links: Vec<String> = Vec::new();
    for entry in entries {
        if spelling.count_from.is_some() && entry.text.starts_with('(') {
            links.push(entry.text);
            continue;
        }
        let is_shared = entry.parts.len() > 1 && links.last() == entry.parts.first();
        links.extend(entry.parts.into_iter().skip(usize::from(is_shared)));
    }
    links
}

/// Whether a strategy stops at this node.
fn is_end(node: Node) -> bool {
    node.status() != Status::Inner
        || node.role() == Role::Chance
        || node.bound() != Some(Bound::Exact)
}

struct Walk<'a> {
    names: &'a Names<'a>,
    numbers: Numbers,
    spelling: &'a Spelling,
}

impl<'a> Walk<'a> {
    /// Why the chain is no strategy, if it is none.
    fn fault(&self, given: &[String]) -> Result<Option<Text>, Error> {
        let mut item = self.names.outline.item(0);
        // Moves may lead to an image of the state that the search kept.
        let mut position = item.position();
        let is_root = |other: &Item| other.place() == 0;
        let mut entries = given.iter().peekable();
        if !self.is_move(given.first().map_or("", String::as_str)) {
            // A list of moves or edges leaves the root out.
            let names_root = |first: &&String| {
                let is_near = |other: &Item| other.ply() <= 1;
                matches!(self.names.resolve(first, self.numbers, &is_near), Ok(Meant::Node(found)) if is_root(&found[0]))
            };
            if entries.next_if(names_root).is_none()
                && entries.peek().is_none_or(|first| self.is_state_number(first))
            {
                for entry in given {
                    self.names.resolve(entry, self.numbers, &|_| true)?;
                }
                return Ok(Some(say::starts_at_root()));
            }
        }
        let mut fault = None;
        for entry in entries {
            let child = self.child(item, &mut position, entry, fault.is_none())?;
            if fault.is_none() {
                fault = step_fault(item, child, entry);
            }
            item = child.unwrap_or(item);
        }
        let stops_early =
            item.node().filter(|&node| !is_end(node)).map(|node| say::stops_early(node.title()));
        Ok(fault.or(stops_early))
    }

    fn is_state_number(&self, entry: &str) -> bool {
        let is_number = entry.parse::<usize>().is_ok() && self.numbers == Numbers::States;
        is_number || (entry.starts_with('#') && !self.names.has(entry))
    }

    /// Whether an entry is for a game's reader of moves.
    fn is_move(&self, entry: &str) -> bool {
        let is_state = self.is_state_number(entry) || entry.contains(['/', '.']);
        !self.names.outline.trace().is_explicit_tree() && !is_state && !entry.is_empty()
    }

    /// The child of `parent` that an entry means; `None` if it means some other node or move.
    fn child(
        &self,
        parent: Item<'a>,
        position: &mut Position,
        entry: &str,
        on_course: bool,
    ) -> Result<Option<Item<'a>>, Error> {
        if self.is_move(entry) {
            if position.game().outcome().is_some() || !on_course {
                return Ok(None);
            }
            *position = play(position, entry, self.spelling)?.position;
            let is_same = |child: &Item| child.position().is_same(position);
            let same = parent.children().find(is_same);
            return Ok(same.or_else(|| {
                parent.children().find(|child| child.position().is_image_of(position))
            }));
        }
        let is_child =
            |item: &Item| item.parent().is_some_and(|above| above.place() == parent.place());
        match self.names.resolve(entry, self.numbers, &is_child) {
            Ok(Meant::Node(found)) => {
                *position = found[0].position();
                Ok(Some(found[0]))
            }
            Ok(Meant::Value(typed)) => Ok(parent
                .children()
                .find(|leaf| leaf.leaf_score().is_some_and(|score| typed.is(&score)))),
            Err(error) if self.names.called(entry, &is_child).len() > 1 => Err(error),
            _ if self.names.has(entry) && !self.is_state_number(entry) => Ok(None),
            _ => self.names.resolve(entry, self.numbers, &|_| true).map(|_| None),
        }
    }
}

/// Why the strategy cannot go from `parent` to `child`, which `entry` names.
fn step_fault(parent: Item, child: Option<Item>, entry: &str) -> Option<Text> {
    let parent = parent.node()?;
    if is_end(parent) {
        return Some(say::stops_here(parent.title()));
    }
    let Some(child) = child else { return Some(say::not_a_child(entry, parent.title())) };
    let Some((node, value)) = child.node().and_then(|node| Some((node, node.bounded()?))) else {
        return Some(say::never_searched(
            child.node().map_or(Text::plain(entry), |node| node.title()),
        ));
    };
    let best = parent.value()?;
    if value.bound != Bound::Exact {
        Some(say::only_a_bound(node.title(), value))
    } else if value.value != best {
        Some(say::not_chosen(node.title(), value, parent.title(), best))
    } else {
        None
    }
}

/// Under max^n and in a Monte Carlo search, one line is right. Its root may be left out.
fn only_line<'a>(trace: &'a Trace, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    let line = trace.strategy();
    let given = states(trace, text)?;
    let right: Vec<_> = line.iter().map(|node| Some(node.id())).collect();
    if given == right || given == right[1..] {
        return Ok(None);
    }
    let is_passed = |node: &&Node| node.ply() == 0 || given.contains(&Some(node.id()));
    let parting = line.iter().take_while(is_passed).last().copied().unwrap_or(trace.root());
    let why = match trace.trials() {
        Some(trials) if parting.chosen().is_some() => {
            Why::Step(Step::Iteration(parting, trials.list().len() - 1, Stage::Select))
        }
        Some(_) => Why::Step(Step::End(trace.root())),
        None => Why::value_of(parting),
    };
    let expected = Text::join(line.iter().map(|node| node.view().to_string()), ", ");
    Ok(Some(Mistake::new(Subject::Strategy, say::the_strategy(), text, expected, why)))
}

/// The moves of a line on heaps, however it uses arrows: `3→1 → 2→0`, or `7 → 4 → 1` for the
/// sizes of one heap. `None` if the text is anything else.
pub(super) fn heap_moves(trace: &Trace, text: &str) -> Option<String> {
    let root = trace.root().view();
    let text = plain(text)
        .replace("-->", ">")
        .replace("->", ">")
        .replace("=>", ">")
        .replace(['→', '⇒'], ">");
    let text = text.split('+').map(str::trim).collect::<Vec<_>>().join("+");
    let sizes: Vec<&str> =
        text.split(['>', ' ', ',', ';']).filter(|size| !size.is_empty()).collect();
    let is_size =
        |size: &&str| size.chars().all(|letter| letter.is_ascii_digit() || ":+".contains(letter));
    if !matches!(root, crate::game::View::Heaps(_))
        || !text.contains('>')
        || !sizes.iter().all(is_size)
    {
        return None;
    }
    let is_doubled =
        sizes.len().is_multiple_of(2) && sizes[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]);
    let is_chain = *sizes.first()? == root.to_string() && !is_doubled && !text.contains('+');
    let is_paired = sizes.len().is_multiple_of(2)
        && sizes.chunks(2).all(|pair| {
            pair[0].contains(':')
                || pair[1].contains('+')
                || pair[0].parse::<u32>().ok() > pair[1].parse().ok()
        });
    let moves = sizes.windows(2).step_by(if is_chain { 1 } else { 2 }).map(|pair| pair.join(">"));
    (is_chain || is_paired).then(|| moves.collect::<Vec<_>>().join(", "))
}
