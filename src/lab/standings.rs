//! Players ranked by their games against each other.

use super::League;
use super::odds::Pairing;
use super::ratings::{Meeting, Rating, ratings};
use crate::base::error::Error;

/// Exact odds count as so many games, beside which the ratings' made-up draw weighs little.
const EXACT_GAMES: f64 = 10_000.0;

pub(crate) struct Standing {
    /// Its place among those that were entered.
    pub(crate) player: usize,
    pub(crate) games: u64,
    /// Its wins, draws and losses. From exact odds, they are averages.
    pub(crate) results: [f64; 3],
    pub(crate) rating: Option<Rating>,
    pub(crate) forfeit: Option<Error>,
}

impl Standing {
    /// The share of the points that it could have had, a draw being half a win.
    pub(crate) fn score(&self) -> Option<f64> {
        (self.games > 0).then(|| (self.results[0] + self.results[1] / 2.0) / self.games as f64)
    }

    /// From pairings of so many `games` each, or else from exact odds. Players are rated among
    /// those that do not forfeit.
    pub(crate) fn of_pairings(
        pairings: &[Pairing],
        games: Option<u64>,
        forfeits: &[Option<Error>],
    ) -> Vec<Standing> {
        let weight = games.map_or(EXACT_GAMES, |games| games as f64);
        let meeting = |pairing: &Pairing| {
            let [wins, draws, _] = pairing.shares.each_ref().map(|share| share.to_f64() * weight);
            Meeting { players: pairing.players, games: weight, score: wins + draws / 2.0 }
        };
        let mut standings =
            rank(pairings, games, forfeits, vec![pairings.iter().map(meeting).collect()]);
        for rating in standings.iter_mut().filter_map(|standing| standing.rating.as_mut()) {
            rating.margin = games.is_none().then_some(0.0);
        }
        standings
    }

    pub(crate) fn of_league(league: &League) -> Vec<Standing> {
        let mut rounds = vec![Vec::new(); league.openings];
        for encounter in &league.encounters {
            for (round, &[as_x, as_o]) in rounds.iter_mut().zip(&encounter.results) {
                let score = f64::from(2 - as_x + as_o) / 2.0;
                round.push(Meeting { players: encounter.players, games: 2.0, score });
            }
        }
        rank(&league.pairings(), Some(league.openings as u64), &league.forfeits, rounds)
    }
}

/// The standings, best first. A player's games against itself do not count.
fn rank(
    pairings: &[Pairing],
    games: Option<u64>,
    forfeits: &[Option<Error>],
    mut rounds: Vec<Vec<Meeting>>,
) -> Vec<Standing> {
    let sound: Vec<_> = (0..forfeits.len()).filter(|&player| forfeits[player].is_none()).collect();
    let among_sound = |player: usize| sound.binary_search(&player).ok();
    for round in &mut rounds {
        round.retain(|meeting| meeting.players[0] != meeting.players[1]);
        for meeting in round {
            meeting.players = meeting.players.map(|player| among_sound(player).unwrap_or(0));
        }
    }
    let rated = if sound.len() > 1 { ratings(sound.len(), &rounds) } else { Vec::new() };

    let against_each = games.unwrap_or(1).saturating_mul(2);
    let all_games = against_each.saturating_mul(forfeits.len() as u64 - 1);
    let walkovers = against_each as f64 * (forfeits.len() - sound.len()) as f64;
    let standing = |(player, forfeit): (usize, &Option<Error>)| Standing {
        player,
        games: all_games,
        results: if forfeit.is_some() {
            [0.0, 0.0, all_games as f64]
        } else {
            [walkovers, 0.0, 0.0]
        },
        rating: among_sound(player).and_then(|place| rated.get(place)).copied(),
        forfeit: forfeit.clone(),
    };
    let mut standings: Vec<_> = forfeits.iter().enumerate().map(standing).collect();
    for Pairing { players: [x, o], shares, .. } in
        pairings.iter().filter(|one| one.players[0] != one.players[1])
    {
        for (result, share) in shares.iter().enumerate() {
            let count =
                games.map_or(share.to_f64(), |games| (share.to_f64() * games as f64).round());
            standings[*x].results[result] += count;
            standings[*o].results[2 - result] += count;
        }
    }
    // Equal scores stay in the order of entry, whatever the rounding of their sums.
    standings.sort_by_key(|standing| {
        (standing.forfeit.is_some(), (-1e12 * standing.score().unwrap_or(0.0)).round() as i64)
    });
    standings
}
