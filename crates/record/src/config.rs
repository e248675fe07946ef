use serde::{Deserialize, Serialize};
use ur_protocol::Bot;
use ur_rules::{BySide, Rules, Side};

use crate::Seat;

/// The most games that a match can take: 1, 3, 5 or 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct BestOf(u8);

/// The number is not a length of match: 1, 3, 5 or 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{INVALID_BEST_OF}")]
pub struct InvalidBestOf;

const INVALID_BEST_OF: &str = "a match is the best of 1, 3, 5 or 7 games";

impl BestOf {
    /// A single game.
    pub const ONE: BestOf = BestOf(1);
    /// Every length of match, shortest first.
    pub const ALL: [BestOf; 4] = [BestOf(1), BestOf(3), BestOf(5), BestOf(7)];

    /// The best of this many games.
    ///
    /// # Errors
    ///
    /// If `games` is not 1, 3, 5 or 7.
    pub fn new(games: u8) -> Result<BestOf, InvalidBestOf> {
        if BestOf::ALL.contains(&BestOf(games)) {
            Ok(BestOf(games))
        } else {
            Err(InvalidBestOf)
        }
    }

    /// Reads a number of games, with any spaces round it.
    ///
    /// # Errors
    ///
    /// If the text is not 1, 3, 5 or 7.
    pub fn parse(text: &str) -> Result<BestOf, InvalidBestOf> {
        let games = text.trim().parse().map_err(|_| InvalidBestOf)?;
        BestOf::new(games)
    }

    /// The most games that the match can take.
    pub fn games(self) -> u8 {
        self.0
    }

    /// How many games a side must win to take the match.
    pub fn wins_needed(self) -> u8 {
        self.0 / 2 + 1
    }
}

/// The same as [`BestOf::new`], with the error as English text.
impl TryFrom<u8> for BestOf {
    type Error = &'static str;

    fn try_from(games: u8) -> Result<BestOf, Self::Error> {
        BestOf::new(games).map_err(|InvalidBestOf| INVALID_BEST_OF)
    }
}

/// The same as [`BestOf::parse`], with the error as English text.
impl std::str::FromStr for BestOf {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<BestOf, Self::Err> {
        BestOf::parse(text).map_err(|InvalidBestOf| INVALID_BEST_OF)
    }
}

/// What the players agree before they start.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchConfig {
    /// The rules of every game in the match.
    pub rules: Rules,
    /// The players' own name for their house rules.
    pub rules_name: Option<String>,
    /// Who plays each side.
    pub seats: BySide<Seat>,
    /// The players' names, where they gave any.
    pub names: BySide<Option<String>>,
    /// Whether a side's throws are made with real dice and typed in.
    pub own_dice: BySide<bool>,
    /// The most games that the match can take.
    pub best_of: BestOf,
}

impl MatchConfig {
    /// One game between unnamed players, with the seed's dice.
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

    /// The same players and rules, for a single game.
    pub fn for_one_game(&self) -> MatchConfig {
        MatchConfig {
            best_of: BestOf::ONE,
            ..self.clone()
        }
    }

    /// Whether a person plays `side`.
    pub fn is_human(&self, side: Side) -> bool {
        self.seats[side] == Seat::Human
    }

    /// The sides that people play, Light first.
    pub fn humans(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.is_human(side))
    }

    /// The bots that play, Light's first.
    pub fn bots(&self) -> impl Iterator<Item = Bot> {
        self.seats.0.into_iter().filter_map(|seat| match seat {
            Seat::Bot(bot) => Some(bot),
            Seat::Human => None,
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
