//! The clipboard.

/// Whether the text reached the clipboard, which plain `http:` pages do not have.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}
