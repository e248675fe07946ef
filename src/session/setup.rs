use ur_record::{BestOf, MatchConfig, Seat};
use ur_rules::{BySide, Conflict, Options, Rosette, Rules, Side, Stakes};

use super::plan::Plan;

/// The set-up form, which may pass through illegal options on the way to legal ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub options: Options,
    pub name: String,
    pub seats: BySide<Seat>,
    pub names: BySide<String>,
    pub own_dice: BySide<bool>,
    pub best_of: BestOf,
    /// None leaves it to the call of a die.
    pub starter: Option<Side>,
}

impl Form {
    pub fn new(terms: &MatchConfig) -> Form {
        Form {
            options: *terms.rules.options(),
            name: terms.rules_name.clone().unwrap_or_default(),
            seats: terms.seats,
            names: BySide::from_fn(|side| {
                terms.names[side]
                    .clone()
                    .filter(|_| terms.is_human(side))
                    .unwrap_or_default()
            }),
            own_dice: terms.own_dice,
            best_of: terms.best_of,
            starter: Some(Side::Light),
        }
    }

    /// The stakes are kept while they are hidden, in case fines are turned on again.
    pub fn options_in_force(&self) -> Options {
        let fines = self.options.rosette == Rosette::Fine;
        Options {
            stakes: if fines {
                self.options.stakes
            } else {
                Stakes::USUAL
            },
            ..self.options
        }
    }

    pub fn rules(&self) -> Result<Rules, Conflict> {
        Rules::new(self.options_in_force())
    }

    pub fn rules_name(&self) -> Option<String> {
        Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    pub fn plan(&self) -> Result<Plan, Conflict> {
        let rules = self.rules()?;
        let name = |side| {
            Some(self.names[side].trim().to_owned())
                .filter(|name| !name.is_empty() && self.seats[side] == Seat::Human)
        };
        let terms = MatchConfig {
            names: BySide::from_fn(name),
            own_dice: self.own_dice,
            rules,
            rules_name: self.rules_name(),
            seats: self.seats,
            best_of: self.best_of,
        };
        Ok(Plan {
            terms,
            start: self.starter.map(|side| rules.start(side)),
            seed: None,
        })
    }
}
