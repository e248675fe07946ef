//! A game or a position in a link.

use ur_record::{Game, Match, MatchConfig, Seat, Seed};
use ur_rules::{BySide, Position, Rules, Side};

use super::{LinkError, Linked, Query};
use crate::LONGEST_NAME;

const VERSION: &str = "1";
/// Far above any real game, and as much as browsers allow.
const LONGEST_TURNS: usize = 100_000;
pub(super) const SEAT_KEYS: BySide<&str> = BySide(["light", "dark"]);
pub(super) const NAME_KEYS: BySide<&str> = BySide(["light_name", "dark_name"]);

/// Stands in for the seed that a link leaves out. No throw is ever drawn from it.
const NO_SEED: Seed = Seed([0; 32]);

/// A game as a link carries it. The seed goes in only once the game is over, as it would give away the throws to come.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedGame {
    config: MatchConfig,
    game: Game,
}

impl SharedGame {
    /// Shares a game with its players' names.
    pub fn new(config: &MatchConfig, game: &Game) -> SharedGame {
        SharedGame {
            config: config.clone(),
            game: game.clone(),
        }
    }

    /// Shares a position alone.
    pub fn of_position(rules: Rules, position: Position) -> SharedGame {
        SharedGame {
            config: MatchConfig::single_game(rules, BySide([Seat::Human; 2])),
            game: Game::new(rules, position, NO_SEED),
        }
    }

    /// The game as a match of its own, with `fresh_seed` for any throws to come.
    ///
    /// # Errors
    ///
    /// If its moves cannot be replayed.
    pub fn open(&self, fresh_seed: Seed) -> Result<Match, LinkError> {
        let game = read_game(&self.to_query(), fresh_seed)?;
        Ok(Match::of_game(self.config.for_one_game(), game))
    }
}

impl Linked for SharedGame {
    fn from_query(query: &Query) -> Result<SharedGame, LinkError> {
        match query.text("v") {
            Some(VERSION) => (),
            Some(other) => return Err(LinkError::Version(other.into())),
            None => return Err(LinkError::NoVersion),
        }
        let game = read_game(query, NO_SEED)?;
        let mut config = MatchConfig::single_game(*game.rules(), BySide([Seat::Human; 2]));
        for side in Side::BOTH {
            config.seats[side] = query.parsed(SEAT_KEYS[side])?.unwrap_or(Seat::Human);
            config.names[side] = query.name(NAME_KEYS[side])?;
        }
        Ok(SharedGame { config, game })
    }

    fn to_query(&self) -> Query {
        let SharedGame { config, game } = self;
        let seed = game.revealed_seed().filter(|&&seed| seed != NO_SEED);
        let turns = game.pack(seed.is_some());

        let mut query = Query::default();
        query.add("v", VERSION);
        query.add("rules", game.rules());
        query.add_position(game.rules(), game.start());
        if !turns.is_empty() {
            query.add("turns", turns);
        }
        query.add_some("seed", seed);
        query.add_some("resigned", game.resigned().map(Side::letter));
        query.add_flag("assisted", game.is_assisted);
        for side in Side::BOTH {
            if !config.is_human(side) {
                query.add(SEAT_KEYS[side], config.seats[side]);
            }
            if let Some(name) = &config.names[side] {
                let short_name: String = name.chars().take(LONGEST_NAME).collect();
                query.add(NAME_KEYS[side], short_name);
            }
        }
        query
    }
}

fn read_game(query: &Query, fresh_seed: Seed) -> Result<Game, LinkError> {
    let rules: Rules = query.parsed("rules")?.ok_or(LinkError::NoRules)?;
    let seed: Option<Seed> = query.parsed("seed").map_err(|_| LinkError::Seed)?;
    let turns = query.text("turns").unwrap_or_default();
    if turns.len() > LONGEST_TURNS {
        return Err(LinkError::TooLong);
    }

    let mut game = Game::new(rules, query.position(&rules)?, seed.unwrap_or(fresh_seed));
    game.play_packed(turns, seed.is_some())?;
    if let Some(letter) = query.text("resigned") {
        let side = Side::from_letter(letter).ok_or(LinkError::Resignation)?;
        game.resign(side).map_err(|_| LinkError::Resignation)?;
    }
    game.is_assisted = query.text("assisted").is_some();
    Ok(game)
}
