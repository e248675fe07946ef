//! JSON with a `version` key, which is read before anything else is.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why stored JSON cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    /// It is not JSON of the expected shape. [`JsonError`](crate::JsonError) gives the facts in this error.
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
    /// It is in another version of the format.
    #[error("it is in format {found}, and this version of the game reads format {known}")]
    Version {
        /// The version that the JSON gives.
        found: u32,
        /// The version that the caller reads.
        known: u32,
    },
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Reads what [`write()`] wrote with the version `known`.
///
/// # Errors
///
/// If the JSON has another version, or is not a `T`.
pub fn read<T: DeserializeOwned>(json: &str, known: u32) -> Result<T, FormatError> {
    let header: Header = serde_json::from_str(json)?;
    let found = header.version;
    if found != known {
        return Err(FormatError::Version { found, known });
    }
    Ok(serde_json::from_str(json)?)
}

/// Writes a struct with `version` as its first key.
///
/// # Panics
///
/// If `value` is not a struct with fields that JSON can hold.
pub fn write(value: &impl serde::Serialize, version: u32) -> String {
    let json = serde_json::to_string(value).expect("stored formats are plain data");
    let fields = json.strip_prefix('{').expect("stored formats are structs");
    format!("{{\"version\":{version},{fields}")
}
