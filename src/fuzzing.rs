//! What `fuzz/` runs: every parser, on any bytes. It exists only under `cargo fuzz`.

use crate::input::{self, Notation, ReadMoves, Sheet, Spelling, TreeOptions};
use crate::keywords::Keyword;
use crate::{
    Algorithm, Error, Evaluator, Formula, Game, HeapGame, Lang, LineGame, Position, Settings,
    render,
};

/// Gives the bytes after the first to the parser that the first picks. Nothing may panic, and a
/// tree that is read must print as one that reads back the same.
pub fn parse(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let result = input::decode(rest).and_then(|text| parse_as(usize::from(choice), &text));
    let _ = result.map_err(|error| error.describe(Lang::Pt));
}

fn parse_as(choice: usize, text: &str) -> Result<(), Error> {
    let (parser, variant) = (choice % 10, choice / 10);
    let (columns, rows, length) = [(3, 3, 3), (4, 3, 3), (5, 2, 2)][variant % 3];
    let game = if columns == 4 {
        LineGame::connect(columns, rows, length)?
    } else {
        LineGame::mnk(columns, rows, length)?
    };
    let spelling = match variant / 3 % 2 {
        0 => Spelling::default(),
        _ => Spelling { marks: Some("1,-1,0".parse()?), count_from: Some(input::CountFrom::Zero) },
    };
    match parser {
        0 => {
            input::likeness(&game, text);
            input::read_board(&game, text, &spelling).map(drop)
        }
        1 => game.read_position(&game.start(), text, &spelling).map(drop),
        2 => {
            let game = HeapGame::grundy(&[9, 9])?;
            let position = game.read_position(&game.start(), text, &spelling);
            input::read_game(text, true).and(position).map(drop)
        }
        3 => Formula::new(text, &game)?.estimate(&game, &game.start()).map(drop),
        4 => {
            for entry in input::read_list(text, &|_| false) {
                let _ = input::Typed::read(&entry.text);
            }
            Sheet::read(text, Lang::En).map(drop)
        }
        5 => input::read_tree(text, &TreeOptions { branching: vec![2], ..TreeOptions::default() })
            .map(drop),
        6 => {
            let notation = Some(Notation::ALL[variant % Notation::ALL.len()]);
            input::read_tree(text, &TreeOptions { notation, ..TreeOptions::default() }).map(drop)
        }
        _ => {
            let once = printed(text)?;
            assert_eq!(printed(&once).map_err(|error| error.to_string()), Ok(once));
            Ok(())
        }
    }
}

fn printed(text: &str) -> Result<String, crate::Error> {
    let position = Position::of_tree(text.parse()?);
    position.search(&Settings { max_nodes: 2000, ..Settings::default() })?;
    let (trace, mut out) = (
        position.search(&Settings { algorithm: Algorithm::AlphaBeta, ..Settings::default() })?,
        Vec::new(),
    );
    render::write(
        render::Content::Tree(&trace),
        render::Format::Brackets,
        &render::Options::default(),
        &mut out,
    )?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}
