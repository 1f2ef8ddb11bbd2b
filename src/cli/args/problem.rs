//! What to search.

use std::path::PathBuf;

use clap::Args;

use super::{MethodArgs, flag, keyword, switch};
use crate::cli::context::Context;
use crate::cli::samples;
use crate::error::Error;
use crate::game::{Board, Game, HeapGame, Heaps, LineGame, Role, Side, Tree};
use crate::input::{
    self, CountFrom, Likeness, Marks, NamedGame, Notation, ReadMoves, Spelling, TreeOptions,
};
use crate::keywords::keywords;
use crate::messages::command as say;

keywords! {
    pub(in crate::cli) enum Mover {
        X = "x",
        O = "o",
    }
}

keywords! {
    enum RootSide {
        Max = "max",
        Min = "min",
    }
}

pub(in crate::cli) enum Problem {
    Line(LineGame, Board),
    Heap(HeapGame, Heaps),
    Tree(Tree),
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Position")]
pub(in crate::cli) struct GameArgs {
    /// ttt (the default), mnk:COLS,ROWS,K, connect4, connect:COLS,ROWS,K, nim:3,4,5, subtract:21,3 or grundy:7
    #[arg(long)]
    pub(in crate::cli) game: Option<String>,
    /// Completing a line, or making the last move of a heap game, loses
    #[arg(long)]
    misere: bool,
    /// The board, rows from the top: XO./.X./...
    #[arg(long, group = "source")]
    pub(in crate::cli) board: Option<String>,
    /// Moves to play first: "b2 a1", 51, or columns such as 4453
    #[arg(long)]
    pub(in crate::cli) moves: Option<String>,
    /// Who moves in the position [default: the side with fewer marks]
    #[arg(long, value_name = "SIDE", value_parser = keyword::<Mover>())]
    to_move: Option<Mover>,
    /// Read a tree or a board from this file; - is standard input
    #[arg(long, value_name = "PATH", group = "source")]
    file: Option<PathBuf>,
    /// Read the text only in this notation [default: the one that it resembles]
    #[arg(long, value_parser = keyword::<Notation>())]
    pub(super) notation: Option<Notation>,
    /// What the text writes for X, O and a blank: 1,-1,0 or R,Y
    #[arg(long, value_name = "X,O[,BLANK]")]
    marks: Option<String>,
    /// Where numbered cells, columns and (row,column) pairs start [default: 1; pairs need it]
    #[arg(long, value_name = "N", value_parser = keyword::<CountFrom>())]
    count_from: Option<CountFrom>,
    /// A sample exercise; `plytree examples` lists them
    #[arg(long, value_name = "NAME", group = "source")]
    example: Option<String>,
    /// Start again from this numbered state of the search that the other flags describe
    #[arg(long, value_name = "ID")]
    pub(super) from: Vec<usize>,
}

#[derive(Args, Clone)]
pub(in crate::cli) struct ProblemArgs {
    #[command(flatten)]
    pub(in crate::cli) game: GameArgs,
    /// An explicit tree: [[3,12,8],[2,4,6]], an outline, adjacency lines, JSON or .efg
    #[arg(long, value_name = "TEXT", group = "source", help_heading = "Explicit trees")]
    pub(in crate::cli) tree: Option<String>,
    /// Children per node of a tree given by its leaves: 3, or 3,2,2 level by level. For a generated tree also a range: 2-3
    #[arg(long, value_name = "N", help_heading = "Explicit trees")]
    pub(in crate::cli) branching: Option<String>,
    /// Who moves at the root [default: max]
    #[arg(long, value_parser = keyword::<RootSide>(), help_heading = "Explicit trees")]
    root: Option<RootSide>,
    /// Who moves at each level; the list repeats [default: max,min]
    #[arg(long, value_name = "ROLES", value_delimiter = ',', value_parser = keyword::<Role>(), help_heading = "Explicit trees")]
    pub(in crate::cli) levels: Vec<Role>,
}

/// Refuses the first of these flags that was given.
pub(super) fn refuse(
    flags: &[(&str, bool)],
    why: fn(String) -> crate::messages::Text,
) -> Result<(), Error> {
    flags.iter().find(|flag| flag.1).map_or(Ok(()), |flag| Err(Error::input(why(flag.0.into()))))
}

impl GameArgs {
    pub(in crate::cli) fn named_game(&self) -> Result<NamedGame, Error> {
        let sample = self.example.as_deref().map(samples::find).transpose()?;
        let name = self.game.as_deref().or(sample.and_then(|sample| sample.game)).unwrap_or("ttt");
        input::read_game(name, self.misere).map_err(|error| error.within("--game"))
    }

    /// The text of the file or the sample, and its name.
    fn source(&self, context: &Context) -> Result<Option<(String, String)>, Error> {
        Ok(match (&self.file, &self.example) {
            (Some(path), _) => Some((context.read(path)?, path.display().to_string())),
            (_, Some(name)) => Some((samples::find(name)?.text.to_owned(), name.clone()))
                .filter(|source| !source.0.is_empty()),
            _ => None,
        })
    }

    /// Whether a position is given, beyond the choice of game.
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.board.is_some()
            || self.moves.is_some()
            || self.file.is_some()
            || self.example.is_some()
            || !self.from.is_empty()
    }

    pub(in crate::cli) fn spelling(&self) -> Result<Spelling, Error> {
        let marks = self.marks.as_deref().map(str::parse::<Marks>).transpose();
        Ok(Spelling {
            marks: marks.map_err(|error| error.within("--marks"))?,
            count_from: self.count_from,
        })
    }

    /// How much a text is like a board, where the flags do not settle that.
    fn likeness(&self, game: &NamedGame, text: &str) -> Likeness {
        match (self.notation, game) {
            (Some(Notation::Board), _) => Likeness::Board,
            (Some(_), _) => Likeness::Other,
            (None, _) if self.marks.is_some() => Likeness::Board,
            (None, NamedGame::Line(game)) => input::likeness(game, text),
            (None, NamedGame::Heap(_)) => input::likeness(&LineGame::tic_tac_toe(), text),
        }
    }

    /// The position, for a command that plays games and has no search of its own.
    pub(in crate::cli) fn read(&self, context: &Context) -> Result<Problem, Error> {
        let (game, source) = (self.named_game()?, self.source(context)?);
        if let Some((text, origin)) = &source
            && self.likeness(&game, text) == Likeness::Other
        {
            let options = TreeOptions { notation: self.notation, ..TreeOptions::default() };
            input::read_tree(text, &options).map_err(|error| error.within(origin))?;
            return Err(Error::input(say::needs_game()));
        }
        self.from.iter().try_fold(self.position(game, source, context)?, |problem, &id| {
            let (position, settings) = MethodArgs::default().apply(&problem, context)?;
            let trace = position.search(&settings)?;
            let mut moves: Vec<_> =
                trace.find(id)?.lineage().filter_map(|node| node.move_name()).collect();
            moves.reverse();
            problem.after(&moves.join(" "), &Spelling::default())
        })
    }

    pub(super) fn restarts(&self) -> bool {
        !self.from.is_empty()
    }

    pub(in crate::cli) fn reads_stdin(&self) -> bool {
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

    pub(in crate::cli) fn mover(&self) -> Option<Side> {
        self.to_move.map(|mover| Side::BOTH[mover as usize])
    }

    fn position(
        &self,
        game: NamedGame,
        source: Option<(String, String)>,
        context: &Context,
    ) -> Result<Problem, Error> {
        let board = source.or_else(|| Some((self.board.clone()?, "--board".into())));
        match (self.notation, &board) {
            (Some(_), None) => return Err(Error::input(say::notation_without_text())),
            (None | Some(Notation::Board), _) => {}
            (Some(other), _) => {
                return Err(Error::input(say::only_for_trees(format!("--notation {other}"))));
            }
        }
        let (moves, spelling) = (self.moves.as_deref().unwrap_or_default(), self.spelling()?);
        // --to-move speaks of the position after the moves.
        let starter = |moves: usize| {
            self.mover().map(|side| if moves.is_multiple_of(2) { side } else { side.opponent() })
        };
        let start = match game {
            NamedGame::Line(game) => {
                let mover = starter(game.words(moves).len());
                let board = match board {
                    Some((text, origin)) => read_board(&game, &text, mover, &spelling, context)
                        .map_err(|error| error.within(origin))?,
                    None => game.position([0, 0], mover)?,
                };
                if game.geometry().falling && spelling.first() == 0 {
                    context.note(crate::messages::input::columns_from_one());
                }
                Problem::Line(game, board)
            }
            NamedGame::Heap(_) if board.is_some() => {
                return Err(Error::input(say::heaps_have_no_board()));
            }
            NamedGame::Heap(game) => {
                refuse(&self.spelling_flags(), say::only_for_boards)?;
                let heaps = Heaps {
                    mover: starter(game.words(moves).len()).unwrap_or(Side::Max),
                    ..game.start()
                };
                Problem::Heap(game, heaps)
            }
        };
        start.after(moves, &spelling).map_err(|error| error.within("--moves"))
    }

    fn spelling_flags(&self) -> [(&'static str, bool); 2] {
        [("--marks", self.marks.is_some()), ("--count-from", self.count_from.is_some())]
    }
}

/// Reads a board on which `mover`, if given, is to move.
pub(in crate::cli) fn read_board(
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
        return Err(Error::input(crate::messages::input::wrong_mover(
            asked.mark(),
            written.mark(),
        )));
    }
    game.position(written.marks, mover.or(written.mover))
}

impl Problem {
    /// The position after some moves of a game.
    pub(in crate::cli) fn after(self, moves: &str, spelling: &Spelling) -> Result<Problem, Error> {
        Ok(match self {
            Problem::Line(game, board) => {
                Problem::Line(game.clone(), input::play_moves(&game, board, moves, spelling)?)
            }
            Problem::Heap(game, heaps) => {
                Problem::Heap(game.clone(), input::play_moves(&game, heaps, moves, spelling)?)
            }
            tree => tree,
        })
    }
}

impl ProblemArgs {
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.tree.is_some() || self.game.is_given()
    }

    pub(in crate::cli) fn read(
        &self,
        method: &MethodArgs,
        context: &Context,
    ) -> Result<Problem, Error> {
        let (args, game) = (&self.game, self.game.named_game()?);
        let is_tree = |text: &str| match args.likeness(&game, text) {
            Likeness::Other => true,
            Likeness::Numbers => {
                args.game.is_none() && args.moves.is_none() && args.to_move.is_none()
            }
            Likeness::Board => self.branching.is_some() && args.notation.is_none(),
        };
        let (text, origin) = match (&self.tree, args.source(context)?) {
            (Some(text), _) => (text.clone(), "--tree".into()),
            (_, Some(source)) if is_tree(&source.0) => source,
            (_, source) => {
                let flags = [
                    ("--branching", self.branching.is_some()),
                    ("--root", self.root.is_some()),
                    ("--levels", !self.levels.is_empty()),
                    ("--algorithm expectimax", method.is_expectimax()),
                ];
                refuse(&flags, say::only_for_trees)?;
                return args.position(game, source, context);
            }
        };
        let flags = [
            ("--game", args.game.is_some()),
            ("--misere", args.misere),
            ("--moves", args.moves.is_some()),
            ("--to-move", args.to_move.is_some()),
            ("--notation board", args.notation == Some(Notation::Board)),
        ];
        refuse(&[&flags[..], &args.spelling_flags()].concat(), say::not_for_trees)?;
        let widths = self.branching.iter().flat_map(|list| list.split([',', 'x', '×']));
        let width = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|&width| width > 0)
                .ok_or_else(|| Error::input(say::bad_branching(text)))
        };
        let options = TreeOptions {
            root: self.root.map(|root| Side::BOTH[root as usize]),
            levels: self.levels.clone(),
            branching: widths.map(width).collect::<Result<_, _>>()?,
            max_nodes: method.max_nodes.unwrap_or(0),
            notation: args.notation,
            expectimax: method.is_expectimax(),
        };
        match input::read_tree(&text, &options) {
            Ok(reading) => Ok(Problem::Tree(context.noted(reading))),
            Err(error) if self.tree.is_none() => Err(error.within(origin)),
            Err(error) if std::path::Path::new(&text).is_file() => {
                Err(error.hint(say::use_file(&text)).within(origin))
            }
            Err(_)
                if args.likeness(&game, &text) == Likeness::Board && self.branching.is_none() =>
            {
                Err(Error::input(say::use_board()).within(origin))
            }
            Err(error) => Err(error.within(origin)),
        }
    }

    pub(super) fn command_line(&self) -> Vec<String> {
        let game = &self.game;
        let levels =
            self.levels.iter().map(Role::to_string).reduce(|list, role| format!("{list},{role}"));
        let flags = [
            flag("game", game.game.as_ref()),
            switch("misere", game.misere),
            flag("board", game.board.as_ref()),
            flag("moves", game.moves.as_ref()),
            flag("to-move", game.to_move),
            flag("file", game.file.as_ref().map(|path| path.display())),
            flag("notation", game.notation),
            flag("marks", game.marks.as_ref()),
            flag("count-from", game.count_from),
            flag("example", game.example.as_ref()),
            flag("tree", self.tree.as_ref()),
            flag("branching", self.branching.as_ref()),
            flag("root", self.root),
            flag("levels", levels),
        ];
        flags
            .into_iter()
            .chain(game.from.iter().map(|id| flag("from", Some(id))))
            .flatten()
            .collect()
    }
}
