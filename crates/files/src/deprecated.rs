//! Reading with errors as English text, kept for the programs that use it.
#![allow(deprecated)]

use ur_rules::Rules;

use crate::{LARGEST_FILE, OpenError, Opened, open, open_text};

/// Why a file cannot be read, with places and causes given only as English text.
#[deprecated(note = "use `OpenError`, whose places and causes are typed")]
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file is larger than [`LARGEST_FILE`].
    #[error("it is larger than {} MB, which no game is", LARGEST_FILE / 1_000_000)]
    TooLarge,
    /// The file has neither tags nor moves.
    #[error("it holds no game")]
    NoGame,
    /// Something in the file is wrong.
    #[error("{place}: {cause}")]
    At {
        /// Where it is, as in "line 5, move 3".
        place: String,
        /// What is wrong there.
        cause: String,
    },
    /// The file names no rules, and these rules strings all fit its moves.
    #[error("it names no rules, and its moves make different games under {}", .0.join(" and "))]
    SeveralFit(Vec<String>),
    /// The file names no rules, and none fit its moves.
    #[error("it names no rules, and none fit; the closest is {closest}, which fails at {cause}")]
    NoneFit {
        /// The rules string that fits the most moves.
        closest: String,
        /// Where and why those rules fail.
        cause: Box<ReadError>,
    },
    /// The file names other rules than the caller gave.
    #[error("it was played under {named}, not {given}")]
    OtherRules {
        /// The file's rules string.
        named: String,
        /// The caller's rules string.
        given: String,
    },
    /// The file holds more than one game. [`find_games`](crate::find_games) gives each.
    #[error("it holds several games, not one")]
    SeveralGames,
}

fn read_error(error: OpenError) -> ReadError {
    match error {
        OpenError::TooLarge => ReadError::TooLarge,
        OpenError::NoGame => ReadError::NoGame,
        OpenError::TooManyGames | OpenError::SeveralGames(_) => ReadError::SeveralGames,
        OpenError::Json(error) => ReadError::At {
            place: format!("line {}, column {}", error.line, error.column),
            cause: error.to_string(),
        },
        OpenError::At { location, problem } => ReadError::At {
            place: location.to_string(),
            cause: problem.to_string(),
        },
        OpenError::SeveralFit(fitting) => {
            ReadError::SeveralFit(fitting.iter().map(Rules::to_string).collect())
        }
        OpenError::NoneFit { closest, cause } => ReadError::NoneFit {
            closest: closest.to_string(),
            cause: Box::new(read_error(*cause)),
        },
        OpenError::OtherRules { named, given } => ReadError::OtherRules {
            named: named.to_string(),
            given: given.to_string(),
        },
    }
}

/// Reads RGN or JSON, in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
///
/// # Errors
///
/// As for [`open`].
#[deprecated(note = "use `open`, whose error is typed")]
pub fn read(file: &[u8], given: Option<Rules>) -> Result<Opened, ReadError> {
    open(file, given).map_err(read_error)
}

/// Reads RGN or JSON that has already been decoded.
///
/// # Errors
///
/// As for [`open_text`].
#[deprecated(note = "use `open_text`, whose error is typed")]
pub fn read_text(text: &str, given: Option<Rules>) -> Result<Opened, ReadError> {
    open_text(text, given).map_err(read_error)
}
