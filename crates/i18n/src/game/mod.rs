//! What happens in a game of Ur, in words.

mod events;
mod moves;
mod status;

use ur_record::{Match, MatchConfig};
use ur_rules::{BySide, Rules};

use crate::Localize;
use crate::players::{Player, players, players_of};

/// Puts a game's facts into sentences about its players.
#[derive(Clone, Debug, PartialEq)]
pub struct Narrator {
    /// The rules, which name the squares.
    pub rules: Rules,
    /// Whom the sentences are about.
    pub players: BySide<Player>,
    /// Whether coins are thrown in place of dice.
    pub uses_coins: bool,
}

impl Narrator {
    /// For a match, whose players are called by their names.
    pub fn of_match(config: &MatchConfig) -> Narrator {
        Narrator {
            rules: config.rules,
            players: players(config),
            uses_coins: false,
        }
    }

    /// The same, but a distant game's player on this device is "you".
    pub fn of_record(record: &Match) -> Narrator {
        Narrator {
            players: players_of(record),
            ..Narrator::of_match(record.config())
        }
    }

    /// For a position that belongs to nobody, whose players are Light and Dark.
    pub fn of_sides(rules: Rules) -> Narrator {
        let players = BySide::from_fn(|side| Player::named(side.localize()));
        Narrator {
            rules,
            players,
            uses_coins: false,
        }
    }
}
