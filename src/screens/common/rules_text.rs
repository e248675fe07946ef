//! Rules in words: in full, option by option, and as they differ from a named set.

use ur_i18n::rulebook::rulebook;
use ur_i18n::{Localize, format, t};
use ur_rules::{OptionKey, Rules};
use yew::prelude::*;

use crate::ui::widgets::definitions;

/// The whole rules, topic by topic.
pub fn topics(rules: &Rules) -> Html {
    let topics = rulebook(rules).into_iter();
    definitions(
        "rulebook",
        topics.map(|rule| (rule.topic.into(), rule.text.into())),
    )
}

/// How rules differ from the nearest named set.
pub fn differences(rules: &Rules) -> Html {
    let options = rules.options();
    let preset = options.nearest_preset();
    let mut differences = Vec::new();
    for key in OptionKey::ALL {
        let value = options.get(key).to_string();
        let usual = preset.options().get(key).to_string();
        if value != usual {
            let text = t!(
                "offer-instead",
                value = value_label(key, &value),
                usual = value_label(key, &usual)
            );
            differences.push((legend(key).into(), text.into()));
        }
    }
    html! {
        <>
            <p class="aside">
                { t!("offer-differences", preset = preset.localize(), count = differences.len()) }
            </p>
            if !differences.is_empty() {
                { definitions("differences", differences) }
            }
        </>
    }
}

/// The label of an option.
pub fn legend(key: OptionKey) -> String {
    match key {
        OptionKey::Path => t!("option-path"),
        OptionKey::Dice => t!("option-dice"),
        OptionKey::Pieces => t!("option-pieces"),
        OptionKey::Entry => t!("option-entry"),
        OptionKey::Finish => t!("option-finish"),
        OptionKey::Safe => t!("option-safe"),
        OptionKey::Rosette => t!("option-rosette"),
        OptionKey::Capture => t!("option-capture"),
        OptionKey::Stacks => t!("option-stacks"),
        OptionKey::Split => t!("option-split"),
        OptionKey::Purse => t!("option-purse"),
        OptionKey::Stake => t!("option-stake"),
        OptionKey::Fine => t!("option-fine"),
    }
}

/// The label of a value, from its word in a rules string.
pub fn value_label(key: OptionKey, word: &str) -> String {
    match (key, word) {
        (OptionKey::Path, "bell") => t!("value-path-bell"),
        (OptionKey::Path, "masters") => t!("value-path-masters"),
        (OptionKey::Path, "murray") => t!("value-path-murray"),
        (OptionKey::Path, "skiriuk") => t!("value-path-skiriuk"),
        (OptionKey::Path, "aseb") => t!("value-path-aseb"),
        (OptionKey::Dice, "four") => t!("value-dice-four"),
        (OptionKey::Dice, "three") => t!("value-dice-three"),
        (OptionKey::Dice, "masters") => t!("value-dice-masters"),
        (OptionKey::Dice, "bell") => t!("value-dice-bell"),
        (_, "any") => t!("value-entry-any"),
        (_, "five") => t!("value-entry-five"),
        (_, "off") => t!("value-finish-off"),
        (_, "last") => t!("value-finish-last"),
        (_, "again") => t!("value-again"),
        (_, "again-outer") => t!("value-again-outer"),
        (_, "fine") => t!("value-fine"),
        (_, "enter") => t!("value-enter"),
        (_, "none") => t!("value-none"),
        (_, "yes") => t!("value-yes"),
        (_, "no") => t!("value-no"),
        _ => word.parse().map_or_else(|_| word.to_owned(), format::count),
    }
}
