//! A match as JSON. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};
use ur_protocol::text;
use ur_rules::{BySide, PositionError, Rules, RulesError, Side};

use crate::versioned::{self, FormatError};
use crate::{BestOf, Game, Match, MatchConfig, Opening, PlayError, Seat, Seed};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Start(#[from] PositionError),
    #[error("at turn {number}, {cause}")]
    Turn { number: usize, cause: PlayError },
    #[error("at turn {number}, the throw is not the one that the dice gave")]
    Throw { number: usize },
    #[error("{0}")]
    Inconsistent(&'static str),
}

/// A saved match whose moves have not been replayed, which is enough for a list of thousands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub rules: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_name: Option<String>,
    #[serde(with = "text")]
    light: Seat,
    #[serde(with = "text")]
    dark: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    own_dice: [bool; 2],
    pub best_of: BestOf,
    opening: Opening,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub started: u64,
    games: Vec<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    start: String,
    #[serde(with = "text")]
    seed: Seed,
    turns: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Match {
    pub fn to_json(&self) -> String {
        let MatchConfig {
            rules,
            rules_name,
            seats: BySide([light, dark]),
            names,
            own_dice,
            best_of,
        } = self.terms.clone();
        let (rules, names, own_dice, games) = (
            rules.to_string(),
            names.0,
            own_dice.0,
            self.games().map(SavedGame::new).collect(),
        );
        let (opening, title, started) = (self.opening, self.title.clone(), self.started);
        SavedMatch {
            rules,
            rules_name,
            light,
            dark,
            names,
            own_dice,
            best_of,
            opening,
            title,
            started,
            games,
        }
        .to_json()
    }

    pub fn from_json(json: &str) -> Result<Match, LoadError> {
        SavedMatch::from_json(json)?.replay()
    }
}

impl SavedMatch {
    pub fn from_json(json: &str) -> Result<SavedMatch, FormatError> {
        versioned::read(json, VERSION)
    }

    pub fn to_json(&self) -> String {
        versioned::write(self, VERSION)
    }

    pub fn seats(&self) -> BySide<Seat> {
        BySide([self.light, self.dark])
    }

    pub fn wins(&self, side: Side) -> usize {
        self.games
            .iter()
            .filter(|game| game.winner() == Some(side))
            .count()
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins(side) >= self.best_of.wins_needed().into())
    }

    pub fn is_assisted(&self) -> bool {
        self.games.iter().any(|game| game.assisted)
    }

    /// Replays every move, so a match that loads is a legal one.
    pub fn replay(&self) -> Result<Match, LoadError> {
        let (rules, rules_name, names) = (
            self.rules.parse()?,
            self.rules_name.clone(),
            BySide(self.names.clone()),
        );
        let terms = MatchConfig {
            rules,
            rules_name,
            seats: self.seats(),
            names,
            own_dice: BySide(self.own_dice),
            best_of: self.best_of,
        };
        let mut games = self.games.iter().map(|game| game.replay(rules));
        let first = games
            .next()
            .ok_or(LoadError::Inconsistent("it holds no game"))??;
        let mut loaded = Match {
            opening: self.opening,
            title: self.title.clone(),
            started: self.started,
            ..Match::of_game(terms, first)
        };
        for game in games {
            if !loaded.awaits_next_game() {
                return Err(LoadError::Inconsistent(
                    "it holds a game that should not have been started",
                ));
            }
            loaded
                .earlier
                .push(std::mem::replace(&mut loaded.game, game?));
        }
        if self.opening == Opening::ToCall
            && (!loaded.earlier.is_empty() || !loaded.game.turns().is_empty())
        {
            return Err(LoadError::Inconsistent(
                "play began before the die was called",
            ));
        }
        Ok(loaded)
    }
}

impl SavedGame {
    fn new(game: &Game) -> SavedGame {
        let winner = game.winner().map(|side| side.letter().to_owned());
        SavedGame {
            start: game.start().to_string(),
            seed: *game.seed(),
            turns: game.pack(true),
            winner,
            assisted: game.is_assisted,
        }
    }

    fn winner(&self) -> Option<Side> {
        Side::from_letter(self.winner.as_ref()?)
    }

    fn replay(&self, rules: Rules) -> Result<Game, LoadError> {
        let mut game = Game::new(rules, rules.parse_position(&self.start)?, self.seed);
        game.unpack(&self.turns, true)?;
        game.is_assisted = self.assisted;
        // A winner whom the moves do not show won by resignation.
        if let Some(winner) = self.winner() {
            let _ = game.resign(winner.other());
        }
        let agrees = game.winner().map(Side::letter) == self.winner.as_deref();
        if agrees {
            Ok(game)
        } else {
            Err(LoadError::Inconsistent(
                "its winner is not the one that its moves show",
            ))
        }
    }
}
