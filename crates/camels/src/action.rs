//! What a player may do, and what happens then.

use serde::{Deserialize, Serialize};

use crate::{Camel, Die, Tile};

/// The two face-down piles of bets on the whole race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    /// Bets on the camel that will win.
    Winner,
    /// Bets on the camel that will come last.
    Loser,
}

/// What a player may do on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Roll a die from the pyramid, which earns a coin at the end of the leg.
    Roll,
    /// Take this camel's top slip: a bet that it will lead at the end of the leg.
    Slip(Camel),
    /// Place or move the player's tile. Only in the full rules.
    Tile(Tile),
    /// Put the player's card for this camel on a pile. Only in the full rules.
    Bet(Pile, Camel),
}

/// Something that every player sees happen. Seats are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A die was rolled, and its camel moved.
    Rolled {
        /// Who rolled.
        seat: usize,
        /// The die and what it showed.
        die: Die,
        /// Where the camel ended up, after any tile.
        space: u8,
    },
    /// A player took a slip.
    TookSlip {
        /// Who took it.
        seat: usize,
        /// The camel that it backs.
        camel: Camel,
        /// What it pays if that camel leads.
        value: u8,
    },
    /// A player placed or moved their tile.
    PlacedTile {
        /// Whose tile it is.
        seat: usize,
        /// Where it now lies, and which way up.
        tile: Tile,
    },
    /// Camels landed on a tile, which earned its owner a coin.
    TilePaid {
        /// Whose tile it is.
        seat: usize,
    },
    /// A player bet on the whole race. The camel stays secret.
    Bet {
        /// Who bet.
        seat: usize,
        /// The pile that the card went on.
        pile: Pile,
    },
    /// A leg ended. An [`Event::Scored`] follows for each seat.
    LegEnded {
        /// The camels, with the leader first.
        order: [Camel; 5],
    },
    /// The race ended, after its last leg was scored. An [`Event::Scored`] follows for each seat.
    RaceEnded {
        /// The camels, with the winner first.
        order: [Camel; 5],
    },
    /// A player was paid for the leg or the race that has just ended.
    Scored {
        /// Who was paid.
        seat: usize,
        /// The coins gained, or lost if it is negative.
        change: i32,
    },
}
