//! A message loop for a web worker. It decides nothing.

use std::cell::Cell;

use ur_protocol::{Errand, PROTOCOL_VERSION, Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const MILLIS_BETWEEN_REPORTS: f64 = 250.0;

/// Gives each request to `answer`, which gives its outcome as JSON.
pub fn serve(answer: impl AsyncFn(&Request) -> Result<String, String> + Copy + 'static) {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Failed(panic.to_string()))));
    let reply = async move |message: String| {
        let request: Request = serde_json::from_str(&message).map_err(|error| error.to_string())?;
        Ok(Reply::Answer(request.ticket, answer(&request).await?))
    };
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        js_sys::futures::spawn_local(async move {
            post(
                &reply(event.data().as_string().unwrap_or_default())
                    .await
                    .unwrap_or_else(Reply::Failed),
            );
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready(PROTOCOL_VERSION));
}

/// Reads the request as the errand that `run` takes, and writes what comes of it.
pub async fn run<E: Errand>(
    request: &Request,
    run: impl AsyncFnOnce(E) -> Result<E::Outcome, String>,
) -> Result<String, String> {
    let errand = serde_json::from_str(&request.json).map_err(|error| error.to_string())?;
    serde_json::to_string(&run(errand).await?).map_err(|error| error.to_string())
}

/// Tells the page how a long task is going, which also shows that the worker is alive.
pub fn report(share: f32) {
    thread_local! {
        static LAST_REPORT: Cell<f64> = const { Cell::new(0.0) };
    }
    if js_sys::Date::now() - LAST_REPORT.get() > MILLIS_BETWEEN_REPORTS {
        LAST_REPORT.set(js_sys::Date::now());
        post(&Reply::Progress(share));
    }
}

fn post(reply: &Reply) {
    // A throw reaches the page as the worker's error event.
    scope()
        .post_message(&serde_json::to_string(reply).unwrap_throw().into())
        .unwrap_throw();
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// The message of something that JavaScript threw.
pub fn describe(thrown: JsValue) -> String {
    let field = |name: &str| {
        js_sys::Reflect::get(&thrown, &name.into())
            .ok()?
            .as_string()
            .filter(|text| !text.is_empty())
    };
    match field("name") {
        Some(name) if name == "QuotaExceededError" => "the browser's storage is full".to_owned(),
        name => field("message")
            .or(name)
            .unwrap_or_else(|| "the browser gave no reason".to_owned()),
    }
}
