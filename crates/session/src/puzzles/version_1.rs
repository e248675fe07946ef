//! The migration from version 1 of the stored progress, which had no rating, themes, intervals or stars.

use serde::Deserialize;

use super::progress::FIRST_RATING;
use super::repeats::Repeat;
use super::{Daily, DailyState, Miss, PuzzleProgress, Repeats, Score};

/// About the rating of an easy, a medium and a hard puzzle.
const LEVEL_RATINGS: [f64; 3] = [1000.0, 1400.0, 1800.0];
/// The first rating weighs as much as so many puzzles.
const FIRST_RATING_WEIGHT: f64 = 5.0;
/// Version 1 did not keep what a mistake lost. It was at least this.
const LEAST_LOST: f32 = 0.03;

#[derive(Deserialize)]
struct Version1 {
    levels: [Score; 3],
    last_day: u32,
    streak: u32,
    mended: Vec<String>,
}

pub(super) fn migrate(json: &str) -> Result<String, serde_json::Error> {
    let old: Version1 = serde_json::from_str(json)?;
    let daily = Daily {
        day: old.last_day,
        state: if old.streak > 0 {
            DailyState::Solved
        } else {
            DailyState::Open
        },
        tries: 1,
        streak: old.streak,
    };
    let solved_once = |puzzle| Repeat {
        miss: Miss {
            puzzle,
            lost: LEAST_LOST,
        },
        run: 1,
        due: Some(old.last_day.saturating_add(1)),
    };
    serde_json::to_string(&PuzzleProgress {
        levels: old.levels,
        rating: rating_from(old.levels),
        daily,
        repeats: Repeats(old.mended.into_iter().map(solved_once).collect()),
        ..PuzzleProgress::default()
    })
}

/// A solved puzzle counts as 400 above its rating, and any other as 400 below.
fn rating_from(levels: [Score; 3]) -> u32 {
    let mut total = FIRST_RATING_WEIGHT * f64::from(FIRST_RATING);
    let mut weight = FIRST_RATING_WEIGHT;
    for (score, rating) in levels.iter().zip(LEVEL_RATINGS) {
        total += f64::from(score.tried) * (rating - 400.0) + f64::from(score.solved) * 800.0;
        weight += f64::from(score.tried);
    }
    (total / weight).round() as u32
}
