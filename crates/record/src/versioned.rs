//! JSON with a `version` key, which is read before anything else is.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
    #[error("it is in format {found}, and this version of the game reads format {known}")]
    Version { found: u32, known: u32 },
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn read<T: DeserializeOwned>(json: &str, known: u32) -> Result<T, FormatError> {
    match serde_json::from_str::<Header>(json)?.version {
        found if found == known => Ok(serde_json::from_str(json)?),
        found => Err(FormatError::Version { found, known }),
    }
}

/// Writes a struct with `version` as its first key.
///
/// # Panics
/// If `value` is not a struct with fields that JSON can hold.
pub fn write(value: &impl serde::Serialize, version: u32) -> String {
    let json = serde_json::to_string(value).expect("stored formats are plain data");
    format!(
        "{{\"version\":{version},{}",
        json.strip_prefix('{').expect("stored formats are structs")
    )
}
