//! What a move gets wrong, in words.

use ur_coach::{Fault, Theme};
use ur_session::puzzles::Series;

use crate::{Localize, t};

impl Localize for Fault {
    fn localize(&self) -> String {
        match self {
            Fault::MissesWin => t!("fault-misses-win"),
            Fault::Exposes { square, risk } => {
                t!("fault-exposes", square = square, risk = risk.localize())
            }
            Fault::LeavesSafeRosette => t!("fault-leaves-safe-rosette"),
            Fault::MissesCapture => t!("fault-misses-capture"),
            Fault::MissesSafeRosette => t!("fault-misses-safe-rosette"),
            Fault::MissesThrow => t!("fault-misses-throw"),
            Fault::MissesThreat => t!("fault-misses-threat"),
            Fault::NeedlessCapture => t!("fault-needless-capture"),
            _ => t!("fault-placing"),
        }
    }
}

/// Its name as a theme of puzzles.
impl Localize for Theme {
    fn localize(&self) -> String {
        match self {
            Theme::Safety => t!("theme-safety"),
            Theme::Holding => t!("theme-holding"),
            Theme::Capture => t!("theme-capture"),
            Theme::Rosette => t!("theme-rosette"),
            Theme::Threat => t!("theme-threat"),
            Theme::Restraint => t!("theme-restraint"),
            Theme::Placing => t!("theme-placing"),
        }
    }
}

impl Localize for Series {
    fn localize(&self) -> String {
        match self {
            Series::Level(difficulty) => difficulty.localize(),
            Series::Theme(theme) => theme.localize(),
        }
    }
}

/// A theme's name as a kind of error.
pub fn error_name(theme: Theme) -> String {
    match theme {
        Theme::Safety => t!("error-kind-safety"),
        Theme::Holding => t!("error-kind-holding"),
        Theme::Capture => t!("error-kind-capture"),
        Theme::Rosette => t!("error-kind-rosette"),
        Theme::Threat => t!("error-kind-threat"),
        Theme::Restraint => t!("error-kind-restraint"),
        Theme::Placing => t!("error-kind-placing"),
    }
}
