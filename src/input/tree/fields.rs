//! What the keys of a JSON object, or the keywords of a constructor, say about a node.

use super::Tuples;
use super::builder::Builder;
use super::label::Label;
use crate::base::error::Error;
use crate::base::messages::{input, payoffs, tree as say};
use crate::base::score::Score;
use crate::game::{Pattern, Role, Seat};
use crate::input::lexer::Leaf;
use crate::input::literal::{Form, Literal};
use crate::input::words::{Key, folded, role_named};

/// Types of node that name no role.
const PLAIN_TYPES: [&str; 7] = ["leaf", "terminal", "root", "node", "inner", "internal", "folha"];
/// Keys that list the odds of a node's children, in their order.
const ODDS_LISTS: [&str; 4] = ["probabilities", "probs", "weights", "probabilidades"];

#[derive(Default)]
pub(super) struct Fields<'l, 'a> {
    pub(super) label: Label,
    pub(super) children: Vec<&'l Literal<'a>>,
    children_odds: Option<&'l Literal<'a>>,
    /// The key that gave the value.
    value_key: &'l str,
    /// Unknown keys that hold a list or an object.
    strangers: Vec<&'l Literal<'a>>,
}

impl<'l, 'a> Fields<'l, 'a> {
    pub(super) fn at(at: usize) -> Self {
        Fields { label: Label { at, ..Label::default() }, ..Fields::default() }
    }

    /// Takes in one member that has a key.
    pub(super) fn read(
        &mut self,
        builder: &mut Builder,
        member: &'l Literal<'a>,
    ) -> Result<(), Error> {
        let text = builder.text;
        self.read_member(builder, member).map_err(|error| error.at(text, member.at))
    }

    fn read_member(&mut self, builder: &mut Builder, member: &'l Literal<'a>) -> Result<(), Error> {
        let key = member.key();
        let label = &mut self.label;
        let has_brackets = member.is_list() || member.is_object();
        match (Key::named(key), &member.form, member.text()) {
            (_, Form::Null, _) => {}
            (Some(Key::Children), ..) if has_brackets => self.children.extend(member.members()),
            (Some(Key::Children), ..) => return Err(Error::input(say::not_a_list(key))),
            (Some(Key::Left), ..) => self.children.insert(0, member),
            (Some(Key::Right), ..) => self.children.push(member),
            (Some(Key::Odds), ..) if member.is_list() => self.children_odds = Some(member),
            (Some(Key::Odds | Key::Is(Role::Chance)), Form::Flag(is_chance), _) => {
                label.role = is_chance.then_some(Role::Chance).or(label.role);
            }
            (Some(Key::Is(role)), Form::Flag(flag), _) => {
                let side = role.side().map(|side| if *flag { side } else { side.opponent() });
                label.role =
                    label.role.filter(|role| *role == Role::Chance).or(side.map(Role::from));
            }
            (Some(Key::Name), _, Some(name)) => match role_named(&name) {
                Some(role) => label.role = label.role.or(Some(role)),
                None => label.name = Some(name.into()),
            },
            (None, Form::Object(members), _)
                if ["attributes", "data", "properties"].contains(&key) =>
            {
                for member in members {
                    self.read_member(builder, member)?;
                }
            }
            (Some(Key::Edge), _, Some(name)) => label.edge = Some(name.into()),
            (Some(Key::Odds), _, Some(odds)) => label.odds = Some(odds.parse()?),
            (Some(Key::Value), _, Some(value)) => self.set_value(builder, key, Leaf::read(&value)?),
            (Some(Key::Role), _, Some(word)) if PLAIN_TYPES.contains(&folded(&word).as_ref()) => {}
            (Some(Key::Role), _, Some(word))
                if builder.tuples == Tuples::Always && numbered(&word).is_some() =>
            {
                label.player = numbered(&word);
            }
            (None, Form::Text(text), _) if key == "state" => {
                label.pattern = read_state(builder, text)
            }
            (None, Form::Text(text), _) if key == "show" => {
                label.pattern = Some(Pattern::of_text(text))
            }
            (None, Form::List(rows), _) if key == "show" => {
                let cell = |cell: &Literal| cell.text().unwrap_or_default().into_owned();
                label.pattern = Some(Pattern::of_cells(
                    rows.iter().map(|row| row.members().iter().map(cell).collect()),
                ));
            }
            (Some(Key::Value), ..) if member.is_list() && builder.tuples == Tuples::Always => {
                self.children.extend(member.members());
            }
            (Some(Key::Role), _, Some(word)) => label.role = Some(read_role(&word)?),
            (Some(Key::Value), ..) if has_brackets => {
                return Err(Error::input(say::value_is_list(key)).hint(payoffs::name_maxn()));
            }
            _ if member.is_list() && ODDS_LISTS.contains(&folded(key).as_ref()) => {
                self.children_odds = Some(member);
            }
            _ if has_brackets || matches!(member.form, Form::Call(..)) => {
                self.strangers.push(member)
            }
            _ => ignore(builder, member)?,
        }
        Ok(())
    }

    /// Of two keys that each give a value, `value` itself wins, and the other is noted.
    pub(super) fn set_value(&mut self, builder: &mut Builder, key: &'l str, value: Leaf) {
        if self.label.value.as_ref().is_some_and(|earlier| *earlier != value) {
            if !key.eq_ignore_ascii_case("value") {
                return builder.note_ignored(key);
            }
            builder.note_ignored(self.value_key);
        }
        (self.label.value, self.value_key) = (Some(value), key);
    }

    /// An unknown key that holds a list or an object is refused if it could hold the children.
    pub(super) fn check_strangers(&self, builder: &mut Builder) -> Result<(), Error> {
        for stranger in &self.strangers {
            let is_node = |part: &Literal| {
                matches!(part.form, Form::Call(..))
                    || matches!(Key::named(part.key()), Some(Key::Value | Key::Children))
            };
            let could_be_children = stranger.descendants().any(is_node)
                || folded(stranger.key()).starts_with("child")
                || (self.children.is_empty() && self.label.value.is_none());
            if could_be_children {
                let error = Error::input(say::unknown_key(stranger.key())).hint(say::json_keys());
                return Err(error.at(builder.text, stranger.at));
            }
            if stranger.descendants().any(|part| matches!(part.form, Form::Number(_))) {
                builder.note_ignored(stranger.key());
            }
        }
        Ok(())
    }

    /// Gives a node's children the odds that were listed apart from them.
    pub(super) fn apply_odds(&self, builder: &mut Builder, node: u32) -> Result<(), Error> {
        let Some(list) = self.children_odds else { return Ok(()) };
        let text = builder.text;
        let children = &mut builder.node(node).children;
        let odds: Option<Vec<Score>> = list.members().iter().map(Literal::score).collect();
        let Some(odds) = odds.filter(|odds| odds.len() == children.len()) else {
            return Err(Error::input(say::odds_list(list.key())).at(text, list.at));
        };
        for (edge, odds) in children.iter_mut().zip(odds) {
            edge.odds = Some(odds);
        }
        Ok(())
    }
}

/// The player that `2` or `p2` names.
fn numbered(word: &str) -> Option<Seat> {
    Seat::named(word).or_else(|| Seat::named(&format!("p{word}")))
}

/// The cells of `X.O/.X./...`, or of `10 25 5`. Among marks, a space is a blank.
fn read_state(builder: &mut Builder, text: &str) -> Option<Pattern> {
    const MOST: usize = 16;
    let is_word = |word: &str| {
        word.chars().count() > 1 && !word.chars().all(|letter| "XOxo._-".contains(letter))
    };
    let lines: Vec<&str> = text.split_terminator(['/', '\n']).collect();
    let has_words =
        lines.iter().any(|line| line.trim().contains(' ') && line.split(' ').any(is_word));
    let cells = |line: &&str| -> Vec<String> {
        if has_words {
            line.split_whitespace().map(String::from).collect()
        } else {
            line.chars().map(String::from).collect()
        }
    };
    let rows: Vec<Vec<String>> = lines.iter().map(cells).collect();
    if rows.len() > MOST || rows.iter().any(|row| row.len() > MOST) {
        builder.note(say::state_too_big(MOST));
        return None;
    }
    rows.iter().any(|row| !row.is_empty()).then(|| Pattern::of_cells(rows))
}

fn read_role(word: &str) -> Result<Role, Error> {
    let known = ["max", "min", "chance", "leaf"];
    role_named(word.trim()).ok_or_else(|| Error::unknown(say::unknown_type(word), word, &known))
}

/// Passes over a key that is no part of the tree, unless it was surely meant as one that is.
pub(super) fn ignore(builder: &mut Builder, member: &Literal) -> Result<(), Error> {
    let key = member.key().trim().to_lowercase();
    let is_near = |known: &&str| strsim::damerau_levenshtein(&key, known) == 1;
    let misspelt =
        ["type", "value", "prob", "probability", "name", "move"].into_iter().find(is_near);
    let holds_role = member.text().is_some_and(|word| role_named(word.trim()).is_some());
    let tests_role = matches!(member.form, Form::Flag(_))
        && (key.contains("max") || key.contains("min"))
        && !key.contains("terminal");
    if let Some(meant) = misspelt.or((holds_role || tests_role).then_some("type")) {
        let error = Error::input(say::misspelt_key(member.key())).hint(input::did_you_mean(meant));
        return Err(error.at(builder.text, member.at));
    }
    if member.descendants().any(|part| part.score().is_some()) {
        builder.note_ignored(member.key());
    }
    Ok(())
}
