//! The kept games: one key of `localStorage` each, so that a save is immediate and touches no other game.

use ur_record::{Match, SavedMatch, Seed};

use super::{describe, fresh_seed, storage};
use crate::session::library::Library;

pub(super) const PREFIX: &str = "ur.game.";

pub fn read(id: &str) -> Option<String> {
    storage::local()
        .ok()?
        .get_item(&format!("{PREFIX}{id}"))
        .ok()?
}

pub fn write(id: &str, json: &str) -> Result<(), String> {
    storage::local()?
        .set_item(&format!("{PREFIX}{id}"), json)
        .map_err(|error| describe(&error))
}

pub fn remove(id: &str) {
    let _ = storage::local().map(|storage| storage.remove_item(&format!("{PREFIX}{id}")));
}

pub fn open(id: &str) -> Result<Match, String> {
    parse(read(id).as_deref())
}

pub(super) fn parse(json: Option<&str>) -> Result<Match, String> {
    Match::from_json(json.ok_or("that game is not kept on this device")?)
        .map_err(|error| format!("that game could not be opened: {error}"))
}

pub fn list() -> Result<Library, String> {
    Ok(Library::new(storage::items()?.into_iter().filter_map(
        |(key, json)| Some((key.strip_prefix(PREFIX)?.to_owned(), json)),
    )))
}

/// Gives the new game's id.
pub fn add(mut contest: Match) -> Result<String, String> {
    let id = new_id()?;
    contest.started = now();
    write(&id, &contest.to_json()).map(|()| id)
}

pub fn rename(id: &str, title: Option<String>) -> Result<(), String> {
    let mut saved =
        SavedMatch::from_json(&read(id).unwrap_or_default()).map_err(|error| error.to_string())?;
    saved.title = title;
    write(id, &saved.to_json())
}

pub(super) fn new_id() -> Result<String, String> {
    fresh_seed().map(|random| short_id(&random))
}

pub(super) fn short_id(seed: &Seed) -> String {
    seed.to_string()[..12].to_owned()
}

pub fn now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}
