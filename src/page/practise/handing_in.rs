//! The file that a student hands in: an answer form, from the picture or from the questions.

use std::collections::BTreeMap;

use super::work::{Work, path_of};
use super::{Exercise, guided, marking, ranges};
use crate::app::request::Link;
use crate::base::error::Error;
use crate::base::messages::{page as say, printable};
use crate::course::answers::{Form, Identity, Row, Written};
use crate::course::exam::{Task, set_id};
use crate::course::successors::choices;
use crate::course::{Kind, Question};
use crate::input::decode;
use crate::page::memory::{Memory, Student};
use crate::page::navigation::as_exercise;
use crate::search::trace::{Item, Node, Step, path_name};
use crate::show::{Ask, phrases};

/// The key of the row from which the page takes the work up again. `mark` passes it over.
const SAVED: &str = "plytree-page:1";

pub(in crate::page) fn is_answers(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| text.contains(SAVED))
}

pub(in crate::page) fn not_answers() -> Error {
    Error::input(say::not_answers())
}

/// Goes to the exercise of a saved file, with its answers. Homework takes only its own.
pub(in crate::page) fn open_answers(memory: &mut Memory, bytes: &[u8]) -> Result<(), Error> {
    let text = decode(bytes)?;
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row =
        reader.records().flatten().find(|row| row.get(0) == Some(SAVED)).ok_or_else(not_answers)?;
    let (link, is_guided, student, work): (String, bool, Student, Work) =
        serde_json::from_str(row.get(1).unwrap_or_default()).map_err(|_| not_answers())?;
    let link = Link::read(&link)?;
    if memory.homework.is_none() {
        memory.visit(link.for_command("practice"));
        memory.is_guided = is_guided;
    } else if memory.form().without(&["lang"]) != link {
        return Err(Error::input(say::other_homework()));
    }
    memory.student = student;
    memory.keep_work(work);
    Ok(())
}

impl Exercise {
    /// What `mark` asks of it.
    pub(in crate::page) fn task(&self) -> Result<Task, Error> {
        let game = self.start.game();
        let rules = self.trace.rules().clone();
        Task::of_homework(if self.puzzle.is_some() {
            game.pose(rules)
        } else {
            game.record(rules)?
        })
    }

    /// The link that gives it again, whatever its seed was.
    pub(in crate::page) fn link(&self) -> Link {
        as_exercise(self.search.clone())
    }
}

/// The file's name, without its extension, and its text.
pub(in crate::page) fn file(
    exercise: &Exercise,
    memory: &Memory,
) -> Result<(String, String), Error> {
    let (student, work) = (&memory.student, memory.work());
    if memory.homework.is_some() && student.name.trim().is_empty() {
        return Err(Error::input(say::needs_name()));
    }
    let task = exercise.task()?;
    let is_guided = exercise.is_guided(memory);
    let mut written = if is_guided {
        from_questions(exercise, &work)
    } else {
        marking::written(exercise, &exercise.diagram()?, &work)
    };
    let outline = task.outline()?;

    let key = Identity { set: set_id([&task])?, variant: 1 }.key();
    let line =
        |key: &str, text: &str| vec![key.to_owned(), String::new(), String::new(), text.to_owned()];
    let mut rows = vec![
        vec![key, String::new()],
        Form::COLUMNS.map(String::from).to_vec(),
        vec![Form::asked_key(1, &task.asked)],
    ];
    rows.extend([line("name", &student.name), line("number", &student.number)]);
    for item in outline.items().filter(|_| task.ranges.is_none()) {
        let Row { value, final_limits: [alpha, beta], pruned, .. } =
            written.sheet.rows.remove(&item.path()).unwrap_or_default();
        let played = if task.asks(Ask::Successors) { picked(item, &work) } else { String::new() };
        rows.push(vec![
            format!("1:{}", path_name(&item.path())),
            item.view().to_string(),
            played,
            value,
            alpha,
            beta,
            pruned,
        ]);
    }
    rows.extend(written.lines.iter().map(|(name, text)| line(&format!("1:{name}"), text)));
    if task.ranges.is_some() && written.lines.is_empty() {
        rows.push(line("1:range1", ""));
    }
    let link =
        if memory.homework.is_some() { memory.form().without(&["lang"]) } else { exercise.link() };
    let saved = (link.to_string(), is_guided, student, Work { cleared: None, ..work });
    rows.push(vec![SAVED.into(), serde_json::to_string(&saved).unwrap_or_default()]);

    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| as_text(cell)))
            .map_err(|error| Error::custom(error.to_string()))?;
    }
    let bytes = writer.into_inner().map_err(|error| Error::custom(error.to_string()))?;
    Ok((file_name(student), String::from_utf8_lossy(&bytes).into_owned()))
}

/// A space before it keeps a spreadsheet from taking a cell for a formula, and is not read back.
fn as_text(cell: &str) -> String {
    format!("{}{}", if cell.starts_with(['=', '+', '-', '@']) { " " } else { "" }, printable(cell))
}

fn file_name(student: &Student) -> String {
    let whole = format!("{} {}", student.name, student.number);
    let words: Vec<&str> = whole
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "answers".into() } else { words.join("-").chars().take(80).collect() }
}

/// The move that the student first picked for this node. Two of one family are as bad as none.
fn picked(item: Item, work: &Work) -> String {
    let Some(parent) = item.parent() else { return String::new() };
    let branches = choices(item.trace(), parent);
    if branches.is_empty() {
        return item.move_name().unwrap_or_default();
    }
    let first = work.first_picks.get(&path_of(parent)).cloned().unwrap_or_default();
    let mut family = branches.into_iter().filter(|branch| {
        first.contains(&branch.name) && branch.position.is_image_of(&item.position())
    });
    family.next().filter(|_| family.next().is_none()).map(|branch| branch.name).unwrap_or_default()
}

/// The first answer to each question, in the cells of a form.
fn from_questions(exercise: &Exercise, work: &Work) -> Written {
    let mut written = Written::default();
    if let Some(puzzle) = &exercise.puzzle {
        let answers = ranges::first_answers(puzzle, exercise.blank.lang, work);
        written.lines = (1..)
            .zip(answers)
            .map(|(number, answer): (usize, _)| (format!("range{number}"), answer))
            .collect();
        return written;
    }
    // The questions pass over the counts that stay as they are.
    if let Some(trials) = exercise.trace.trials().filter(|_| !work.replies.is_empty()) {
        for node in
            exercise.trace.nodes().filter(|node| node.counts() == Some(trials.counts(*node, 0)))
        {
            row_of(&mut written, node).value = trials.counts(node, 0).to_string();
        }
    }
    let mut selections: BTreeMap<usize, (bool, String)> = BTreeMap::new();
    guided::first_answers(exercise, work, |question, answer| {
        let node = question.step.subject();
        let is_right =
            question.expected().is_some_and(|expected| expected.accepts(answer).unwrap_or(false));
        match (question.kind, question.step) {
            (Kind::Select, Step::Iteration(_, trial, _)) => {
                // A selection ends at its first wrong turn.
                let has_ended = selections.get(&trial).is_some_and(|(was_right, _)| !was_right);
                if !has_ended {
                    selections.insert(trial, (is_right, answer.into()));
                }
            }
            (Kind::Score | Kind::Value, _) => {
                row_of(&mut written, node).value = answer.into();
                if node.ply() == 0 && is_right {
                    row_of(&mut written, node).final_limits = last_limits(node);
                }
            }
            // A form asks for the last α and β, which follow from the first and the values.
            (Kind::Window, _) if is_right => {
                row_of(&mut written, node).final_limits = last_limits(node)
            }
            (Kind::Cut, _) if !answer.is_empty() => mark_cut(&mut written, question, is_right),
            (Kind::Strategy, _) => {
                drop(written.lines.insert(Ask::Strategy.to_string(), answer.into()))
            }
            _ => {}
        }
    });
    if !selections.is_empty() {
        let ends: Vec<String> = selections.into_values().map(|(_, end)| end).collect();
        written.lines.insert(Ask::Move.to_string(), ends.join(", "));
    }
    written
}

fn row_of<'a>(written: &'a mut Written, node: Node) -> &'a mut Row {
    written.sheet.rows.entry(node.path()).or_default()
}

fn last_limits(node: Node) -> [String; 2] {
    let last = |values: Vec<crate::base::score::Score>| {
        values.last().map(ToString::to_string).unwrap_or_default()
    };
    phrases::limits(node, |_| false).map(|limits| limits.map(last)).unwrap_or_default()
}

/// Marks the children that the student has cut: rightly at a cut, or wrongly where there is none.
fn mark_cut(written: &mut Written, question: &Question, is_right: bool) {
    let node = question.step.subject();
    let mut searched = node.searched_children();
    match question.step {
        Step::Cut(_) if is_right => {}
        Step::BackUp(child) if !is_right => searched.retain(|other| other.turn() <= child.turn()),
        _ => return,
    }
    for place in
        (0..node.breadth()).filter(|&place| searched.iter().all(|child| child.sibling() != place))
    {
        written.sheet.rows.entry([node.path(), vec![place]].concat()).or_default().pruned =
            "x".into();
    }
}
