//! The words around a board: comments, a title, and a line that says who is to move.

use super::cells::{Cell, is_symbol};
use crate::base::error::Error;
use crate::base::messages::{Text, Word, input as say};
use crate::game::{Side, Spelling};
use crate::input::lexer::Lexer;
use crate::input::text::{declaration_length, offset_in, without_comment};

/// No board of 64 cells needs more text than this, comments apart.
const MAX_LENGTH: usize = 8192;

/// Words that a row of cells may hold.
const ROW_WORDS: [&str; 10] =
    ["none", "null", "nil", "empty", "blank", "vazio", "positive", "negative", "true", "false"];

/// A board's text without what stands around it.
pub(super) struct Body<'a> {
    /// The whole text, for the places of errors.
    pub(super) text: &'a str,
    pub(super) lines: Vec<&'a str>,
    pub(super) mover: Option<Side>,
    pub(super) notes: Vec<Text>,
}

impl<'a> Body<'a> {
    /// `code` is the part of `text` to read.
    pub(super) fn of(text: &'a str, code: &'a str, spelling: &Spelling) -> Result<Body<'a>, Error> {
        let has_comments = !spelling.marks.as_ref().is_some_and(|marks| marks.uses('#'))
            && !code.contains("'#'")
            && !code.contains("\"#\"");
        let mut lines = Vec::new();
        let mut length = 0;
        for line in
            code.lines().filter(|line| !line.starts_with("sep=") && !line.starts_with("```"))
        {
            let code = if has_comments { without_comment(line) } else { line };
            length += code.len() + 1;
            if length > MAX_LENGTH {
                return Err(super::not_a_board());
            }
            if code.len() == line.len() || !code.trim().is_empty() {
                lines.push(code);
            }
        }
        let has_words = lines.iter().any(|line| is_prose(line, spelling));
        let mut body = Body { text, lines, mover: None, notes: Vec::new() };
        while !body.lines.is_empty() && body.take_caption(body.lines[0], spelling)? {
            body.lines.remove(0);
        }
        while let Some(&last) = body.lines.last() {
            if !body.take_caption(last, spelling)? {
                break;
            }
            body.lines.pop();
        }
        body.strip_prefixes();
        body.take_trailing_side(spelling)?;
        // A line of dashes among words is a rule, as in a table or under a title.
        let is_rule = |line: &str| line.chars().all(|letter| "-_|: ".contains(letter));
        let is_only_rule = has_words
            && matches!(body.lines[..], [line] if is_rule(line) && code.lines().any(|whole| whole.trim() == line.trim()));
        if is_only_rule && body.mover.is_none()
            || body.lines.iter().all(|line| line.trim().is_empty())
        {
            return Err(super::not_a_board());
        }
        Ok(body)
    }

    /// A lexer from the start of the first line to the end of the last.
    pub(super) fn lexer(&self) -> Lexer<'a> {
        let first = self.lines[0];
        let last = self.lines[self.lines.len() - 1];
        let end = offset_in(self.text, last) + last.len();
        Lexer::over(self.text, offset_in(self.text, first)..end).plain()
    }

    pub(super) fn is_array(&self) -> bool {
        let has = |signs: &[char]| self.lines.iter().any(|line| line.contains(signs));
        let is_nested = self.lines[0].trim_start().starts_with("[[");
        has(&['[', '(', '{']) && (is_nested || has(&[',', '\'', '"', '‘', '“', ':']))
    }

    /// Says whether a line is empty or a caption, and takes in who it says is to move.
    fn take_caption(&mut self, line: &str, spelling: &Spelling) -> Result<bool, Error> {
        let starts_array = line.contains(['[', '{']) || line.trim_end().ends_with('=');
        if line.is_empty() || starts_array {
            return Ok(line.is_empty());
        }
        let sides = sides_named(line, spelling);
        let has_word = |kind: Word| words(line).any(|word| kind.is(word));
        if let [side] = sides[..]
            && has_word(Word::Turn)
            && !has_word(Word::OtherTurn)
        {
            self.set_mover(side, line)?;
            return Ok(true);
        }
        let is_title = is_prose(after_prefix(line), spelling);
        if is_title && (!sides.is_empty() || has_word(Word::Turn)) {
            self.notes.push(say::caption_ignored(line.trim()));
        }
        Ok(is_title)
    }

    pub(super) fn set_mover(&mut self, side: Side, place: &str) -> Result<(), Error> {
        match self.mover.replace(side) {
            Some(other) if other != side => {
                Err(Error::input(say::two_movers()).at(self.text, offset_in(self.text, place)))
            }
            _ => Ok(()),
        }
    }

    /// Drops `board =` from the first line, and `Board:` or `Row 1:` from any.
    fn strip_prefixes(&mut self) {
        let Some(first) = self.lines.first_mut() else { return };
        let start = first.trim_start();
        if let Some(length) = declaration_length(start) {
            *first = start[length..].trim_start();
        } else if !self.is_array() {
            for line in &mut self.lines {
                *line = after_prefix(line);
            }
        }
    }

    /// Takes the side from `XO./.X./... O`.
    fn take_trailing_side(&mut self, spelling: &Spelling) -> Result<(), Error> {
        if let [line] = self.lines[..]
            && let Some((board, word)) = line.trim().split_once(' ')
            && let Some(side) = Cell::new(word).side(spelling)
            && board.contains('/')
            && board.split('/').all(|row| Some(row.len()) == board.find('/'))
        {
            self.lines[0] = board;
            self.set_mover(side, word)?;
        }
        Ok(())
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The sides that a line names. A small `o` is a word in Portuguese, so capitals come first.
fn sides_named(line: &str, spelling: &Spelling) -> Vec<Side> {
    let named = |word: &str| match word.to_lowercase().as_str() {
        "max" => Some(Side::Max),
        "min" => Some(Side::Min),
        "red" | "yellow" | "blue" | "black" | "white" => Cell::new(&word[..1]).side(spelling),
        // "Player 2" names a mark, and "move 2" does not.
        _ if word.parse::<i64>().is_ok()
            && !line.to_lowercase().contains(&format!("player {word}")) =>
        {
            None
        }
        _ => Cell::new(word).side(spelling),
    };
    let mut sides: Vec<Side> = words(line).filter(|word| *word != "o").filter_map(named).collect();
    if sides.is_empty()
        && words(line).last().into_iter().chain(words(line).next()).any(|word| word == "o")
    {
        sides.extend(named("o"));
    }
    sides.dedup();
    sides
}

/// Whether a line has a word that no row could, with a wrong letter or two.
fn is_prose(line: &str, spelling: &Spelling) -> bool {
    words(line).any(|word| {
        let mut others: Vec<char> =
            word.chars().filter(|&letter| !is_symbol(letter) && letter.is_alphabetic()).collect();
        others.sort_unstable();
        others.dedup();
        let has_small_letters = word.chars().skip(1).any(char::is_lowercase);
        let is_word = others.len() > 2
            || (others.len() == 2 && has_small_letters && word.starts_with(char::is_uppercase));
        let is_cell =
            Cell::new(word).is_known(spelling) || ROW_WORDS.contains(&word.to_lowercase().as_str());
        let is_numbered = line.trim().trim_end_matches([':', '.', ')']) == word
            && others.len() == 1
            && word.starts_with(others[0])
            && word.len() > 1
            && word[others[0].len_utf8()..].bytes().all(|byte| byte.is_ascii_digit());
        (is_word || is_numbered) && !is_cell
    })
}

/// The cells after `Board:` or `board =`; or the whole line, if no cells follow such a word.
fn after_prefix(line: &str) -> &str {
    let is_plain = |letter: char| letter.is_alphanumeric() || " _".contains(letter);
    match line.split_once([':', '=']) {
        Some((prefix, rest))
            if prefix.chars().all(is_plain)
                && words(prefix).any(|word| word.len() > 2)
                && rest.chars().filter(|&letter| is_symbol(letter)).count() > 1 =>
        {
            rest.trim_start()
        }
        _ => line,
    }
}
