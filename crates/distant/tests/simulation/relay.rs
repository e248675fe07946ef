//! A relay in memory, with the faults that real ones have.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const STATE_KIND: u64 = 32020;
const MOST_SECONDS_AHEAD: u64 = 900;

#[derive(Clone, Copy, Default)]
pub struct Faults {
    pub events_a_minute: Option<u32>,
    /// The most seconds that a frame takes.
    pub delay: u64,
    pub repeats_and_reorders: bool,
    pub takes_any_date: bool,
}

struct Connection {
    subscription: Option<Value>,
    /// When each of the last minute's events came.
    sent: Vec<u64>,
    /// When the last frame in order is due.
    due: u64,
}

#[derive(Default)]
pub struct Relay {
    pub faults: Faults,
    pub is_down: bool,
    pub states_received: usize,
    stored: BTreeMap<String, Value>,
    connections: BTreeMap<usize, Connection>,
    /// When each frame arrives, on which connection.
    post: Vec<(u64, usize, String)>,
}

impl Relay {
    pub fn wipe(&mut self) {
        self.stored.clear();
    }

    pub fn connect(&mut self, id: usize) -> bool {
        let connection = Connection {
            subscription: None,
            sent: Vec::new(),
            due: 0,
        };
        if !self.is_down {
            self.connections.insert(id, connection);
        }
        !self.is_down
    }

    /// The other end is not told.
    pub fn drop_connection(&mut self, id: usize) {
        self.connections.remove(&id);
        self.post.retain(|&(_, to, _)| to != id);
    }

    pub fn go_down(&mut self) {
        self.is_down = true;
        self.connections.clear();
        self.post.clear();
    }

    pub fn frames_due(&mut self, id: usize, now: u64) -> Vec<String> {
        let due = (self.post).extract_if(.., |(at, to, _)| *to == id && *at <= now);
        due.map(|(_, _, frame)| frame).collect()
    }

    pub fn receive(&mut self, id: usize, text: &str, now: u64, rng: &mut ChaCha8Rng) {
        let frame: Value = serde_json::from_str(text).unwrap();
        let Some(connection) = self.connections.get_mut(&id) else {
            return;
        };
        match frame[0].as_str().unwrap() {
            "REQ" => {
                connection.subscription = Some(frame[1].clone());
                for event in self.stored.clone().into_values() {
                    self.answer(id, json!(["EVENT", frame[1], event]), now, rng);
                }
                self.answer(id, json!(["EOSE", frame[1]]), now, rng);
            }
            "CLOSE" => connection.subscription = None,
            _ => {
                let event = &frame[1];
                let refusal = self.refusal(id, event, now);
                let reason = refusal.unwrap_or("");
                let answer = json!(["OK", event["id"], refusal.is_none(), reason]);
                self.answer(id, answer, now, rng);
                if refusal.is_none() {
                    self.take(event, now, rng);
                }
            }
        }
    }

    fn refusal(&mut self, id: usize, event: &Value, now: u64) -> Option<&'static str> {
        let sent = &mut self.connections.get_mut(&id)?.sent;
        sent.retain(|&at| at + 60 > now);
        if (self.faults.events_a_minute).is_some_and(|most| sent.len() >= most as usize) {
            return Some("rate-limited: slow down");
        }
        sent.push(now);
        let expiry = event["tags"][1][1].as_str();
        if expiry.is_some_and(|expiry| expiry.parse::<u64>().unwrap() < now) {
            return Some("invalid: expired");
        }
        let is_ahead = event["created_at"].as_u64()? > now + MOST_SECONDS_AHEAD;
        (is_ahead && !self.faults.takes_any_date).then_some("invalid: too far in the future")
    }

    fn take(&mut self, event: &Value, now: u64, rng: &mut ChaCha8Rng) {
        if event["kind"] == STATE_KIND {
            self.states_received += 1;
            let author = event["pubkey"].to_string();
            let date = |event: &Value| event["created_at"].as_u64();
            if self.stored.get(&author).and_then(date) >= date(event) {
                // Stale, though the sender has been told OK.
                return;
            }
            self.stored.insert(author, event.clone());
        }
        for (&id, connection) in &self.connections {
            let Some(subscription) = &connection.subscription else {
                continue;
            };
            let frame = json!(["EVENT", subscription, event]).to_string();
            let at = now + rng.random_range(0..=self.faults.delay);
            if self.faults.repeats_and_reorders {
                self.post
                    .push((at + rng.random_range(0..40), id, frame.clone()));
            }
            self.post.push((at, id, frame));
        }
    }

    fn answer(&mut self, id: usize, frame: Value, now: u64, rng: &mut ChaCha8Rng) {
        let connection = self.connections.get_mut(&id).unwrap();
        connection.due = (connection.due).max(now + rng.random_range(0..=self.faults.delay));
        self.post.push((connection.due, id, frame.to_string()));
    }
}
