//! What to search: a position, or an explicit tree.

use super::declaration::option;
use super::group::options;
use super::group::refuse;
use super::method::MethodOptions;
use super::position::GameOptions;
use crate::error::Error;
use crate::game::{Role, Side};
use crate::input::{self, Likeness, Notation, TreeOptions};
use crate::keywords::keywords;
use crate::messages::command as say;
use crate::trace::Position;
use crate::world::{Context, Entry};

keywords! {
    pub(crate) enum RootSide {
        Max = "max",
        Min = "min",
    }
}

options! {
    struct ProblemOptions under "Position" {
        game: GameOptions,
        /// An explicit tree: [[3,12,8],[2,4,6]], an outline, adjacency lines, JSON or .efg
        tree: Option<String> = option("tree", "TEXT")
            .under("Explicit trees")
            .brief("An explicit tree: [[3,12,8],[2,4,6]]"),
        /// Children per node of a tree given by its leaves: 3, or 3,2,2 level by level. For a generated tree also a range: 2-3
        branching: Option<String> = option("branching", "N")
            .under("Explicit trees")
            .brief("Children per node: 3, or 3,2,2 level by level"),
        /// Who moves at the root [default: max]
        root: Option<RootSide> = option("root", "ROOT").under("Explicit trees"),
        /// Who moves at each level; the list repeats [default: max,min]
        levels: Vec<Role> = option("levels", "ROLES").under("Explicit trees"),
    }
}

impl ProblemOptions {
    pub(crate) fn is_given(&self) -> bool {
        self.tree.is_some() || self.game.is_given()
    }

    pub(crate) fn read(
        &self,
        method: &MethodOptions,
        context: &Context,
    ) -> Result<Position, Error> {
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
                return args.position(&game, source, context);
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
            Ok(reading) => Ok(Position::of_tree(context.noted(reading))),
            Err(error) if self.tree.is_none() => Err(error.within(origin)),
            Err(error) if context.world.entry(text.as_ref()) == Entry::File => {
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
}
