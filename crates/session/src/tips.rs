//! Things that the page says only once.

use serde::{Deserialize, Serialize};
use ur_record::versioned::Format;

use crate::stored::{Item, Stored, StoredError};

const FORMAT: Format = Format::new(&[]);

/// Something that is said once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// The browser may clear the saved games.
    Backup,
}

impl Tip {
    fn name(self) -> &'static str {
        match self {
            Tip::Backup => "backup",
        }
    }
}

/// The tips that a player has had.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeenTips {
    /// By name, so that a later version's tips are kept.
    seen: Vec<String>,
}

impl SeenTips {
    /// Whether the player has had this tip.
    pub fn contains(&self, tip: Tip) -> bool {
        self.seen.iter().any(|name| name == tip.name())
    }

    /// Notes that the player has had this tip.
    pub fn insert(&mut self, tip: Tip) {
        if !self.contains(tip) {
            self.seen.push(tip.name().to_owned());
        }
    }
}

impl Stored for SeenTips {
    const ITEM: Item = Item::Tips;

    fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    fn from_json(json: &str) -> Result<SeenTips, StoredError> {
        Ok(FORMAT.read(json)?)
    }
}
