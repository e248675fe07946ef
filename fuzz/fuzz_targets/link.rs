#![cfg_attr(fuzzing, no_main)]

use ur_page::app::Route;

libfuzzer_sys::fuzz_target!(|hash: &str| {
    if let Ok(route) = Route::parse(hash) {
        assert!(Route::parse(&route.to_string()).is_ok());
    }
});

#[cfg(not(fuzzing))]
fn main() {}
