//! When each of a player's mistakes comes back.

use serde::{Deserialize, Serialize};

use super::Try;
use crate::sort_largest_first;

/// Days until a mistake comes back, after each right answer in a row. After one more, it is learnt.
const INTERVALS: [u32; 5] = [1, 3, 7, 16, 35];
const MOST_KEPT: usize = 1000;

/// A mistake from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    /// As [`PuzzlePosition::parse`](super::PuzzlePosition::parse) reads it.
    pub puzzle: String,
    /// The chance of winning that it gave up.
    pub lost: f32,
}

/// A mistake that has been tried as a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Repeat {
    pub miss: Miss,
    /// How many right answers it has had in a row.
    pub run: usize,
    /// The day that it comes back, counted from 1970. None once it is learnt.
    pub due: Option<u32>,
}

impl Repeat {
    fn is_due(&self, today: u32) -> bool {
        self.due.is_some_and(|day| day <= today)
    }
}

/// The mistakes that have been tried, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repeats(pub(super) Vec<Repeat>);

impl Repeats {
    /// The mistakes to try today, worst first: those of `recent` that have never been tried, and those that have come back.
    pub fn due(&self, recent: Vec<Miss>, today: u32) -> Vec<Miss> {
        let come_back = self.0.iter().filter(|repeat| repeat.is_due(today));
        let mut due: Vec<Miss> = come_back.map(|repeat| repeat.miss.clone()).collect();
        for miss in recent {
            if self.find(&miss).is_none() && !due.iter().any(|other| other.puzzle == miss.puzzle) {
                due.push(miss);
            }
        }
        sort_largest_first(&mut due, |miss| miss.lost);
        due
    }

    /// How many days it is until the next one comes back.
    pub fn days_to_next(&self, today: u32) -> Option<u32> {
        let soonest = self.0.iter().filter_map(|repeat| repeat.due).min()?;
        Some(soonest.saturating_sub(today))
    }

    /// A right answer puts a mistake off for longer each time. Any other keeps it due, and starts it again.
    pub fn record(&mut self, miss: &Miss, attempt: Try, today: u32) {
        let mut run = 0;
        if let Some(index) = self.find(miss) {
            if attempt == Try::Right && !self.0[index].is_due(today) {
                return;
            }
            run = self.0.remove(index).run;
        }
        let miss = miss.clone();
        let repeat = match attempt {
            Try::Right => {
                let due = INTERVALS.get(run).map(|&days| today.saturating_add(days));
                Repeat {
                    miss,
                    run: run.saturating_add(1),
                    due,
                }
            }
            Try::Wrong | Try::GivenUp => Repeat {
                miss,
                run: 0,
                due: Some(today),
            },
        };
        self.0.insert(0, repeat);
        self.0.truncate(MOST_KEPT);
    }

    /// Adds those of `other` that are not here.
    pub(super) fn add_missing(&mut self, other: Repeats) {
        for repeat in other.0 {
            if self.find(&repeat.miss).is_none() {
                self.0.push(repeat);
            }
        }
    }

    fn find(&self, miss: &Miss) -> Option<usize> {
        self.0
            .iter()
            .position(|repeat| repeat.miss.puzzle == miss.puzzle)
    }
}
