//! The rules in force, in full.

use ur_rules::{Capture, Dice, Entry, Finish, Rosette, Rules, Stakes};

use crate::format::sentences;
use crate::t;

/// One topic of the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Its heading.
    pub topic: String,
    /// A few sentences.
    pub text: String,
}

/// Every topic that applies to these rules.
pub fn rulebook(rules: &Rules) -> Vec<Rule> {
    let mut book = Vec::new();
    let mut add = |topic, text| book.push(Rule { topic, text });
    add(t!("rule-topic-aim"), aim(rules));
    add(t!("rule-topic-dice"), dice(rules.dice()));
    add(t!("rule-topic-moving"), moving(rules));
    if rules.options().stacks {
        add(t!("rule-topic-stacks"), t!("rule-stacks"));
    }
    add(t!("rule-topic-capturing"), capturing(rules));
    add(t!("rule-topic-rosettes"), rosettes(rules));
    add(t!("rule-topic-finishing"), finishing(rules));
    if let Some(amounts) = rules.stakes() {
        add(t!("rule-topic-stakes"), stakes(amounts));
    }
    book
}

fn aim(rules: &Rules) -> String {
    let mut parts = vec![t!(
        "rule-aim",
        pieces = rules.options().pieces,
        squares = rules.path().last_step()
    )];
    if rules.path().doubles_back() {
        parts.push(t!("rule-path-doubles-back"));
    }
    sentences(parts)
}

fn dice(dice: Dice) -> String {
    match dice {
        Dice::Four => t!("rule-dice-four"),
        Dice::Three => t!("rule-dice-three"),
        Dice::Masters => t!("rule-dice-masters"),
        Dice::Bell => t!("rule-dice-bell"),
    }
}

fn moving(rules: &Rules) -> String {
    let options = rules.options();
    let mut parts = Vec::new();
    parts.push(if options.split {
        t!("rule-move-split")
    } else {
        t!("rule-move")
    });
    parts.push(match options.entry {
        Entry::Any => t!("rule-entry-any"),
        Entry::Five => t!("rule-entry-five"),
    });
    if !options.stacks {
        parts.push(t!("rule-own-piece"));
    }
    parts.push(t!("rule-must-move"));
    sentences(parts)
}

fn capturing(rules: &Rules) -> String {
    if rules.options().capture == Capture::Again {
        t!("rule-capture-again")
    } else {
        t!("rule-capture")
    }
}

fn rosettes(rules: &Rules) -> String {
    let options = rules.options();
    let reward = match options.rosette {
        Rosette::Again => t!("rule-rosette-again"),
        Rosette::AgainOuter => t!("rule-rosette-again-outer"),
        Rosette::Fine => t!("rule-rosette-fine", fine = options.stakes.fine),
        Rosette::Enter => t!("rule-rosette-enter"),
        Rosette::None => t!("rule-rosette-none"),
    };
    let safety = if options.safe {
        t!("rule-rosette-safe")
    } else {
        t!("rule-rosette-unsafe")
    };
    sentences([reward, safety])
}

fn finishing(rules: &Rules) -> String {
    match rules.options().finish {
        Finish::Off => t!("rule-finish-off"),
        Finish::Last if rules.rosettes().contains(rules.goal()) => t!("rule-finish-rosette"),
        Finish::Last => t!("rule-finish-last"),
    }
}

fn stakes(stakes: Stakes) -> String {
    sentences([
        t!("rule-stakes", purse = stakes.purse, stake = stakes.stake),
        t!("rule-pool"),
    ])
}

#[cfg(test)]
mod tests {
    use ur_rules::{OptionKey, Preset};

    use super::*;

    #[test]
    fn changing_any_option_changes_the_book() {
        let keys = OptionKey::ALL
            .into_iter()
            .filter(|&key| key != OptionKey::Path);
        for key in keys {
            for preset in Preset::ALL {
                for value in key.words().iter().chain(&["9"]) {
                    let mut options = preset.options();
                    if options.set(key, value).is_ok()
                        && let Ok(changed) = Rules::new(options)
                    {
                        let is_same_book = rulebook(&changed) == rulebook(&preset.into());
                        assert_eq!(is_same_book, options == preset.options(), "{changed}");
                    }
                }
            }
        }
    }
}
