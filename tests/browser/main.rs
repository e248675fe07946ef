//! Components and the real worker, in a browser. The worker and the messages come from `trunk build`.
#![cfg(target_arch = "wasm32")]

mod app;
mod board;
mod intl;
mod mounted;
mod worker;

use js_sys::Promise;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The test server serves the checkout.
async fn fetch_text(path: &str) -> String {
    let script = format!("fetch('{path}').then((response) => response.text())");
    let text = Promise::from(js_sys::eval(&script).unwrap()).await.unwrap();
    text.as_string().unwrap()
}

/// The address of a file of the build, whose folder the page in `dist/` names.
async fn built(name: &str) -> String {
    let page = fetch_text("/dist/index.html").await;
    let (before, _) = page.split_once("/boot.js").unwrap();
    let (_, folder) = before.rsplit_once('"').unwrap();
    format!("/dist/{folder}/{name}")
}

async fn use_english(locale: &str) {
    let messages = fetch_text(&built("locales/en.ftl").await).await;
    ur_i18n::set_catalog(locale, messages).unwrap();
}
