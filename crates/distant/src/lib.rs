#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod client;
mod crypto;
mod dice;
mod game;
mod invitation;
mod log;
mod merge;
mod message;
mod nostr;
mod refusal;
mod relay_url;
mod saved;
mod seat;
mod series;
mod state;
#[cfg(test)]
mod tests;

pub use client::{Client, Command, Interest, RelayStatus, Time};
pub use game::{Bookmark, DistantGame, NotNow, Notes};
pub use invitation::{GameId, Invitation, InvitationError, MOST_RELAYS, Terms};
pub use log::Phrase;
pub use refusal::Refusal;
pub use relay_url::{BadRelay, RelayUrl};
pub use saved::LoadError;
pub use series::{DiceProof, Series};

use ur_rules::Side;

/// The version of the protocol, which is the first byte of an invitation and of each message.
const VERSION: u8 = 1;
/// The side of whoever invites.
pub const HOST: Side = Side::Light;
/// The side of whoever accepts.
pub const GUEST: Side = Side::Dark;
/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;

fn is_name_too_long(name: Option<&str>) -> bool {
    name.is_some_and(|name| name.chars().count() > LONGEST_NAME)
}

/// A value as the protocol writes it.
fn to_bytes(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("the protocol's types are plain data")
}
