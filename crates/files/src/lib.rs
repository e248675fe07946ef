//! Games as files that other programs read and write. `docs/game-files.md` describes them.
//!
//! ```
//! let opened = ur_files::read(b"1. A@A1 * A1B2 / C@C3", Some("finkel".parse()?))?;
//! assert_eq!(opened.transcript.position().to_string(), "6:6:0/6:2:0 L");
//! assert!(ur_files::write_json(&opened.transcript)?.contains("four_binary"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod audit;
mod games;
mod json;
mod rgn;
mod transcript;

pub use audit::{AuditError, audit};
pub use json::{Inexpressible, write as write_json};
pub use rgn::write as write_rgn;
pub use transcript::{Played, Transcript, TurnError};
use ur_rules::Rules;

/// Hundreds of times the size of a long game.
pub const LARGEST_FILE: usize = 4_000_000;

/// A game that has been read, and how its rules were settled.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub transcript: Transcript,
    pub rules_from: RulesFrom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFrom {
    File,
    Caller,
    /// They were found by trying each rule set on the moves.
    Moves,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("it is larger than {} MB, which no game is", LARGEST_FILE / 1_000_000)]
    TooLarge,
    #[error("it holds no game")]
    NoGame,
    #[error("{place}: {cause}")]
    At { place: String, cause: String },
    #[error("it names no rules, and its moves make different games under {}", .0.join(" and "))]
    SeveralFit(Vec<String>),
    #[error("it names no rules, and none fit; the closest is {closest}, which fails at {cause}")]
    NoneFit {
        closest: String,
        cause: Box<ReadError>,
    },
    #[error("it was played under {named}, not {given}")]
    OtherRules { named: String, given: String },
}

impl ReadError {
    fn at(place: impl ToString, cause: impl ToString) -> ReadError {
        ReadError::At {
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// Reads RGN or JSON, in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
pub fn read(file: &[u8], given: Option<Rules>) -> Result<Opened, ReadError> {
    if file.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    let unmarked = if str::from_utf8(file).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::WINDOWS_1252
    };
    read_text(&unmarked.decode(file).0, given)
}

/// Reads RGN or JSON that has already been decoded.
pub fn read_text(text: &str, given: Option<Rules>) -> Result<Opened, ReadError> {
    if text.len() > LARGEST_FILE {
        return Err(ReadError::TooLarge);
    }
    let opened = match json::within(text) {
        Some(json) => json::read(&json)?,
        None => rgn::read(text, given)?,
    };
    let named = opened.transcript.rules();
    match given.filter(|given| given != named) {
        Some(given) => Err(ReadError::OtherRules {
            named: named.to_string(),
            given: given.to_string(),
        }),
        None => Ok(opened),
    }
}
