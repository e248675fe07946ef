use ur_rules::{Capture, Dice, Entry, Finish, Rosette, Rules, Stakes};

use crate::counted;

/// One paragraph of the [`rulebook`].
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Its heading, such as "Capturing".
    pub topic: &'static str,
    /// The rule, in whole sentences.
    pub text: String,
}

/// The rules in force, in full.
pub fn rulebook(rules: &Rules) -> Vec<Rule> {
    let mut book = Vec::new();
    let mut add = |topic, text| book.push(Rule { topic, text });
    add("Aim", aim(rules));
    add("Dice", dice(rules.dice()).to_owned());
    add("Moving", moving(rules));
    if rules.options().stacks {
        add("Stacks", STACKS.to_owned());
    }
    add("Capturing", capturing(rules));
    add("Rosettes", rosettes(rules));
    add("Finishing", finishing(rules));
    if let Some(amounts) = rules.stakes() {
        add("Stakes", stakes(amounts));
    }
    book
}

const STACKS: &str = "Your pieces may pile up on a square if they are heading the same way. Move one of them or \
    all together. A stack is captured whole.";

fn aim(rules: &Rules) -> String {
    let pieces = match rules.options().pieces {
        1 => "your piece".to_owned(),
        count => format!("your {count} pieces"),
    };
    let back = if rules.path().doubles_back() {
        " It comes back along the middle row."
    } else {
        ""
    };
    format!(
        "Be first to bring {pieces} to the end of your path of {} squares.{back}",
        rules.path().last_step()
    )
}

fn dice(dice: Dice) -> &'static str {
    match dice {
        Dice::Four => "Throw four dice and count the marked tips that point up: 0 to 4.",
        Dice::Three => "Throw three dice and count the marked tips that point up: 0 to 3.",
        Dice::Masters => {
            "Throw three dice and count the marked tips that point up. No marks scores 4."
        }
        Dice::Bell => {
            "Throw three dice. Three marks score 5, no marks 4, two marks 1 and one mark 0. Every throw but 0 earns \
             another, even if it cannot be played."
        }
    }
}

fn moving(rules: &Rules) -> String {
    let options = rules.options();
    let spend = if options.split {
        "Spend the whole throw on one piece, or share it among several. No piece moves twice in a throw."
    } else {
        "Move one piece forward by the throw, passing over any in the way."
    };
    let entry = match options.entry {
        Entry::Any => "A waiting piece enters on any throw.",
        Entry::Five => "A waiting piece enters only on a 5, onto the first square.",
    };
    let own = if options.stacks {
        ""
    } else {
        " You cannot land on your own piece."
    };
    format!("{spend} {entry}{own} You must move if you can; otherwise you pass.")
}

fn capturing(rules: &Rules) -> String {
    let again = if rules.options().capture == Capture::Again {
        ", and throw again"
    } else {
        ""
    };
    format!("Land on the opponent to send them back to wait{again}.")
}

fn rosettes(rules: &Rules) -> String {
    let options = rules.options();
    let earns = match options.rosette {
        Rosette::Again => "Land on one to throw again.".to_owned(),
        Rosette::AgainOuter => "Land on one outside the middle row to throw again.".to_owned(),
        Rosette::Fine => format!(
            "Land on one and the opponent pays you {}.",
            counted(options.stakes.fine, "token")
        ),
        Rosette::Enter => {
            "Land on one and you may put a waiting piece on your first square for free.".to_owned()
        }
        Rosette::None => "Landing on one earns nothing.".to_owned(),
    };
    let safety = if options.safe {
        "A piece on a rosette is safe."
    } else {
        "They are not safe from capture."
    };
    format!("{earns} {safety}")
}

fn finishing(rules: &Rules) -> String {
    let place = match rules.options().finish {
        Finish::Off => "one step past the last square",
        Finish::Last if rules.rosettes().contains(rules.goal()) => {
            "on the last square, which counts as a rosette"
        }
        Finish::Last => "on the last square",
    };
    format!("A piece needs the exact throw to finish {place}.")
}

fn stakes(stakes: Stakes) -> String {
    format!(
        "Each player starts with {} and puts {} into the pool for every game. The winner takes the pool. \
         Nobody pays more than they have.",
        counted(stakes.purse, "token"),
        stakes.stake
    )
}

#[cfg(test)]
mod tests {
    use ur_rules::{OptionKey, Preset};

    use super::*;

    #[test]
    fn changing_any_option_changes_the_book() {
        for preset in Preset::ALL {
            for key in OptionKey::ALL
                .into_iter()
                .filter(|&key| key != OptionKey::Path)
            {
                for value in key.words().iter().chain(&["9"]) {
                    let mut options = preset.options();
                    if options.set(key, value).is_ok()
                        && let Ok(changed) = Rules::new(options)
                    {
                        let same_book = rulebook(&changed) == rulebook(&preset.into());
                        assert_eq!(same_book, options == preset.options(), "{changed}");
                    }
                }
            }
        }
    }
}
