//! A match as JSON. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};
use ur_protocol::text;
use ur_rules::{BySide, Rules, Side};

use crate::versioned::{Format, FormatError};
use crate::{BestOf, Game, Inconsistency, Match, MatchConfig, Opening, RestoreError, Seat, Seed};

const FORMAT: Format = Format::new(&[]);

/// A saved match whose moves have not been replayed, which is enough for a list of thousands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// The rules string, which has not been checked.
    pub rules: String,
    /// The players' own name for their house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_name: Option<String>,
    #[serde(with = "text")]
    light: Seat,
    #[serde(with = "text")]
    dark: Seat,
    /// The players' names, Light's first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    own_dice: [bool; 2],
    /// The most games that the match can take.
    pub best_of: BestOf,
    opening: Opening,
    /// The title that a player gave the match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// When the match began, in seconds since 1970.
    pub started: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    distant_side: Option<String>,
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

/// How one game of a [`SavedMatch`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOutcome {
    /// None while the game is unfinished.
    pub winner: Option<Side>,
    /// Whether it [is assisted](Game::is_assisted).
    pub is_assisted: bool,
    /// Whether it began with any piece on the board or finished.
    pub is_set_up: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Match {
    /// The whole match, with its seeds, as [`Match::restore`] reads it.
    pub fn to_json(&self) -> String {
        let config = self.config.clone();
        let saved = SavedMatch {
            rules: config.rules.to_string(),
            rules_name: config.rules_name,
            light: config.seats[Side::Light],
            dark: config.seats[Side::Dark],
            names: config.names.0,
            own_dice: config.own_dice.0,
            best_of: config.best_of,
            opening: self.opening,
            title: self.title.clone(),
            started: self.started,
            distant_side: self.distant_side.map(|side| side.letter().to_owned()),
            games: self.games().map(SavedGame::new).collect(),
        };
        saved.to_json()
    }

    /// Reads what [`Match::to_json`] wrote, and replays every move.
    ///
    /// # Errors
    ///
    /// As for [`SavedMatch::parse`] and [`SavedMatch::restore`].
    pub fn restore(json: &str) -> Result<Match, RestoreError> {
        SavedMatch::parse(json)?.restore()
    }
}

impl SavedMatch {
    /// Reads a saved match without replaying its moves.
    ///
    /// # Errors
    ///
    /// If the JSON is damaged or of another version. [`SavedMatch::parse`] tells more causes apart.
    pub fn from_json(json: &str) -> Result<SavedMatch, FormatError> {
        FORMAT.read(json)
    }

    /// Reads a saved match without replaying its moves, and says which value is wrong if one is.
    ///
    /// # Errors
    ///
    /// If the JSON is damaged or of another version, or has a bad bot, match length or seed.
    pub fn parse(json: &str) -> Result<SavedMatch, RestoreError> {
        let saved = SavedMatch::from_json(json);
        // Serde keeps only the text of a value's own error, so the values are read again to find it.
        if let Err(FormatError::Damaged(_)) = saved
            && let Ok(unchecked) = FORMAT.read::<UncheckedMatch>(json)
        {
            unchecked.check()?;
        }
        Ok(saved?)
    }

    /// The same JSON as [`Match::to_json`] writes.
    pub fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    /// Who plays each side.
    pub fn seats(&self) -> BySide<Seat> {
        BySide([self.light, self.dark])
    }

    /// As [`Match::distant_side`].
    pub fn distant_side(&self) -> Option<Side> {
        Side::from_letter(self.distant_side.as_ref()?)
    }

    /// How many games `side` is recorded as having won.
    pub fn wins(&self, side: Side) -> usize {
        self.games
            .iter()
            .filter(|game| game.winner() == Some(side))
            .count()
    }

    /// The side that has won enough games to take the match.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wins(side) >= self.best_of.wins_needed().into())
    }

    /// Whether any of its games [is assisted](Game::is_assisted).
    pub fn is_assisted(&self) -> bool {
        self.games.iter().any(|game| game.assisted)
    }

    /// How each game ended, in order.
    pub fn outcomes(&self) -> impl Iterator<Item = GameOutcome> {
        self.games.iter().map(|game| GameOutcome {
            winner: game.winner(),
            is_assisted: game.assisted,
            // At the usual start, both sides are written like `7::0`.
            is_set_up: game.start.matches("::0").count() < 2,
        })
    }

    /// Replays every move, so a match that is restored is a legal one.
    ///
    /// # Errors
    ///
    /// If the rules, a starting position, a throw or a move is wrong, or the games do not make a match.
    pub fn restore(&self) -> Result<Match, RestoreError> {
        let rules = self.rules.parse()?;
        let config = MatchConfig {
            rules,
            rules_name: self.rules_name.clone(),
            seats: self.seats(),
            names: BySide(self.names.clone()),
            own_dice: BySide(self.own_dice),
            best_of: self.best_of,
        };
        let (first, later) = self.games.split_first().ok_or(Inconsistency::NoGame)?;
        let mut restored = Match {
            opening: self.opening,
            title: self.title.clone(),
            started: self.started,
            distant_side: self.distant_side(),
            ..Match::of_game(config, first.restore(rules)?)
        };
        for game in later {
            if !restored.awaits_next_game() {
                return Err(Inconsistency::ExtraGame.into());
            }
            restored.push_game(game.restore(rules)?);
        }
        let has_begun = !later.is_empty() || !restored.game.turns().is_empty();
        if has_begun && self.opening == Opening::ToCall {
            return Err(Inconsistency::PlayBeforeCall.into());
        }
        Ok(restored)
    }
}

impl SavedGame {
    fn new(game: &Game) -> SavedGame {
        SavedGame {
            start: game.start().to_string(),
            seed: *game.seed(),
            turns: game.pack(true),
            winner: game.winner().map(|side| side.letter().to_owned()),
            assisted: game.is_assisted,
        }
    }

    fn winner(&self) -> Option<Side> {
        Side::from_letter(self.winner.as_ref()?)
    }

    fn restore(&self, rules: Rules) -> Result<Game, RestoreError> {
        let start = rules.parse_position(&self.start)?;
        let mut game = Game::new(rules, start, self.seed);
        game.play_packed(&self.turns, true)?;
        game.is_assisted = self.assisted;
        // A winner whom the moves do not show won by resignation. A finished game refuses one.
        if let Some(winner) = self.winner() {
            let _ = game.resign(winner.other());
        }
        if game.winner().map(Side::letter) != self.winner.as_deref() {
            return Err(Inconsistency::WrongWinner.into());
        }
        Ok(game)
    }
}

/// The values of a saved match that have errors of their own, as they stand in the JSON.
#[derive(Deserialize)]
struct UncheckedMatch {
    light: String,
    dark: String,
    best_of: u8,
    games: Vec<UncheckedGame>,
}

#[derive(Deserialize)]
struct UncheckedGame {
    seed: String,
}

impl UncheckedMatch {
    fn check(&self) -> Result<(), RestoreError> {
        self.light.parse::<Seat>()?;
        self.dark.parse::<Seat>()?;
        BestOf::new(self.best_of)?;
        for game in &self.games {
            Seed::from_hex(&game.seed)?;
        }
        Ok(())
    }
}
