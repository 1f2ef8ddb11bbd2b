//! Elo ratings, fitted to all of a league's games at once.
//!
//! This is Bradley and Terry's model: a player who is `d` stronger expects to score
//! 1 / (1 + e^−d), a draw being half a win. Each player also has one made-up draw against an
//! average one, without which a clean sweep would have no finite rating.

use super::statistics::student;

/// Elo's points in one unit of strength.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;

/// Some games between two players, and what the first scored in them.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) players: [usize; 2],
    pub(super) games: f64,
    pub(super) score: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Rating {
    /// The league's average is 0.
    pub(crate) elo: f64,
    /// Half the width of its 95% interval, if there is one.
    pub(crate) margin: Option<f64>,
}

type Matrix = Vec<Vec<f64>>;

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// How much more each player scored in these meetings than their strengths predict.
fn surprises(meetings: &[Meeting], strengths: &[f64]) -> Vec<f64> {
    let mut surprises = vec![0.0; strengths.len()];
    for &Meeting { players: [first, second], games, score } in meetings {
        let surprise = score - games * expected(strengths[first] - strengths[second]);
        surprises[first] += surprise;
        surprises[second] -= surprise;
    }
    surprises
}

/// For each player, how far its strength moves with each player's surprise.
fn sensitivity(meetings: &[Meeting], strengths: &[f64]) -> Matrix {
    let variance = |lead: f64| expected(lead) * expected(-lead);
    let mut information = vec![vec![0.0; strengths.len()]; strengths.len()];
    for (player, &strength) in strengths.iter().enumerate() {
        information[player][player] = variance(strength);
    }
    for &Meeting { players: [first, second], games, .. } in meetings {
        let weight = games * variance(strengths[first] - strengths[second]);
        for (player, other) in [(first, second), (second, first)] {
            information[player][player] += weight;
            information[player][other] -= weight;
        }
    }
    inverse(information)
}

/// Gauss and Jordan's elimination, in place. The diagonal outweighs the rest of its row here, so
/// no rows need change places.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let scaled: Vec<f64> = matrix[pivot].iter().map(|entry| entry / divisor).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            for (entry, part) in row.iter_mut().zip(&scaled) {
                *entry -= factor * part;
            }
        }
        matrix[pivot] = scaled;
    }
    matrix
}

/// The likeliest strengths, by Newton's method with steps of at most 1.
fn fit(players: usize, meetings: &[Meeting]) -> Vec<f64> {
    let mut strengths = vec![0.0; players];
    for _ in 0..100 {
        let mut surprises = surprises(meetings, &strengths);
        for (surprise, &strength) in surprises.iter_mut().zip(&strengths) {
            *surprise += 0.5 - expected(strength);
        }
        let steps: Vec<_> =
            sensitivity(meetings, &strengths).iter().map(|row| dot(row, &surprises)).collect();
        let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        for (strength, step) in strengths.iter_mut().zip(steps) {
            *strength += step / longest.max(1.0);
        }
        if longest < 1e-9 {
            break;
        }
    }
    strengths
}

/// Each player's rating. `rounds` has the meetings on each opening. Games that share an opening
/// are not independent, so the margin comes from how much whole rounds differ.
pub(super) fn ratings(players: usize, rounds: &[Vec<Meeting>]) -> Vec<Rating> {
    let all = rounds.concat();
    let strengths = fit(players, &all);
    let average = |total: f64| total / players as f64;
    let middle = average(strengths.iter().sum());
    let mut rows = sensitivity(&all, &strengths);
    // A rating is a lead over the average.
    for column in 0..players {
        let shared = average(rows.iter().map(|row| row[column]).sum());
        for row in &mut rows {
            row[column] -= shared;
        }
    }
    let surprises: Vec<_> = rounds.iter().map(|round| surprises(round, &strengths)).collect();
    let margin = |row: &Vec<f64>| {
        let freedom = rounds.len().checked_sub(1).filter(|&freedom| freedom > 0)?;
        let spread: f64 = surprises.iter().map(|round| dot(row, round).powi(2)).sum();
        // Rounds that all went alike prove no exact rating, so the made-up game has a spread too.
        let variance = spread * rounds.len() as f64 / freedom as f64 + dot(row, row) / 4.0;
        Some(POINTS * student(freedom) * variance.sqrt())
    };
    let rating =
        |(strength, row)| Rating { elo: POINTS * (strength - middle), margin: margin(row) };
    strengths.into_iter().zip(&rows).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Dice;

    /// By Elo's table, a score of 76% is a lead of 200 points.
    #[test]
    fn a_score_becomes_a_lead() {
        let rated = ratings(2, &[vec![Meeting { players: [0, 1], games: 1e6, score: 0.76e6 }]]);
        assert_eq!([rated[0].elo.round(), rated[1].elo.round()], [100.0, -100.0]);
        assert!(rated[0].margin.is_none());
    }

    /// In half the openings both games of a pair go the same way, as when a player has a blind spot.
    fn league(elos: &[f64], openings: usize, dice: &mut Dice) -> Vec<Vec<Meeting>> {
        let mut rounds = vec![Vec::new(); openings];
        for round in &mut rounds {
            for first in 0..elos.len() {
                for second in 0..first {
                    let odds = 1.0 / (1.0 + 10f64.powf((elos[second] - elos[first]) / 400.0));
                    let [one, other] =
                        [(); 2].map(|()| f64::from((dice.below(10_000) as f64) < odds * 1e4));
                    let score = one + if dice.below(2) == 0 { one } else { other };
                    round.push(Meeting { players: [first, second], games: 2.0, score });
                }
            }
        }
        rounds
    }

    #[test]
    fn intervals_cover_known_ratings_95_times_in_100() {
        let mut dice = Dice::new(1);
        let leagues: [(&[f64], usize); 4] = [
            (&[-60.0, 60.0], 20),
            (&[-150.0, -20.0, 0.0, 170.0], 20),
            (&[-300.0, -100.0, -50.0, 50.0, 100.0, 300.0], 10),
            (&[-100.0, 0.0, 100.0], 100),
        ];
        for (elos, openings) in leagues {
            // Two players have few possible scores. Summed over them all, their coverage is 97.0%,
            // which takes more leagues to tell from the bound.
            let trials = if elos.len() == 2 { 10_000 } else { 1000 };
            let mut covered = 0;
            for _ in 0..trials {
                let rated = ratings(elos.len(), &league(elos, openings, &mut dice));
                let covers = |(rating, elo): &(&Rating, &f64)| {
                    Some((rating.elo - *elo).abs()) <= rating.margin
                };
                covered += rated.iter().zip(elos).filter(covers).count();
            }
            let share = covered as f64 / (trials * elos.len()) as f64;
            assert!((0.93..0.975).contains(&share), "{elos:?}: {share}");
        }
    }
}
