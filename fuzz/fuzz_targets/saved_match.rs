//! A saved match: whatever is read can be written, and reads back the same.
#![no_main]

use ur_record::Match;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(saved) = Match::from_json(json) {
        assert_eq!(Match::from_json(&saved.to_json()).unwrap(), saved);
    }
});
