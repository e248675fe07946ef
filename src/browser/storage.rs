//! What the page keeps in `localStorage`. `docs/formats.md` describes each item.

use std::fmt::Display;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

use super::describe;
use crate::session::settings::Settings;

#[derive(Clone, Copy)]
pub struct Item {
    pub key: &'static str,
    /// What to call it in a message.
    pub name: &'static str,
}

pub const SETTINGS: Item = Item {
    key: "ur.settings",
    name: "settings",
};
pub const HOUSE_RULES: Item = Item {
    key: "ur.house-rules",
    name: "house rules",
};
pub const STRATEGIES: Item = Item {
    key: "ur.strategies",
    name: "strategies",
};

pub fn local() -> Result<Storage, String> {
    gloo::utils::window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or_else(|| "this browser blocks storage".to_owned())
}

/// For an annex, which only reads them. The page has already reported any fault in them.
pub fn settings() -> Settings {
    SETTINGS
        .text()
        .and_then(|text| Settings::from_json(&text).ok())
        .unwrap_or_default()
}

/// Every key of ours, with its text.
pub fn items() -> Result<Vec<(String, String)>, String> {
    let storage = local()?;
    let keys = js_sys::Object::keys(&storage)
        .into_iter()
        .filter_map(|key| key.as_string())
        .filter(|key| key.starts_with("ur."));
    Ok(keys
        .filter_map(|key| storage.get_item(&key).ok()?.map(|text| (key, text)))
        .collect())
}

impl Item {
    fn text(self) -> Option<String> {
        local().ok()?.get_item(self.key).ok()?
    }

    /// Text that cannot be read is moved to another key, so that the next save does not destroy it.
    pub fn load<T, E: Display>(
        self,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let (Ok(storage), Some(text)) = (local(), self.text()) else {
            return Ok(None);
        };
        parse(&text).map(Some).map_err(|error| {
            let aside = format!("{}.unread.{}", self.key, js_sys::Date::now());
            let moved = storage
                .set_item(&aside, &text)
                .and_then(|()| storage.remove_item(self.key));
            let fate = if moved.is_ok() {
                format!(" A copy is kept in this browser as {aside}.")
            } else {
                String::new()
            };
            format!(
                "Your saved {} could not be opened: {error}.{fate}",
                self.name
            )
        })
    }

    /// Gives what other tabs save here, so that this tab does not save something older over it. What it cannot
    /// read is left alone, as that tab may be running a newer version.
    pub fn watch<T: 'static, E: 'static>(
        self,
        parse: fn(&str) -> Result<T, E>,
        on_saved: Callback<T>,
    ) -> EventListener {
        EventListener::new(&gloo::utils::window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            let text = event
                .new_value()
                .filter(|_| event.key().as_deref() == Some(self.key));
            if let Some(Ok(saved)) = text.as_deref().map(parse) {
                on_saved.emit(saved);
            }
        })
    }

    pub fn save(self, text: &str) -> Result<(), String> {
        let saved = local().and_then(|storage| {
            storage
                .set_item(self.key, text)
                .map_err(|error| describe(&error))
        });
        saved.map_err(|cause| {
            format!(
                "Your {} could not be saved ({cause}). You can play on until you close this page.",
                self.name
            )
        })
    }
}
