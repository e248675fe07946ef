//! Whether the browser has promised to keep what the page stores.

use std::cell::Cell;

use web_sys::StorageManager;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// None on a plain `http:` page.
fn manager() -> Option<StorageManager> {
    let manager = gloo::utils::window().navigator().storage();
    (!manager.is_undefined()).then_some(manager)
}

/// Asks the browser to keep this site's data. It asks once a visit, as Firefox passes the question to the player.
pub fn request() {
    if !HAS_ASKED.replace(true) {
        yew::platform::spawn_local(request_again());
    }
}

/// Asks at the player's wish, and ends when the browser has answered.
pub async fn request_again() {
    if let Some(Ok(answer)) = manager().map(|manager| manager.persist()) {
        let _ = answer.await;
    }
}

/// Whether the browser has agreed.
pub async fn is_granted() -> bool {
    let Some(Ok(answer)) = manager().map(|manager| manager.persisted()) else {
        return false;
    };
    answer.await.is_ok_and(|answer| answer.is_truthy())
}
