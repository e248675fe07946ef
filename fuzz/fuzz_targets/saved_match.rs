//! A saved match: whatever is read can be written, and reads back the same.
#![cfg_attr(fuzzing, no_main)]

use ur_record::Match;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(saved) = Match::restore(json) {
        assert_eq!(Match::restore(&saved.to_json()).unwrap(), saved);
    }
});

#[cfg(not(fuzzing))]
fn main() {}
