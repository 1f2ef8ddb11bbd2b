//! Moves as people type them.

use super::text::tidy;
use crate::error::Error;
use crate::game::{Board, Cell, Game, HeapGame, HeapMove, Heaps, LineGame};
use crate::messages::{Text, input as say};

/// A game whose moves can be typed.
pub(crate) trait ReadMoves: Game {
    /// One move, from a state in which the game goes on.
    fn read_move(&self, state: &Self::State, word: &str) -> Result<Self::Move, Error>;

    /// A line of a batch: a list of moves from `start` or, in a game that has one, a board.
    fn read_position(&self, start: &Self::State, line: &str) -> Result<Self::State, Error>
    where
        Self: Sized,
    {
        play_moves(self, start.clone(), line)
    }

    /// The moves of a word, where several may be written without a separator.
    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        vec![word]
    }

    /// The words of a list of moves, as slices of it.
    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let words =
            text.split(|letter: char| letter.is_whitespace() || ",;[]()'\"".contains(letter));
        // "1." and "2." number the moves of a game record.
        let numbering =
            |word: &str| word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
        let words = words.map(|word| match word.split_once(['.', ':']) {
            Some((label, rest)) if ["x", "o"].contains(&label.to_lowercase().as_str()) => rest,
            Some((label, rest))
                if numbering(&word[..=label.len()]) && rest.starts_with(char::is_alphabetic) =>
            {
                rest
            }
            _ => word,
        });
        words
            .filter(|word| !word.is_empty() && !numbering(word))
            .flat_map(|word| self.split_word(word))
            .collect()
    }
}

/// The state after a list of moves.
pub(crate) fn play_moves<G: ReadMoves>(
    game: &G,
    start: G::State,
    text: &str,
) -> Result<G::State, Error> {
    let text = tidy(text);
    let is_pair = |inside: &str| {
        inside.split_once(')').is_some_and(|(inside, _)| {
            inside.split(',').map(|number| number.trim().parse::<u8>().is_ok()).eq([true, true])
        })
    };
    if text.split('(').skip(1).any(is_pair) {
        return Err(Error::input(say::coordinate_pairs()));
    }
    game.words(&text).into_iter().try_fold(start, |state, word| {
        let chosen = match game.outcome(&state) {
            Some(_) => Err(Error::input(say::game_over(word))),
            None => game.read_move(&state, word),
        };
        let offset = word.as_ptr() as usize - text.as_ptr() as usize;
        Ok(game.play(&state, chosen.map_err(|error| error.at(&text, offset))?))
    })
}

impl ReadMoves for LineGame {
    fn read_position(&self, start: &Board, line: &str) -> Result<Board, Error> {
        let has_digits = line.contains(|letter: char| letter.is_ascii_digit() && letter != '0');
        if !has_digits {
            return self.board(line);
        }
        // Published test sets put a score after an unbroken run of moves.
        let line = line.trim();
        let scored = line.split_once([' ', '\t', ',', ';']).filter(|(moves, score)| {
            self.geometry().falling && moves.len() > 3 && score.trim().parse::<i8>().is_ok()
        });
        play_moves(self, *start, scored.map_or(line, |(moves, _)| moves).trim_matches('"'))
    }

    fn read_move(&self, board: &Board, word: &str) -> Result<Cell, Error> {
        let geometry = self.geometry();
        let (columns, count) = (geometry.columns, geometry.cell_count());
        let number = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let named = (0..count).find(|&cell| self.cell_name(cell).eq_ignore_ascii_case(word));
        let playable = geometry.playable(board.taken());
        let cell = if geometry.falling {
            let lettered = (0..columns)
                .find(|&column| crate::game::letters(column).eq_ignore_ascii_case(word));
            let column = number.filter(|&column| column < columns).or(lettered);
            let column = column.ok_or_else(|| {
                Error::input(say::no_column(word)).hint(say::column_forms(columns))
            })?;
            let landing = (column..count).step_by(columns).find(|cell| playable >> cell & 1 == 1);
            landing.ok_or_else(|| Error::input(say::column_full(column + 1)))?
        } else {
            let hint = || say::cell_forms(self.cell_name(count - 1), count);
            let cell = named.or(number.filter(|&cell| cell < count));
            cell.ok_or_else(|| Error::input(say::no_cell(word)).hint(hint()))?
        };
        if playable >> cell & 1 == 0 {
            return Err(Error::input(say::cell_taken(self.cell_name(cell))));
        }
        Ok(Cell(cell as u8))
    }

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

impl ReadMoves for HeapGame {
    fn read_move(&self, heaps: &Heaps, word: &str) -> Result<HeapMove, Error> {
        let typed = word.replace("->", ">").replace('→', ">");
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
        found.ok_or_else(|| {
            let examples =
                Text::join(moves.iter().take(4).map(|&legal| self.move_name(heaps, legal)), ", ");
            Error::input(say::no_heap_move(word, self.view(heaps).to_string()))
                .hint(say::moves_such_as(examples))
        })
    }
}
