//! The position of a game.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::{option, switch};
use super::games::{Job, with_any_game, with_game};
use super::group::{options, refuse};
use super::method::MethodOptions;
use super::{Situation, samples};
use crate::app::world::{Context, Server};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, command as say, help};
use crate::game::{CountFrom, LineGame, Marks, Side, Spelling};
use crate::input::{self, Likeness, Notation, TreeOptions};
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
        game: Option<String> = option("game", "GAME", help::game).for_games()
            .brief(help::game_brief),
        misere: bool = switch("misere", help::misere).for_games(),
        board: Option<String> = option("board", "BOARD", help::board).for_games()
            .excludes(&["file", "example", "tree"])
            .only_if(Situation::has_position),
        moves: Option<String> = option("moves", "MOVES", help::moves).for_games()
            .brief(help::moves_brief)
            .only_if(Situation::has_position),
        to_move: Option<Mover> = option("to-move", "SIDE", help::to_move).for_games()
            .only_if(Situation::has_position),
        file: Option<PathBuf> = option("file", "PATH", help::file)
            .brief(help::file_brief)
            .excludes(&["example", "tree"])
            .only_if(Situation::has_position),
        notation: Option<Notation> = option("notation", "NOTATION", help::notation)
            .only_if(Situation::has_position),
        marks: Option<String> = option("marks", "X,O[,BLANK]", help::marks).for_games()
            .only_if(Situation::has_position),
        count_from: Option<CountFrom> = option("count-from", "N", help::count_from).for_games()
            .only_if(Situation::has_position),
        example: Option<String> = option("example", "NAME", help::example)
            .brief(help::example_brief)
            .excludes(&["tree"]),
        from: Vec<usize> = option("from", "ID", help::from).brief(help::from_brief)
            .only_if(Situation::has_position),
    }
}

impl GameOptions {
    fn name(&self) -> Result<&str, Error> {
        let sample = self.example.as_deref().map(samples::find).transpose()?;
        Ok(self.game.as_deref().or(sample.and_then(|sample| sample.game)).unwrap_or("ttt"))
    }

    /// Does a job with the game that was named.
    pub(crate) fn with_game<J: Job>(&self, context: &Context, job: J) -> Result<J::Output, Error> {
        with_any_game(self.name()?, self.misere, context, job)
    }

    /// The same, where no program may be started.
    pub(crate) fn with_built_in<J: Job>(&self, job: J) -> Result<J::Output, Error> {
        if Server::of(self.name()?).is_some() {
            return Err(
                Error::input(crate::base::messages::own_games::cannot_start()).within("--game")
            );
        }
        with_game(self.name()?, self.misere, job)
    }

    /// The start of the built-in game that was named.
    pub(crate) fn named_game(&self) -> Result<Position, Error> {
        struct Start;
        impl Job for Start {
            type Output = Position;

            fn run<G: Playable>(self, game: G) -> Result<Position, Error> {
                Ok(game.shown(&game.start()))
            }
        }
        self.with_built_in(Start)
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
    pub(crate) fn likeness(&self, text: &str) -> Likeness {
        let start = self.named_game().ok();
        match (self.notation, start.as_ref().and_then(|start| start.game().on_board())) {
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
    pub(crate) fn read<G: Playable>(&self, game: &G, context: &Context) -> Result<G::State, Error> {
        let source = self.source(context)?;
        if let Some((text, origin)) = &source
            && self.likeness(text) == Likeness::Other
        {
            let options = TreeOptions { notation: self.notation, ..TreeOptions::default() };
            input::read_tree(text, &options).map_err(|error| error.within(origin))?;
            return Err(Error::input(say::needs_game()));
        }
        let mut state = self.state(game, source, context)?;
        if self.restarts() {
            let (start, settings) =
                MethodOptions::default().for_game(game, &state, self.spelling()?, context)?;
            for name in self.follow(start, &settings, context)?.1 {
                let options = game.options(&state);
                let played =
                    options.into_iter().find(|(played, _)| game.move_name(&state, *played) == name);
                state = played.map_or(state, |(_, next)| next);
            }
        }
        Ok(state)
    }

    /// Where the search starts once `--from` has been followed, and the moves that lead there.
    pub(super) fn follow(
        &self,
        mut position: Position,
        settings: &Settings,
        context: &Context,
    ) -> Result<(Position, Vec<String>), Error> {
        let mut moves = Vec::new();
        for &id in &self.from {
            let trace = context.with_progress(|| position.search(settings))?;
            let node = trace.find(id).map_err(|error| error.within("--from"))?;
            let upwards = std::iter::successors(Some(node), |node| node.parent());
            let names: Vec<String> = upwards.filter_map(|node| node.move_name()).collect();
            moves.extend(names.into_iter().rev());
            position = node.position();
        }
        Ok((position, moves))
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

    /// The state after the board and the moves that were given.
    pub(super) fn state<G: Playable>(
        &self,
        game: &G,
        source: Option<(String, String)>,
        context: &Context,
    ) -> Result<G::State, Error> {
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
        let first = game.start();
        match game.on_board(&first) {
            Some((lines, _)) if lines.geometry().falling && spelling.first() == 0 => {
                context.note(crate::base::messages::input::columns_from_one());
            }
            Some(_) => {}
            None if board.is_some() => return Err(Error::input(say::has_no_board())),
            None => refuse(&self.spelling_flags(), say::only_for_boards)?,
        }
        // --to-move speaks of the position after the moves.
        let is_even = game.words(moves).len().is_multiple_of(2);
        let mover = self.mover().map(|side| if is_even { side } else { side.opponent() });
        let start = match board {
            Some((text, origin)) => context.noted(
                game.read_state(&text, mover, &spelling).map_err(|error| error.within(origin))?,
            ),
            None => game.start_with(mover)?,
        };
        input::play_moves(game, start, moves, &spelling).map_err(|error| error.within("--moves"))
    }

    pub(super) fn spelling_flags(&self) -> [(&'static str, bool); 2] {
        [("--marks", self.marks.is_some()), ("--count-from", self.count_from.is_some())]
    }
}
