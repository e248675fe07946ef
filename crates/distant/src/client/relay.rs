//! The connection to one relay: opening it again, and keeping to its limits.

use super::followed::Followed;
use super::subscription::Subscription;
use super::{Command, RelayStatus, Time};
use crate::nostr::{Frame, unsubscribe_frame};
use crate::{GameId, RelayUrl};

/// A socket that is silent for this long is taken for dead, as after a phone's sleep.
const ANSWER_MILLIS: u64 = 15_000;
const FIRST_RETRY_MILLIS: u64 = 1000;
const LONGEST_RETRY_MILLIS: u64 = 30_000;
/// A relay that allows six events a minute has room for another by then.
const RATE_LIMIT_MILLIS: u64 = 10_000;
const LONGEST_RATE_LIMIT_MILLIS: u64 = 120_000;
/// After a refusal, signs of presence stop for this long, to leave the room to the moves.
const NO_PRESENCE_MILLIS: u64 = 120_000;

enum Connection {
    Closed { retry_at: u64 },
    Opening { since: u64 },
    Open,
}

pub(super) struct Relay {
    pub url: RelayUrl,
    connection: Connection,
    subscriptions: Vec<Subscription>,
    /// Since it last answered.
    failures: u32,
    /// Connections in a row on which it left a write unanswered.
    unanswered_writes: u32,
    /// Since it last took an event.
    rate_limits: u32,
    quiet_until: u64,
    no_presence_until: u64,
}

/// `first`, doubled for each earlier time, up to `longest`.
fn back_off(first: u64, times: u32, longest: u64) -> u64 {
    (first << times.min(16)).min(longest)
}

impl Relay {
    pub fn new(url: RelayUrl) -> Relay {
        Relay {
            url,
            connection: Connection::Closed { retry_at: 0 },
            subscriptions: Vec::new(),
            failures: 0,
            unanswered_writes: 0,
            rate_limits: 0,
            quiet_until: 0,
            no_presence_until: 0,
        }
    }

    pub fn status(&self, game: GameId) -> RelayStatus {
        // One unanswered write may be only a socket that died in the night.
        if self.failures > 0 || self.unanswered_writes > 1 {
            return RelayStatus::Unreachable;
        }
        let subscription = self.subscriptions.iter().find(|held| held.game == game);
        match subscription.map(Subscription::status) {
            Some(RelayStatus::Working) if self.rate_limits > 0 => RelayStatus::RateLimited,
            Some(status) => status,
            None => RelayStatus::Connecting,
        }
    }

    pub fn opened(&mut self) {
        self.connection = Connection::Open;
    }

    pub fn failed(&mut self, now: Time) {
        let wait = back_off(FIRST_RETRY_MILLIS, self.failures, LONGEST_RETRY_MILLIS);
        self.connection = Connection::Closed {
            retry_at: now.millis + wait,
        };
        let was_writing = self
            .subscriptions
            .drain(..)
            .any(|held| held.write_in_hand().is_some());
        self.unanswered_writes += u32::from(was_writing);
        self.failures += 1;
    }

    pub fn wake(&mut self) {
        if let Connection::Closed { retry_at } = &mut self.connection {
            *retry_at = 0;
        }
        self.subscriptions.iter_mut().for_each(Subscription::wake);
    }

    pub fn receive(&mut self, frame: Frame, games: &mut [Followed], now: Time) {
        match frame {
            Frame::Event {
                subscription,
                event,
            } => {
                if let Some(subscription) = self.subscription(&subscription)
                    && let Some(game) = games.iter_mut().find(|game| game.id == subscription.game)
                {
                    subscription.receive(game, &event, now);
                }
            }
            Frame::EndOfStored { subscription } => {
                self.failures = 0;
                if let Some(subscription) = self.subscription(&subscription) {
                    subscription.finish_reading(now);
                }
            }
            Frame::Closed {
                subscription,
                reason,
            } => {
                self.failures = 0;
                if let Some(subscription) = self.subscription(&subscription) {
                    subscription.closed(is_passing(&reason), now);
                }
            }
            Frame::Answer {
                event_id,
                is_accepted,
                reason,
            } => self.answered(&event_id, is_accepted, &reason, now),
        }
    }

    fn answered(&mut self, event_id: &str, is_accepted: bool, reason: &str, now: Time) {
        self.unanswered_writes = 0;
        let mut subscriptions = self.subscriptions.iter_mut();
        let writer =
            subscriptions.find(|subscription| subscription.write_in_hand() == Some(event_id));
        // These two say only that the relay has the event, or a later one.
        if is_accepted || reason.starts_with("duplicate") || reason.starts_with("replaced") {
            self.rate_limits = 0;
            if let Some(writer) = writer {
                writer.written();
            }
            return;
        }
        self.no_presence_until = now.millis + NO_PRESENCE_MILLIS;
        if let Some(writer) = writer {
            writer.not_written(is_passing(reason), now);
            if is_passing(reason) {
                let longest = LONGEST_RATE_LIMIT_MILLIS;
                self.quiet_until =
                    now.millis + back_off(RATE_LIMIT_MILLIS, self.rate_limits, longest);
                self.rate_limits += 1;
            }
        }
    }

    fn subscription(&mut self, id: &str) -> Option<&mut Subscription> {
        let mut subscriptions = self.subscriptions.iter_mut();
        subscriptions.find(|subscription| subscription.game.to_string() == id)
    }

    pub fn poll(&mut self, games: &[Followed], now: Time, commands: &mut Vec<Command>) {
        let waiting_since = match self.connection {
            Connection::Closed { .. } => None,
            Connection::Opening { since } => Some(since),
            Connection::Open => (self.subscriptions.iter())
                .filter_map(Subscription::waiting_since)
                .min(),
        };
        if waiting_since.is_some_and(|since| now.millis > since + ANSWER_MILLIS) {
            commands.push(Command::Disconnect(self.url.clone()));
            self.failed(now);
        }
        match self.connection {
            Connection::Closed { retry_at } if now.millis >= retry_at => {
                self.connection = Connection::Opening { since: now.millis };
                commands.push(Command::Connect(self.url.clone()));
            }
            Connection::Open => {
                for frame in self.frames_to_send(games, now) {
                    commands.push(Command::Send(self.url.clone(), frame));
                }
            }
            _ => (),
        }
    }

    fn frames_to_send(&mut self, games: &[Followed], now: Time) -> Vec<String> {
        let is_quiet = now.millis < self.quiet_until;
        let takes_presence = !is_quiet && now.millis >= self.no_presence_until;
        let mut frames = Vec::new();
        let mut kept = Vec::new();
        for game in games {
            let held = (self.subscriptions.iter()).position(|held| held.game == game.id);
            let mut subscription = match held {
                Some(index) => self.subscriptions.swap_remove(index),
                None if game.wants(&self.url) => Subscription::new(game.id),
                None => continue,
            };
            frames.extend(subscription.poll(game, !is_quiet, now));
            if takes_presence {
                frames.extend(subscription.presence_frame(game, now));
            }
            if game.wants(&self.url) {
                kept.push(subscription);
            } else {
                self.subscriptions.push(subscription);
            }
        }
        for unwanted in std::mem::replace(&mut self.subscriptions, kept) {
            frames.push(unsubscribe_frame(unwanted.game));
        }
        frames
    }
}

/// Whether a refusal is worth another try soon. `blocked`, `restricted`, `pow` and `invalid` are not.
fn is_passing(reason: &str) -> bool {
    reason.starts_with("rate-limited") || reason.starts_with("error")
}
