//! The keyboard at the table.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::html::Scope;
use yew::prelude::*;

use super::panels::Panel;
use super::{Message, Table};
use crate::browser::focus::{self, Device};
use crate::session::{Action, Input};

/// The parts of the screen between which the focus follows the turn.
const PLAY_AREA: &str = ".stage, .dock";

pub const SHORTCUTS: [(&str, &str); 5] = [
    ("T", "Throw"),
    ("U", "Undo"),
    ("P", "Read the position aloud"),
    ("M", "Sound on or off"),
    ("R", "Rules"),
];

pub fn listen(table: Scope<Table>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        let Some(event) = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|event| !focus::is_spoken_for(event))
        else {
            return;
        };
        let letters = table
            .get_component()
            .is_some_and(|table| table.session.settings().shortcuts)
            && !event.repeat();
        let message = match event.key().to_lowercase().as_str() {
            // Anywhere else, the arrows keep their job of scrolling.
            key if key.starts_with("arrow") && focus::is_within(PLAY_AREA) => {
                return focus::follow_arrows(event, "[data-choice]");
            }
            // A held key is one gesture, wherever the focus has moved to meanwhile.
            "enter" | " " if event.repeat() && focus::is_within(PLAY_AREA) => {
                return event.prevent_default();
            }
            "escape" => Message::Now(Input::Pick(Vec::new())),
            "t" if letters => Message::Now(Input::Throw),
            "u" if letters => Message::Act(Action::Undo),
            "p" if letters => Message::Act(Action::ReadPosition),
            "m" if letters => Message::ToggleSound,
            "r" if letters => Message::Open(Some(Panel::Rules)),
            _ => return,
        };
        table.send_message(message);
    })
}

/// Takes a keyboard player to what is to be done next, unless they have gone elsewhere.
pub fn follow_the_turn() {
    let wanted = focus::last_device() != Some(Device::Pointer)
        && (focus::is_loose() || focus::is_within(PLAY_AREA));
    if wanted && !focus::is_within("[data-choice]") {
        // The result's heading, not its button: one key too many must not start a rematch.
        ["[data-result] h2", ".reconsider", "[data-choice]", ".tray"]
            .into_iter()
            .find_map(focus::find)
            .inspect(focus::give);
    }
}
