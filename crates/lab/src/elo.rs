//! Elo ratings from the results of a tournament.

use crate::Estimate;
use crate::statistics::Z;

const MEAN_RATING: f64 = 1500.0;
/// Rating points for each unit of a strength's natural logarithm.
const POINTS_PER_LOG: f64 = 400.0 / std::f64::consts::LN_10;
/// The fit converges in tens of rounds.
const ROUNDS: usize = 200;

/// The Elo ratings that best fit `wins[winner][loser]`, with a mean of 1500.
///
/// Each pairing is given one drawn game, so that a clean sweep has a finite rating. An interval takes the
/// other ratings as known. All are rounded to a tenth, as logarithms differ in the last bit between platforms.
///
/// # Panics
///
/// If a row of `wins` is too short to have a count for every other player.
pub fn ratings(wins: &[Vec<u64>]) -> Vec<Estimate> {
    let strengths = fit_strengths(wins);
    let logs: Vec<f64> = strengths.iter().map(|strength| strength.ln()).collect();
    let mean_log = logs.iter().sum::<f64>() / logs.len() as f64;

    let mut ratings = Vec::new();
    for (player, log) in logs.iter().enumerate() {
        let margin = Z / information(wins, &strengths, player).sqrt();
        ratings.push(Estimate::with_margin(log - mean_log, margin).map(rounded_rating));
    }
    ratings
}

fn opponents(player: usize, players: usize) -> impl Iterator<Item = usize> {
    (0..players).filter(move |&other| other != player)
}

/// Newman's form of the Bradley-Terry iteration. The odds between two players are the ratio of their strengths.
fn fit_strengths(wins: &[Vec<u64>]) -> Vec<f64> {
    let players = wins.len();
    let mut strengths = vec![1.0; players];
    for _ in 0..ROUNDS {
        for player in 0..players {
            let mut won = 0.0;
            let mut lost = 0.0;
            for other in opponents(player, players) {
                let both = strengths[player] + strengths[other];
                won += (wins[player][other] as f64 + 0.5) / both * strengths[other];
                lost += (wins[other][player] as f64 + 0.5) / both;
            }
            strengths[player] = won / lost;
        }
    }
    strengths
}

/// The Fisher information about the logarithm of a player's strength.
fn information(wins: &[Vec<u64>], strengths: &[f64], player: usize) -> f64 {
    let mut sum = 0.0;
    for other in opponents(player, wins.len()) {
        let games = (wins[player][other] + wins[other][player] + 1) as f64;
        let both = strengths[player] + strengths[other];
        sum += games * strengths[player] * strengths[other] / both.powi(2);
    }
    sum
}

fn rounded_rating(log_strength: f64) -> f64 {
    let rating = MEAN_RATING + POINTS_PER_LOG * log_strength;
    (rating * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_of_ten_to_one_are_four_hundred_points() {
        let wins = [
            vec![0, 10_000_000, 100_000_000],
            vec![1_000_000, 0, 10_000_000],
            vec![1_000_000, 1_000_000, 0],
        ];
        let values: Vec<f64> = ratings(&wins).iter().map(|rating| rating.value).collect();
        assert_eq!(values, [1900.0, 1500.0, 1100.0]);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating() {
        let ratings = ratings(&[vec![0, 50], vec![0, 0]]);
        assert!(ratings.iter().all(|rating| rating.high.is_finite()));
    }
}
