//! Settings checked against a game, with every default worked out.

use super::verdict::{Interval, Verdict};
use super::window::{Cut, Window};
use super::{Algorithm, CutRule, Order, Returns, RootWindow, Settings, TupleLimits};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, MAX_NODES, too_deep};
use crate::base::messages::{Text, negascout, payoffs, search as say};
use crate::base::score::Score;
use crate::game::eval::Evaluator;
use crate::game::{Game, Outcome, Role, Side, Tree};

/// The conventions in force.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) settings: Settings,
    /// A win's score, in a game that is won or lost.
    pub(crate) win: Option<Score>,
    pub(crate) window: Window,
    /// What is known about a node that was never searched.
    pub(crate) unknown: Interval,
    /// What a chance node assumes of the children still to come; `None` if it passes on no window.
    pub(crate) across_chance: Option<Interval>,
    /// What is known about every tuple, under max^n.
    tuple_limits: Option<TupleLimits>,
    /// Whether these are the rules of a search that only finds true values for another.
    pub(super) is_side_search: bool,
    /// Whether the game is in another process, where knowing a position again costs more than it saves.
    is_remote: bool,
}

impl Rules {
    pub(crate) fn new<G: Game>(
        game: &G,
        evaluator: &dyn Evaluator<G>,
        root: &G::State,
        settings: &Settings,
    ) -> Result<Rules, Error> {
        let mut settings = settings.clone();
        let tree = game.in_tree(root).map(|(tree, _)| tree);
        let players = tree.and_then(Tree::players);
        settings.algorithm = match settings.algorithm {
            Algorithm::MonteCarlo => Algorithm::MonteCarlo,
            _ if tree.is_some_and(Tree::has_counts) => Algorithm::MonteCarlo,
            _ if players.is_some() => Algorithm::MaxN,
            Algorithm::MaxN => {
                return Err(Error::input(payoffs::no_tuples()).hint(payoffs::example()));
            }
            Algorithm::Expectimax | Algorithm::Expectiminimax => Algorithm::Minimax,
            other => other,
        };
        let mut tuple_limits = None;
        match (settings.algorithm, players) {
            (Algorithm::MonteCarlo, _) => (settings.depth, settings.symmetry) = (None, false),
            (_, Some(players)) => {
                let range = settings.leaf_range.clone();
                tuple_limits = Some(TupleLimits { players, sum: settings.sum.clone(), range });
            }
            _ => {}
        }
        settings.symmetry &= game.canonical(root).is_some();
        if !settings.algorithm.prunes() {
            settings.returns = Returns::Soft;
            settings.leaf_range = tuple_limits.as_ref().and_then(|limits| limits.range.clone());
        }
        if settings.algorithm.searches_again() {
            check_scouting(&settings)?;
        }
        if settings.order == Order::Previous && !settings.deepen {
            return Err(Error::input(say::previous_needs_deepen()));
        }
        if settings.order == Order::Fewest && settings.algorithm.prunes() {
            check_fewest(tree, &settings)?;
        }
        let depth = settings.depth.map(|depth| depth as usize);
        let plies = depth.into_iter().chain(game.longest_game(root)).min();
        let goes_to_end = settings.algorithm != Algorithm::MonteCarlo;
        if goes_to_end && plies.max(depth.filter(|_| settings.deepen)) > Some(MAX_LEVELS) {
            return Err(too_deep().hint(say::limit_depth()));
        }
        let estimates = depth.is_some() || settings.deepen;
        let reach = if estimates { evaluator.reach() } else { Some(Score::ZERO) };
        // Where a game's length is unknown, the default win must still be 1000.
        let spent = if settings.quickest { plies.unwrap_or(MAX_LEVELS - 1) } else { 0 };
        let win = (!game.has_payoffs()).then(|| win(&settings, &reach, spent)).transpose()?;

        let window = match (&settings.window, &win) {
            _ if !settings.algorithm.prunes() => Window::UNBOUNDED,
            (RootWindow::Between(alpha, beta), _) if alpha >= beta => {
                return Err(Error::input(say::empty_window(alpha, beta)));
            }
            (RootWindow::Between(alpha, beta), _) => Window::new(alpha.clone(), beta.clone()),
            (RootWindow::Win, Some(win)) => Window::new(-win, win.clone()),
            _ => Window::UNBOUNDED,
        };
        let unknown = match (&settings.leaf_range, &win) {
            _ if tuple_limits.is_some() => Interval::ANYTHING,
            (Some((low, high)), _) if low >= high => {
                return Err(Error::input(say::bad_leaf_range()));
            }
            (Some((low, high)), _) => {
                check_leaves(tree, low, high)?;
                Interval { low: low.clone(), high: high.clone() }
            }
            (None, Some(win)) if reach.is_some_and(|reach| reach <= *win) => {
                Interval { low: -win, high: win.clone() }
            }
            _ => Interval::ANYTHING,
        };
        let assumed = if settings.leaf_range.is_some() { &unknown } else { &Interval::ANYTHING };
        let across_chance =
            (settings.algorithm.prunes() && settings.chance_cuts).then(|| assumed.clone());
        Ok(Rules {
            settings,
            win,
            window,
            unknown,
            across_chance,
            tuple_limits,
            is_side_search: false,
            is_remote: game.about().is_remote,
        })
    }

    /// The rules of a side search, which finds true values at the same depth by the quickest way.
    pub(super) fn for_true_values(&self) -> Rules {
        let settings = Settings {
            algorithm: Algorithm::AlphaBeta,
            transpositions: self.settings.transpositions || !self.is_remote,
            order: if self.settings.order == Order::Eval { Order::Eval } else { Order::Left },
            cut: CutRule::Equal,
            returns: Returns::Soft,
            deep_cuts: true,
            fresh_windows: false,
            leaf_range: None,
            max_nodes: self.settings.max_nodes.max(MAX_NODES),
            // Every field is named, so that a new one cannot be forgotten here.
            depth: self.settings.depth,
            deepen: self.settings.deepen,
            symmetry: self.settings.symmetry,
            window: self.settings.window.clone(),
            chance_cuts: self.settings.chance_cuts,
            win: self.settings.win.clone(),
            quickest: self.settings.quickest,
            sum: self.settings.sum.clone(),
            sampling: self.settings.sampling.clone(),
            watch: self.settings.watch.clone(),
            course: self.settings.course,
        };
        let unknown =
            if self.settings.leaf_range.is_some() { &Interval::ANYTHING } else { &self.unknown };
        let window = Window::new(unknown.low.clone(), unknown.high.clone());
        Rules {
            settings,
            win: self.win.clone(),
            window,
            unknown: unknown.clone(),
            across_chance: None,
            tuple_limits: None,
            is_side_search: true,
            is_remote: self.is_remote,
        }
    }

    #[inline]
    pub(crate) fn prunes(&self) -> bool {
        self.settings.algorithm.prunes()
    }

    #[inline]
    pub(crate) fn searches_again(&self) -> bool {
        self.settings.algorithm.searches_again()
    }

    /// Refuses an algorithm whose working has no one entry for each node.
    pub(crate) fn check_once_each(&self) -> Result<(), Error> {
        if self.searches_again() {
            return Err(Error::input(negascout::not_by_node()).hint(negascout::use_practice()));
        }
        Ok(())
    }

    /// Whether the search may skip anything. Only one that prunes has α and β.
    pub(crate) fn may_skip(&self) -> bool {
        self.prunes() || self.tuple_limits().is_some_and(TupleLimits::allow_cuts)
    }

    pub(crate) fn is_two_sided(&self) -> bool {
        self.settings.algorithm.is_two_sided()
    }

    pub(crate) fn tuple_limits(&self) -> Option<&TupleLimits> {
        self.tuple_limits.as_ref()
    }

    /// The cut that follows once `side` has `value`: the opponent need not allow it, or no leaf
    /// can be better.
    #[inline]
    pub(crate) fn cut_at(&self, side: Side, value: &Score, window: &Window) -> Option<Cut> {
        if !self.prunes() {
            return None;
        }
        let at_limit = || self.is_best_possible(side, value).then(|| Cut::made_by(side));
        self.settings.cut.test(side, value, window).or_else(at_limit)
    }

    /// Whether `side` stops at `value` because that is the limit of the leaves.
    #[inline]
    pub(crate) fn is_best_possible(&self, side: Side, value: &Score) -> bool {
        let Some((low, high)) = &self.settings.leaf_range else { return false };
        let limit = if side == Side::Max { high } else { low };
        self.settings.cut == CutRule::Equal && !side.prefers(limit, value)
    }

    /// Whether `returns` changes the cuts: a node that returns just α or β makes no strict one.
    pub(crate) fn has_strict_hard_cuts(&self) -> bool {
        let Settings { cut, returns, deep_cuts, .. } = self.settings;
        cut == CutRule::Strict && returns != Returns::Soft && deep_cuts
    }

    /// Whether a child of `side`'s node can return a value that makes a cut there. It has this
    /// role, or is a leaf.
    pub(crate) fn can_cause_cut(&self, side: Side, child: Option<Role>) -> bool {
        match (self.settings.returns, child) {
            _ if !self.has_strict_hard_cuts() => true,
            (Returns::Soft, _) | (_, None) => true,
            (Returns::Bound, Some(role)) => role != side.opponent().into(),
            (Returns::Clamp, Some(_)) => false,
        }
    }

    /// Whether a chance node is known to lie in an interval before all its children are searched.
    pub(crate) fn narrows_chance(&self) -> bool {
        self.across_chance.as_ref().is_some_and(|limits| *limits != Interval::ANYTHING)
    }

    /// The window of a child that is not told all that its parent knows. The parent is `side`'s,
    /// at this ply, and has `best` so far.
    #[inline]
    pub(super) fn partial_window(
        &self,
        side: Side,
        ply: usize,
        best: Option<&Verdict>,
    ) -> Option<Window> {
        if ply == 0 && self.settings.fresh_windows {
            Some(self.window.clone())
        } else if self.settings.deep_cuts {
            None
        } else {
            Some(Window::shallow(side, best.map(|best| &best.value)))
        }
    }

    /// Whether a node at this ply is at the depth limit.
    #[inline]
    pub(crate) fn at_limit(&self, ply: usize) -> bool {
        self.settings.depth.is_some_and(|depth| ply >= depth as usize)
    }

    /// The score of a game that ended at this ply.
    #[inline(always)]
    pub(crate) fn score(&self, outcome: Outcome, ply: usize) -> Score {
        let winner = match outcome {
            Outcome::Win(winner) => winner,
            Outcome::Draw => return Score::ZERO,
            Outcome::Payoff(payoff) => return payoff,
        };
        let mut win = self.win.clone().unwrap_or(Score::INFINITY);
        if self.settings.quickest {
            win = win.checked_sub(&Score::from(ply as i64)).unwrap_or(win);
        }
        if winner == Side::Max { win } else { -win }
    }
}

/// A null window needs fail-soft values, a cut on equality and the whole window.
fn check_scouting(settings: &Settings) -> Result<(), Error> {
    let option = match settings {
        Settings { cut: CutRule::Strict, .. } => Text::setting("cut", "strict"),
        Settings { returns: Returns::Bound | Returns::Clamp, .. } => Text::option("returns"),
        Settings { deep_cuts: false, .. } => Text::setting("deep-cuts", "off"),
        Settings { order: Order::Fewest, .. } => Text::setting("order", "fewest"),
        _ => return Ok(()),
    };
    Err(Error::input(negascout::fixed(option)))
}

/// The fewest leaves are found for each subtree apart, so none may bear on another but by α and β.
fn check_fewest(tree: Option<&Tree>, settings: &Settings) -> Result<(), Error> {
    let has_chance = tree.is_some_and(|tree| tree.has_role(Role::Chance));
    let has_limit =
        settings.leaf_range.as_ref().is_some_and(|(low, high)| low.is_finite() || high.is_finite());
    if settings.transpositions {
        Err(Error::input(say::fewest_conflict(Text::flag("--transpositions"))))
    } else if has_chance && settings.chance_cuts && has_limit {
        Err(Error::input(say::fewest_conflict(say::range_at_chance())))
    } else {
        Ok(())
    }
}

/// A leaf outside the range makes the cuts wrong, even if it is one that they skip. Only an
/// explicit tree's leaves are known beforehand; the search checks any other that it scores.
fn check_leaves(tree: Option<&Tree>, low: &Score, high: &Score) -> Result<(), Error> {
    let Some(tree) = tree else { return Ok(()) };
    for leaf in tree.nodes.iter().filter(|node| node.children.is_empty()) {
        if let Some(value) = &leaf.value
            && !(low..=high).contains(&value)
        {
            return Err(Error::input(say::outside_leaf_range(leaf.name.text(), value, low, high)));
        }
    }
    Ok(())
}

/// The score of a win, of which `--quickest` may use up `spent`.
fn win(settings: &Settings, reach: &Option<Score>, spent: usize) -> Result<Score, Error> {
    let spent = Score::from(spent as i64);
    match &settings.win {
        Some(win) if *win <= Score::ZERO => Err(Error::input(say::win_not_positive(win))),
        Some(win) if *win <= spent => Err(Error::input(say::win_used_up(win, spent))),
        Some(win) if settings.quickest && !win.is_finite() => {
            Err(Error::input(say::win_infinite()))
        }
        Some(win) => Ok(win.clone()),
        // Only infinity outranks estimates of any size, but `--quickest` cannot count down from it.
        None if *reach == Some(Score::INFINITY) && !settings.quickest => Ok(Score::INFINITY),
        None => {
            let floor = reach.as_ref().filter(|reach| reach.is_finite());
            let floor = floor.and_then(|reach| reach.checked_add(&spent)).unwrap_or(spent);
            let powers =
                std::iter::successors(Some(Score::from(1000)), |win| win.checked_mul(&10.into()));
            Ok(powers.into_iter().find(|win| *win > floor).unwrap_or(Score::INFINITY))
        }
    }
}
