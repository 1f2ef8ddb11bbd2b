//! What to search: a position, or an explicit tree.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::option;
use super::group::{options, refuse};
use super::method::MethodOptions;
use super::position::GameOptions;
use super::{Heading, Job};
use crate::app::world::{Context, Entry};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{command as say, help, unknowns};
use crate::base::score::Score;
use crate::game::{Seat, Side};
use crate::input::{self, LeafNumbers, Likeness, Notation, TreeOptions, Tuples, Unknowns};
use crate::lab::players::Playable;
use crate::search::Settings;
use crate::search::trace::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RootSide {
    Max,
    Min,
}

impl Keyword for RootSide {}

options! {
    struct ProblemOptions under Position {
        game: GameOptions,
        tree: Option<String> = option("tree", "TEXT", help::tree)
            .under(Heading::Trees)
            .brief(help::tree_brief),
        branching: Option<String> = option("branching", "N", help::branching)
            .under(Heading::Trees)
            .brief(help::branching_brief),
        root: Option<RootSide> = option("root", "ROOT", help::root).under(Heading::Trees),
        levels: Vec<Seat> = option("levels", "ROLES", help::levels).under(Heading::Trees),
        given: Vec<String> = option("let", "NAME=V", help::let_option).under(Heading::Trees),
        loop_value: Option<String> = option("loop", "V", help::loop_option).under(Heading::Trees),
    }
}

impl ProblemOptions {
    pub(crate) fn is_given(&self) -> bool {
        self.tree.is_some() || self.game.is_given()
    }

    /// The names and values of `--let x=5 --let y=2`, or of `--let x=5,y=2`.
    fn given_values(&self) -> Result<Vec<(String, Score)>, Error> {
        let read = |text: &str| {
            let (name, value) =
                text.rsplit_once('=').ok_or_else(|| Error::input(unknowns::let_form(text)))?;
            Ok((name.trim().to_owned(), value.parse()?))
        };
        let parts = self.given.iter().flat_map(|text| text.split([',', ';']));
        parts.map(read).collect::<Result<_, Error>>().map_err(|error| error.within("--let"))
    }

    /// The position with its evaluation, and the settings for it.
    pub(crate) fn read(
        &self,
        method: &MethodOptions,
        context: &Context,
    ) -> Result<(Position, Settings), Error> {
        let args = &self.game;
        let is_tree = |text: &str| match args.likeness(text) {
            _ if method.implied.has_unknowns => true,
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
                    ("--let", !self.given.is_empty()),
                    ("--loop", self.loop_value.is_some()),
                    ("--algorithm expectimax", method.is_expectimax()),
                ];
                refuse(&flags, say::only_for_trees)?;
                return args.with_game(context, InGame { args, source, method, context });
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
        let is_stored = method.implied.is_from_first_record;
        let options = TreeOptions {
            leaf_numbers: if is_stored { LeafNumbers::Unnamed } else { LeafNumbers::All },
            root: self.root.map(|root| Side::BOTH[root as usize]),
            levels: self.levels.clone(),
            branching: widths.map(width).collect::<Result<_, _>>()?,
            max_nodes: method.max_nodes.unwrap_or(0),
            notation: args.notation,
            expectimax: method.is_expectimax(),
            tuples: match method.algorithm {
                _ if method.is_max_n() => Tuples::Always,
                _ if method.is_sampling() || method.implied.has_unknowns => Tuples::Refused,
                Some(_) => Tuples::IfRoundAndAlike,
                None if is_stored
                    || self.branching.is_some()
                    || self.levels.iter().any(|seat| seat.is_numbered()) =>
                {
                    Tuples::IfRoundOrFlat
                }
                None => Tuples::IfRound,
            },
            sum: method.sum()?,
            leaf_range: method.leaf_range()?,
            unknowns: if method.implied.has_unknowns || !self.given.is_empty() {
                Unknowns::Expected
            } else {
                Unknowns::Allowed
            },
            given: self.given_values()?,
            notes_unknowns: !method.implied.has_unknowns,
            loop_value: self
                .loop_value
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(|error: Error| error.within("--loop"))?,
            credit: method.is_sampling().then(|| method.sampling.credit.unwrap_or_default()),
        };
        match input::read_tree(&text, &options) {
            Ok(reading) => method.for_tree(context.noted(reading), context),
            Err(error) if self.tree.is_none() => Err(error.within(origin)),
            Err(error) if context.world.entry(text.as_ref()) == Entry::File => {
                Err(error.hint(say::use_file(&text)).within(origin))
            }
            Err(_)
                if args.likeness(&text) == Likeness::Board
                    && self.branching.is_none()
                    && text.matches(':').count() < 2 =>
            {
                Err(Error::input(say::use_board()).within(origin))
            }
            Err(error) => Err(error.within(origin)),
        }
    }
}

/// Reads a position of a game, for a search.
struct InGame<'a> {
    args: &'a GameOptions,
    source: Option<(String, String)>,
    method: &'a MethodOptions,
    context: &'a Context<'a>,
}

impl Job for InGame<'_> {
    type Output = (Position, Settings);

    fn run<G: Playable>(self, game: G) -> Result<(Position, Settings), Error> {
        let state = self.args.state(&game, self.source, self.context)?;
        self.method.for_game(&game, &state, self.args.spelling()?, self.context)
    }
}
