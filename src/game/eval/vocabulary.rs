//! The names that a game's formulas may use.

use super::NAMED;
use super::expression::Function;
use super::terms::{Feature, Term, Vocabulary};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::formula as say;
use crate::game::{Geometry, Grid};

/// Where a cell is called `x1` or `o1`, the name means the count of lines.
fn find(name: &str, board: Option<&Geometry>) -> Option<Term> {
    Term::named(name).or_else(|| {
        let columns = board?.columns;
        let place =
            (0..board?.cell_count()).find(|&place| Grid::cell_name(columns, place) == name)?;
        Some(Term::Cell { place, columns })
    })
}

/// The term of this lower-case name in `formula`.
pub(super) fn term(name: &str, vocabulary: Vocabulary, formula: &str) -> Result<Term, Error> {
    let board = vocabulary.board();
    let message = match (find(name, board), board) {
        (None, _) => return Err(unknown(name, vocabulary, formula)),
        (Some(Term::Own), _) if !matches!(vocabulary, Vocabulary::OwnEstimate) => {
            crate::base::messages::own_games::no_own_estimate()
        }
        (Some(Term::Count(..)), None) => say::needs_board(name),
        (Some(Term::Heaps(_)), _) if !matches!(vocabulary, Vocabulary::Heaps) => {
            say::needs_heaps(name)
        }
        (Some(Term::Count(_, Feature::Lines(marks))), Some(board))
            if marks as usize > board.length =>
        {
            say::too_many_marks(name, board.length)
        }
        (Some(Term::Count(_, Feature::Runs(marks))), Some(board))
            if !(2..=board.columns.max(board.rows)).contains(&(marks as usize)) =>
        {
            say::run_length(name, board.columns.max(board.rows))
        }
        (Some(term), _) => return Ok(term),
    };
    Err(Error::input(message))
}

/// Refuses a parameter's name that means something already.
pub(super) fn check_free(name: &str, board: Option<&Geometry>) -> Result<(), Error> {
    if find(name, board).is_some()
        || Function::from_keyword(name).is_some()
        || NAMED.contains(&name)
    {
        return Err(Error::input(say::name_taken(name)).within("--vary"));
    }
    Ok(())
}

fn unknown(name: &str, vocabulary: Vocabulary, formula: &str) -> Error {
    let board = vocabulary.board();
    // A misspelt evaluation such as "open-line" is compared whole.
    let whole = formula.trim();
    let is_name = whole.chars().all(|letter| letter.is_alphabetic() || "-_ ".contains(letter));
    let name = if is_name && !whole.contains('_') { whole } else { name };
    if NAMED.into_iter().any(|named| named.eq_ignore_ascii_case(name)) {
        return Error::input(say::named_in_formula(name)).hint(say::one_evaluation());
    }
    if let (Some(board), [b'a'..=b'n', b'0'..=b'9', ..]) = (board, name.as_bytes()) {
        let last = Grid::cell_name(board.columns, board.cell_count() - 1);
        return Error::input(say::unknown_evaluation(name)).hint(say::cells_run_to(last));
    }
    let terms: Vec<_> = Term::all(vocabulary).iter().map(Term::name).collect();
    let named = NAMED.into_iter().filter(|&named| board.is_some() || named == "zero");
    let known: Vec<_> = named.chain(terms.iter().map(String::as_str)).collect();
    Error::unknown(say::unknown_evaluation(name), name, &known)
}
