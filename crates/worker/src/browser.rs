//! What every part of the worker needs from the browser.

use std::cell::Cell;

use js_sys::{Date, Reflect, Uint8Array};
use ur_messages::{Reply, WorkerError};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

const MILLIS_BETWEEN_REPORTS: f64 = 250.0;

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Sends a reply to the page. If that throws, the page sees the worker's error event.
pub fn post(reply: &Reply) {
    let bytes = postcard::to_allocvec(reply).unwrap_throw();
    scope()
        .post_message(&Uint8Array::from(&bytes[..]))
        .unwrap_throw();
}

/// Tells the page how a long task is going, which also shows that the worker is alive.
pub fn report_progress(share: f32) {
    post_now_and_then(&Reply::Progress(share));
}

/// The same for work whose length is not known.
pub fn report_alive() {
    report_progress(0.0);
}

/// The same for learning some rules, which any request may have to wait for.
pub fn report_learning(share: f32) {
    post_now_and_then(&Reply::Learning(share));
}

fn post_now_and_then(reply: &Reply) {
    thread_local! {
        static LAST_REPORT: Cell<f64> = const { Cell::new(0.0) };
    }
    let now = Date::now();
    if now - LAST_REPORT.get() > MILLIS_BETWEEN_REPORTS {
        LAST_REPORT.set(now);
        post(reply);
    }
}

/// Logs the cause for developers, since it is a bug in the page and means nothing to a player.
pub fn bad_request(cause: impl ToString) -> WorkerError {
    web_sys::console::error_1(&cause.to_string().into());
    WorkerError::BadRequest
}

/// The error for something that a storage or file API threw.
pub fn storage_error(thrown: JsValue) -> WorkerError {
    let name = text_property(&thrown, "name");
    match name.as_deref() {
        Some("QuotaExceededError") => WorkerError::StorageFull,
        Some("VersionError") => WorkerError::StorageIsNewer,
        _ => {
            let detail = text_property(&thrown, "message").or(name);
            WorkerError::StorageFailed { detail }
        }
    }
}

pub fn number_property(object: &JsValue, name: &str) -> Option<f64> {
    Reflect::get(object, &name.into()).ok()?.as_f64()
}

fn text_property(object: &JsValue, name: &str) -> Option<String> {
    let text = Reflect::get(object, &name.into()).ok()?.as_string()?;
    (!text.is_empty()).then_some(text)
}
