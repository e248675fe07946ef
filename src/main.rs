//! The page's entry point, which `static/boot.js` calls.

use ur_page::app::App;
use wasm_bindgen::prelude::*;

fn main() {}

/// Puts the application in place of the prerendered first screen, with these Fluent messages.
///
/// # Errors
///
/// If the messages cannot be read.
#[wasm_bindgen]
pub fn start(root: web_sys::Element, locale: &str, messages: String) -> Result<(), JsError> {
    ur_i18n::set_catalog(locale, messages)?;
    yew::Renderer::<App>::with_root(root).render();
    Ok(())
}
