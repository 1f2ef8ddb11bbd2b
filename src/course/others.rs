//! Grades answers about max^n and about Monte Carlo search, whose values are tuples and counts.

use super::grading::{Answer, about};
use super::mistake::Fault;
use super::names::{Meant, Names, Numbers};
use super::{Mistake, Subject, Why, moves};
use crate::course::answers::{Fate, Sheet, Typed, read_list};
use crate::error::Error;
use crate::input::read_counts;
use crate::messages::{Text, exercise as say, monte_carlo, payoffs};
use crate::score::{Counts, Payoffs};
use crate::search::Bound;
use crate::trace::{Item, Node, Outline, Scope, Skipped, Stage, Step, Trace, Trials, path_name};

/// Reads `(1,2,3)`, `1 2 3` or `[0,5; 2; 3]`. A sign such as `≥` before an entry is passed over.
pub(crate) fn read_tuple(text: &str, players: usize) -> Result<Vec<Typed>, Error> {
    let inside =
        text.replace(['(', ')', '[', ']', '<', '>', '⟨', '⟩', '{', '}', '\'', '≥', '='], " ");
    let split = |signs: &[char]| {
        let entries = inside
            .split(signs)
            .filter(|entry| !entry.trim().is_empty())
            .map(|entry| Typed::read(entry.trim()).ok());
        entries.collect::<Option<Vec<_>>>().filter(|entries| entries.len() == players)
    };
    let entries =
        if inside.contains(';') { split(&[';']) } else { split(&[',']).or_else(|| split(&[' '])) };
    entries.ok_or_else(|| Error::input(payoffs::bad_tuple(text.trim(), players)))
}

pub(super) fn is_tuple(entries: &[Typed], payoffs: &Payoffs) -> bool {
    entries.iter().zip(payoffs.entries()).all(|(typed, entry)| typed.is(entry))
}

/// Whether a text is the node's tuple; an error if it is no tuple at all.
pub(super) fn is_value(node: Node, text: &str) -> Result<bool, Error> {
    let Some(payoffs) = node.payoffs() else { return Ok(false) };
    Ok(is_tuple(&read_tuple(text, payoffs.entries().len())?, payoffs))
}

/// Whether a text is these counts; an error if it is no counts at all.
pub(super) fn is_counts(counts: Counts, text: &str) -> Result<bool, Error> {
    let typed = read_counts(&text.trim_start_matches('\'').replace(',', "."));
    let typed = typed.ok_or_else(|| Error::input(monte_carlo::not_counts(text)))?;
    Ok(typed.visits == counts.visits && (typed.wins - counts.wins).abs() < 1e-6)
}

/// The list with each tuple in it as the path of a leaf that has it. The leaves that are
/// `expected` come first, and each is taken once.
pub(super) fn with_paths(
    names: &Names,
    text: &str,
    expected: fn(&Item) -> bool,
) -> Result<String, Error> {
    let Some(limits) = names.outline.trace().rules().tuple_limits() else { return Ok(text.into()) };
    let mut leaves = Vec::from_iter(names.outline.items().filter(Item::is_leaf));
    leaves.sort_by_key(|leaf| !expected(leaf));
    let mut list = String::new();
    for piece in text.split_inclusive(')') {
        let tuple = piece.rfind('(').map(|at| piece.split_at(at));
        let Some((before, Ok(entries))) =
            tuple.map(|(before, tuple)| (before, read_tuple(tuple, limits.players)))
        else {
            list += piece;
            continue;
        };
        // In `L1=(1,2,3)` the name says it all.
        if let Some(name) = before.trim_end().strip_suffix('=') {
            list += name;
            continue;
        }
        let place = leaves
            .iter()
            .position(|leaf| leaf.leaf_payoffs().is_some_and(|own| is_tuple(&entries, &own)));
        let place =
            place.ok_or_else(|| Error::input(payoffs::no_such_leaf(&piece[before.len()..])))?;
        list += &format!("{before} {} ", path_name(&leaves.remove(place).path()));
    }
    Ok(list)
}

/// The mistakes in the parts of an answer that are about values and choices.
pub(super) fn grade<'a>(trace: &'a Trace, answer: &Answer) -> Result<Vec<Mistake<'a>>, Error> {
    trace.check_by_hand()?;
    let scope = Scope { skipped: Skipped::Everything, as_searched: true, ..Scope::watched(trace) };
    let (outline, mut mistakes) = (Outline::new(trace, &scope)?, Vec::new());
    if let Some(text) = &answer.selected {
        let trials = trace
            .trials()
            .ok_or_else(|| Error::input(monte_carlo::needs_sampling("--selected")))?;
        mistakes.extend(selected(trace, trials, text).map_err(about("--selected"))?);
    }
    if let Some(sheet) = &answer.sheet {
        grade_sheet(trace, &outline, sheet, &mut mistakes).map_err(about("--answers"))?;
    }
    if let Some(text) = &answer.written_value {
        let wrong = value(trace.root(), outline.item(0), text).map_err(about("--value"))?;
        let follows = !mistakes.is_empty();
        mistakes.extend(wrong.map(|mistake| Mistake { follows, path: None, ..mistake }));
    }
    if let Some(text) = &answer.played {
        mistakes.extend(played(trace, text).map_err(about("--move"))?);
    }
    if let Some(text) = &answer.strategy {
        mistakes.extend(strategy(trace, text).map_err(about("--strategy"))?);
    }
    Ok(mistakes)
}

fn value<'a>(node: Node<'a>, item: Item, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    let (is_right, mistake) = match (node.trace().trials(), node.payoffs()) {
        (Some(trials), _) => {
            let [before, after] = [0, usize::MAX].map(|done| trials.counts(node, done));
            let why = match trials.visits(node).last() {
                Some(&(trial, _)) => Why::Step(Step::Trial(node, trial, Stage::Update)),
                None => Why::Said(monte_carlo::counts_go(
                    node.title(),
                    before.typeset(),
                    after.typeset(),
                )),
            };
            let mistake = Mistake::at(
                item,
                Subject::Value,
                monte_carlo::counts_of,
                text,
                after.typeset(),
                why,
            );
            (
                text.is_empty() && before == after || !text.is_empty() && is_counts(after, text)?,
                mistake,
            )
        }
        (None, payoffs) => {
            let right = payoffs.map(|payoffs| payoffs.typeset(None, "")).unwrap_or_default();
            let mistake =
                Mistake::at(item, Subject::Value, say::value_of, text, right, Why::value_of(node));
            // A node that is cut short has no true tuple, so it may be left empty.
            let is_optional = item.is_leaf() || node.bound() != Some(Bound::Exact);
            (text.is_empty() && is_optional || !text.is_empty() && is_value(node, text)?, mistake)
        }
    };
    let fault = if text.is_empty() { Fault::Missing } else { Fault::Differs };
    Ok((!is_right).then_some(Mistake { fault, ..mistake }))
}

fn grade_sheet<'a>(
    trace: &'a Trace,
    outline: &Outline,
    sheet: &Sheet,
    mistakes: &mut Vec<Mistake<'a>>,
) -> Result<(), Error> {
    if let Some(path) = sheet.entries.keys().find(|path| outline.find(path).is_none()) {
        return Err(Error::input(say::not_in_tree(path_name(path))).hint(say::same_flags()));
    }
    // Each node is graded after its children.
    let mut waiting = vec![(outline.item(0), None)];
    while let Some((item, before)) = waiting.pop() {
        let entry = sheet.entries.get(&item.path());
        let text = entry.map_or("", |entry| entry.written.as_str());
        let is_pruned = entry.map_or(sheet.solved_layout, |entry| entry.fate != Fate::Searched);
        match (item.searched().and_then(|node| trace.node(node.id())), before) {
            (Some(node), Some(before)) => {
                let wrong = value(node, item, text)
                    .map_err(|error| error.within(path_name(&item.path())))?;
                let follows = mistakes.len() > before;
                mistakes.extend(wrong.map(|mistake| Mistake { follows, ..mistake }));
            }
            (None, _) if is_pruned => {}
            (searched, _)
                if searched.is_some() == is_pruned
                    && (is_pruned || item.is_leaf() || !text.is_empty()) =>
            {
                mistakes.push(Mistake::about_fate(item, trace));
            }
            (searched, _) => {
                waiting.extend(searched.map(|_| (item, Some(mistakes.len()))));
                waiting.extend(
                    Vec::from_iter(item.children()).into_iter().rev().map(|child| (child, None)),
                );
            }
        }
    }
    Ok(())
}

/// Under max^n, any move is right that gives the mover as much as the best.
fn played<'a>(trace: &'a Trace, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    let (root, summary) = (trace.root(), trace.summary());
    let best = summary.best_move.as_ref().ok_or_else(|| Error::input(say::no_choice()))?;
    let branch =
        root.position().game().branches(false).swap_remove(moves::place_of_child(trace, text)?);
    if branch.name == *best || summary.tied_moves.contains(&branch.name) {
        return Ok(None);
    }
    let why = match (
        trace.trials().and_then(|trials| trials.best(trace)?.counts()),
        root.seat().player(),
    ) {
        (Some(counts), _) => monte_carlo::best_is_most_visited(best, counts.typeset()),
        (None, player) => {
            let entry = |tuple: Option<&Payoffs>| {
                Text::join(tuple.zip(player).map(|(tuple, player)| &tuple.entries()[player]), "")
            };
            let worth = branch.position.true_payoffs(trace.rules())?;
            payoffs::move_worth(
                &branch.name,
                root.seat(),
                entry(worth.as_ref()),
                entry(root.payoffs()),
            )
        }
    };
    Ok(Some(Mistake::new(Subject::Move, say::the_move(), &branch.name, best, Why::Said(why))))
}

/// The numbers of the states that a list names.
fn states(trace: &Trace, text: &str) -> Result<Vec<Option<usize>>, Error> {
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Subtrees, ..Scope::watched(trace) })?;
    let names = Names::new(&outline, &trace.rules().settings.watch)?;
    let entries = read_list(
        &with_paths(&names, text, |leaf| {
            leaf.node().is_some_and(|node| node.trace().strategy().contains(&node))
        })?,
        &|text| names.has(text),
    );
    let state = |text: String| {
        let numbers = if names.has(&text) { Numbers::Names } else { Numbers::States };
        Ok(match names.resolve(&text, numbers, &|_| true)? {
            Meant::Node(places) => places.iter().find_map(Item::node).map(|node| node.id()),
            Meant::Value(_) => None,
        })
    };
    entries.into_iter().flat_map(|entry| entry.parts).map(state).collect()
}

/// Whether a text names this one node.
pub(super) fn is_node(node: Node, text: &str) -> Result<bool, Error> {
    Ok(states(node.trace(), text)? == [Some(node.id())])
}

/// The line from the root, which may be left out.
pub(super) fn strategy<'a>(trace: &'a Trace, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    if super::printed::is_strategy(trace, text) {
        return Ok(None);
    }
    let (line, given) = (trace.strategy(), states(trace, text)?);
    let right = Vec::from_iter(line.iter().map(|node| Some(node.id())));
    if given == right || given == right[1..] {
        return Ok(None);
    }
    let is_passed = |node: &&Node| node.ply() == 0 || given.contains(&Some(node.id()));
    let parting = line.iter().take_while(is_passed).last().copied().unwrap_or(trace.root());
    let why = match trace.trials() {
        Some(trials) if parting.chosen().is_some() => {
            Why::Step(Step::Trial(parting, trials.list().len() - 1, Stage::Select))
        }
        Some(_) => Why::Step(Step::End(trace.root())),
        None => Why::value_of(parting),
    };
    let expected = Text::join(line.iter().map(|node| node.view().to_string()), ", ");
    Ok(Some(Mistake::new(Subject::Strategy, say::the_strategy(), text, expected, why)))
}

/// The node at which each selection stopped. One selection may be given as its whole path.
fn selected<'a>(
    trace: &'a Trace,
    trials: &Trials,
    text: &str,
) -> Result<Option<Mistake<'a>>, Error> {
    let mut given = states(trace, text)?;
    let is_path = given.windows(2).all(|pair| {
        pair[1].and_then(|id| trace.node(id)?.parent()).map(|above| above.id()) == pair[0]
    });
    if trials.list().len() == 1 && is_path {
        given = Vec::from_iter(given.pop());
    }
    if given.len() != trials.list().len() {
        return Err(Error::input(monte_carlo::selections(trials.list().len())));
    }
    for (number, (trial, theirs)) in trials.list().iter().zip(given).enumerate() {
        let (line, theirs) = (
            trace.line_to(trial.selected),
            theirs.and_then(|id| trace.node(id)).unwrap_or(trace.root()),
        );
        let end = line[line.len() - 1];
        if theirs != end {
            let parting = theirs.lineage().find(|above| line.contains(above) && *above != end);
            let why = Why::Step(
                parting
                    .map_or(Step::End(trace.root()), |at| Step::Trial(at, number, Stage::Select)),
            );
            let [theirs, right] = [theirs, end].map(|node| node.view().to_string());
            return Ok(Some(Mistake::new(
                Subject::Selected,
                monte_carlo::selection_of(number + 1),
                theirs,
                right,
                why,
            )));
        }
    }
    Ok(None)
}
