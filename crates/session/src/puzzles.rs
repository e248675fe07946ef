//! The kinds of puzzle, and a player's progress through them.

use serde::{Deserialize, Serialize};
use ur_coach::puzzle::Difficulty;
use ur_record::versioned::Format;

use crate::stored::{Item, Stored, StoredError};

const FORMAT: Format = Format::new(&[]);
/// Far more than the latest games can hold.
const MOST_CORRECTED: usize = 1000;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleKind {
    /// The same for everyone on a given day.
    Daily,
    /// An endless series.
    Level(Difficulty),
    /// The player's own serious mistakes.
    Mistakes,
}

impl PuzzleKind {
    /// In the order of their tabs.
    pub const ALL: [PuzzleKind; 5] = [
        PuzzleKind::Daily,
        PuzzleKind::Level(Difficulty::Easy),
        PuzzleKind::Level(Difficulty::Medium),
        PuzzleKind::Level(Difficulty::Hard),
        PuzzleKind::Mistakes,
    ];

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleKind::Daily => "daily",
            PuzzleKind::Level(difficulty) => difficulty.name(),
            PuzzleKind::Mistakes => "mistakes",
        }
    }
}

/// Identifies one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleId {
    /// The puzzle of this day, counted from 1970.
    Day(u32),
    /// The puzzle of this number, counted from 0.
    Numbered(Difficulty, u32),
    /// A mistake, as its rules, position and throw.
    Mistake(String),
}

/// The results at one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// How many puzzles have been tried, which is also the number of the next.
    pub tried: u32,
    /// How many were solved at the first try.
    pub solved: u32,
}

/// What a player has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// Easy, medium and hard.
    levels: [Score; 3],
    /// The day of the last daily puzzle tried, counted from 1970.
    last_day: u32,
    /// Days in a row, up to that one, solved at the first try.
    streak: u32,
    /// The mistakes that have since been solved as puzzles, newest first.
    #[serde(rename = "mended")]
    pub corrected: Vec<String>,
}

impl PuzzleProgress {
    /// Only the first try at a puzzle counts, except that a mistake may be corrected at any try.
    pub fn record(&mut self, puzzle: &PuzzleId, is_right: bool) {
        match puzzle {
            PuzzleId::Day(day) => self.record_daily(*day, is_right),
            PuzzleId::Numbered(difficulty, number) => {
                let score = &mut self.levels[*difficulty as usize];
                if score.tried == *number {
                    score.tried = score.tried.saturating_add(1);
                    score.solved = score.solved.saturating_add(is_right.into());
                }
            }
            PuzzleId::Mistake(key) => {
                if is_right && !self.corrected.contains(key) {
                    self.corrected.insert(0, key.clone());
                    self.corrected.truncate(MOST_CORRECTED);
                }
            }
        }
    }

    fn record_daily(&mut self, day: u32, is_right: bool) {
        if day <= self.last_day {
            return;
        }
        self.streak = if is_right {
            self.streak_on(day).saturating_add(1)
        } else {
            0
        };
        self.last_day = day;
    }

    /// The results at this difficulty.
    pub fn score(&self, difficulty: Difficulty) -> Score {
        self.levels[difficulty as usize]
    }

    /// The days in a row solved at the first try. A missed day ends the streak.
    pub fn streak_on(&self, day: u32) -> u32 {
        if day <= self.last_day.saturating_add(1) {
            self.streak
        } else {
            0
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
