//! The saved games. Each has a key of `localStorage` to itself, so that a save is immediate and touches no other game.

use ur_record::{Match, SavedMatch, Seed};
use ur_session::library::Library;

use super::{BrowserError, clock, fresh_seed, persistence, storage};

pub(super) const GAME_PREFIX: &str = "ur.game.";
const ID_LENGTH: usize = 12;

fn key(id: &str) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// A game's JSON as it is stored.
pub fn read(id: &str) -> Option<String> {
    storage::read(&key(id))
}

/// Stores a game's JSON.
pub fn write(id: &str, json: &str) -> Result<(), BrowserError> {
    storage::write(&key(id), json)
}

/// Removes a game.
pub fn remove(id: &str) -> Result<(), BrowserError> {
    storage::remove(&key(id))
}

/// A game, replayed.
pub fn open(id: &str) -> Result<Match, BrowserError> {
    let json = read(id).ok_or(BrowserError::NoSuchGame)?;
    Ok(Match::restore(&json)?)
}

/// Every game.
pub fn list() -> Result<Library, BrowserError> {
    let mut games = Vec::new();
    for (key, json) in storage::read_all()? {
        if let Some(id) = key.strip_prefix(GAME_PREFIX) {
            games.push((id.to_owned(), json));
        }
    }
    Ok(Library::new(games))
}

/// Saves a game from a link, under today's date unless it has its own. Gives its id.
pub fn add(record: Match) -> Result<String, BrowserError> {
    add_saved(SavedMatch::parse(&record.to_json())?)
}

/// As [`add`], for a game that is already in its saved form.
pub fn add_saved(mut saved: SavedMatch) -> Result<String, BrowserError> {
    if saved.started == 0 {
        saved.started = clock::now_seconds();
    }
    persistence::request();
    let id = new_id()?;
    write(&id, &saved.to_json())?;
    Ok(id)
}

/// Gives a game a title, or takes its title away.
pub fn rename(id: &str, title: Option<String>) -> Result<(), BrowserError> {
    let json = read(id).ok_or(BrowserError::NoSuchGame)?;
    let mut saved = SavedMatch::parse(&json)?;
    saved.title = title;
    write(id, &saved.to_json())
}

pub(super) fn new_id() -> Result<String, BrowserError> {
    Ok(id_from(&fresh_seed()?))
}

pub(super) fn id_from(seed: &Seed) -> String {
    seed.to_string()[..ID_LENGTH].to_owned()
}
