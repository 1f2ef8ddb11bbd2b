//! The two grounds of a Monte Carlo search: a game that is played out at random, and given counts
//! with given results.

use super::mcts::{CountedNode, CountedTree, Ground, Iteration};
use super::{Credit, Sampling, Settings, over_budget};
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch, too_deep};
use crate::base::messages::{monte_carlo as say, search};
use crate::base::score::Score;
use crate::game::{Game, Outcome, Role, Siblings, Side, Tree, TreeState};

/// The playouts whose moves are kept, to be told.
const MOST_TOLD: usize = 1000;

/// A finished search.
pub(crate) struct Grown {
    pub(crate) tree: CountedTree,
    pub(crate) trials: Vec<Iteration>,
    /// The nodes that were there before the first iteration, as they were then.
    pub(crate) given: Vec<CountedNode>,
    /// The moves of the first playouts.
    pub(crate) playouts: Vec<Vec<String>>,
}

impl Sampling {
    /// Reads the constant C: `1.4`, `sqrt(2)`, `√2` or `1/√2`.
    pub(crate) fn read_explore(text: &str) -> Result<f64, Error> {
        let factor = |text: &str| {
            let text = text.trim();
            let under_root = text.strip_prefix("sqrt").or(text.strip_prefix('√'));
            let number =
                Score::read(under_root.map_or(text, |rest| rest.trim_matches(['(', ')'])))?
                    .to_f64();
            Some(if under_root.is_some() { number.sqrt() } else { number })
        };
        let quotient = || {
            text.split_once('/').and_then(|(above, below)| Some(factor(above)? / factor(below)?))
        };
        let explore =
            factor(text).or_else(quotient).filter(|explore| (0.0..1e100).contains(explore));
        explore.ok_or_else(|| Error::input(say::bad_explore(text)))
    }

    fn tree(&self, twigs: Vec<CountedNode>) -> CountedTree {
        CountedTree { twigs, explore: self.explore, credit: self.credit }
    }

    /// Searches a game. With `tells`, the first playouts' moves are kept.
    pub(crate) fn of_game<G: Game>(
        &self,
        (game, root): (&G, &G::State),
        settings: &Settings,
        tells: bool,
    ) -> Result<Grown, Error> {
        if self.iterations >= settings.max_nodes as u64 {
            return Err(over_budget(settings.max_nodes).hint(say::fewer_iterations()));
        }
        let no_mover = || {
            Error::input(if game.in_tree(root).is_some() {
                say::no_chance()
            } else {
                crate::base::messages::analysis::chance_moves()
            })
        };
        let mover = game.role(root).side().ok_or_else(no_mover)?;
        let mut ground = Playouts {
            game,
            mover,
            scale: match game.in_tree(root) {
                Some((tree, _)) => payoff_scale(tree, self.credit)?,
                None => None,
            },
            nodes: Vec::new(),
            moves: Vec::new(),
            dice: Dice::new(self.seed),
            told: Vec::new(),
            most_told: if tells { MOST_TOLD } else { 0 },
            watch: &settings.watch,
            plies: 0,
        };
        ground.add(root.clone(), 0)?;
        let given = vec![CountedNode::default()];
        let mut tree = self.tree(given.clone());
        let trials =
            (0..self.iterations).map(|_| tree.iterate(&mut ground)).collect::<Result<_, _>>()?;
        Ok(Grown { tree, trials, given, playouts: ground.told })
    }

    /// Searches a tree of counts. Its nodes, level by level, become the first of its own.
    pub(crate) fn of_counts(
        &self,
        tree: &Tree,
        root: &TreeState,
    ) -> Result<(Grown, Vec<TreeState>), Error> {
        let counts = |state: &TreeState| tree.node(state).extra().counts.unwrap_or_default();
        let mut states = vec![*root];
        let mut moves = Vec::new();
        let mut given = vec![CountedNode { counts: counts(root), ..CountedNode::default() }];
        let mut own_turns = Vec::new();
        while let Some(&state) = states.get(own_turns.len()) {
            let parent = own_turns.len();
            let is_own_move = tree.role(&state) == tree.role(root);
            if tree.role(&state) == Role::Chance {
                return Err(Error::input(say::no_chance()));
            }
            own_turns.push(is_own_move);
            tree.moves(&state, &mut moves);
            for child in moves.drain(..).map(|played| tree.play(&state, played)) {
                given[parent].children.push(states.len());
                given.push(CountedNode {
                    parent: Some(parent),
                    counts: counts(&child),
                    is_own_move,
                    children: Vec::new(),
                });
                states.push(child);
            }
        }
        let alternates = self.credit != Credit::Single;
        let mut ground = Given { results: self.results.iter(), own_turns, alternates };
        let mut tree = self.tree(given.clone());
        let mut trials = self
            .results
            .iter()
            .map(|_| tree.iterate(&mut ground))
            .collect::<Result<Vec<_>, _>>()?;
        if trials.is_empty() {
            let selected = tree.select(&mut ground);
            trials.push(Iteration { selected, start: selected, result: None });
        }
        Ok((Grown { tree, trials, given, playouts: Vec::new() }, states))
    }
}

/// The leaves of an explicit tree that count as MAX's loss and MAX's win. Those between count in
/// proportion, so 0 and 1 stand as they are, and so do −1, 0 and 1. A single player's are not scaled.
pub(crate) fn payoff_scale(tree: &Tree, credit: Credit) -> Result<Option<[Score; 2]>, Error> {
    let leaves = tree.nodes.iter().filter(|node| node.children.is_empty());
    let values = leaves.filter_map(|leaf| leaf.value.clone());
    if tree.has_role(Role::Chance) {
        return Err(Error::input(say::no_chance()));
    }
    if tree.has_unknowns() || !values.clone().all(|value| value.is_finite()) {
        return Err(Error::input(say::needs_numbers()));
    }
    let low = values.clone().fold(Score::ZERO, Score::min);
    Ok((credit != Credit::Single).then(|| [low, values.fold(Score::ONE, Score::max)]))
}

struct Playouts<'a, G: Game> {
    game: &'a G,
    mover: Side,
    scale: Option<[Score; 2]>,
    /// Each node's state, its ply and its number of moves.
    nodes: Vec<(G::State, u32, u32)>,
    moves: Vec<G::Move>,
    dice: Dice,
    told: Vec<Vec<String>>,
    most_told: usize,
    watch: &'a Watch,
    plies: u64,
}

impl<G: Game> Playouts<'_, G> {
    fn add(&mut self, state: G::State, ply: u32) -> Result<(), Error> {
        self.moves.clear();
        if self.game.outcome(&state).is_none() {
            self.game.ready(&state)?;
            self.game.moves(&state, &mut self.moves);
        }
        self.nodes.push((state, ply, self.moves.len() as u32));
        Ok(())
    }

    /// An ending from the side of the root's mover.
    fn result(&self, outcome: Outcome) -> f64 {
        let for_max = match (outcome, &self.scale) {
            (Outcome::Win(winner), _) => f64::from(winner == Side::Max),
            (Outcome::Draw, _) => 0.5,
            (Outcome::Payoff(payoff), None) => return payoff.to_f64(),
            (Outcome::Payoff(payoff), Some([low, high])) => {
                (payoff.to_f64() - low.to_f64()) / (high.to_f64() - low.to_f64())
            }
        };
        if self.mover == Side::Max { for_max } else { 1.0 - for_max }
    }
}

impl<G: Game> Ground for Playouts<'_, G> {
    #[inline]
    fn can_grow(&self, node: usize, twig: &CountedNode) -> bool {
        twig.children.len() < self.nodes[node].2 as usize
    }

    fn grow(&mut self, node: usize, twig: &CountedNode) -> Result<bool, Error> {
        let (state, ply, _) = &self.nodes[node];
        if *ply as usize >= MAX_LEVELS {
            return Err(too_deep());
        }
        self.moves.clear();
        self.game.moves(state, &mut self.moves);
        let is_own_move = self.game.role(state) == self.mover.into();
        self.add(self.game.play(state, self.moves[twig.children.len()]), ply + 1)?;
        Ok(is_own_move)
    }

    #[inline]
    fn roll(&mut self, node: usize) -> Option<usize> {
        Siblings::roll(self.game, &self.nodes[node].0, &mut self.dice)
    }

    fn play_out(&mut self, node: usize) -> Result<f64, Error> {
        let game = self.game;
        let mut state = self.nodes[node].0.clone();
        let mut told = (self.told.len() < self.most_told).then(Vec::new);
        loop {
            self.watch.tick(&mut self.plies)?;
            if let Some(outcome) = game.outcome(&state) {
                self.told.extend(told);
                return Ok(self.result(outcome));
            }
            game.ready(&state)?;
            self.moves.clear();
            game.moves(&state, &mut self.moves);
            if self.moves.is_empty() {
                return Err(Error::input(search::no_moves(game.view(&state).to_string())));
            }
            let rolled = Siblings::roll(game, &state, &mut self.dice);
            let played = self.moves
                [rolled.unwrap_or_else(|| self.dice.quick_below(self.moves.len() as u32) as usize)];
            if let Some(told) = told.as_mut().filter(|told| told.len() < MAX_LEVELS) {
                told.push(game.move_name(&state, played));
            }
            state = game.play(&state, played);
        }
    }
}

struct Given<'a> {
    results: std::slice::Iter<'a, f64>,
    /// For each node, whether the root's mover moves from it.
    own_turns: Vec<bool>,
    alternates: bool,
}

impl Ground for Given<'_> {
    fn can_grow(&self, _: usize, twig: &CountedNode) -> bool {
        twig.children.is_empty() && twig.counts.visits > 0
    }

    fn grow(&mut self, node: usize, _: &CountedNode) -> Result<bool, Error> {
        let is_own_move = self.own_turns[node];
        self.own_turns.push(is_own_move != self.alternates);
        Ok(is_own_move)
    }

    fn play_out(&mut self, _: usize) -> Result<f64, Error> {
        Ok(self.results.next().copied().unwrap_or_default())
    }
}
