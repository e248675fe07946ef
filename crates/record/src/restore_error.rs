//! Why a saved match, or the turns in a link, cannot be played back.

use ur_protocol::UnknownBot;
use ur_rules::{PositionError, RulesError};

use crate::versioned::FormatError;
use crate::{InvalidBestOf, InvalidSeed, PlayError};

/// Why a saved match or a game's packed turns cannot be restored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// The text is not a saved match in the known format.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// A side is played by a bot that this version does not have.
    #[error(transparent)]
    Seat(#[from] UnknownBot),
    /// The match is not of a length that can be played.
    #[error(transparent)]
    BestOf(#[from] InvalidBestOf),
    /// A game's dice seed cannot be read.
    #[error(transparent)]
    Seed(#[from] InvalidSeed),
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
    /// The record is not one that play could have left.
    #[error(transparent)]
    Inconsistent(#[from] Inconsistency),
}

/// How a record differs from any that play could have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
#[non_exhaustive]
pub enum Inconsistency {
    /// The packed turns are cut off, or are not packed turns at all.
    GarbledTurns,
    /// The match has no games.
    NoGame,
    /// A game follows an unfinished one, or the one that decided the match.
    ExtraGame,
    /// There are moves, though the die that decides who starts is still to be called.
    PlayBeforeCall,
    /// The recorded winner is not the one that the moves give.
    WrongWinner,
}

impl Inconsistency {
    pub(crate) fn english(self) -> &'static str {
        match self {
            Inconsistency::GarbledTurns => "its moves are cut off or garbled",
            Inconsistency::NoGame => "it holds no game",
            Inconsistency::ExtraGame => "it holds a game that should not have been started",
            Inconsistency::PlayBeforeCall => "play began before the die was called",
            Inconsistency::WrongWinner => "its winner is not the one that its moves show",
        }
    }
}
