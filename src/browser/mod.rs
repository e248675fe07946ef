//! Every side effect: the worker, storage, the address bar, focus, sound and animation.

pub mod address;
pub mod animation;
pub mod focus;
pub mod sound;
pub mod storage;
pub mod thinker;

use ur_record::Seed;
use wasm_bindgen::{JsCast, JsValue};

pub fn fresh_seed() -> Result<Seed, String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .map_err(|error| format!("this browser gives no random numbers for the dice ({error})"))?;
    Ok(Seed(bytes))
}

pub fn media_matches(query: &str) -> bool {
    gloo::utils::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The message of something that JavaScript threw.
pub fn describe(thrown: &JsValue) -> String {
    thrown
        .dyn_ref::<js_sys::Error>()
        .map_or_else(|| "no reason was given".to_owned(), |error| error.message().into())
}
