use serde::{Deserialize, Serialize};
use ur_protocol::Bot;
use ur_rules::{BySide, Rules, Side};

use crate::Seat;

/// The most games that a match can take: 1, 3, 5 or 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct BestOf(u8);

impl BestOf {
    pub const ONE: BestOf = BestOf(1);
    pub const ALL: [BestOf; 4] = [BestOf(1), BestOf(3), BestOf(5), BestOf(7)];

    pub fn games(self) -> u8 {
        self.0
    }

    pub fn wins_needed(self) -> u8 {
        self.0 / 2 + 1
    }
}

impl TryFrom<u8> for BestOf {
    type Error = &'static str;

    fn try_from(games: u8) -> Result<BestOf, Self::Error> {
        BestOf::ALL
            .into_iter()
            .find(|length| length.0 == games)
            .ok_or("a match is the best of 1, 3, 5 or 7 games")
    }
}

impl std::str::FromStr for BestOf {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<BestOf, Self::Err> {
        text.trim().parse().unwrap_or(0).try_into()
    }
}

/// What the players agree before they start.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    pub rules: Rules,
    /// The players' own name for their house rules.
    pub rules_name: Option<String>,
    pub seats: BySide<Seat>,
    pub names: BySide<Option<String>>,
    /// Whether a side's throws are made with real dice and typed in.
    pub own_dice: BySide<bool>,
    pub best_of: BestOf,
}

impl MatchConfig {
    pub fn single_game(rules: Rules, seats: BySide<Seat>) -> MatchConfig {
        MatchConfig {
            rules,
            rules_name: None,
            seats,
            names: BySide::default(),
            own_dice: BySide::default(),
            best_of: BestOf::ONE,
        }
    }

    pub fn for_one_game(&self) -> MatchConfig {
        MatchConfig {
            best_of: BestOf::ONE,
            ..self.clone()
        }
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.seats[side] == Seat::Human
    }

    pub fn humans(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.is_human(side))
    }

    pub fn bots(&self) -> impl Iterator<Item = Bot> {
        self.seats.0.into_iter().filter_map(|seat| {
            if let Seat::Bot(bot) = seat {
                Some(bot)
            } else {
                None
            }
        })
    }

    /// The side of the one person who plays, when the other is a bot.
    pub fn lone_human(&self) -> Option<Side> {
        self.humans().find(|side| !self.is_human(side.other()))
    }

    /// Who calls the die: a person if there is one.
    pub fn caller(&self) -> Side {
        self.humans().next().unwrap_or(Side::Light)
    }
}
