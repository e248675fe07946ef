#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod audit;
mod date;
mod deprecated;
mod error;
mod find;
mod games;
mod json;
mod lines;
mod replay;
mod rgn;
mod royalur;
mod transcript;

pub use audit::{AuditError, DiceCheck, audit};
pub use date::{GameDate, UnclearDate};
#[allow(deprecated)]
pub use deprecated::{ReadError, read, read_text};
pub use error::{Location, OpenError, Problem};
pub use find::{FoundGame, find_games, find_games_in_text};
pub use json::{Inexpressible, write as write_json};
pub use rgn::write as write_rgn;
pub use transcript::{Played, Transcript, TurnError};
use ur_rules::Rules;

/// The most bytes that are read, which is hundreds of times the size of a long game.
pub const LARGEST_FILE: usize = 4_000_000;

/// The most games that one file may hold.
pub const MOST_GAMES: usize = 5000;

/// A game that has been read, and where its rules came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// The game, with every move checked.
    pub transcript: Transcript,
    /// Where the game's rules came from.
    pub rules_from: RulesFrom,
}

/// Where the rules of a game that has been read came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
pub enum RulesFrom {
    /// The file names them.
    File,
    /// The file names none, and the caller gave them.
    Caller,
    /// They were found by trying each rule set on the moves.
    Moves,
}

/// Reads a file of one game, in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
///
/// # Errors
///
/// As for [`open_text`].
pub fn open(file: &[u8], given: Option<Rules>) -> Result<Opened, OpenError> {
    open_only_game(&find_games(file)?, given)
}

/// Reads the text of one game. `given` is the rules, if the caller knows them.
///
/// # Errors
///
/// If the text holds several games, and as for [`find_games_in_text`] and [`FoundGame::open`].
pub fn open_text(text: &str, given: Option<Rules>) -> Result<Opened, OpenError> {
    open_only_game(&find_games_in_text(text)?, given)
}

fn open_only_game(games: &[FoundGame], given: Option<Rules>) -> Result<Opened, OpenError> {
    match games {
        [only] => only.open(given),
        several => Err(OpenError::SeveralGames(several.len())),
    }
}
