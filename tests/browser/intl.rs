//! Numbers, dates and lists, through the browser's own `Intl`.

use ur_i18n::{format, t};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::use_english;

/// Noon on 4 March 2021, which is that day in nearly every time zone.
const MARCH_4_2021: f64 = 1_614_859_200_000.0;

#[wasm_bindgen_test]
async fn numbers_and_dates_follow_the_locale() {
    use_english("de").await;
    assert_eq!(t!("games-count", count = 1234), "1.234 games");
    assert_eq!(format::percent(0.515, 1), "51,5\u{a0}%");
    assert_eq!(format::date(MARCH_4_2021).unwrap(), "04.03.2021");

    use_english("en-GB").await;
    assert_eq!(t!("games-count", count = 1), "1 game");
    assert_eq!(format::date(MARCH_4_2021).unwrap(), "4 Mar 2021");
    assert_eq!(
        format::all_of(["A", "B", "C"].map(String::from)),
        "A, B and C"
    );
}

#[wasm_bindgen_test]
async fn a_number_that_rounds_to_zero_has_no_sign() {
    use_english("en").await;
    assert_eq!(
        [-0.04, 0.04, 0.06].map(|value| format::signed(value, 1)),
        ["0.0", "0.0", "+0.1"]
    );
    assert_eq!(format::number(-0.04, 1), "0.0");
}

#[wasm_bindgen_test]
fn a_time_beyond_the_calendar_has_no_date() {
    assert_eq!(format::date(1e300), None);
}
