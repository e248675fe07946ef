//! RGN and JSON: whatever is read can be written, and reads back as the same game.
#![no_main]

use ur_files::{open, write_json, write_rgn};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(opened) = open(file, None) else { return };
    let game = opened.transcript;
    for written in [write_rgn(&game)].into_iter().chain(write_json(&game)) {
        let again = open(written.as_bytes(), None).unwrap().transcript;
        assert_eq!(again.turns(), game.turns());
        assert_eq!(again.position(), game.position());
        assert_eq!(again.winner(), game.winner());
    }
});
