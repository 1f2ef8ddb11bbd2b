//! What an entry accepts, and the one comparison of a student's text with that.

use crate::base::error::Error;
use crate::base::messages::{Text, Word, exercise as say};
use crate::base::score::{Score, Value};
use crate::course::answers::{Typed, is_cross, plain, read_list};
use crate::course::unknowns::{Puzzle, RangeQuestion, compare_claim};
use crate::course::{Why, key_to, moves, names, strategy, successors};
use crate::game::{Role, Side, Spelling};
use crate::search::trace::{Item, Node, Position, Trace, path_name};
use crate::search::{Bound, Bounded, Viewpoint, Window};
use crate::show::Ask;

pub(crate) enum Expected<'a> {
    /// Any of the scores, alone or after the sign of any of the bounds. The first of each is shown.
    Number {
        scores: Vec<Score>,
        bounds: Vec<Bound>,
    },
    /// α and β together.
    Window(Window),
    /// A value that can have no bound.
    Exact(Value),
    Range(&'a Puzzle, &'a RangeQuestion),
    /// Whether the rest of a node's children are pruned.
    Cut(bool),
    /// Any best move from the root.
    Move(&'a Trace),
    Strategy(&'a Trace),
    Node(Node<'a>),
    /// A move from the first position to the second, or to an image of it.
    Successor(Position, Position),
    /// One move of each kind that symmetry keeps.
    Successors(Node<'a>),
}

pub(crate) enum Verdict<'a> {
    Right,
    /// With the reason, if that depends on what was written.
    Wrong(Option<Why<'a>>),
}

impl<'a> Expected<'a> {
    /// A number, such as α, that takes no notice of a `≤` or `≥` before it.
    pub(crate) fn number(scores: Vec<Score>) -> Expected<'a> {
        Expected::Number { scores, bounds: vec![Bound::Exact, Bound::Upper, Bound::Lower] }
    }

    /// What a searched node returns. A node of tuples that is cut short has no true tuple.
    pub(crate) fn value(node: Node, viewpoint: Viewpoint) -> Option<Expected<'a>> {
        match node.result()? {
            Value::Score(_) => {}
            Value::Tuple(_) if node.bound() != Some(Bound::Exact) => return None,
            exact => return Some(Expected::Exact(exact)),
        }
        let Bounded { value, bound: proved } = node.bounded()?;
        let mut bounds = vec![proved];
        // An exact value may be written as the bound that it was on the way: by missing the
        // window or, below the root, as the best so far.
        for (bound, role) in [(Bound::Upper, Role::Min), (Bound::Lower, Role::Max)] {
            let misses = node.window().is_some_and(|window| match bound {
                Bound::Upper => value <= window.alpha,
                _ => value >= window.beta,
            });
            if proved == Bound::Exact && (misses || (node.role() == role && node.ply() > 0)) {
                bounds.push(bound);
            }
        }
        let bounds = bounds.into_iter().map(|bound| viewpoint.bound(bound)).collect();
        Some(Expected::Number { scores: vec![viewpoint.score(&value)], bounds })
    }

    /// A leaf's value, whether or not it is searched.
    pub(crate) fn leaf(item: Item, viewpoint: Viewpoint) -> Option<Expected<'a>> {
        let leaf = item.given().filter(|value| !matches!(value, Value::Counts(_)))?;
        Some(Expected::Exact(viewpoint.value(&leaf)))
    }

    /// A node's last α (MAX's) or β. Some courses move it before they test for a cut, and some
    /// do not.
    pub(crate) fn last_limit(node: Node, viewpoint: Viewpoint, side: Side) -> Option<Expected<'a>> {
        let last = node.final_window().or(node.window())?;
        let mut moved = last.clone();
        if let Some((mover, value)) = node.role().side().zip(node.value()) {
            moved.tighten(mover, &value);
        }
        Some(Expected::number(
            [last, moved].map(|window| viewpoint.window(&window).limit(side).clone()).into(),
        ))
    }

    /// Whether a text is right. It is an error if it is no answer of this kind at all.
    pub(crate) fn compare(&self, text: &str) -> Result<Verdict<'a>, Error> {
        let spelling = &Spelling::default();
        let is_right = match self {
            Expected::Number { scores, bounds } => {
                let typed = Typed::read(text)?;
                scores.iter().any(|score| typed.is(score))
                    && typed.bound.is_none_or(|bound| bounds.contains(&bound))
            }
            Expected::Window(Window { alpha, beta }) => {
                let entries = read_list(text, &|text| Typed::read(text).is_ok());
                let parts: Vec<String> =
                    entries.into_iter().flat_map(|entry| entry.parts).collect();
                let [first, second] = &parts[..] else {
                    return Err(Error::input(say::two_numbers()));
                };
                Typed::read(first)?.is(alpha) & Typed::read(second)?.is(beta)
            }
            Expected::Exact(value) => value.is_written_as(text)?,
            Expected::Cut(is_cut) => read_cut(text)? == *is_cut,
            Expected::Node(node) => names::states(node.trace(), text)? == [Some(node.id())],
            Expected::Successor(from, to) => {
                // The state that was drawn is as good as its move's name.
                let bare = |text: &str| text.replace(' ', "");
                let is_drawn = to
                    .view()
                    .pattern()
                    .is_some_and(|pattern| bare(&pattern.to_string()) == bare(text));
                match moves::play(from, text, spelling) {
                    Ok(reached) => reached.position.is_same(to) || reached.position.is_image_of(to),
                    Err(_) if is_drawn => true,
                    Err(error) => return Err(error),
                }
            }
            Expected::Successors(node) => {
                let position = node.position();
                let words = read_list(text, &|_| false);
                let played =
                    words.iter().map(|word| Ok(moves::play(&position, &word.text, spelling)?.name));
                let picked = played.collect::<Result<Vec<_>, Error>>()?;
                successors::fault(&successors::choices_at(node.trace(), &position), &picked)
                    .is_none()
            }
            Expected::Range(puzzle, question) => {
                let differences = compare_claim(puzzle, &question.facts, &question.right, text)?;
                return Ok(Verdict::of(
                    differences.first().map(|first| Why::Said(first.explanation(puzzle))),
                ));
            }
            Expected::Move(trace) => {
                return Ok(Verdict::of(
                    moves::grade(trace, text, spelling, None)?.map(|mistake| mistake.why),
                ));
            }
            Expected::Strategy(trace) => {
                return Ok(Verdict::of(
                    strategy::grade(trace, text, spelling)?.map(|mistake| mistake.why),
                ));
            }
        };
        Ok(if is_right { Verdict::Right } else { Verdict::Wrong(None) })
    }

    pub(crate) fn accepts(&self, text: &str) -> Result<bool, Error> {
        Ok(matches!(self.compare(text)?, Verdict::Right))
    }

    /// The answer as a record holds it.
    pub(super) fn data(&self) -> Result<String, Error> {
        let joined = |parts: Vec<String>| parts.join(",");
        Ok(match self {
            Expected::Number { scores, .. } => {
                joined(scores.iter().map(Score::to_string).collect())
            }
            Expected::Exact(value) => value.to_string(),
            Expected::Range(_, question) => {
                joined(question.right[0].0.iter().map(|span| span.notation()).collect())
            }
            Expected::Move(trace) => joined(
                moves::right_moves(trace)?
                    .into_iter()
                    .filter(|one| one.1)
                    .map(|one| one.0)
                    .collect(),
            ),
            Expected::Strategy(trace) => {
                joined(trace.strategy().iter().map(|node| path_name(&node.path())).collect())
            }
            Expected::Node(node) => path_name(&node.path()),
            Expected::Cut(_) => "below".into(),
            Expected::Window(_) | Expected::Successor(..) | Expected::Successors(_) => {
                "here".into()
            }
        })
    }

    /// The answer as a key prints it.
    pub(crate) fn text(&self) -> Text {
        match self {
            Expected::Number { scores, bounds } => {
                Text::plain(Bounded { value: scores[0].clone(), bound: bounds[0] }.typeset())
            }
            Expected::Window(window) => Text::join([&window.alpha, &window.beta], ", "),
            Expected::Exact(value) => Text::plain(value.typeset()),
            Expected::Range(puzzle, question) => question.answer(puzzle),
            Expected::Cut(true) => say::cut_word(),
            Expected::Cut(false) => say::go_word(),
            Expected::Move(trace) => key_to(trace, Ask::Move),
            Expected::Strategy(trace) => key_to(trace, Ask::Strategy),
            Expected::Node(node) => Text::plain(node.view().to_string()),
            Expected::Successor(from, to) => {
                let mut branches = from.game().branches(false).into_iter();
                Text::join(
                    branches
                        .find(|branch| branch.position.view() == to.view())
                        .map(|branch| branch.name),
                    "",
                )
            }
            Expected::Successors(node) => {
                let kept = node.position().kept_branches(node.trace().rules());
                Text::join(kept.into_iter().map(|branch| branch.name), ", ")
            }
        }
    }
}

impl<'a> Verdict<'a> {
    fn of(fault: Option<Why<'a>>) -> Verdict<'a> {
        fault.map_or(Verdict::Right, |why| Verdict::Wrong(Some(why)))
    }
}

/// Whether an answer to "cut, or go on?" is to cut.
fn read_cut(text: &str) -> Result<bool, Error> {
    match plain(text).to_lowercase().as_str() {
        word if Word::Go.is(word) => Ok(false),
        word if word == "c" || is_cross(word) => Ok(true),
        _ => Err(Error::input(say::cut_or_go())),
    }
}
