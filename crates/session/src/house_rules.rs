//! The rule sets that a player has named and saved.

use serde::{Deserialize, Serialize};
use ur_protocol::text;
use ur_record::versioned::Format;
use ur_rules::Rules;

use crate::stored::{Item, Stored, StoredError};

const FORMAT: Format = Format::new(&[]);

/// Rules under a player's own name for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedRules {
    /// Empty if they came in a link that gave none.
    pub name: String,
    /// The rules.
    #[serde(with = "text")]
    pub rules: Rules,
}

/// Every saved rule set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    /// Oldest first.
    #[serde(rename = "kept")]
    pub saved: Vec<NamedRules>,
}

impl HouseRules {
    /// The rules saved under this name.
    pub fn find(&self, name: &str) -> Option<&NamedRules> {
        self.saved.iter().find(|saved| saved.name == name)
    }

    /// Replaces any rules of the same name.
    pub fn save(&mut self, named: NamedRules) {
        self.delete(&named.name);
        self.saved.push(named);
    }

    /// Replaces nothing: other rules under a name already in use get a marked name.
    pub fn add(&mut self, mut named: NamedRules) {
        while let Some(namesake) = self.find(&named.name) {
            if namesake.rules == named.rules {
                return;
            }
            named.name.push('′');
        }
        self.saved.push(named);
    }

    /// Removes the rules of this name.
    pub fn delete(&mut self, name: &str) {
        self.saved.retain(|saved| saved.name != name);
    }
}

impl Stored for HouseRules {
    const ITEM: Item = Item::HouseRules;

    fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    fn from_json(json: &str) -> Result<HouseRules, StoredError> {
        Ok(FORMAT.read(json)?)
    }
}
