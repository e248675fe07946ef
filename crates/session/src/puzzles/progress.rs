use serde::{Deserialize, Serialize};
use ur_record::versioned::Format;

use super::{Daily, Repeats, Series, Try, version_1};
use crate::stored::{Item, Stored, StoredError};

const FORMAT: Format = Format::new(&[version_1::migrate]);
pub(super) const FIRST_RATING: u32 = 1200;
/// The most that one puzzle moves the rating.
const LARGEST_CHANGE: f32 = 32.0;

/// The results in one series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// How many puzzles have been tried, which is also the number of the next.
    pub tried: u32,
    /// How many were solved at the first try.
    pub solved: u32,
}

/// What a player has done so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// Easy, medium and hard.
    pub(super) levels: [Score; 3],
    /// In the order of `Theme::ALL`.
    pub(super) themes: [Score; 7],
    /// An Elo rating, from the first try at each puzzle that has a rating of its own.
    pub rating: u32,
    /// The last daily puzzle that was tried.
    pub daily: Daily,
    /// The player's own mistakes.
    pub repeats: Repeats,
    /// Positions, as [`PuzzlePosition::parse`](super::PuzzlePosition::parse) reads them, the latest first.
    pub starred: Vec<String>,
}

impl Default for PuzzleProgress {
    fn default() -> PuzzleProgress {
        PuzzleProgress {
            levels: Default::default(),
            themes: Default::default(),
            rating: FIRST_RATING,
            daily: Daily::default(),
            repeats: Repeats::default(),
            starred: Vec::new(),
        }
    }
}

impl PuzzleProgress {
    /// Whether any puzzle has moved the rating from where it starts.
    pub fn has_rating(&self) -> bool {
        self.rating != FIRST_RATING || self.levels.iter().any(|score| score.tried > 0)
    }

    /// The results in a series.
    pub fn score(&self, series: Series) -> Score {
        match series {
            Series::Level(difficulty) => self.levels[difficulty as usize],
            Series::Theme(theme) => self.themes[theme as usize],
        }
    }

    /// Notes a try at a puzzle of a series. Only the first try at the next one counts.
    pub fn record_numbered(
        &mut self,
        series: Series,
        number: u32,
        puzzle_rating: u32,
        attempt: Try,
    ) {
        let score = match series {
            Series::Level(difficulty) => &mut self.levels[difficulty as usize],
            Series::Theme(theme) => &mut self.themes[theme as usize],
        };
        if score.tried == number {
            score.tried = score.tried.saturating_add(1);
            score.solved = score.solved.saturating_add((attempt == Try::Right).into());
            self.rate(puzzle_rating, attempt);
        }
    }

    /// Notes a try at a day's puzzle.
    pub fn record_daily(&mut self, day: u32, puzzle_rating: u32, attempt: Try) {
        if self.daily.record(day, attempt) {
            self.rate(puzzle_rating, attempt);
        }
    }

    fn rate(&mut self, puzzle_rating: u32, attempt: Try) {
        let gap = puzzle_rating as f32 - self.rating as f32;
        let expected = 1.0 / (1.0 + 10_f32.powf(gap / 400.0));
        let result = if attempt == Try::Right { 1.0 } else { 0.0 };
        self.rating = (self.rating as f32 + LARGEST_CHANGE * (result - expected)).round() as u32;
    }

    /// Stars a position, or takes its star away.
    pub fn toggle_star(&mut self, puzzle: &str) {
        match self.starred.iter().position(|starred| starred == puzzle) {
            Some(index) => drop(self.starred.remove(index)),
            None => self.starred.insert(0, puzzle.to_owned()),
        }
    }

    /// Takes from a backup what is missing here, and any score or streak that is further on.
    pub fn merge(&mut self, other: PuzzleProgress) {
        let tried = |progress: &PuzzleProgress| -> u64 {
            Series::all()
                .map(|series| u64::from(progress.score(series).tried))
                .sum()
        };
        if tried(&other) > tried(self) {
            self.levels = other.levels;
            self.themes = other.themes;
            self.rating = other.rating;
        }
        if other.daily.day > self.daily.day {
            self.daily = other.daily;
        }
        self.repeats.add_missing(other.repeats);
        for puzzle in other.starred {
            if !self.starred.contains(&puzzle) {
                self.starred.push(puzzle);
            }
        }
    }
}

impl Stored for PuzzleProgress {
    const ITEM: Item = Item::PuzzleProgress;

    fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    fn from_json(json: &str) -> Result<PuzzleProgress, StoredError> {
        Ok(FORMAT.read(json)?)
    }
}
