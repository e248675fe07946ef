//! The time.

use js_sys::Date;
use wasm_bindgen::JsValue;

const MILLIS_IN_A_MINUTE: f64 = 60_000.0;
const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

/// Milliseconds since 1970.
pub fn now_millis() -> f64 {
    Date::now()
}

/// Seconds since 1970.
pub fn now_seconds() -> u64 {
    (now_millis() / 1000.0) as u64
}

/// Days since 1970. A new one starts at the player's own midnight.
pub fn today() -> u32 {
    let now = Date::new_0();
    let local_millis = now.get_time() - now.get_timezone_offset() * MILLIS_IN_A_MINUTE;
    (local_millis / MILLIS_IN_A_DAY) as u32
}

/// The moment at which the player's clock showed what UTC shows at `seconds`. Both count from 1970.
pub fn from_local_time(seconds: u64) -> u64 {
    let date = Date::new(&JsValue::from(seconds as f64 * 1000.0));
    seconds.saturating_add_signed(date.get_timezone_offset() as i64 * 60)
}

/// Milliseconds since the page was opened, which setting the device's clock does not change.
pub fn steady_millis() -> u64 {
    let performance = gloo::utils::window().performance();
    performance.map_or(0, |performance| performance.now() as u64)
}
