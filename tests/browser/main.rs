//! Components and the real worker, in a browser. The worker comes from `trunk build`.
#![cfg(target_arch = "wasm32")]

mod components;
mod worker;

use gloo::timers::future::TimeoutFuture;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The test server serves the checkout.
const BUILT_WORKER: &str = "/dist/ur-worker_loader.js";

async fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    for _ in 0..3000 {
        if let Some(found) = probe() {
            return found;
        }
        TimeoutFuture::new(5).await;
    }
    panic!("waited in vain for {what}");
}
