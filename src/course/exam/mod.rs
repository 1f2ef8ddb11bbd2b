//! A question of any kind as it is set on paper: what it asks, its key, and its marks.

mod marks;
pub(crate) mod report;
mod rulings;
pub(crate) mod submission;

pub(crate) use marks::{Marks, Points, rounded};
pub(crate) use rulings::Rulings;
pub(crate) use submission::{Marker, Setting, Submission, commonest};

use super::key::{Key, Labels};
use super::unknowns::{Puzzle, RangeQuestion, range_questions};
use super::{Convention, key_to};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{
    Text, amount, exercise as said, marks as say, monte_carlo, picture, report as named,
};
#[cfg(any(feature = "pictures", feature = "workbook"))]
use crate::search::trace::Item;
use crate::search::trace::{Outline, Scope, Skipped, Trace};
use crate::search::{Bound, Settings};
use crate::show::{Ask, name_on_sheet};

/// Nobody works a larger tree by hand.
const MOST_NODES: usize = 1000;
const MOST_RANGES: usize = 4;

pub(crate) struct Task {
    pub(crate) trace: Trace,
    /// In the order of [`Ask`].
    pub(crate) asked: Vec<Ask>,
    /// What is asked instead of a search, if that depends on an unknown leaf.
    pub(crate) ranges: Option<(Puzzle, Vec<RangeQuestion>)>,
    /// Whether that leaf is a whole number.
    pub(crate) is_whole: bool,
    /// Whether moves are picked where symmetry leaves a choice, as on the page, and not all drawn.
    picks_moves: bool,
}

/// A question that is answered on one line.
pub(crate) struct Prompt {
    pub(crate) part: Ask,
    pub(crate) question: Text,
    /// The same as a column's heading.
    pub(crate) heading: Text,
    pub(crate) answer: Text,
}

/// What a sheet calls its prompt of this number: `(a)` for the first.
pub(crate) fn letter(number: usize) -> Text {
    Text::plain(format!("({})", crate::game::letters(number - 1).to_ascii_lowercase()))
}

impl Task {
    /// Asks those of the `wanted` parts that the exercise has; or, if none is named, the usual.
    pub(crate) fn new(trace: Trace, wanted: &[Ask], is_whole: bool) -> Result<Task, Error> {
        trace.check_by_hand()?;
        trace.rules().check_once_each()?;
        let mut task =
            Task { trace, asked: Vec::new(), ranges: None, is_whole, picks_moves: false };
        let outline = task.outline()?;
        let is_wanted = |part: &Ask| {
            if wanted.is_empty() { part.is_usual(&task.trace) } else { wanted.contains(part) }
        };
        task.asked = Ask::ALL
            .iter()
            .copied()
            .filter(is_wanted)
            .filter(|part| part.applies(&outline))
            .collect();
        if task.trace.is_only_posed() {
            let puzzle = Puzzle::new(&task.trace.root().position(), &task.trace.rules().settings)?;
            let mut questions = range_questions(&puzzle, MOST_RANGES, is_whole)?;
            questions.retain(|question| task.asked.contains(&question.part()));
            task.asked.retain(|part| questions.iter().any(|question| question.part() == *part));
            task.ranges = Some((puzzle, questions));
        }
        // With no playout, a Monte Carlo search changes no count.
        if task
            .trace
            .trials()
            .is_some_and(|trials| trials.list().iter().all(|trial| trial.result.is_none()))
        {
            task.asked.retain(|part| *part != Ask::Values);
        }
        if task.asked.is_empty() && !wanted.is_empty() {
            return Err(Error::input(say::nothing_to_ask(Text::join(
                wanted.iter().map(Ask::to_string),
                ",",
            ))));
        }
        Ok(task)
    }

    /// Asks what the browser page does.
    pub(crate) fn of_homework(trace: Trace) -> Result<Task, Error> {
        let is_asked = |part: &Ask| match part {
            Ask::Move => trace.trials().is_some() || trace.is_only_posed(),
            Ask::Strategy => !trace.is_explicit_tree(),
            _ => true,
        };
        let wanted: Vec<Ask> = Ask::ALL.iter().copied().filter(is_asked).collect();
        Ok(Task { picks_moves: true, ..Task::new(trace, &wanted, false)? })
    }

    /// The same exercise under another convention.
    pub(crate) fn under(&self, convention: &Convention) -> Result<Task, Error> {
        let position = self.trace.root().position();
        let rules = self.trace.rules();
        let mut settings = Settings { win: rules.win.clone(), ..rules.settings.clone() };
        (convention.apply)(&mut settings)?;
        let trace = match self.ranges {
            Some(_) => position.game().pose(position.game().rules(&settings)?),
            None => position.search(&settings)?,
        };
        Ok(Task { picks_moves: self.picks_moves, ..Task::new(trace, &self.asked, self.is_whole)? })
    }

    pub(crate) fn key(&self) -> Result<Key<'_>, Error> {
        self.key_to(&self.asked)
    }

    /// The key to some of its parts.
    fn key_to(&self, parts: &[Ask]) -> Result<Key<'_>, Error> {
        match &self.ranges {
            Some((puzzle, questions)) => Key::of_ranges(puzzle, questions),
            None => {
                let mut key = Key::new(&self.trace, parts, Labels::AsOnPaper)?;
                if self.picks_moves {
                    key.drop_given_moves();
                }
                Ok(key)
            }
        }
    }

    /// Asks no part but these.
    pub(crate) fn keep_parts(&mut self, parts: &[Ask]) {
        self.asked.retain(|part| parts.contains(part));
    }

    /// The places of its questions about an unknown leaf that belong to these parts.
    pub(crate) fn range_places(&self, parts: &[Ask]) -> Vec<usize> {
        let Some((_, questions)) = &self.ranges else { return Vec::new() };
        let asked = questions.iter().filter(|question| parts.contains(&question.part()));
        asked.map(|question| question.place).collect()
    }

    /// Asks only those at these places.
    pub(crate) fn keep_ranges(&mut self, places: &[usize]) {
        if let Some((_, questions)) = &mut self.ranges {
            questions.retain(|question| places.contains(&question.place));
        }
    }

    pub(crate) fn asks(&self, part: Ask) -> bool {
        self.asked.contains(&part)
    }

    /// The whole tree, as the question has it.
    pub(crate) fn outline(&self) -> Result<Outline<'_>, Error> {
        let scope = Scope { skipped: Skipped::Everything, ..Scope::default() };
        let too_many = || {
            Error::limit(picture::too_many("worksheet", amount::states(MOST_NODES)))
                .hint(self.smaller())
        };
        Outline::up_to(&self.trace, &scope, MOST_NODES)?.ok_or_else(too_many)
    }

    /// The nodes of its outline as a form lists them. Those that a Monte Carlo search adds come
    /// last, since their places would give the selection away.
    #[cfg(any(feature = "pictures", feature = "workbook"))]
    pub(crate) fn in_listed_order<'o>(&self, outline: &'o Outline) -> Vec<Item<'o>> {
        let mut items: Vec<Item> = outline.items().collect();
        items
            .sort_by_key(|item| item.node().filter(|_| self.is_added(*item)).map(|node| node.id()));
        items
    }

    #[cfg(any(feature = "pictures", feature = "workbook"))]
    pub(crate) fn is_added(&self, item: Item) -> bool {
        self.trace.trials().zip(item.node()).is_some_and(|(trials, node)| trials.is_new(node))
    }

    /// The flags that make this kind of exercise smaller.
    pub(crate) fn smaller(&self) -> Text {
        if self.trace.is_explicit_tree() { said::smaller_tree() } else { said::smaller_game() }
    }

    pub(crate) fn prompts(&self) -> Result<Vec<Prompt>, Error> {
        if let Some((puzzle, questions)) = &self.ranges {
            let prompt = |(number, question): (usize, &RangeQuestion)| Prompt {
                part: question.part(),
                question: question.wording(puzzle),
                heading: letter(number),
                answer: question.answer(puzzle),
            };
            return Ok((1..).zip(questions).map(prompt).collect());
        }
        let trace = &self.trace;
        let root = self.trace.root();
        let outline = self.outline()?;
        let mut prompts = Vec::new();
        for &part in &self.asked {
            let (question, heading, answer) = match part {
                // A root that is only a bound has no value to give.
                Ask::Values
                    if trace.trials().is_none() && trace.summary().bound == Bound::Exact =>
                {
                    let value = root.result().map(|value| root.viewpoint().value(&value).typeset());
                    (said::what_value(), named::value(), Text::join(value, ""))
                }
                Ask::Pruned => {
                    let skipped =
                        outline.items().filter(|item| item.is_leaf() && item.searched().is_none());
                    let names =
                        Vec::from_iter(skipped.map(|leaf| name_on_sheet(leaf, &self.asked)));
                    let list = if names.is_empty() {
                        named::none()
                    } else {
                        Text::join(names, if trace.is_explicit_tree() { ", " } else { "; " })
                    };
                    (say::what_skipped(), say::skipped_leaves(), list)
                }
                Ask::Move if trace.trials().is_some() => {
                    (say::what_selected(), monte_carlo::selected(), key_to(trace, part))
                }
                Ask::Move => (said::what_move(), named::best_move(), key_to(trace, part)),
                Ask::Strategy => {
                    (say::what_strategy(), say::strategy().capitalized(), key_to(trace, part))
                }
                _ => continue,
            };
            prompts.push(Prompt { part, question, heading, answer });
        }
        Ok(prompts)
    }
}

/// A name for a set that depends only on its trees. Forms hold it, so the way to it is fixed:
/// FNV-1a of each node's level, state and given value.
pub(crate) fn set_id<'a>(tasks: impl IntoIterator<Item = &'a Task>) -> Result<String, Error> {
    let mut hash: u32 = 0x811c_9dc5;
    for task in tasks {
        for item in task.outline()?.items() {
            let given = item.given().filter(|_| task.trace.is_explicit_tree());
            let value = given.map(|value| value.to_string()).unwrap_or_default();
            for byte in format!("{} {} {value};", item.ply(), item.view()).bytes() {
                hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
    }
    Ok(format!("{hash:08x}"))
}
