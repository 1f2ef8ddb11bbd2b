//! A whole search from the root: its rounds, and the moves that tie with the best.

use super::events::{Observer, Unobserved};
use super::rounds::RoundValues;
use super::searcher::Searcher;
use super::verdict::{Bound, Verdict};
use super::{Bounded, Interval, Round, Rules, Summary, TupleLimits};
use crate::base::error::Error;
use crate::base::limits::MAX_NODES;
use crate::base::messages::search as say;
use crate::base::score::{Payoffs, Score};
use crate::game::eval::Evaluator;
use crate::game::{Game, Written};

/// A game, its evaluation and the state to search from.
pub(crate) struct Root<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) evaluator: &'a dyn Evaluator<G>,
    pub(crate) state: &'a G::State,
}

/// A move from the root.
struct RootMove<G: Game> {
    name: String,
    state: G::State,
    /// Its index among the kept moves, or that of the move that it mirrors.
    index: u32,
    kept: bool,
}

impl<G: Game> Root<'_, G> {
    /// Searches, with a fresh observer for each round, and returns the last. `rules` is left
    /// with the depth of that round.
    pub(crate) fn run<O: Observer<G>>(
        &self,
        rules: &mut Rules,
        observer: impl Fn() -> O,
    ) -> Result<(Summary, O), Error> {
        let (deepen, last_depth) = (rules.settings.deepen, rules.settings.depth);
        let mut rounds: Vec<Round> = Vec::new();
        let mut values = RoundValues::default();
        loop {
            let depth = (rounds.len() as u32 + 1).min(last_depth.unwrap_or(u32::MAX));
            if deepen {
                rules.settings.depth = Some(depth);
            }
            let side_rules = rules.for_true_values();
            let mut searcher =
                Searcher::new(self.game, self.evaluator, [rules, &side_rules], observer());
            searcher.rounds = values;
            let split = searcher.search_split(self.state);
            let verdict = split.unwrap_or_else(|| searcher.search(self.state, 0));
            let verdict =
                verdict.map_err(|error| self.with_progress(error, &mut searcher, &rounds))?;
            let mut summary = self.summarize(&mut searcher, &verdict);
            if deepen {
                let leaves = rounds.last().map_or(0, |round| round.leaves) + summary.stats.leaves;
                let (value, best_move) = (summary.value.clone(), summary.best_move.clone());
                let replies = self.replies(&mut searcher);
                rounds.push(Round {
                    replies,
                    depth,
                    value,
                    bound: summary.bound,
                    best_move,
                    leaves,
                });
            }
            // Without a last depth, deepening ends once a round needed no estimate.
            if !deepen
                || last_depth.map_or(searcher.largest_estimate.is_none(), |last| depth == last)
            {
                if summary.best_move.is_some() {
                    let tied = self.tied_moves(&mut searcher, &verdict);
                    summary.tied_moves =
                        tied.map_err(|error| self.with_progress(error, &mut searcher, &[]))?;
                }
                return Ok((Summary { rounds, ..summary }, searcher.observer));
            }
            values = searcher.rounds.next_round();
        }
    }

    /// The minimax value of the root's state, were it at this ply of a search under `rules`.
    pub(crate) fn true_value(&self, rules: &Rules, ply: usize) -> Result<Score, Error> {
        let rules = rules.for_true_values();
        let mut searcher = Searcher::new(self.game, self.evaluator, [&rules; 2], Unobserved);
        Ok(searcher.search(self.state, ply)?.value)
    }

    fn moves<O>(&self, searcher: &mut Searcher<'_, G, O>) -> Vec<RootMove<G>> {
        let mut moves = Vec::new();
        let mut kept = 0;
        let symmetry = searcher.rules.settings.symmetry;
        searcher.siblings.each(self.game, self.state, symmetry, |played, state, image_of| {
            let name = self.game.move_name(self.state, played);
            let index = image_of.unwrap_or(kept) as u32;
            kept += usize::from(image_of.is_none());
            moves.push(RootMove { name, state, index, kept: image_of.is_none() });
        });
        moves
    }

    fn summarize<O>(&self, searcher: &mut Searcher<'_, G, O>, verdict: &Verdict) -> Summary {
        let mut stats = std::mem::take(&mut searcher.stats);
        stats
            .by_ply
            .truncate(stats.by_ply.iter().rposition(|&count| count > 0).map_or(0, |ply| ply + 1));
        stats.nodes = stats.by_ply.iter().sum();
        let chosen = verdict.chosen.filter(|_| verdict.bound() == Bound::Exact);
        let best = chosen
            .and_then(|chosen| self.moves(searcher).into_iter().find(|one| one.index == chosen));
        let rules = searcher.rules;
        let plies = if rules.settings.quickest { stats.by_ply.len() as i64 - 1 } else { 0 };
        let least_win = rules.win.as_ref().and_then(|win| win.checked_sub(&plies.into()));
        let largest = searcher.largest_estimate.clone();
        Summary {
            value: verdict.value.clone(),
            bound: verdict.bound(),
            best_move: best.map(|best| best.name),
            tied_moves: Vec::new(),
            stats,
            rounds: Vec::new(),
            estimate_past_win: largest.filter(|size| least_win.is_some_and(|win| *size >= win)),
        }
    }

    /// A move whose bound leaves a tie open is searched again, unrecorded.
    fn tied_moves<O: Observer<G>>(
        &self,
        searcher: &mut Searcher<'_, G, O>,
        best: &Verdict,
    ) -> Result<Vec<String>, Error> {
        let mut replies = searcher.root_replies.clone();
        replies.sort_by_key(|reply| reply.0);
        let mut ties = Vec::new();
        let mut names = Vec::new();
        for RootMove { name, state, index, kept } in self.moves(searcher) {
            if kept {
                let reply = replies.binary_search_by_key(&index, |reply| reply.0).ok();
                ties.push(match reply.map(|place| &replies[place].1.proved) {
                    Some(proved) if best.value < proved.low || proved.high < best.value => false,
                    Some(proved) if proved.low == proved.high => true,
                    proved => match searcher.is_worth(
                        &state,
                        &best.value,
                        proved.unwrap_or(&Interval::ANYTHING),
                    ) {
                        Err(error) if error.is_stop() => return Err(error),
                        // What the search itself never met, such as a missing estimate, is no fault.
                        is_tied => is_tied.unwrap_or(false),
                    },
                });
            }
            if ties[index as usize] && !(kept && best.chosen == Some(index)) {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// What each of the root's moves has returned so far.
    fn replies<O>(&self, searcher: &mut Searcher<'_, G, O>) -> Vec<(String, Bounded)> {
        let mut moves = self.moves(searcher);
        moves.retain(|one| one.kept);
        let reply = |(index, verdict): &(u32, Verdict)| {
            Some((moves.get(*index as usize)?.name.clone(), verdict.bounded()))
        };
        searcher.root_replies.iter().filter_map(reply).collect()
    }

    /// Adds what was proved to the error of a search that was stopped.
    fn with_progress<O>(
        &self,
        error: Error,
        searcher: &mut Searcher<'_, G, O>,
        rounds: &[Round],
    ) -> Error {
        if !error.is_stop() {
            return error;
        }
        if let Some(Round { depth, value, best_move: Some(best_move), .. }) = rounds.last() {
            return error.hint(say::last_round(depth, value, best_move));
        }
        let replies = self.replies(searcher).into_iter().take(20);
        let proved: Vec<String> =
            replies.map(|(name, value)| format!("{name}: {}", value.typeset())).collect();
        error.hint(if proved.is_empty() {
            say::nothing_proved()
        } else {
            say::proved_so_far(proved.join(", "))
        })
    }
}

impl<G: Game> Root<'_, G> {
    /// As [`Root::run`], for max^n. The summary's value is the first player's.
    pub(crate) fn run_max_n<O: Observer<G>>(
        &self,
        rules: &Rules,
        observer: O,
    ) -> Result<(Summary, O), Error> {
        let limits = &rules.tuple_limits().cloned().unwrap_or_default();
        let mut searcher = Searcher::new(self.game, self.evaluator, [rules; 2], observer);
        let root = searcher.root(self.state, 0)?;
        let paid = searcher.payoffs(&root, limits, None)?;
        let verdict =
            Verdict { chosen: paid.chosen, ..Verdict::exact(paid.payoffs.entries()[0].clone()) };
        let mut summary = self.summarize(&mut searcher, &verdict);
        if let Some(player) = self.game.seat(self.state).player() {
            let watch = rules.settings.watch.clone().with_node_limit(MAX_NODES as u64);
            let mut rules = rules.clone();
            rules.settings.watch = watch;
            for other in
                self.moves(&mut searcher).into_iter().filter(|one| Some(one.index) != paid.chosen)
            {
                match (Root { state: &other.state, ..*self }).true_payoffs(&rules) {
                    Ok(worth) if worth.entries()[player] == paid.payoffs.entries()[player] => {
                        summary.tied_moves.push(other.name);
                    }
                    Err(error) if error.is_stop() => return Err(error),
                    _ => {}
                }
            }
        }
        Ok((summary, searcher.observer))
    }

    /// The tuple of the root's state, without any cut.
    pub(crate) fn true_payoffs(&self, rules: &Rules) -> Result<Payoffs, Error> {
        let players = rules.tuple_limits().map_or(2, |limits| limits.players);
        let limits = TupleLimits { players, sum: None, range: None };
        let mut searcher = Searcher::new(self.game, self.evaluator, [rules; 2], Unobserved);
        let root = searcher.root(self.state, 0)?;
        Ok(searcher.payoffs(&root, &limits, None)?.payoffs)
    }
}
