//! The facts in one of `serde_json`'s errors, so that they can be worded in any language.

use serde_json::error::Category;
use ur_rules::Excerpt;

/// What is wrong with some JSON, and where.
///
/// It displays the cause in English, without the line and column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[error("{english}")]
pub struct JsonError {
    /// The line at which reading stopped, counted from 1.
    pub line: usize,
    /// How many bytes of that line had been read.
    pub column: usize,
    /// What is wrong.
    pub kind: JsonErrorKind,
    english: String,
}

/// The ways in which JSON can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum JsonErrorKind {
    /// The text ends too soon.
    CutOff,
    /// The text is not JSON.
    Syntax,
    /// An object lacks this key.
    MissingKey(Excerpt),
    /// An object has this key twice.
    RepeatedKey(Excerpt),
    /// A value is of the wrong type, or is not one of those allowed.
    BadValue,
}

impl From<&serde_json::Error> for JsonError {
    fn from(error: &serde_json::Error) -> JsonError {
        let message = error.to_string();
        let cause = match message.rsplit_once(" at line ") {
            Some((cause, _)) => cause,
            None => &message,
        };
        let kind = match error.classify() {
            Category::Eof => JsonErrorKind::CutOff,
            Category::Syntax | Category::Io => JsonErrorKind::Syntax,
            Category::Data => data_error_kind(cause),
        };
        let english = match kind {
            JsonErrorKind::CutOff => "the JSON is cut off",
            _ => cause,
        };
        JsonError {
            line: error.line(),
            column: error.column(),
            kind,
            english: english.to_owned(),
        }
    }
}

/// Serde names the key only in its message.
fn data_error_kind(message: &str) -> JsonErrorKind {
    if let Some(key) = message.strip_prefix("missing field ") {
        JsonErrorKind::MissingKey(key.trim_matches('`').into())
    } else if let Some(key) = message.strip_prefix("duplicate field ") {
        JsonErrorKind::RepeatedKey(key.trim_matches('`').into())
    } else {
        JsonErrorKind::BadValue
    }
}
