//! The client, against a relay whose every answer the test gives.

use serde_json::{Value, json};
use ur_distant::{Client, Command, DistantGame, Interest, RelayStatus, Terms, Time};

/// Runs a new invitation's client for two minutes. Gives how the relay then stands, and how many events it was sent.
fn run(answer_to_event: impl Fn(&Value) -> Option<Value>) -> (RelayStatus, usize) {
    let relays = vec!["wss://relay.example".parse().unwrap()];
    let game = DistantGame::invite(Terms::default(), relays, [1; 32]).unwrap();
    let mut client = Client::default();
    client.insert(game.clone());
    client.set_interest(game.id(), Interest::Background);
    let mut events = 0;
    for second in 0..115 {
        let now = Time {
            millis: second * 1000,
            unix_seconds: second,
        };
        for command in client.poll(now) {
            match command {
                Command::Connect(url) => client.opened(&url),
                Command::Disconnect(_) => (),
                Command::Send(url, text) => {
                    let frame: Value = serde_json::from_str(&text).unwrap();
                    let answer = if frame[0] == "REQ" {
                        Some(json!(["EOSE", frame[1]]))
                    } else {
                        events += 1;
                        answer_to_event(&frame[1]["id"])
                    };
                    if let Some(answer) = answer {
                        client.received(&url, &answer.to_string(), now);
                    }
                }
            }
        }
    }
    assert!(!client.game(game.id()).unwrap().is_delivered());
    let status = client.relay_status(game.id(), &game.invitation().relays()[0]);
    (status, events)
}

#[test]
fn a_relay_that_says_yes_and_keeps_nothing_is_refusing() {
    let (status, _) = run(|id| Some(json!(["OK", id, true, ""])));
    assert_eq!(status, RelayStatus::Refusing);
}

#[test]
fn a_relay_that_never_answers_a_write_is_unreachable() {
    assert_eq!(run(|_| None).0, RelayStatus::Unreachable);
}

#[test]
fn a_relay_that_blocks_us_is_not_asked_again_soon() {
    let outcome = run(|id| Some(json!(["OK", id, false, "blocked: members only"])));
    assert_eq!(outcome, (RelayStatus::Refusing, 1));
}

#[test]
fn a_relay_that_limits_the_rate_is_asked_at_doubling_intervals() {
    let outcome = run(|id| Some(json!(["OK", id, false, "rate-limited: slow down"])));
    assert_eq!(outcome, (RelayStatus::RateLimited, 4));
}
