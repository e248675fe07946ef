//! What the game says to people. The page and the terminal share it, so they cannot disagree.
#![forbid(unsafe_code)]

mod figures;
mod players;
mod presets;
mod rulebook;
mod story;

pub use figures::{
    grouped, in_bytes, percent, points, risk_percent, source_note, time_left, too_big,
};
pub use players::{LEVELS, Level, bot_title, level, level_above, seat_description, seat_title};
pub use presets::{About, about, rules_title};
pub use rulebook::{Rule, rulebook};
pub use story::{Narrator, roll_meaning};

/// "1 piece", "2 pieces".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A clause, such as an error, as a sentence of its own.
pub fn sentence(clause: impl ToString) -> String {
    capitalised(clause) + "."
}
