//! JSON with a `version` key, which is read before anything else is.

use std::borrow::Cow;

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

/// Turns the JSON of one version into that of the next. It need not touch the `version` key.
pub type Migration = fn(&str) -> Result<String, serde_json::Error>;

/// A stored format, with the way from each of its earlier versions to the present one.
///
/// ```
/// use ur_record::versioned::Format;
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Player {
///     name: String,
/// }
///
/// fn rename_key(json: &str) -> Result<String, serde_json::Error> {
///     let old: serde_json::Value = serde_json::from_str(json)?;
///     Ok(serde_json::json!({ "name": old["called"] }).to_string())
/// }
///
/// let format = Format::new(&[rename_key]);
/// let player: Player = format.read(r#"{"version":1,"called":"Ann"}"#)?;
/// assert_eq!(format.write(&player), r#"{"version":2,"name":"Ann"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Format {
    migrations: &'static [Migration],
}

impl Format {
    /// The first migration leads from version 1 to version 2, and so on. With none, the format is at version 1.
    pub const fn new(migrations: &'static [Migration]) -> Format {
        Format { migrations }
    }

    /// The version that is written.
    pub const fn version(self) -> u32 {
        self.migrations.len() as u32 + 1
    }

    /// Reads this version or any earlier one.
    ///
    /// # Errors
    ///
    /// If the JSON is of a later version, or is not a `T` once migrated.
    pub fn read<T: DeserializeOwned>(self, json: &str) -> Result<T, FormatError> {
        Ok(serde_json::from_str(&self.migrate(json)?)?)
    }

    fn migrate(self, json: &str) -> Result<Cow<'_, str>, FormatError> {
        let found = serde_json::from_str::<Header>(json)?.version;
        let known = self.version();
        if !(1..=known).contains(&found) {
            return Err(FormatError::Version { found, known });
        }
        let mut json = Cow::Borrowed(json);
        for migration in &self.migrations[found as usize - 1..] {
            json = Cow::Owned(migration(&json)?);
        }
        Ok(json)
    }

    /// Writes a struct in the present version.
    ///
    /// # Panics
    ///
    /// As for [`write()`].
    pub fn write(self, value: &impl serde::Serialize) -> String {
        write(value, self.version())
    }
}

impl FormatError {
    /// Whether a later version of the game wrote the JSON, which must then be left as it is.
    pub fn is_from_newer_version(&self) -> bool {
        matches!(self, FormatError::Version { found, known } if found > known)
    }
}

/// Reads what [`write()`] wrote with the version `known`, and no other. [`Format::read`] also reads earlier ones.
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
