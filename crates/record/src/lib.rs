#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod config;
mod deprecated;
mod game;
mod json_error;
mod matches;
mod packed;
mod purses;
mod restore_error;
mod roll;
mod saved;
mod seat;
mod seed;
pub mod versioned;

pub use config::{BestOf, InvalidBestOf, MatchConfig};
#[allow(deprecated)]
pub use deprecated::{LoadError, Terms};
pub use game::{Game, PlayError, Turn};
pub use json_error::{JsonError, JsonErrorKind};
pub use matches::{Match, Opening};
pub use purses::Purses;
pub use restore_error::{Inconsistency, RestoreError};
pub use roll::Roll;
pub use saved::{GameOutcome, SavedMatch};
pub use seat::Seat;
pub use seed::{InvalidSeed, Seed};
