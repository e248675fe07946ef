#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod argument;
pub mod camel_story;
mod camel_errors;
mod catalog;
mod game;
pub mod players;
pub mod rule_sets;
pub mod rulebook;
mod session_errors;
mod coach;
mod errors;
pub mod format;
mod intl;
mod lab;
mod worker;

pub use argument::Argument;
pub use game::Narrator;
#[cfg(not(target_arch = "wasm32"))]
pub use catalog::read_source;
pub use catalog::{CatalogError, set_catalog, translate};
pub use coach::verdict;
pub use lab::{LocalizedReport, camel_odds_table};

/// A fact or an error that can be put into the player's language.
pub trait Localize {
    /// A name, or one or more whole sentences.
    fn localize(&self) -> String;
}

/// The message with this id: `t!("games-found", count = 3)`.
///
/// The id is always a literal, so that a test can match every use against the catalogue.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::translate($id, &[$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// A message about a [`Player`](players::Player), which may use `$name` and choose by `$person`, `[you]` or `[other]`.
#[macro_export]
macro_rules! t_for {
    ($player:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let player: &$crate::players::Player = &$player;
        $crate::t!($id, name = &player.name, person = player.person() $(, $name = $value)*)
    }};
}
