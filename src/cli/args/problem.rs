//! What to search.

use std::path::PathBuf;

use clap::Args;

use super::{MethodArgs, flag, keyword, switch};
use crate::cli::context::Context;
use crate::cli::{files, samples};
use crate::error::Error;
use crate::game::{Board, Game, HeapGame, Heaps, LineGame, Role, Side, Tree};
use crate::input::{self, NamedGame, ReadMoves, TreeOptions};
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
    fn source(&self) -> Result<Option<(String, String)>, Error> {
        Ok(match (&self.file, &self.example) {
            (Some(path), _) => Some((files::read(path)?, path.display().to_string())),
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

    /// The position, for a command that plays games and has no search of its own.
    pub(in crate::cli) fn read(&self, context: &Context) -> Result<Problem, Error> {
        let (game, source) = (self.named_game()?, self.source()?);
        if source.as_ref().is_some_and(|source| !holds_board(&game, &source.0)) {
            return Err(Error::input(say::needs_game()));
        }
        self.from.iter().try_fold(self.position(game, source)?, |problem, &id| {
            let (position, settings) = MethodArgs::default().apply(&problem, context)?;
            let trace = position.search(&settings)?;
            let mut moves: Vec<_> =
                trace.find(id)?.lineage().filter_map(|node| node.move_name()).collect();
            moves.reverse();
            problem.after(&moves.join(" "))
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
    ) -> Result<Problem, Error> {
        let board = source.or_else(|| Some((self.board.clone()?, "--board".into())));
        let moves = self.moves.as_deref().unwrap_or_default();
        // --to-move speaks of the position after the moves.
        let starter = |moves: usize| {
            self.mover().map(|side| if moves.is_multiple_of(2) { side } else { side.opponent() })
        };
        let start = match game {
            NamedGame::Line(game) => {
                let (text, origin) = board.unzip();
                let marks = text.map_or(Ok([0, 0]), |text| input::read_marks(&game, &text));
                let board =
                    marks.and_then(|marks| game.position(marks, starter(game.words(moves).len())));
                Problem::Line(
                    game,
                    board.map_err(|error| error.within(origin.unwrap_or_default()))?,
                )
            }
            NamedGame::Heap(_) if board.is_some() => {
                return Err(Error::input(say::heaps_have_no_board()));
            }
            NamedGame::Heap(game) => {
                let heaps = Heaps {
                    mover: starter(game.words(moves).len()).unwrap_or(Side::Max),
                    ..game.start()
                };
                Problem::Heap(game, heaps)
            }
        };
        start.after(moves).map_err(|error| error.within("--moves"))
    }
}

fn holds_board(game: &NamedGame, text: &str) -> bool {
    matches!(game, NamedGame::Line(game) if input::holds_board(game, text))
}

impl Problem {
    /// The position after some moves of a game.
    pub(in crate::cli) fn after(self, moves: &str) -> Result<Problem, Error> {
        Ok(match self {
            Problem::Line(game, board) => {
                Problem::Line(game.clone(), input::play_moves(&game, board, moves)?)
            }
            Problem::Heap(game, heaps) => {
                Problem::Heap(game.clone(), input::play_moves(&game, heaps, moves)?)
            }
            tree => tree,
        })
    }
}

impl ProblemArgs {
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.tree.is_some() || self.game.is_given()
    }

    pub(in crate::cli) fn read(&self, max_nodes: Option<usize>) -> Result<Problem, Error> {
        let (args, game) = (&self.game, self.game.named_game()?);
        let (text, origin) = match (&self.tree, args.source()?) {
            (Some(text), _) => (text.clone(), "--tree".into()),
            (_, Some(source))
                if args.game.is_none()
                    && (self.branching.is_some() || !holds_board(&game, &source.0)) =>
            {
                source
            }
            (_, source) => {
                let flags = [
                    ("--branching", self.branching.is_some()),
                    ("--root", self.root.is_some()),
                    ("--levels", !self.levels.is_empty()),
                ];
                refuse(&flags, say::only_for_trees)?;
                return args.position(game, source);
            }
        };
        let flags = [
            ("--game", args.game.is_some()),
            ("--misere", args.misere),
            ("--moves", args.moves.is_some()),
            ("--to-move", args.to_move.is_some()),
        ];
        refuse(&flags, say::not_for_trees)?;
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
            max_nodes: max_nodes.unwrap_or(0),
        };
        let is_path =
            || self.tree.as_ref().is_some_and(|text| std::path::Path::new(text).is_file());
        input::read_tree(&text, &options).map(Problem::Tree).map_err(|error| {
            if is_path() { error.hint(say::use_file(&text)) } else { error }.within(origin)
        })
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
