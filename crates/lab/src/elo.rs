use crate::Estimate;
use crate::statistics::Z;

const MEAN: f64 = 1500.0;
const POINTS_PER_NEPER: f64 = 400.0 / std::f64::consts::LN_10;

/// The Elo ratings that best fit `wins[winner][loser]`, with a mean of 1500.
///
/// Each pairing is given one drawn game, so that a clean sweep has a finite rating. An interval takes the
/// other ratings as known. All are rounded to a tenth, as logarithms differ in the last bit between platforms.
pub fn ratings(wins: &[Vec<u64>]) -> Vec<Estimate> {
    let players = wins.len();
    let others = |player| (0..players).filter(move |&other| other != player);
    let games = |a: usize, b: usize| (wins[a][b] + wins[b][a] + 1) as f64;
    let mut strength = vec![1.0_f64; players];
    // Newman's form of the Bradley-Terry iteration, which settles in tens of rounds.
    for _ in 0..200 {
        for a in 0..players {
            let weighed = |b: usize, count: u64| (count as f64 + 0.5) / (strength[a] + strength[b]);
            let won: f64 = others(a)
                .map(|b| weighed(b, wins[a][b]) * strength[b])
                .sum();
            strength[a] = won / others(a).map(|b| weighed(b, wins[b][a])).sum::<f64>();
        }
    }
    let centre = strength.iter().map(|strength| strength.ln()).sum::<f64>() / players as f64;
    let rating = |a: usize| {
        let information: f64 = others(a)
            .map(|b| games(a, b) * strength[a] * strength[b] / (strength[a] + strength[b]).powi(2))
            .sum();
        let (value, reach) = (strength[a].ln() - centre, Z / information.sqrt());
        Estimate {
            value,
            low: value - reach,
            high: value + reach,
        }
        .map(|nepers| ((MEAN + POINTS_PER_NEPER * nepers) * 10.0).round() / 10.0)
    };
    (0..players).map(rating).collect()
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
        assert_eq!(
            ratings(&wins)
                .iter()
                .map(|rating| rating.value)
                .collect::<Vec<_>>(),
            [1900.0, 1500.0, 1100.0]
        );
        assert!(
            ratings(&[vec![0, 50], vec![0, 0]])
                .iter()
                .all(|rating| rating.high.is_finite())
        );
    }
}
