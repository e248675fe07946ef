#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

pub mod analysis;
pub mod backup;
pub mod camel_race;
pub mod house_rules;
pub mod levels;
pub mod library;
pub mod link;
pub mod move_picker;
pub mod new_game;
pub mod number;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod settings;
pub mod stored;
pub mod strategies;
pub mod timeline;
pub mod tips;

/// The most characters in the name of a player, a game or a set of house rules.
pub const LONGEST_NAME: usize = 40;

/// A name as it was typed, without the spaces round it. An empty one is no name.
pub fn typed_name(text: &str) -> Option<String> {
    let name = text.trim();
    (!name.is_empty()).then(|| name.to_owned())
}
