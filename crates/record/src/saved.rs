//! A match as JSON. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};
use ur_protocol::text;
use ur_rules::{BySide, PositionError, Rules, Side};

use crate::versioned::{self, FormatError};
use crate::{BestOf, Game, Match, Opening, PlayError, Seat, Seed, Terms};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Start(#[from] PositionError),
    #[error("at turn {number}, {cause}")]
    Turn { number: usize, cause: PlayError },
    #[error("at turn {number}, the throw is not the one that the dice gave")]
    Throw { number: usize },
    #[error("{0}")]
    Inconsistent(&'static str),
}

#[derive(Serialize, Deserialize)]
struct SavedMatch {
    #[serde(with = "text")]
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules_name: Option<String>,
    #[serde(with = "text")]
    light: Seat,
    #[serde(with = "text")]
    dark: Seat,
    best_of: BestOf,
    opening: Opening,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    start: String,
    #[serde(with = "text")]
    seed: Seed,
    /// Each is a throw and its move, as in `2 A4A2`. A throw not yet played stands alone.
    turns: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<String>,
}

impl Match {
    pub fn to_json(&self) -> String {
        let Terms { rules, rules_name, seats: BySide([light, dark]), best_of } = self.terms.clone();
        let games = self.games().map(SavedGame::new).collect();
        versioned::write(
            &SavedMatch { rules, rules_name, light, dark, best_of, opening: self.opening, games },
            VERSION,
        )
    }

    /// Replays every move, so a match that loads is a legal one.
    pub fn from_json(json: &str) -> Result<Match, LoadError> {
        let SavedMatch { rules, rules_name, light, dark, best_of, opening, games } =
            versioned::read(json, VERSION)?;
        let terms = Terms { rules, rules_name, seats: BySide([light, dark]), best_of };
        let mut games = games.iter().map(|game| game.replay(rules));
        let game = games.next().ok_or(LoadError::Inconsistent("it holds no game"))??;
        let mut loaded = Match { terms, opening, earlier: Vec::new(), game };
        for game in games {
            if !loaded.awaits_next_game() {
                return Err(LoadError::Inconsistent(
                    "it holds a game that should not have been started",
                ));
            }
            loaded.earlier.push(std::mem::replace(&mut loaded.game, game?));
        }
        if opening == Opening::ToCall
            && (!loaded.earlier.is_empty() || !loaded.game.turns().is_empty())
        {
            return Err(LoadError::Inconsistent("play began before the die was called"));
        }
        Ok(loaded)
    }
}

impl SavedGame {
    fn new(game: &Game) -> SavedGame {
        let played = game.turns().iter().map(|turn| {
            format!("{} {}", turn.roll.throw(), game.rules().notation(&turn.before, turn.played))
        });
        SavedGame {
            start: game.start().to_string(),
            seed: *game.seed(),
            turns: played.chain(game.roll().map(|roll| roll.throw().to_string())).collect(),
            resigned: game.resigned().map(|side| side.letter().to_owned()),
        }
    }

    fn replay(&self, rules: Rules) -> Result<Game, LoadError> {
        let mut game = Game::new(rules, rules.parse_position(&self.start)?, self.seed);
        for (number, turn) in (1..).zip(&self.turns) {
            let (throw, notation) = turn.split_once(' ').unwrap_or((turn, ""));
            let at_this_turn = |cause| LoadError::Turn { number, cause };
            if throw.parse() != Ok(game.throw().map_err(at_this_turn)?.throw()) {
                return Err(LoadError::Throw { number });
            }
            if !notation.is_empty() || number < self.turns.len() {
                game.play_written(notation).map_err(at_this_turn)?;
            }
        }
        if let Some(letter) = &self.resigned {
            let resigned = Side::from_letter(letter).and_then(|side| game.resign(side).ok());
            resigned.ok_or(LoadError::Inconsistent("its resignation makes no sense"))?;
        }
        Ok(game)
    }
}
