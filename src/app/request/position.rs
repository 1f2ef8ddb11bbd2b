//! The position of a game.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::{option, switch};
use super::group::{options, refuse};
use super::method::MethodOptions;
use super::{Situation, samples};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, command as say, help};
use crate::game::{Board, HeapGame, Heaps, LineGame, Side};
use crate::input::{self, CountFrom, Likeness, Marks, Notation, ReadMoves, Spelling, TreeOptions};
use crate::lab::players::Playable;
use crate::search::Settings;
use crate::search::trace::Position;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mover {
    X,
    O,
}

impl Keyword for Mover {}

impl Mover {
    pub(crate) fn side(self) -> Side {
        Side::BOTH[self as usize]
    }
}

options! {
    struct GameOptions under Position {
        game: Option<String> = option("game", "GAME", help::game)
            .brief(help::game_brief),
        misere: bool = switch("misere", help::misere),
        board: Option<String> = option("board", "BOARD", help::board)
            .excludes(&["file", "example", "tree"])
            .only_if(Situation::has_position),
        moves: Option<String> = option("moves", "MOVES", help::moves)
            .brief(help::moves_brief)
            .only_if(Situation::has_position),
        to_move: Option<Mover> = option("to-move", "SIDE", help::to_move)
            .only_if(Situation::has_position),
        file: Option<PathBuf> = option("file", "PATH", help::file)
            .brief(help::file_brief)
            .excludes(&["example", "tree"])
            .only_if(Situation::has_position),
        notation: Option<Notation> = option("notation", "NOTATION", help::notation)
            .only_if(Situation::has_position),
        marks: Option<String> = option("marks", "X,O[,BLANK]", help::marks)
            .only_if(Situation::has_position),
        count_from: Option<CountFrom> = option("count-from", "N", help::count_from)
            .only_if(Situation::has_position),
        example: Option<String> = option("example", "NAME", help::example)
            .brief(help::example_brief)
            .excludes(&["tree"]),
        from: Vec<usize> = option("from", "ID", help::from).brief(help::from_brief)
            .only_if(Situation::has_position),
    }
}

impl GameOptions {
    /// The start of the game that was named.
    pub(crate) fn named_game(&self) -> Result<Position, Error> {
        let sample = self.example.as_deref().map(samples::find).transpose()?;
        let name = self.game.as_deref().or(sample.and_then(|sample| sample.game)).unwrap_or("ttt");
        input::read_game(name, self.misere).map_err(|error| error.within("--game"))
    }

    /// The text of the file or the sample, and its name.
    pub(super) fn source(&self, context: &Context) -> Result<Option<(String, String)>, Error> {
        Ok(match (&self.file, &self.example) {
            (Some(path), _) => Some((context.read(path)?, path.display().to_string())),
            (_, Some(name)) => Some((samples::find(name)?.text.to_owned(), name.clone()))
                .filter(|source| !source.0.is_empty()),
            _ => None,
        })
    }

    /// Whether a position is given, beyond the choice of game.
    pub(crate) fn is_given(&self) -> bool {
        self.board.is_some()
            || self.moves.is_some()
            || self.file.is_some()
            || self.example.is_some()
            || self.restarts()
    }

    pub(crate) fn spelling(&self) -> Result<Spelling, Error> {
        let marks = self.marks.as_deref().map(str::parse::<Marks>).transpose();
        Ok(Spelling {
            marks: marks.map_err(|error| error.within("--marks"))?,
            count_from: self.count_from,
        })
    }

    /// How much a text is like a board, where the flags do not settle that.
    pub(crate) fn likeness(&self, game: &Position, text: &str) -> Likeness {
        match (self.notation, game.parts::<LineGame>()) {
            (Some(Notation::Board), _) => Likeness::Board,
            (Some(_), _) => Likeness::Other,
            (None, _) if self.marks.is_some() => Likeness::Board,
            // A tree in JSON may have a node called x.
            (None, _) if text.contains("\"children\"") => Likeness::Other,
            (None, Some((game, _))) => input::likeness(game, text),
            (None, None) => input::likeness(&LineGame::tic_tac_toe(), text),
        }
    }

    /// The position, for a command that plays games and has no search of its own.
    pub(crate) fn read(&self, context: &Context) -> Result<Position, Error> {
        let game = self.named_game()?;
        let source = self.source(context)?;
        if let Some((text, origin)) = &source
            && self.likeness(&game, text) == Likeness::Other
        {
            let options = TreeOptions { notation: self.notation, ..TreeOptions::default() };
            input::read_tree(text, &options).map_err(|error| error.within(origin))?;
            return Err(Error::input(say::needs_game()));
        }
        let given = self.position(&game, source, context)?;
        if !self.restarts() {
            return Ok(given);
        }
        Ok(self.start(&given, &MethodOptions::default(), context)?.0)
    }

    /// Where the search starts once `--from` has been followed, and how it goes.
    pub(super) fn start(
        &self,
        given: &Position,
        method: &MethodOptions,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let (mut position, settings) = method.apply(given, self.spelling()?, context)?;
        for &id in &self.from {
            let trace = context.with_progress(|| position.search(&settings))?;
            position = trace.find(id).map_err(|error| error.within("--from"))?.position();
        }
        Ok((position, settings))
    }

    pub(super) fn restarts(&self) -> bool {
        !self.from.is_empty()
    }

    pub(crate) fn reads_stdin(&self) -> bool {
        self.file.as_ref().is_some_and(|path| path.as_os_str() == "-")
    }

    /// Adds moves after those that were given.
    pub(super) fn extend_moves(&mut self, moves: &str) {
        // A column is named by its number from 1.
        let respelt = |word: &str| match (word.parse::<usize>(), self.count_from) {
            (Ok(column), Some(CountFrom::Zero)) => (column - 1).to_string(),
            _ => word.to_owned(),
        };
        let moves = moves.split_whitespace().map(respelt).collect::<Vec<_>>().join(" ");
        let flips = moves.split_whitespace().count() % 2 == 1;
        self.to_move = self
            .to_move
            .map(|mover| if (mover == Mover::X) != flips { Mover::X } else { Mover::O });
        self.moves =
            Some(format!("{} {moves}", self.moves.take().unwrap_or_default()).trim().into());
    }

    pub(crate) fn mover(&self) -> Option<Side> {
        self.to_move.map(Mover::side)
    }

    pub(super) fn position(
        &self,
        game: &Position,
        source: Option<(String, String)>,
        context: &Context,
    ) -> Result<Position, Error> {
        let board = source.or_else(|| Some((self.board.clone()?, "--board".into())));
        match (self.notation, &board) {
            (Some(_), None) => return Err(Error::input(say::notation_without_text())),
            (None | Some(Notation::Board), _) => {}
            (Some(other), _) => {
                return Err(Error::input(say::only_for_trees(Text::flag(&format!(
                    "--notation {other}"
                )))));
            }
        }
        let moves = self.moves.as_deref().unwrap_or_default();
        let spelling = self.spelling()?;
        // --to-move speaks of the position after the moves.
        let starter = |moves: usize| {
            self.mover().map(|side| if moves.is_multiple_of(2) { side } else { side.opponent() })
        };
        let in_moves = |error: Error| error.within("--moves");
        if let Some((game, _)) = game.parts::<LineGame>() {
            let mover = starter(game.words(moves).len());
            let board = match board {
                Some((text, origin)) => read_board(game, &text, mover, &spelling, context)
                    .map_err(|error| error.within(origin))?,
                None => game.position([0, 0], mover)?,
            };
            if game.geometry().falling && spelling.first() == 0 {
                context.note(crate::base::messages::input::columns_from_one());
            }
            return Ok(
                game.shown(&input::play_moves(game, board, moves, &spelling).map_err(in_moves)?)
            );
        }
        let (Some((game, start)), None) = (game.parts::<HeapGame>(), board) else {
            return Err(Error::input(say::heaps_have_no_board()));
        };
        refuse(&self.spelling_flags(), say::only_for_boards)?;
        let heaps =
            Heaps { mover: starter(game.words(moves).len()).unwrap_or(Side::Max), ..start.clone() };
        Ok(game.shown(&input::play_moves(game, heaps, moves, &spelling).map_err(in_moves)?))
    }

    pub(super) fn spelling_flags(&self) -> [(&'static str, bool); 2] {
        [("--marks", self.marks.is_some()), ("--count-from", self.count_from.is_some())]
    }
}

/// Reads a board on which `mover`, if given, is to move.
pub(crate) fn read_board(
    game: &LineGame,
    text: &str,
    mover: Option<Side>,
    spelling: &Spelling,
    context: &Context,
) -> Result<Board, Error> {
    let written = context.noted(input::read_board(game, text, spelling)?);
    if let (Some(asked), Some(written)) = (mover, written.mover)
        && asked != written
    {
        return Err(Error::input(crate::base::messages::input::wrong_mover(
            asked.mark(),
            written.mark(),
        )));
    }
    game.position(written.marks, mover.or(written.mover))
}
