//! A message loop round the engine. It decides nothing.

use ur_engine::{Decision, Whim, strategy};
use ur_protocol::{PROTOCOL_VERSION, Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, js_sys};

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let answered = answer(&event.data().as_string().unwrap_or_default());
        post(&answered.unwrap_or_else(|error| Reply::Failed { cause: error.to_string() }));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready { version: PROTOCOL_VERSION });
}

fn answer(message: &str) -> Result<Reply, Box<dyn std::error::Error>> {
    let Request { ticket, question } = serde_json::from_str(message)?;
    let (rules, throw) = (&question.rules, question.throw);
    let position = &rules.parse_position(&question.position)?;
    let chosen = strategy(question.bot)
        .choose(&Decision { rules, position, throw }, &mut Whim::new(question.whim));
    Ok(Reply::Chosen { ticket, notation: rules.notation(position, chosen).to_string() })
}

fn post(reply: &Reply) {
    // A throw reaches the page as the worker's error event.
    scope().post_message(&serde_json::to_string(reply).unwrap_throw().into()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
