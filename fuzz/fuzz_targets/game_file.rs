//! Game files: whatever is read can be written, and reads back as the same games, one for one.
#![cfg_attr(fuzzing, no_main)]

use ur_files::{LARGEST_FILE, Transcript, find_games, write_json, write_rgn};
use ur_record::Seed;

fn read_games(file: &[u8]) -> Vec<Transcript> {
    let found = find_games(file).unwrap_or_default();
    let opened = found.iter().filter_map(|game| game.open(None).ok());
    opened.map(|opened| opened.transcript).collect()
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut written = String::new();
    let mut expected = Vec::new();
    let games = read_games(file);
    for game in &games {
        assert_eq!(game.to_match(Seed([0; 32])).game().winner(), game.winner());
        written += &write_rgn(game);
        expected.push(game);
    }
    assert_reads_as(&written, &expected);

    written.clear();
    expected.clear();
    for game in &games {
        if let Ok(json) = write_json(game) {
            written += &json;
            expected.push(game);
        }
    }
    assert_reads_as(&written, &expected);
});

fn assert_reads_as(written: &str, expected: &[&Transcript]) {
    if written.len() > LARGEST_FILE {
        return;
    }
    let again = read_games(written.as_bytes());
    assert_eq!(again.len(), expected.len());
    for (again, game) in again.iter().zip(expected) {
        assert_eq!(again.turns(), game.turns());
        assert_eq!(again.position(), game.position());
        assert_eq!(again.unplayed_throw(), game.unplayed_throw());
        assert_eq!(again.winner(), game.winner());
    }
}

#[cfg(not(fuzzing))]
fn main() {}
