//! Every side effect: the worker, storage, the address bar, focus, sound and animation.

pub mod address;
pub mod animation;
pub mod annex;
pub mod backup;
pub mod files;
pub mod focus;
pub mod library;
pub mod place;
pub mod sound;
pub mod storage;
pub mod thinker;

use ur_record::Seed;
use wasm_bindgen::prelude::*;

pub fn fresh_seed() -> Result<Seed, String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .map_err(|error| format!("this browser gives no random numbers for the dice ({error})"))?;
    Ok(Seed(bytes))
}

/// The address of a file that was built with this script, and so is of the same version.
pub fn asset_url(name: &str) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
        static SCRIPT_URL: String;
    }
    SCRIPT_URL.with(|script| format!("{}/{name}", script.rsplit_once('/').unwrap_or_default().0))
}

pub fn media_matches(query: &str) -> bool {
    gloo::utils::window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

/// The message of something that JavaScript threw.
pub fn describe(thrown: &JsValue) -> String {
    match thrown.dyn_ref::<js_sys::Error>() {
        Some(error) if error.name() == "QuotaExceededError" => {
            "this browser's storage is full".to_owned()
        }
        Some(error) => error.message().into(),
        None => "no reason was given".to_owned(),
    }
}
