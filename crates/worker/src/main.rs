//! A message loop round the engine and the solver. It decides nothing.

mod blob;
mod nets;
mod shelf;
mod tables;
mod tasks;

use std::cell::Cell;

use ur_protocol::{Outcome, PROTOCOL_VERSION, Reply, Request, Ticket};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const MILLIS_BETWEEN_REPORTS: f64 = 250.0;

fn main() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Failed { cause: panic.to_string() })));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        js_sys::futures::spawn_local(async move {
            let reply = answer(&event.data().as_string().unwrap_or_default()).await;
            post(&reply.unwrap_or_else(|cause| Reply::Failed { cause }));
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready { version: PROTOCOL_VERSION });
}

async fn answer(message: &str) -> Result<Reply, String> {
    let Request { ticket, rules, task } =
        serde_json::from_str(message).map_err(|error| error.to_string())?;
    let reporter = Reporter { ticket, last_report: Cell::new(js_sys::Date::now()) };
    Ok(Reply::Answer(ticket, tasks::run(&rules, task, &reporter).await?))
}

/// Tells the page how a long task is going, which also shows that the worker is alive.
struct Reporter {
    ticket: Ticket,
    last_report: Cell<f64>,
}

impl Reporter {
    fn report(&self, share: f32) {
        if js_sys::Date::now() - self.last_report.get() > MILLIS_BETWEEN_REPORTS {
            self.last_report.set(js_sys::Date::now());
            post(&Reply::Answer(self.ticket, Outcome::Progress(share)));
        }
    }
}

fn post(reply: &Reply) {
    // A throw reaches the page as the worker's error event.
    scope().post_message(&serde_json::to_string(reply).unwrap_throw().into()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// The message of something that JavaScript threw.
fn describe(thrown: JsValue) -> String {
    let field = |name: &str| {
        js_sys::Reflect::get(&thrown, &name.into())
            .ok()?
            .as_string()
            .filter(|text| !text.is_empty())
    };
    match field("name") {
        Some(name) if name == "QuotaExceededError" => "the browser's storage is full".to_owned(),
        name => {
            field("message").or(name).unwrap_or_else(|| "the browser gave no reason".to_owned())
        }
    }
}
