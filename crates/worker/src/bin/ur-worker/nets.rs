//! Fetches a net when it is first needed, and keeps it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Date, Promise, Uint8Array};
use ur_engine::net::{Net, nearest_net};
use ur_rules::{Preset, Rules};
use ur_worker::{describe, scope};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, RequestInit, Response, Url};

/// In milliseconds; less than the page waits for a move.
const PATIENCE: u32 = 8000;
/// After a failure, moves are not held up by another try for this long.
const RETRY_AFTER: f64 = 20_000.0;

#[wasm_bindgen]
extern "C" {
    /// The worker's own address may be a `blob:` that only imports this script, so nets are found from here.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT_URL: String;

    type Cache;

    #[wasm_bindgen(js_namespace = caches, js_name = open, catch)]
    fn open_cache(name: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn put(this: &Cache, url: &str, response: &Response) -> Promise;
}

type Fetched = Result<Rc<Net>, String>;

thread_local! {
    /// By preset, with the time of the fetch.
    static KEPT: RefCell<[Option<(f64, Fetched)>; Preset::ALL.len()]> = RefCell::default();
}

/// None if no net suits the rules.
pub async fn find(rules: &Rules) -> Option<Fetched> {
    let preset = nearest_net(rules)?;
    let kept = KEPT.with_borrow(|kept| kept[preset as usize].clone());
    if let Some((_, net)) = kept.filter(|(at, net)| net.is_ok() || Date::now() - at < RETRY_AFTER) {
        return Some(net);
    }
    let bytes = download(preset)
        .await
        .map_err(|thrown| format!("its net could not be fetched ({})", describe(thrown)));
    let net = bytes.and_then(|bytes| {
        let net = Net::from_bytes(&bytes)
            .map_err(|error| format!("its net cannot be used, as {error}"))?;
        // Where there is no cache, there is no playing offline either.
        js_sys::futures::spawn_local(async move { _ = keep_offline(preset, bytes).await });
        Ok(Rc::from(net))
    });
    KEPT.with_borrow_mut(|kept| kept[preset as usize] = Some((Date::now(), net.clone())));
    Some(net)
}

fn beside_script(path: &str) -> Result<String, JsValue> {
    SCRIPT_URL
        .with(|script| Url::new_with_base(path, script))
        .map(|url| url.href())
}

fn net_url(preset: Preset) -> Result<String, JsValue> {
    beside_script(&format!("nets/{}.urnet", preset.name()))
}

/// Adds it to this build's cache, from which `static/service-worker.js` answers.
async fn keep_offline(preset: Preset, mut bytes: Vec<u8>) -> Result<JsValue, JsValue> {
    let cache: Cache = open_cache(&beside_script("./")?)?.await?.unchecked_into();
    cache
        .put(
            &net_url(preset)?,
            &Response::new_with_opt_u8_array(Some(&mut bytes))?,
        )
        .await
}

async fn download(preset: Preset) -> Result<Vec<u8>, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE)));
    let response: Response = scope()
        .fetch_with_str_and_init(&net_url(preset)?, &options)
        .await?
        .unchecked_into();
    if !response.ok() {
        return Err(
            js_sys::Error::new(&format!("the server answered {}", response.status())).into(),
        );
    }
    Ok(Uint8Array::new(&response.array_buffer()?.await?).to_vec())
}
