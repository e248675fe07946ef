//! Components and the real worker, in a browser. The worker comes from `trunk build`.
#![cfg(target_arch = "wasm32")]

mod components;
mod worker;

use gloo::timers::future::TimeoutFuture;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The test server serves the checkout, and the page in `dist/` names the build's folder.
async fn built_worker() -> String {
    let find = r#"fetch("/dist/index.html").then((page) => page.text()).then((html) => html.match(/\w+(?=\/boot.js)/)[0])"#;
    let folder = js_sys::Promise::from(js_sys::eval(find).unwrap())
        .await
        .unwrap();
    format!("/dist/{}/ur-worker_loader.js", folder.as_string().unwrap())
}

async fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    for _ in 0..3000 {
        if let Some(found) = probe() {
            return found;
        }
        TimeoutFuture::new(5).await;
    }
    panic!("waited in vain for {what}");
}
