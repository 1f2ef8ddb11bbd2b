//! Moves as people type them.

use super::Reading;
use super::board::read_board;
use super::text::{offset_in, tidy};
use crate::base::error::Error;
use crate::base::messages::{Text, input as say};
use crate::game::remote::Remote;
use crate::game::{
    Board, Cell, Game, HeapGame, HeapMove, Heaps, LineGame, Ordinary, Side, Spelling, letters,
};

/// A game whose moves can be typed.
pub(crate) trait ReadMoves: Game<Move: PartialEq> + Sized {
    /// The first position, if `mover` is to move in it.
    fn start_with(&self, mover: Option<Side>) -> Result<Self::State, Error> {
        let start = self.start();
        match mover {
            Some(side) if self.role(&start) != side.into() => {
                Err(Error::input(say::rules_say_who_starts()))
            }
            _ => Ok(start),
        }
    }

    /// A position as it is written. By default, that is the list of moves that lead to it.
    fn read_state(
        &self,
        text: &str,
        _mover: Option<Side>,
        spelling: &Spelling,
    ) -> Result<Reading<Self::State>, Error> {
        Ok(Reading { value: play_moves(self, self.start(), text, spelling)?, notes: Vec::new() })
    }

    /// One move, from a state in which the game goes on. By default it is typed by its name, in
    /// which case, spaces and brackets need not be exact.
    fn read_move(
        &self,
        state: &Self::State,
        word: &str,
        _: &Spelling,
    ) -> Result<Self::Move, Error> {
        self.ready(state)?;
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        let name = |legal| self.move_name(state, legal);
        let bare =
            |name: &str| name.to_lowercase().replace([' ', '_', '(', ')', '[', ']', '\'', '"'], "");
        let exact = moves.iter().find(|&&legal| name(legal) == word);
        let found = exact.or_else(|| moves.iter().find(|&&legal| bare(&name(legal)) == bare(word)));
        found.copied().ok_or_else(|| not_a_move(self, state, word, &moves))
    }

    /// The place of a typed move in natural order.
    fn read_choice(
        &self,
        state: &Self::State,
        word: &str,
        spelling: &Spelling,
    ) -> Result<usize, Error> {
        let chosen = self.read_move(state, word, spelling)?;
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        Ok(moves.iter().position(|&legal| legal == chosen).unwrap_or(0))
    }

    /// A line of a batch: a list of moves from `start` or, in a game that has one, a board.
    fn read_position(
        &self,
        start: &Self::State,
        line: &str,
        spelling: &Spelling,
    ) -> Result<Self::State, Error> {
        play_moves(self, start.clone(), line, spelling)
    }

    /// The moves of a list, as slices of it. A name may hold spaces and commas within its brackets.
    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut depth = 0;
        let separates = move |letter: char| {
            depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
            depth <= 0 && (letter.is_whitespace() || ",;".contains(letter))
        };
        text.split(separates).filter(|word| !word.is_empty()).collect()
    }
}

impl<G: Ordinary> ReadMoves for G {}

impl ReadMoves for Remote {}

fn not_a_move<G: Game>(game: &G, state: &G::State, word: &str, legal: &[G::Move]) -> Error {
    let examples =
        Text::join(legal.iter().take(4).map(|&legal| game.move_name(state, legal)), ", ");
    Error::input(say::not_a_move(word, game.view(state).to_string()))
        .hint(say::moves_such_as(examples))
}

/// The words of a game record, without its `1.`, `2.`, `X:` and `O:`.
fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| letter.is_whitespace() || ",;[]()'\"".contains(letter));
    let is_numbering =
        |word: &str| word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    let words = words.map(move |word| match word.split_once(['.', ':']) {
        Some((label, rest)) if ["x", "o"].contains(&label.to_lowercase().as_str()) => rest,
        Some((label, rest))
            if is_numbering(&word[..=label.len()]) && rest.starts_with(char::is_alphabetic) =>
        {
            rest
        }
        _ => word,
    });
    words.filter(move |word| !word.is_empty() && !is_numbering(word))
}

/// The two numbers of `1,2`, `(1, 2)` or `[1, 2]`.
pub(super) fn pair(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.trim_matches(['(', ')', '[', ']']).split_once(',')?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// The first pair that stands in round brackets, or in square ones within others.
fn bracketed_pair(text: &str, is_nested: bool) -> Option<&str> {
    let opens = text.match_indices(if is_nested { &['(', '['][..] } else { &['('] });
    let mut groups = opens.filter_map(|(at, _)| {
        let length = text[at..].bytes().take(16).position(|byte| byte == b')' || byte == b']')?;
        Some(&text[at..=at + length])
    });
    groups.find(|group| pair(&group[1..]).is_some() && !group[1..].starts_with(['(', '[']))
}

/// The state after a list of moves.
pub(crate) fn play_moves<G: ReadMoves>(
    game: &G,
    start: G::State,
    text: &str,
    spelling: &Spelling,
) -> Result<G::State, Error> {
    let text = tidy(text);
    let mut state = start;
    for word in game.words(&text) {
        let chosen = match game.outcome(&state) {
            Some(_) => Err(Error::input(say::game_over(word))),
            None => game.read_move(&state, word, spelling),
        };
        state = game.play(&state, chosen.map_err(|error| error.at(&text, offset_in(&text, word)))?);
    }
    Ok(state)
}

impl ReadMoves for LineGame {
    fn start_with(&self, mover: Option<Side>) -> Result<Board, Error> {
        self.position([0, 0], mover)
    }

    fn read_state(
        &self,
        text: &str,
        mover: Option<Side>,
        spelling: &Spelling,
    ) -> Result<Reading<Board>, Error> {
        let Reading { value: written, notes } = read_board(self, text, spelling)?;
        if let (Some(asked), Some(written)) = (mover, written.mover)
            && asked != written
        {
            return Err(Error::input(say::wrong_mover(asked.mark(), written.mark())));
        }
        Ok(Reading { value: self.position(written.marks, mover.or(written.mover))?, notes })
    }

    fn read_position(
        &self,
        start: &Board,
        line: &str,
        spelling: &Spelling,
    ) -> Result<Board, Error> {
        let has_digits = line.contains(|letter: char| letter.is_ascii_digit() && letter != '0');
        let is_first_move = spelling.first() == 0 && line.trim().bytes().all(|byte| byte == b'0');
        if spelling.marks.is_some() || !(has_digits || is_first_move) {
            let written = read_board(self, line, spelling)?.value;
            return self.position(written.marks, written.mover);
        }
        // Published test sets put a score after an unbroken run of moves.
        let line = line.trim();
        let scored = line.split_once([' ', '\t', ',', ';']).filter(|(moves, score)| {
            self.geometry().falling && moves.len() > 3 && score.trim().parse::<i8>().is_ok()
        });
        play_moves(
            self,
            *start,
            scored.map_or(line, |(moves, _)| moves).trim_matches('"'),
            spelling,
        )
    }

    fn read_move(&self, board: &Board, word: &str, spelling: &Spelling) -> Result<Cell, Error> {
        let geometry = self.geometry();
        let playable = geometry.playable(board.taken());
        let cell = match pair(word) {
            Some(pair) => self.cell_at(pair, word, spelling)?,
            None if geometry.falling => self.landing_cell(playable, word, spelling)?,
            None => self.cell_called(word, spelling)?,
        };
        if board.taken() >> cell & 1 == 1 {
            return Err(Error::input(say::cell_taken(self.cell_name(cell))));
        }
        if playable >> cell & 1 == 0 {
            return Err(
                Error::input(say::floating(self.cell_name(cell))).hint(say::rows_from_top())
            );
        }
        Ok(Cell(cell as u8))
    }

    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        // "1,2 3,1" is two pairs, where "1,2" alone is two moves.
        let spaced = || text.split([' ', ';', '\n']).filter(|word| !word.is_empty());
        if !self.geometry().falling
            && spaced().count() > 1
            && spaced().all(|word| pair(word).is_some())
        {
            return spaced().collect();
        }
        let is_nested = text.matches('[').count() > 1;
        let mut rest = text;
        let mut words = Vec::new();
        loop {
            let pair = bracketed_pair(rest, is_nested);
            let (before, after) =
                rest.split_at(pair.map_or(rest.len(), |pair| offset_in(rest, pair)));
            words.extend(plain_words(before).flat_map(|word| self.split_word(word)));
            let Some(pair) = pair else { return words };
            words.push(pair);
            rest = &after[pair.len()..];
        }
    }
}

impl LineGame {
    /// The cell of a `(row,column)` pair.
    fn cell_at(
        &self,
        (row, column): (usize, usize),
        word: &str,
        spelling: &Spelling,
    ) -> Result<usize, Error> {
        let unsaid = || Error::input(say::coordinate_pairs(word)).hint(say::give_count_from());
        let first = spelling.count_from.ok_or_else(unsaid)?.first();
        let geometry = self.geometry();
        match (row.checked_sub(first), column.checked_sub(first)) {
            (Some(row), Some(column)) if row < geometry.rows && column < geometry.columns => {
                Ok(row * geometry.columns + column)
            }
            _ => Err(Error::input(say::no_cell(word))),
        }
    }

    /// The cell with this name or number.
    fn cell_called(&self, word: &str, spelling: &Spelling) -> Result<usize, Error> {
        let count = self.geometry().cell_count();
        let first = spelling.first();
        let named = (0..count).find(|&cell| self.cell_name(cell).eq_ignore_ascii_case(word));
        named.or(place(word, first, count)).ok_or_else(|| {
            let forms = say::cell_forms(self.cell_name(count - 1), first, first + count - 1);
            Error::input(say::no_cell(word)).hint(if word == "0" {
                say::count_from_zero()
            } else {
                forms
            })
        })
    }

    /// Where a piece lands in the column with this number or letter.
    fn landing_cell(&self, playable: u64, word: &str, spelling: &Spelling) -> Result<usize, Error> {
        let (geometry, first) = (self.geometry(), spelling.first());
        let columns = geometry.columns;
        let lettered = (0..columns).find(|&column| letters(column).eq_ignore_ascii_case(word));
        let column = place(word, first, columns).or(lettered).ok_or_else(|| {
            let forms = say::column_forms(first, first + columns - 1);
            Error::input(say::no_column(word)).hint(if word == "0" {
                say::count_from_zero()
            } else {
                forms
            })
        })?;
        let mut cells = (column..geometry.cell_count()).step_by(columns);
        cells
            .find(|cell| playable >> cell & 1 == 1)
            .ok_or_else(|| Error::input(say::column_full(column + first)))
    }

    /// The moves of a word, in which several may stand without a separator.
    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let geometry = self.geometry();
        let choices = if geometry.falling { geometry.columns } else { geometry.cell_count() };
        if word.starts_with(|first: char| first.is_ascii_digit())
            && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
        {
            return if choices <= 9 {
                word.matches(|letter| letter != '-').collect()
            } else {
                word.split_terminator('-').collect()
            };
        }
        // "b2a1" and "b2-a1": a new move starts wherever a letter follows a digit.
        let mut moves = Vec::new();
        let mut rest = word;
        while let Some(end) = rest
            .as_bytes()
            .windows(2)
            .position(|pair| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit())
        {
            let tail = rest[end + 1..].trim_start_matches(['-', '/', '>', '→']);
            if !rest.starts_with(char::is_alphabetic) || !tail.starts_with(char::is_alphabetic) {
                break;
            }
            moves.push(&rest[..=end]);
            rest = tail;
        }
        moves.push(rest);
        moves
    }
}

/// The place, from 0, of a number among `count` that start at `first`.
fn place(word: &str, first: usize, count: usize) -> Option<usize> {
    word.parse::<usize>().ok()?.checked_sub(first).filter(|&place| place < count)
}

impl ReadMoves for HeapGame {
    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        plain_words(text).collect()
    }

    fn start_with(&self, mover: Option<Side>) -> Result<Heaps, Error> {
        Ok(Heaps { mover: mover.unwrap_or(Side::Max), ..self.start() })
    }

    /// Reads heaps such as `3 4 5` or `[3, 4, 5]`.
    fn read_state(
        &self,
        text: &str,
        mover: Option<Side>,
        _: &Spelling,
    ) -> Result<Reading<Heaps>, Error> {
        let words = text.split([',', ' ', ';', '[', ']', '(', ')']).filter(|word| !word.is_empty());
        let sizes = words.map(|word| word.parse().map_err(|_| Error::input(say::not_a_heap(word))));
        // Every heap game has the same limits.
        let game = HeapGame::nim(&sizes.collect::<Result<Vec<u32>, Error>>()?)?;
        Ok(Reading { value: game.start_with(mover)?, notes: Vec::new() })
    }

    fn read_move(&self, heaps: &Heaps, word: &str, _: &Spelling) -> Result<HeapMove, Error> {
        let typed = word.replace(' ', "").replace("->", ">").replace('→', ">");
        let (place, name) =
            typed.split_once(':').map_or((None, &*typed), |(place, name)| (Some(place), name));
        // The two parts of a split may come in either order.
        let swapped = name.split_once('>').and_then(|(size, parts)| {
            parts.split_once('+').map(|(first, second)| format!("{size}>{second}+{first}"))
        });
        let mut moves = Vec::new();
        self.moves(heaps, &mut moves);
        let found = moves.iter().copied().find(|&legal| {
            let (legal, heap) = self.move_parts(heaps, legal);
            (legal == name || Some(&legal) == swapped.as_ref())
                && place.is_none_or(|place| place.parse() == Ok(heap))
        });
        found.ok_or_else(|| not_a_move(self, heaps, word, &moves))
    }
}
