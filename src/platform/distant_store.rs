//! The stored distant games. Each has a key of `localStorage` to itself.

use gloo::events::EventListener;
use ur_distant::{DistantGame, GameId, LoadError};
use ur_record::{Match, SavedMatch, Seed};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use super::{BrowserError, library, persistence, storage};

pub(super) const PREFIX: &str = "ur.distant.";

fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}

/// A game's JSON as it is stored.
pub fn read(id: GameId) -> Option<String> {
    storage::read(&key(id))
}

/// The JSON of every game.
pub fn read_all() -> Vec<String> {
    let items = storage::read_all_under(PREFIX).unwrap_or_default();
    let games = items.into_iter().filter(|(key, _)| !key.contains("unread"));
    games.map(|(_, json)| json).collect()
}

/// Stores a game's JSON.
pub fn write(id: GameId, json: &str) -> Result<(), BrowserError> {
    persistence::request();
    storage::write(&key(id), json)
}

/// Makes room for a game whose key holds text that cannot be read, unless a newer version wrote that.
pub fn set_aside_unreadable(id: GameId) -> Result<(), BrowserError> {
    let Some(json) = read(id) else { return Ok(()) };
    match DistantGame::from_json(&json) {
        Ok(_) => Ok(()),
        Err(LoadError::Format(error)) if error.is_from_newer_version() => {
            Err(BrowserError::NewerDataStored)
        }
        Err(_) => storage::keep_unread(&key(id), &json),
    }
}

/// Removes a game.
pub fn remove(id: GameId) -> Result<(), BrowserError> {
    storage::remove(&key(id))
}

/// Adds a game from a backup, or what the stored one lacks of it. Gives whether the game was new.
pub(super) fn restore(key: &str, json: &str) -> Result<bool, BrowserError> {
    let Some(stored) = storage::read(key) else {
        return storage::write(key, json).map(|()| true);
    };
    if let (Ok(mut game), Ok(copy)) = (
        DistantGame::from_json(&stored),
        DistantGame::from_json(json),
    ) && game.merge_copy(&copy).is_ok()
    {
        storage::write(key, &game.to_json())?;
    } else if stored != json {
        storage::keep_unread(key, json)?;
    }
    Ok(false)
}

/// The id in the library of a game's match of this number. Every tab and device gives the same.
pub fn library_id(id: GameId, number: usize) -> String {
    library::id_from(&Seed::from_phrase(&format!("{id} {number}")))
}

/// Puts a finished match among the saved games, keeping the title and the date of any copy that is there.
pub fn copy_to_library(id: &str, mut record: Match) -> Result<(), BrowserError> {
    if let Some(json) = library::read(id) {
        let saved = SavedMatch::parse(&json)?;
        record.title = saved.title;
        record.started = saved.started;
    }
    library::write(id, &record.to_json())
}

/// Tells of each change that another tab makes to a distant game, for as long as the listener lives.
pub fn watch(on_change: Callback<()>) -> EventListener {
    EventListener::new(&gloo::utils::window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_some_and(|key| key.starts_with(PREFIX)) {
            on_change.emit(());
        }
    })
}
