//! A state together with its game and evaluation, whatever their types.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::recorder::Recorder;
use super::{Trace, iterations};
use crate::base::error::Error;
use crate::base::messages::exercise;
use crate::base::score::{Payoffs, Score};
use crate::game::eval::{Estimates, Evaluator, Working};
use crate::game::{
    About, Board, Extra, Game, LineGame, Outcome, Role, Seat, Siblings, Side, Spelling, Symmetry,
    Tree, TreeName, TreeState, View,
};
use crate::search::{Algorithm, Event, Observer, Root, Rules, Settings, Summary, Unobserved};

/// Where a search starts: a state of some game, with the evaluation to use below it.
#[derive(Clone)]
pub struct Position(Arc<dyn AnyPosition>);

/// A move from a position.
#[derive(Clone)]
pub(crate) struct Branch {
    pub(crate) name: String,
    pub(crate) position: Position,
    pub(crate) odds: Option<Score>,
    /// For a move dropped by symmetry: the index of the kept sibling that it mirrors, and how.
    pub(crate) image_of: Option<(usize, Option<Symmetry>)>,
}

/// A [`Position`]'s methods, without the type of its game.
pub(crate) trait AnyPosition: Send + Sync {
    fn about(&self) -> About;
    fn in_tree(&self) -> Option<(&Tree, &TreeState)>;
    fn evaluation_name(&self) -> String;
    fn evaluation_in_print(&self) -> Option<String>;
    fn view(&self) -> View;
    fn role(&self) -> Role;
    fn longest_game(&self) -> Option<usize>;
    fn outcome(&self) -> Option<Outcome>;
    fn estimate(&self) -> Result<Score, Error>;
    fn working(&self) -> Option<Working>;
    /// Every move in natural order, those dropped by `symmetry` included.
    fn branches(&self, symmetry: bool) -> Vec<Branch>;
    /// A number that equal states alone share.
    fn identity(&self) -> u64;
    /// A number that the state shares with its symmetric images alone.
    fn symmetry_class(&self) -> Option<u64>;
    fn read_choice(&self, word: &str, spelling: &Spelling) -> Result<usize, Error>;
    fn winners(&self) -> Vec<Option<Side>>;
    fn on_board(&self) -> Option<(&LineGame, &Board)>;
    fn stands_for(&self) -> Option<Position>;
    fn rules(&self, settings: &Settings) -> Result<Rules, Error>;
    fn record(&self, rules: Rules) -> Result<Trace, Error>;
    /// A trace in which nothing is searched yet: the bare question.
    fn pose(&self, rules: Rules) -> Trace;
    fn summarize(&self, rules: &mut Rules) -> Result<Summary, Error>;
    /// The minimax value, were this position at `ply` in a search under `rules`.
    fn true_value(&self, rules: &Rules, ply: usize) -> Result<Score, Error>;
    /// The tuple that max^n gives it.
    fn true_payoffs(&self, rules: &Rules) -> Result<Payoffs, Error>;
}

/// What can be done with a game's states beyond its rules. By default, nothing.
pub(crate) trait Skills<G: Game>: Send + Sync {
    /// The place in natural order of the move that a word names.
    fn read_choice(&self, _: &G, _: &G::State, word: &str, _: &Spelling) -> Result<usize, Error> {
        Err(Error::input(exercise::no_such_move(word)))
    }

    /// The winner after each move under perfect play, as far as that is quickly found.
    fn winners(&self, _: &G, _: &G::State) -> Vec<Option<Side>> {
        Vec::new()
    }

    /// The game and the board, if this is a line game.
    fn on_board<'a>(&self, _: &'a G, _: &'a G::State) -> Option<(&'a LineGame, &'a Board)> {
        None
    }

    /// The position of another game that this state is made from.
    fn stands_for(&self, _: &G::State) -> Option<Position> {
        None
    }
}

pub(super) struct OnlyRules;

impl<G: Game> Skills<G> for OnlyRules {}

pub(super) struct Setup<G: Game> {
    pub(super) skills: Box<dyn Skills<G>>,
    pub(super) game: G,
    pub(super) evaluator: Box<dyn Evaluator<G>>,
}

struct Typed<G: Game> {
    setup: Arc<Setup<G>>,
    state: G::State,
}

impl Position {
    /// The start of a game.
    pub fn start<G: Game>(game: G, evaluator: impl Evaluator<G>) -> Position {
        let state = game.start();
        Position::new(game, evaluator, state)
    }

    /// Any state of a game.
    pub fn new<G: Game>(game: G, evaluator: impl Evaluator<G>, state: G::State) -> Position {
        Position::with_skills(game, evaluator, OnlyRules, state)
    }

    pub(crate) fn with_skills<G: Game>(
        game: G,
        evaluator: impl Evaluator<G>,
        skills: impl Skills<G> + 'static,
        state: G::State,
    ) -> Position {
        let game = evaluator.restrict(&game).unwrap_or(game);
        let setup = Setup { game, evaluator: Box::new(evaluator), skills: Box::new(skills) };
        Position::within(&Arc::new(setup), state)
    }

    /// The root of an explicit tree, estimated by the values written on its inner nodes.
    pub fn of_tree(tree: Tree) -> Position {
        Position::start(tree, Estimates)
    }

    pub(super) fn within<G: Game>(setup: &Arc<Setup<G>>, state: G::State) -> Position {
        Position(Arc::new(Typed { setup: Arc::clone(setup), state }))
    }

    /// Searches from here and records the tree.
    pub fn search(&self, settings: &Settings) -> Result<Trace, Error> {
        self.0.record(self.0.rules(settings)?)
    }

    /// Searches from here and keeps only the totals, so the node budget does not apply.
    pub fn summarize(&self, settings: &Settings) -> Result<Summary, Error> {
        self.0.summarize(&mut self.0.rules(settings)?)
    }

    /// What the state looks like.
    pub fn view(&self) -> View {
        self.0.view()
    }

    /// Who moves.
    pub fn role(&self) -> Role {
        self.0.role()
    }

    pub(crate) fn game(&self) -> &dyn AnyPosition {
        &*self.0
    }

    /// The position that this one is made from, or else itself.
    pub(crate) fn original(&self) -> Position {
        self.0.stands_for().unwrap_or_else(|| self.clone())
    }

    /// Whether they are one state of their game. Two states may look alike, and still differ.
    pub(crate) fn is_same(&self, other: &Position) -> bool {
        self.original().0.identity() == other.original().0.identity()
    }

    /// Whether a symmetry of their game turns one position into the other.
    pub(crate) fn is_image_of(&self, other: &Position) -> bool {
        let class = self.original().0.symmetry_class();
        class.is_some() && class == other.original().0.symmetry_class()
    }

    /// The tree and its node, if the game is written out as one.
    pub(crate) fn in_tree(&self) -> Option<(&Tree, &TreeState)> {
        self.0.in_tree()
    }

    /// What an explicit tree says about this node beyond its value. A game says nothing.
    pub(crate) fn extra(&self) -> &Extra {
        self.in_tree().map_or(Extra::none(), |(tree, state)| tree.node(state).extra())
    }

    /// Who moves; in a tree of tuples, which player.
    pub(crate) fn seat(&self) -> Seat {
        self.in_tree().map_or_else(|| self.role().into(), |(tree, state)| tree.seat(state))
    }

    /// Whether it is a tree's leaf with a value, and with only an automatic name.
    pub(crate) fn is_unnamed_leaf(&self) -> bool {
        let node = self.in_tree().map(|(tree, state)| tree.node(state));
        node.is_some_and(|node| matches!(node.name, TreeName::Leaf(_)) && node.value.is_some())
    }

    pub(crate) fn has_unknowns(&self) -> bool {
        self.in_tree().is_some_and(|(tree, _)| tree.has_unknowns())
    }

    /// The moves that a search under `rules` keeps, in natural order.
    pub(crate) fn kept_branches(&self, rules: &Rules) -> Vec<Branch> {
        let mut branches = self.0.branches(rules.settings.symmetry);
        branches.retain(|branch| branch.image_of.is_none());
        branches
    }

    /// Whether a search under `rules` stops here, at this ply.
    pub(crate) fn is_leaf(&self, rules: &Rules, ply: usize) -> bool {
        rules.at_limit(ply) || self.0.outcome().is_some() || self.extra().is_unknown
    }

    /// What this position would score as a leaf at this ply.
    pub(crate) fn leaf_score(&self, rules: &Rules, ply: usize) -> Result<Score, Error> {
        self.0.outcome().map_or_else(|| self.0.estimate(), |outcome| Ok(rules.score(outcome, ply)))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = self.0.about();
        write!(out, "Position({}{}: {})", about.name, about.variant(), self.view())
    }
}

impl<G: Game> Typed<G> {
    fn root(&self) -> Root<'_, G> {
        Root { game: &self.setup.game, evaluator: &*self.setup.evaluator, state: &self.state }
    }
}

impl<G: Game> AnyPosition for Typed<G> {
    fn about(&self) -> About {
        self.setup.game.about()
    }

    fn in_tree(&self) -> Option<(&Tree, &TreeState)> {
        self.setup.game.in_tree(&self.state)
    }

    fn evaluation_name(&self) -> String {
        self.setup.evaluator.name()
    }

    fn evaluation_in_print(&self) -> Option<String> {
        self.setup.evaluator.in_print()
    }

    fn view(&self) -> View {
        self.setup.game.view(&self.state)
    }

    fn role(&self) -> Role {
        self.setup.game.role(&self.state)
    }

    fn longest_game(&self) -> Option<usize> {
        self.setup.game.longest_game(&self.state)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.setup.game.outcome(&self.state)
    }

    fn estimate(&self) -> Result<Score, Error> {
        self.setup.evaluator.estimate(&self.setup.game, &self.state)
    }

    fn working(&self) -> Option<Working> {
        self.setup.evaluator.working(&self.setup.game, &self.state)
    }

    fn branches(&self, symmetry: bool) -> Vec<Branch> {
        let Root { game, state, .. } = self.root();
        let mut children = Vec::new();
        let mut kept = Vec::new();
        if game.outcome(state).is_none() {
            Siblings::new().each(game, state, symmetry, |played, child, image_of| {
                let image_of = image_of.map(|index| (index, game.symmetry(&kept[index], &child)));
                if image_of.is_none() {
                    kept.push(child.clone());
                }
                children.push((played, child, image_of));
            });
        }
        let count = children.len();
        let chance = game.role(state) == Role::Chance;
        let branch = |(played, child, image_of)| Branch {
            name: game.move_name(state, played),
            position: Position::within(&self.setup, child),
            odds: chance.then(|| Siblings::odds(game, state, played, count)),
            image_of,
        };
        children.into_iter().map(branch).collect()
    }

    fn identity(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.state)
    }

    fn symmetry_class(&self) -> Option<u64> {
        let canonical = self.setup.game.canonical(&self.state)?;
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(canonical))
    }

    fn read_choice(&self, word: &str, spelling: &Spelling) -> Result<usize, Error> {
        self.setup.skills.read_choice(&self.setup.game, &self.state, word, spelling)
    }

    fn winners(&self) -> Vec<Option<Side>> {
        self.setup.skills.winners(&self.setup.game, &self.state)
    }

    fn on_board(&self) -> Option<(&LineGame, &Board)> {
        self.setup.skills.on_board(&self.setup.game, &self.state)
    }

    fn stands_for(&self) -> Option<Position> {
        self.setup.skills.stands_for(&self.state)
    }

    fn rules(&self, settings: &Settings) -> Result<Rules, Error> {
        Rules::new(&self.setup.game, &*self.setup.evaluator, &self.state, settings)
    }

    fn record(&self, mut rules: Rules) -> Result<Trace, Error> {
        let observer = || Recorder::new(&self.setup);
        let (summary, recorder) = match rules.settings.algorithm {
            Algorithm::MonteCarlo => return iterations::search(&self.setup, &self.state, rules),
            Algorithm::MaxN => self.root().run_max_n(&rules, observer())?,
            _ => self.root().run(&mut rules, observer)?,
        };
        Ok(recorder.finish(rules, summary))
    }

    fn pose(&self, rules: Rules) -> Trace {
        let mut recorder = Recorder::new(&self.setup);
        recorder.observe(Event::Generated { state: &self.state, edge: None, with_siblings: false });
        recorder.finish(rules, Summary::empty())
    }

    fn summarize(&self, rules: &mut Rules) -> Result<Summary, Error> {
        match rules.settings.algorithm {
            Algorithm::MonteCarlo | Algorithm::MaxN => Ok(self.record(rules.clone())?.summary),
            _ => Ok(self.root().run(rules, || Unobserved)?.0),
        }
    }

    fn true_value(&self, rules: &Rules, ply: usize) -> Result<Score, Error> {
        self.root().true_value(rules, ply)
    }

    fn true_payoffs(&self, rules: &Rules) -> Result<Payoffs, Error> {
        self.root().true_payoffs(rules)
    }
}
