//! What the page stores in `localStorage`. `docs/formats.md` describes each item.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use gloo::events::EventListener;
use gloo::utils::window;
use ur_session::stored::{Item, Stored, StoredError};
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

use super::{BrowserError, clock, persistence};

/// Every key of ours starts with this, since other sites may share the origin.
pub const KEY_PREFIX: &str = "ur.";

thread_local! {
    /// Items that the browser would not store, which last until the page is closed.
    static UNSAVED: RefCell<HashMap<Item, String>> = RefCell::default();
}

/// A stored item that cannot be read.
#[derive(Debug)]
pub struct LoadFailure {
    pub item: Item,
    pub cause: StoredError,
    /// Whether its text has been moved to another key, where a backup still finds it.
    pub is_set_aside: bool,
}

/// An item that cannot be stored.
#[derive(Debug)]
pub struct SaveFailure {
    pub item: Item,
    pub cause: BrowserError,
}

fn local() -> Result<Storage, BrowserError> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(BrowserError::StorageBlocked)
}

/// The text under a key.
pub fn read(key: &str) -> Option<String> {
    local().ok()?.get_item(key).ok()?
}

/// Stores text under a key.
pub fn write(key: &str, text: &str) -> Result<(), BrowserError> {
    Ok(local()?.set_item(key, text)?)
}

/// Removes a key.
pub fn remove(key: &str) -> Result<(), BrowserError> {
    Ok(local()?.remove_item(key)?)
}

/// The text under a key of this tab's own, which outlives a reload.
pub fn read_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// Stores text for this tab alone. Nothing of value is stored this way, so a failure is let pass.
pub fn write_for_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(key, text);
    }
}

/// Removes a key of this tab's own.
pub fn remove_for_tab(key: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.remove_item(key);
    }
}

/// Every key of ours, with its text.
pub fn read_all() -> Result<BTreeMap<String, String>, BrowserError> {
    read_all_under(KEY_PREFIX)
}

/// Every key that starts with `prefix`, with its text.
pub fn read_all_under(prefix: &str) -> Result<BTreeMap<String, String>, BrowserError> {
    let storage = local()?;
    let mut items = BTreeMap::new();
    for key in js_sys::Object::keys(&storage) {
        let key = key.as_string().unwrap_or_default();
        if key.starts_with(prefix)
            && let Some(text) = storage.get_item(&key)?
        {
            items.insert(key, text);
        }
    }
    Ok(items)
}

/// The stored value, if there is one.
///
/// Damaged text is moved to another key, so that the next save does not destroy it. What a newer version has stored
/// stays where it is.
pub fn load<T: Stored>() -> Result<Option<T>, LoadFailure> {
    let key = T::ITEM.key();
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(&T::ITEM).cloned());
    let Some(text) = unsaved.or_else(|| read(key)) else {
        return Ok(None);
    };
    match T::from_json(&text) {
        Ok(value) => Ok(Some(value)),
        Err(cause) => {
            let is_set_aside = !is_from_newer_version(&cause) && set_aside(key, &text).is_ok();
            Err(LoadFailure {
                item: T::ITEM,
                cause,
                is_set_aside,
            })
        }
    }
}

fn set_aside(key: &str, text: &str) -> Result<(), BrowserError> {
    keep_unread(key, text)?;
    remove(key)
}

/// Stores text that cannot be read beside its item, where a backup finds it.
pub fn keep_unread(key: &str, text: &str) -> Result<(), BrowserError> {
    write(&format!("{key}.unread.{}", clock::now_millis()), text)
}

fn is_from_newer_version(error: &StoredError) -> bool {
    matches!(error, StoredError::Format(error) if error.is_from_newer_version())
}

/// Stores a value. If that fails, [`load`] still gives it until the page is closed.
pub fn save<T: Stored>(value: &T) -> Result<(), SaveFailure> {
    let key = T::ITEM.key();
    let text = value.to_json();
    if matches!(
        T::ITEM,
        Item::HouseRules | Item::Strategies | Item::PuzzleProgress
    ) {
        persistence::request();
    }
    let written = match read(key).map(|stored| T::from_json(&stored)) {
        Some(Err(error)) if is_from_newer_version(&error) => Err(BrowserError::NewerDataStored),
        _ => write(key, &text),
    };
    UNSAVED.with_borrow_mut(|unsaved| match written {
        Ok(()) => unsaved.remove(&T::ITEM),
        Err(_) => unsaved.insert(T::ITEM, text),
    });
    written.map_err(|cause| SaveFailure {
        item: T::ITEM,
        cause,
    })
}

/// Gives each value that another tab saves, for as long as the listener lives.
pub fn watch<T: Stored>(on_saved: Callback<T>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if event.key().as_deref() == Some(T::ITEM.key())
            && let Some(text) = event.new_value()
            && let Ok(value) = T::from_json(&text)
        {
            on_saved.emit(value);
        }
    })
}
