//! Everything that the page stores, in one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ur_record::versioned::{Format, FormatError};

const FORMAT: Format = Format::new(&[]);
/// In bytes: four times what a browser lets a site store.
pub const LARGEST_BACKUP: u64 = 40_000_000;

/// A backup file.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    /// Every stored item as it stands, damaged ones too, by its key.
    #[serde(rename = "royal_ur_backup")]
    pub items: BTreeMap<String, String>,
}

impl Backup {
    /// Whether this text is meant to be a backup, rather than a game.
    pub fn is_backup(text: &str) -> bool {
        let start = &text[..text.floor_char_boundary(120)];
        start.contains("royal_ur_backup")
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    /// Reads a file's text.
    ///
    /// # Errors
    ///
    /// If it is damaged, or of a version that this one does not know.
    pub fn from_json(json: &str) -> Result<Backup, FormatError> {
        FORMAT.read(json)
    }
}
