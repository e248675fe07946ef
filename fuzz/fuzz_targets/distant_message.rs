#![cfg_attr(fuzzing, no_main)]

use ur_distant::{Client, DistantGame, Interest, Time};

const SAVED: &str = include_str!("../../crates/distant/tests/samples/distant-v1.json");
const NOW: Time = Time {
    millis: 0,
    unix_seconds: 0,
};

thread_local! {
    static GAME: DistantGame = DistantGame::from_json(SAVED).unwrap();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // As a message that has passed the cipher. A fuzzer cannot sign, so it must never change the game.
    let before = GAME.with(DistantGame::clone);
    let mut game = before.clone();
    let _ = game.receive_bytes(bytes);
    assert_eq!(game.series(), before.series());

    // As a relay's frame, and as a stored game.
    if let Ok(text) = str::from_utf8(bytes) {
        let relay = &before.invitation().relays()[0];
        let mut client = Client::default();
        client.insert(game);
        client.set_interest(before.id(), Interest::OnScreen);
        client.poll(NOW);
        client.opened(relay);
        client.poll(NOW);
        client.received(relay, text, NOW);
        let _ = DistantGame::from_json(text);
    }
});

#[cfg(not(fuzzing))]
fn main() {}
