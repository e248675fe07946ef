#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod audit;
mod deprecated;
mod error;
mod games;
mod json;
mod rgn;
mod transcript;

pub use audit::{AuditError, DiceCheck, audit};
#[allow(deprecated)]
pub use deprecated::{ReadError, read, read_text};
pub use error::{Location, OpenError, Problem};
pub use json::{Inexpressible, write as write_json};
pub use rgn::write as write_rgn;
pub use transcript::{Played, Transcript, TurnError};
use ur_rules::Rules;

/// The most bytes that are read, which is hundreds of times the size of a long game.
pub const LARGEST_FILE: usize = 4_000_000;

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
pub enum RulesFrom {
    /// The file names them.
    File,
    /// The file names none, and the caller gave them.
    Caller,
    /// They were found by trying each rule set on the moves.
    Moves,
}

/// Reads RGN or JSON, in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
///
/// # Errors
///
/// As for [`open_text`].
pub fn open(file: &[u8], given: Option<Rules>) -> Result<Opened, OpenError> {
    if file.len() > LARGEST_FILE {
        return Err(OpenError::TooLarge);
    }
    let unless_marked = if str::from_utf8(file).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::WINDOWS_1252
    };
    let (text, _, _) = unless_marked.decode(file);
    open_text(&text, given)
}

/// Reads RGN or JSON that has already been decoded. `given` is the rules, if the caller knows them.
///
/// # Errors
///
/// If the text is too large, is not a legal game, names other rules than those given, or has rules
/// that are neither named, given nor clear from its moves.
pub fn open_text(text: &str, given: Option<Rules>) -> Result<Opened, OpenError> {
    if text.len() > LARGEST_FILE {
        return Err(OpenError::TooLarge);
    }
    let opened = match json::extract(text) {
        Some(json) => json::read(&json)?,
        None => rgn::read(text, given)?,
    };
    let named = *opened.transcript.rules();
    if let Some(given) = given
        && given != named
    {
        return Err(OpenError::OtherRules {
            named: Box::new(named),
            given: Box::new(given),
        });
    }
    Ok(opened)
}
