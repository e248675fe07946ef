//! The ways in which a file or text comes in: picker, drop and paste.

use gloo::events::{EventListener, EventListenerOptions};
use ur_i18n::{Localize, format, t};
use ur_session::backup::LARGEST_BACKUP;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, File, HtmlInputElement};
use yew::prelude::*;

use crate::platform::{files, focus};
use crate::ui::hooks::CallbackExt;

/// What the player has handed over.
#[derive(Clone)]
pub enum Input {
    File(File),
    Text(String),
}

impl Input {
    /// The error is the cause, in words.
    pub async fn into_text(self) -> Result<String, String> {
        match self {
            Input::Text(text) => Ok(text),
            Input::File(file) if file.size() > LARGEST_BACKUP as f64 => Err(t!(
                "import-too-large",
                limit = format::bytes(LARGEST_BACKUP)
            )),
            Input::File(file) => files::read_text(&file)
                .await
                .map_err(|error| error.localize()),
        }
    }
}

/// Takes what is dropped or pasted anywhere on the page, for as long as the listeners are kept.
pub fn watch_page(on_input: &Callback<Input>) -> [EventListener; 3] {
    [
        listen(
            "dragover",
            Callback::from(|event: Event| event.prevent_default()),
        ),
        listen("drop", on_input.when(dropped)),
        listen("paste", on_input.when(pasted)),
    ]
}

fn listen(event_name: &'static str, on_event: Callback<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(
        &gloo::utils::document(),
        event_name,
        options,
        move |event| on_event.emit(event.clone()),
    )
}

/// The file that a picker has just been given.
pub fn picked(event: Event) -> Option<Input> {
    let picker: HtmlInputElement = event.target_unchecked_into();
    let file = picker.files()?.get(0);
    // So that picking the same file again is a change too.
    picker.set_value("");
    file.map(Input::File)
}

fn dropped(event: Event) -> Option<Input> {
    event.prevent_default();
    Some(transferred(&event.dyn_ref::<DragEvent>()?.data_transfer()?))
}

fn pasted(event: Event) -> Option<Input> {
    if focus::is_within("input[type=text], textarea") {
        return None;
    }
    event.prevent_default();
    Some(transferred(
        &event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?,
    ))
}

fn transferred(transfer: &DataTransfer) -> Input {
    match transfer.files().and_then(|files| files.get(0)) {
        Some(file) => Input::File(file),
        None => Input::Text(transfer.get_data("text/plain").unwrap_or_default()),
    }
}
