//! Another copy of this worker, to which it hands part of a long task. They share no memory, so the
//! host need send no special headers.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use ur_messages::{PROTOCOL_VERSION, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::scope;

/// Dropping it ends the worker.
pub struct Helper {
    pub worker: Worker,
    _listeners: [EventListener; 2],
}

impl Helper {
    /// `on_message` is given what the helper posts, and `undefined` for an error event.
    ///
    /// Gives `None` in a browser whose workers cannot start workers.
    pub fn start(on_message: impl Fn(JsValue) + Clone + 'static) -> Option<Helper> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&scope().location().href(), &options).ok()?;
        let forward = |event_name| {
            let on_message = on_message.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, event_name, options, move |event| {
                // Otherwise a helper's error would reach the page as this worker's own.
                event.prevent_default();
                on_message(event.dyn_ref().map(MessageEvent::data).unwrap_or_default());
            })
        };
        let _listeners = [forward("message"), forward("error")];
        Some(Helper { worker, _listeners })
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Whether the message is a helper's first, which says that it is ready.
pub fn is_greeting(message: &JsValue) -> bool {
    let bytes = message.dyn_ref().map(Uint8Array::to_vec);
    postcard::from_bytes(&bytes.unwrap_or_default()) == Ok(Reply::Ready(PROTOCOL_VERSION))
}

/// Gives `None` if the future takes longer than `millis`.
pub async fn in_time<T>(millis: u32, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), TimeoutFuture::new(millis)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}
