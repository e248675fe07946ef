use serde::{Deserialize, Serialize};
use ur_record::versioned::{self, FormatError};

const VERSION: u32 = 1;
/// Far more than the latest games can hold.
const MOST_MENDED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Easy, medium and hard.
    pub levels: [Score; 3],
    /// The day of the last daily puzzle tried, counted from 1970.
    pub last_day: u32,
    /// Days in a row, up to that one, solved at the first try.
    pub streak: u32,
    /// Mistakes that have since been put right.
    pub mended: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub tried: u32,
    /// At the first try.
    pub solved: u32,
}

/// What a puzzle counts towards.
#[derive(Clone, Debug, PartialEq)]
pub enum Credit {
    Day(u32),
    Level { level: usize, number: u32 },
    Mistake(String),
}

impl Progress {
    /// Only the first try at a puzzle counts, except that a mistake may be put right at any try.
    pub fn record(&mut self, credit: &Credit, is_right: bool) {
        match *credit {
            Credit::Day(day) if day > self.last_day => {
                self.streak = if is_right {
                    self.streak_on(day).saturating_add(1)
                } else {
                    0
                };
                self.last_day = day;
            }
            Credit::Level { level, number } if self.levels[level].tried == number => {
                let Score { tried, solved } = self.levels[level];
                self.levels[level] = Score {
                    tried: tried.saturating_add(1),
                    solved: solved.saturating_add(is_right.into()),
                };
            }
            Credit::Mistake(ref key) if is_right && !self.mended.contains(key) => {
                self.mended.insert(0, key.clone());
                self.mended.truncate(MOST_MENDED);
            }
            _ => (),
        }
    }

    pub fn streak_on(&self, day: u32) -> u32 {
        if day <= self.last_day.saturating_add(1) {
            self.streak
        } else {
            0
        }
    }

    pub fn to_json(&self) -> String {
        versioned::write(self, VERSION)
    }

    pub fn from_json(json: &str) -> Result<Progress, FormatError> {
        versioned::read(json, VERSION)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_first_try_counts_and_a_missed_day_ends_a_streak() {
        let mut progress = Progress::default();
        let level = |number| Credit::Level { level: 2, number };
        for (credit, is_right) in [
            (level(0), false),
            (level(0), true),
            (level(1), true),
            (Credit::Day(7), true),
            (Credit::Day(8), true),
            (Credit::Day(8), false),
        ] {
            progress.record(&credit, is_right);
        }
        progress.record(&Credit::Mistake("finkel 6:5:0/6:7:0 L 2".to_owned()), true);
        assert_eq!([9, 10].map(|day| progress.streak_on(day)), [2, 0]);
        assert_eq!(
            Progress::from_json(include_str!("../../../../tests/samples/puzzles-v1.json")).unwrap(),
            progress
        );
    }
}
