//! What `fuzz/` runs: every parser, on any bytes. It exists only under `cargo fuzz`.

use crate::input::{self, ReadMoves, Sheet, TreeOptions};
use crate::{
    Algorithm, Evaluator, Formula, Game, HeapGame, Lang, LineGame, Position, Settings, render,
};

/// Gives the bytes after the first to the parser that the first picks. Nothing may panic, and a
/// tree that is read must print as one that reads back the same.
pub fn parse(bytes: &[u8]) {
    let Some((&choice, Ok(text))) =
        bytes.split_first().map(|(choice, rest)| (choice, input::decode(rest)))
    else {
        return;
    };
    let game = || {
        [LineGame::mnk(3, 3, 3), LineGame::connect(4, 3, 3), LineGame::mnk(5, 2, 2)]
            [usize::from(choice / 8 % 3)]
        .clone()
    };
    let result = match choice % 8 {
        0 => {
            game().and_then(|game| game.board(&text).map(|_| _ = input::holds_board(&game, &text)))
        }
        1 => game().and_then(|game| game.read_position(&game.start(), &text).map(drop)),
        2 => HeapGame::grundy(&[9, 9])
            .and_then(|game| game.read_position(&game.start(), &text).map(drop))
            .and(input::read_game(&text, true).map(drop)),
        3 => game()
            .and_then(|game| Formula::new(&text, &game)?.estimate(&game, &game.start()).map(drop)),
        4 => Sheet::read(&text, Lang::En).map(drop).and(
            input::read_list(&text)
                .iter()
                .try_for_each(|entry| input::Typed::read(entry).map(drop)),
        ),
        5 => input::read_tree(&text, &TreeOptions { branching: vec![2], ..TreeOptions::default() })
            .map(drop),
        _ => printed(&text)
            .map(|once| assert_eq!(printed(&once).map_err(|error| error.to_string()), Ok(once))),
    };
    let _ = result.map_err(|error| error.describe(Lang::Pt));
}

fn printed(text: &str) -> Result<String, crate::Error> {
    let position = Position::of_tree(text.parse()?);
    position.search(&Settings { max_nodes: 2000, ..Settings::default() })?;
    let (trace, mut out) = (
        position.search(&Settings { algorithm: Algorithm::AlphaBeta, ..Settings::default() })?,
        Vec::new(),
    );
    render::brackets::brackets(&trace, &render::Options::default(), &mut out)?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}
