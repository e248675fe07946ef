use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ur_record::versioned::{self, FormatError};

const VERSION: u32 = 1;
/// Four times what a browser lets a site keep.
pub const LARGEST_BACKUP: usize = 40_000_000;

/// Every stored item as it stands, damaged ones too, by its key.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub royal_ur_backup: BTreeMap<String, String>,
}

impl Backup {
    pub fn is_one(text: &str) -> bool {
        text.as_bytes()
            .windows(15)
            .take(100)
            .any(|start| start == b"royal_ur_backup")
    }

    pub fn to_json(&self) -> String {
        versioned::write(self, VERSION)
    }

    pub fn from_json(json: &str) -> Result<Backup, FormatError> {
        versioned::read(json, VERSION)
    }
}
