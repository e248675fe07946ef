use serde::{Deserialize, Serialize};

use super::Try;

/// How a day's puzzle stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyState {
    /// It is still to be solved.
    #[default]
    Open,
    /// The player has found the move.
    Solved,
    /// The player has asked for the answer.
    Shown,
}

/// The last daily puzzle that was tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    /// Its day, counted from 1970.
    pub day: u32,
    /// How it stands.
    pub state: DailyState,
    /// How many tries it has had.
    pub tries: u32,
    /// Days in a row, up to that one, solved at the first try.
    pub streak: u32,
}

impl Daily {
    /// How things stand on a day. A missed day ends the streak.
    pub fn on(self, day: u32) -> Daily {
        match i64::from(day) - i64::from(self.day) {
            0 => self,
            // A player who flies west has yesterday again.
            -1 | 1 => Daily {
                day,
                streak: self.streak,
                ..Daily::default()
            },
            _ => Daily {
                day,
                ..Daily::default()
            },
        }
    }

    /// Notes a try, and gives whether it was the day's first.
    pub(super) fn record(&mut self, day: u32, attempt: Try) -> bool {
        let mut today = self.on(day);
        let is_repeated_day = day.saturating_add(1) == self.day;
        if today.state != DailyState::Open || is_repeated_day {
            return false;
        }
        today.tries = today.tries.saturating_add(1);
        if today.tries == 1 {
            today.streak = if attempt == Try::Right {
                today.streak.saturating_add(1)
            } else {
                0
            };
        }
        today.state = match attempt {
            Try::Right => DailyState::Solved,
            Try::Wrong => DailyState::Open,
            Try::GivenUp => DailyState::Shown,
        };
        *self = today;
        today.tries == 1
    }
}
