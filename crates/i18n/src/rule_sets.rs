//! The named rule sets, as a picker introduces them.

use ur_record::MatchConfig;
use ur_rules::{Options, Preset, Rules};
use ur_session::new_game::is_quick_game;

use crate::{Localize, t};

impl Localize for Preset {
    fn localize(&self) -> String {
        match self {
            Preset::Finkel => t!("preset-finkel"),
            Preset::Bell => t!("preset-bell"),
            Preset::Jewels => t!("preset-jewels"),
            Preset::Stacks => t!("preset-stacks"),
            Preset::Split => t!("preset-split"),
            Preset::Masters => t!("preset-masters"),
            Preset::Blitz => t!("preset-blitz"),
            Preset::Aseb => t!("preset-aseb"),
        }
    }
}

/// Whether some rules are a named set, with any number of pieces.
pub fn differs_only_in_pieces(rules: &Rules) -> bool {
    let options = *rules.options();
    Options {
        pieces: options.pieces,
        ..options.nearest_preset().options()
    } == options
}

/// "Finkel", "Finkel, 3 pieces" or "Finkel, with house rules".
impl Localize for Rules {
    fn localize(&self) -> String {
        let preset = self.options().nearest_preset();
        if preset.options() == *self.options() {
            preset.localize()
        } else if differs_only_in_pieces(self) {
            t!(
                "preset-with-pieces",
                preset = preset.localize(),
                pieces = self.options().pieces
            )
        } else {
            t!("preset-changed", preset = preset.localize())
        }
    }
}

/// The players' own name for a match's rules, or else the usual one.
pub fn rules_name(config: &MatchConfig) -> String {
    config
        .rules_name
        .as_deref()
        .map_or_else(|| config.rules.localize(), given_name)
}

/// The name that some rules were saved under.
pub fn given_name(name: &str) -> String {
    if is_quick_game(Some(name)) {
        t!("quick-game")
    } else {
        name.to_owned()
    }
}

/// What sets a rule set apart.
pub fn summary(preset: Preset) -> String {
    match preset {
        Preset::Finkel => t!("preset-finkel-summary"),
        Preset::Bell => t!("preset-bell-summary"),
        Preset::Jewels => t!("preset-jewels-summary"),
        Preset::Stacks => t!("preset-stacks-summary"),
        Preset::Split => t!("preset-split-summary"),
        Preset::Masters => t!("preset-masters-summary"),
        Preset::Blitz => t!("preset-blitz-summary"),
        Preset::Aseb => t!("preset-aseb-summary"),
    }
}

/// Where a rule set comes from.
pub fn source(preset: Preset) -> String {
    match preset {
        Preset::Finkel => t!("preset-finkel-source"),
        Preset::Bell => t!("preset-bell-source"),
        Preset::Jewels => t!("preset-jewels-source"),
        Preset::Stacks => t!("preset-stacks-source"),
        Preset::Split => t!("preset-split-source"),
        Preset::Masters => t!("preset-masters-source"),
        Preset::Blitz | Preset::Aseb => t!("preset-royalur-source"),
    }
}

/// What was chosen where the source is silent or loose.
pub fn interpretation(preset: Preset) -> Option<String> {
    match preset {
        Preset::Finkel => Some(t!("preset-finkel-interpretation")),
        Preset::Bell => Some(t!("preset-bell-interpretation")),
        Preset::Jewels => Some(t!("preset-jewels-interpretation")),
        Preset::Stacks => Some(t!("preset-stacks-interpretation")),
        Preset::Split => Some(t!("preset-split-interpretation")),
        Preset::Masters | Preset::Blitz | Preset::Aseb => None,
    }
}
