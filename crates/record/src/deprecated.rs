//! Former names, kept for the programs that use them.
#![allow(deprecated)]

use serde::de::Error as _;
use ur_rules::{PositionError, RulesError};

use crate::versioned::FormatError;
use crate::{Game, Match, MatchConfig, PlayError, RestoreError, SavedMatch, Seed};

/// The former name of [`MatchConfig`].
#[deprecated(note = "renamed to `MatchConfig`")]
pub type Terms = MatchConfig;

/// Why a saved match cannot be loaded, with some causes given only as English text.
#[deprecated(note = "use `RestoreError`, whose causes are all typed")]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text is not a saved match in the known format.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The rules string cannot be read.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A game's starting position cannot be read.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// A turn breaks the rules.
    #[error("at turn {number}, {cause}")]
    Turn {
        /// The turn, counted from 1.
        number: usize,
        /// The rule that it breaks.
        cause: PlayError,
    },
    /// A turn's throw is not the one that the seed gives.
    #[error("at turn {number}, the throw is not the one that the dice gave")]
    Throw {
        /// The turn, counted from 1.
        number: usize,
    },
    /// The parts of the match do not agree, in the way that the text says.
    #[error("{0}")]
    Inconsistent(&'static str),
}

fn load_error(error: RestoreError) -> LoadError {
    match error {
        RestoreError::Format(cause) => LoadError::Format(cause),
        RestoreError::Rules(cause) => LoadError::Rules(cause),
        RestoreError::Start(cause) => LoadError::Start(cause),
        RestoreError::Turn { number, cause } => LoadError::Turn { number, cause },
        RestoreError::Throw { number } => LoadError::Throw { number },
        RestoreError::Inconsistent(cause) => LoadError::Inconsistent(cause.english()),
        RestoreError::Seat(_) | RestoreError::BestOf(_) | RestoreError::Seed(_) => {
            LoadError::Format(serde_json::Error::custom(error).into())
        }
    }
}

impl Match {
    /// The former name of [`Match::config`].
    #[deprecated(note = "renamed to `config`")]
    pub fn terms(&self) -> &MatchConfig {
        self.config()
    }

    /// Reads what [`Match::to_json`] wrote.
    ///
    /// # Errors
    ///
    /// As for [`Match::restore`].
    #[deprecated(note = "use `Match::restore`, whose error is typed")]
    pub fn from_json(json: &str) -> Result<Match, LoadError> {
        SavedMatch::from_json(json)?.replay()
    }
}

impl SavedMatch {
    /// Replays every move.
    ///
    /// # Errors
    ///
    /// As for [`SavedMatch::restore`].
    #[deprecated(note = "use `SavedMatch::restore`, whose error is typed")]
    pub fn replay(&self) -> Result<Match, LoadError> {
        self.restore().map_err(load_error)
    }
}

impl Game {
    /// Plays what [`Game::pack`] wrote.
    ///
    /// # Errors
    ///
    /// As for [`Game::play_packed`].
    #[deprecated(note = "use `Game::play_packed`, whose error is typed")]
    pub fn unpack(&mut self, packed: &str, with_seed: bool) -> Result<(), LoadError> {
        self.play_packed(packed, with_seed).map_err(load_error)
    }
}

impl Seed {
    /// The former name of [`Seed::bot_seed`].
    #[deprecated(note = "renamed to `bot_seed`")]
    pub fn whim(&self, turn: usize) -> u64 {
        self.bot_seed(turn)
    }
}
