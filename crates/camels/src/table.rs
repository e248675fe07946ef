//! What lies face up, and what a player may do about it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{BadInput, Camel, Die, Leg, Tile};

pub const PLAYERS: RangeInclusive<usize> = 2..=8;
/// Each camel's slips, from the top.
pub const SLIPS: [u8; 3] = [5, 3, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    /// Rolls and slips.
    Basic,
    /// With tiles, and bets on the race.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Winner,
    Loser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll,
    Slip(Camel),
    Tile(Tile),
    Bet(Pile, Camel),
}

/// What everyone at the table sees happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled {
        seat: usize,
        die: Die,
        space: u8,
    },
    TookSlip {
        seat: usize,
        camel: Camel,
        value: u8,
    },
    PlacedTile {
        seat: usize,
        tile: Tile,
    },
    TilePaid {
        seat: usize,
    },
    Bet {
        seat: usize,
        pile: Pile,
    },
    LegEnded {
        order: [Camel; 5],
    },
    RaceEnded {
        order: [Camel; 5],
    },
    /// What the leg or the race that has just ended came to.
    Scored {
        seat: usize,
        change: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the race is over")]
    Over,
    #[error("the basic rules have only rolls and slips")]
    NotBasic,
    #[error("no {} slip is left", .0.name())]
    NoSlip(Camel),
    #[error("the {} card has been played", .0.name())]
    NoCard(Camel),
    #[error("the tile already lies so")]
    TileUnmoved,
    #[error(transparent)]
    Tile(#[from] BadInput),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub coins: u16,
    /// In this leg.
    pub rolls: u8,
    pub tile: Option<Tile>,
}

/// What lies face up.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub rules: Rules,
    pub leg: Leg,
    /// What each camel's die showed in this leg, or 0.
    pub pips: [u8; 5],
    pub players: Vec<Player>,
    pub turn: usize,
    /// Who holds each camel's slips, from the top.
    pub slips: [[Option<u8>; 3]; 5],
}

impl Table {
    /// The value of a camel's top slip, if one is left.
    pub fn top_slip(&self, camel: Camel) -> Option<u8> {
        self.slips[camel as usize]
            .iter()
            .position(Option::is_none)
            .map(|place| SLIPS[place])
    }

    pub fn slips_of(&self, seat: usize) -> impl Iterator<Item = (Camel, u8)> {
        let held = move |camel: Camel| {
            self.slips[camel as usize]
                .into_iter()
                .zip(SLIPS)
                .filter(move |slip| slip.0 == Some(seat as u8))
                .map(move |slip| (camel, slip.1))
        };
        Camel::ALL.into_iter().flat_map(held)
    }

    /// The leg as it would be with the tile of the player to act put so.
    pub fn with_tile(&self, tile: Tile) -> Result<Leg, Illegal> {
        match self.players[self.turn].tile {
            Some(own) if own == tile => Err(Illegal::TileUnmoved),
            own => Ok(own
                .map_or(self.leg, |own| self.leg.without_tile(own.space))
                .with_tile(tile)?),
        }
    }

    pub fn is_over(&self) -> bool {
        self.leg.track.is_finished()
    }

    /// The seats with the most coins.
    pub fn richest(&self) -> impl Iterator<Item = usize> + Clone {
        let most = self.players.iter().map(|player| player.coins).max();
        (0..self.players.len()).filter(move |&seat| Some(self.players[seat].coins) == most)
    }
}
