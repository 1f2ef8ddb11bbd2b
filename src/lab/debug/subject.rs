//! The student's search, in its own process.

use serde_json::Value;

use super::case::{Case, Node};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Text, debugging as say, own_games, printable};
use crate::base::program::Program;
use crate::game::remote::{Reply, text_of};

pub(crate) struct Subject {
    program: Box<dyn Program>,
    watch: Watch,
    /// What each question starts with.
    prefix: &'static str,
    pub(super) about: About,
}

/// How a search can be asked, and what its code shows.
#[derive(Clone, Default)]
pub(super) struct About {
    pub(super) function: Option<String>,
    pub(super) takes_depth: bool,
    pub(super) takes_window: bool,
    /// Whether it is told who moves at the root, and whether it asks.
    pub(super) is_told_root: bool,
    pub(super) asks_root: bool,
    /// Whether it was written for a game of its own, whose rules are replaced.
    pub(super) has_own_rules: bool,
    /// `None` if its code cannot be read.
    pub(super) clues: Option<Clues>,
}

#[derive(Clone)]
pub(super) struct Clues {
    pub(super) is_negamax: bool,
    pub(super) has_limits: bool,
    /// Whether it has a loop that never comes to a second round.
    pub(super) loops_once: bool,
    /// Those of `alpha` and `beta` that it takes and never changes.
    pub(super) unchanged: Vec<String>,
}

/// What a search did with one tree.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) case: Case,
    /// The exception that ended it, if one did.
    pub(super) crash: Option<String>,
    pub(super) value: Option<f64>,
    pub(super) played: Option<Played>,
    /// The nodes that it scored, in order, each once, and without any that it also looked below.
    pub(super) scored: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Played {
    /// The move to the node with this number.
    To(usize),
    /// Something that is no move from the root.
    Other,
}

impl Subject {
    /// A function in Python, which the adapter finds.
    pub(crate) fn in_python(
        program: Box<dyn Program>,
        name: &str,
        watch: Watch,
    ) -> Result<Subject, Error> {
        let mut subject = Subject { program, watch, prefix: "search ", about: About::default() };
        let reply = subject.ask(&format!("debug {name}"))?;
        if let Some(error) = reply.get("error") {
            return Err(Error::input(Text::plain(printable(&text_of(error)))));
        }
        let has = |key| reply.get(key) == Some(&Value::Bool(true));
        let unchanged = reply.get("unchanged").and_then(Value::as_array);
        subject.about = About {
            function: reply.get("function").map(|name| printable(&text_of(name))),
            takes_depth: has("takes_depth"),
            takes_window: has("takes_window"),
            is_told_root: has("is_told_root"),
            asks_root: has("asks_root"),
            has_own_rules: has("own_rules"),
            clues: unchanged.map(|unchanged| Clues {
                is_negamax: has("negamax"),
                has_limits: has("has_limits"),
                loops_once: has("loops_once"),
                unchanged: unchanged.iter().map(text_of).collect(),
            }),
        };
        Ok(subject)
    }

    /// A program in any language, which is sent only trees.
    pub(crate) fn of_program(program: Box<dyn Program>, watch: Watch) -> Subject {
        let about = About { takes_depth: true, is_told_root: true, ..About::default() };
        Subject { program, watch, prefix: "", about }
    }

    /// A reply with `seconds` is the last, from a process that gave up.
    fn ask(&mut self, question: &str) -> Result<Reply, Error> {
        self.watch.report(0)?;
        let line = self.program.ask(question)?;
        let Ok(reply) = serde_json::from_str::<Reply>(&line) else {
            let start: String = line.trim().chars().take(80).collect();
            return Err(
                Error::input(own_games::not_a_reply(printable(&start))).hint(say::protocol())
            );
        };
        match reply.get("error") {
            Some(error) if reply.contains_key("seconds") => {
                Err(Error::input(Text::plain(printable(&text_of(error)))))
            }
            _ => Ok(reply),
        }
    }

    /// An error means that the search can be asked no more.
    pub(super) fn run(&mut self, case: Case) -> Result<Run, Error> {
        let reply = self.ask(&format!("{}{}", self.prefix, case.question()))?;
        let given = |key| reply.get(key).filter(|value| !value.is_null());
        let number = |value: &Value| value.as_u64().map(|id| id as usize);
        let played = given("move").map(|played| {
            let is_child = |id: &usize| case.root.children.iter().any(|child| child.id == *id);
            number(played).filter(is_child).map_or(Played::Other, Played::To)
        });
        let listed = given("leaves").and_then(Value::as_array);
        let asked: Vec<usize> = listed.into_iter().flatten().filter_map(number).collect();
        let mut ends = Vec::new();
        add_ends(&case.root, &asked, &mut ends);
        ends.sort_by_key(|id| asked.iter().position(|other| other == id));
        Ok(Run {
            crash: given("error").map(|error| printable(&text_of(error))),
            value: given("value").map(|value| text_of(value).parse().unwrap_or(f64::NAN)),
            played,
            scored: ends,
            case,
        })
    }
}

/// Adds the nodes that were `asked` about, but none that is above another.
fn add_ends(node: &Node, asked: &[usize], ends: &mut Vec<usize>) {
    let before = ends.len();
    for child in &node.children {
        add_ends(child, asked, ends);
    }
    if ends.len() == before && asked.contains(&node.id) {
        ends.push(node.id);
    }
}
