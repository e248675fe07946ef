//! Keyboard focus, which on the board is also the selection.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pointer,
}

thread_local! {
    static LAST_DEVICE: Cell<Option<Device>> = const { Cell::new(None) };
}

/// Keeps [`last_device`] true for as long as the listeners live.
pub fn watch_devices() -> [EventListener; 2] {
    [
        ("keydown", Device::Keyboard),
        ("pointerdown", Device::Pointer),
    ]
    .map(|(name, device)| {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&document(), name, options, move |_| {
            LAST_DEVICE.set(Some(device))
        })
    })
}

/// None until the person has done anything.
pub fn last_device() -> Option<Device> {
    LAST_DEVICE.get()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

// SVG elements have the same two methods, so the cast serves them too.
pub fn give(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// A screen reader learns of a new screen from the focus.
pub fn announce_screen() {
    // An experiment that came in a link has gone straight to its results.
    if !is_within(".findings") {
        find("h1[tabindex]").inspect(give);
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn bring_to_top(element: &Element) {
    give(element);
    element.scroll_into_view();
}

pub fn take_from(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().blur();
}

pub fn is_within(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| element.closest(selector).ok().flatten().is_some())
}

/// Whether nothing has the focus, as when the element that had it has gone.
pub fn is_loose() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.tag_name() == "BODY")
}

/// Whether a key presses a button that is only drawn. It then does not scroll the page too.
pub fn is_press(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
        .then(|| event.prevent_default())
        .is_some()
}

/// Lets an arrow key go through the matches of `selector`, if there are any.
pub fn follow_arrows(event: &KeyboardEvent, selector: &str) {
    let forward = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => true,
        "ArrowLeft" | "ArrowUp" => false,
        _ => return,
    };
    if !is_spoken_for(event) && cycle(selector, forward) {
        event.prevent_default();
    }
}

/// Moves to the next or the previous match, going round. False if nothing matches.
fn cycle(selector: &str, forward: bool) -> bool {
    let Ok(list) = document().query_selector_all(selector) else {
        return false;
    };
    let mut elements: Vec<Element> = (0..list.length())
        .filter_map(|index| list.item(index)?.dyn_into().ok())
        .collect();
    if !forward {
        elements.reverse();
    }
    let active = document().active_element();
    let next = elements
        .iter()
        .skip_while(|&element| Some(element) != active.as_ref())
        .nth(1);
    next.or(elements.first())
        .inspect(|element| give(element))
        .is_some()
}

/// Whether a key belongs to the browser, a text field or a dialog, and so is no shortcut.
pub fn is_spoken_for(event: &KeyboardEvent) -> bool {
    event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || is_within("input, textarea, select")
        || find("dialog[open]").is_some()
}
