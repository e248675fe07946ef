use ur_record::versioned::FormatError;
use ur_record::{
    BestOf, Inconsistency, InvalidBestOf, InvalidSeed, JsonError, JsonErrorKind, PlayError,
    RestoreError,
};

use super::quoted;
use crate::{Localize, format, t};

impl Localize for PlayError {
    fn localize(&self) -> String {
        match self {
            PlayError::NotThrown => t!("error-play-not-thrown"),
            PlayError::Illegal(cause) => cause.localize(),
            _ => t!("error-move-other"),
        }
    }
}

impl Localize for InvalidSeed {
    fn localize(&self) -> String {
        t!("error-seed")
    }
}

impl Localize for InvalidBestOf {
    fn localize(&self) -> String {
        let lengths = BestOf::ALL.map(|best_of| format::number(best_of.games(), 0));
        t!("error-best-of", choices = format::one_of(lengths))
    }
}

impl Localize for JsonError {
    fn localize(&self) -> String {
        let line = self.line;
        let column = self.column;
        match &self.kind {
            JsonErrorKind::CutOff => t!("error-json-cut-off", line = line, column = column),
            JsonErrorKind::Syntax => t!("error-json-syntax", line = line, column = column),
            JsonErrorKind::MissingKey(key) => t!(
                "error-json-missing-key",
                key = quoted(key),
                line = line,
                column = column,
            ),
            JsonErrorKind::RepeatedKey(key) => t!(
                "error-json-repeated-key",
                key = quoted(key),
                line = line,
                column = column,
            ),
            JsonErrorKind::BadValue => t!("error-json-bad-value", line = line, column = column),
            _ => t!("error-json-other", line = line, column = column),
        }
    }
}

impl Localize for FormatError {
    fn localize(&self) -> String {
        match self {
            FormatError::Damaged(cause) => JsonError::from(cause).localize(),
            FormatError::Version { found, .. } if self.is_from_newer_version() => {
                t!("error-format-newer", found = *found)
            }
            FormatError::Version { found, known } => {
                t!("error-format-version", found = *found, known = *known)
            }
        }
    }
}

impl Localize for RestoreError {
    fn localize(&self) -> String {
        match self {
            RestoreError::Format(cause) => cause.localize(),
            RestoreError::Seat(cause) => cause.localize(),
            RestoreError::BestOf(cause) => cause.localize(),
            RestoreError::Seed(cause) => cause.localize(),
            RestoreError::Rules(cause) => cause.localize(),
            RestoreError::Start(cause) => cause.localize(),
            RestoreError::Turn { number, cause } => illegal_turn(*number, cause),
            RestoreError::Throw { number } => t!("error-saved-throw", turn = *number),
            RestoreError::Inconsistent(cause) => cause.localize(),
            _ => t!("error-saved-other"),
        }
    }
}

/// Prefer [`RestoreError`]: this one has an inconsistency only as English, which cannot be shown.
#[allow(deprecated)]
impl Localize for ur_record::LoadError {
    fn localize(&self) -> String {
        match self {
            Self::Format(cause) => cause.localize(),
            Self::Rules(cause) => cause.localize(),
            Self::Start(cause) => cause.localize(),
            Self::Turn { number, cause } => illegal_turn(*number, cause),
            Self::Throw { number } => t!("error-saved-throw", turn = *number),
            _ => t!("error-saved-other"),
        }
    }
}

fn illegal_turn(number: usize, cause: &PlayError) -> String {
    format::sentences([t!("error-saved-turn", turn = number), cause.localize()])
}

impl Localize for Inconsistency {
    fn localize(&self) -> String {
        match self {
            Inconsistency::GarbledTurns => t!("error-saved-garbled-turns"),
            Inconsistency::NoGame => t!("error-saved-no-game"),
            Inconsistency::ExtraGame => t!("error-saved-extra-game"),
            Inconsistency::PlayBeforeCall => t!("error-saved-play-before-call"),
            Inconsistency::WrongWinner => t!("error-saved-wrong-winner"),
            _ => t!("error-saved-other"),
        }
    }
}
