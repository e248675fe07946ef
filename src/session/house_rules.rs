use serde::{Deserialize, Serialize};
use ur_protocol::text;
use ur_record::versioned::{self, FormatError};
use ur_rules::Rules;

const VERSION: u32 = 1;
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedRules {
    pub name: String,
    #[serde(with = "text")]
    pub rules: Rules,
}

/// The rule sets that a player has named and kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pub kept: Vec<NamedRules>,
}

impl HouseRules {
    pub fn find(&self, name: &str) -> Option<&NamedRules> {
        self.kept.iter().find(|kept| kept.name == name)
    }

    /// Replaces any rules of the same name.
    pub fn keep(&mut self, named: NamedRules) {
        self.forget(&named.name);
        self.kept.push(named);
    }

    /// Other rules under a name already in use are kept too, under a marked one.
    pub fn add_missing(&mut self, offered: HouseRules) {
        for mut named in offered.kept {
            while self
                .find(&named.name)
                .is_some_and(|kept| kept.rules != named.rules)
            {
                named.name.push('′');
            }
            self.keep(named);
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.kept.retain(|kept| kept.name != name);
    }

    pub fn to_json(&self) -> String {
        versioned::write(self, VERSION)
    }

    pub fn from_json(json: &str) -> Result<HouseRules, FormatError> {
        versioned::read(json, VERSION)
    }
}
