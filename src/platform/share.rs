//! The device's share sheet, or else the clipboard.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, ShareData};

use super::clipboard;

/// What came of sharing.
#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The share sheet has dealt with it, or the player closed that.
    BySheet,
    Copied,
    Failed,
}

/// Shares a few words and a link.
pub async fn share(text: &str, link: &str) -> Shared {
    let navigator = gloo::utils::window().navigator();
    if js_sys::Reflect::has(&navigator, &"share".into()) == Ok(true) {
        let data = ShareData::new();
        data.set_text(text);
        data.set_url(link);
        let was_closed = |error: JsValue| {
            error.dyn_ref().map(DomException::name).as_deref() == Some("AbortError")
        };
        if navigator
            .share_with_data(&data)
            .await
            .err()
            .is_none_or(was_closed)
        {
            return Shared::BySheet;
        }
    }
    if clipboard::copy(&format!("{text}\n{link}")).await {
        Shared::Copied
    } else {
        Shared::Failed
    }
}
