#![no_main]

use ur_record::Match;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(contest) = Match::from_json(json) {
        assert_eq!(Match::from_json(&contest.to_json()).unwrap(), contest);
    }
});
