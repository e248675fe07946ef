//! One game on one relay: what the relay holds, and what it still needs. It is always read before it is written to.

use ur_rules::{BySide, Side};

use super::followed::{Followed, Heard};
use super::{Interest, RelayStatus, Time};
use crate::message::{Message, Presence};
use crate::nostr::{Event, PRESENCE_KIND, STATE_KIND, subscribe_frame};
use crate::state::State;
use crate::{DistantGame, GameId};

/// Reading again finds a dead socket, a lost event and a wiped relay.
const READ_AGAIN_MILLIS: u64 = 120_000;
/// What a relay lacks may be on its way from the other device, so it is not sent again at once.
const REPAIR_MILLIS: u64 = 15_000;
/// Relays ban those who keep asking after a refusal.
const REFUSED_MILLIS: u64 = 600_000;
/// A relay that has said yes to so many writes in a row, and kept none, is of no use.
const MOST_LOST_WRITES: u32 = 2;
const PRESENCE_MILLIS: u64 = 30_000;
const PRESENCE_GAP_MILLIS: u64 = 1000;

enum Step {
    ToRead {
        at: u64,
    },
    Reading {
        since: u64,
    },
    Listening {
        read_at: u64,
    },
    Writing {
        event_id: String,
        since: u64,
    },
    /// The relay has said yes, but some do so to a write that they drop.
    ToReadBack,
}

/// The event that a relay keeps for one side.
struct Stored {
    created_at: u64,
    state: Box<State>,
}

pub(super) struct Subscription {
    pub game: GameId,
    step: Step,
    status: RelayStatus,
    stored: BySide<Option<Stored>>,
    /// Of this seat's latest event. A relay keeps only one that is later.
    last_created_at: u64,
    /// How many of this seat's entries were in the last write. More than that is news, and goes at once.
    entries_written: usize,
    lacking_since: Option<u64>,
    /// Writes that the relay has said yes to since it last held this seat's log.
    unkept_writes: u32,
    /// Whether the clock may have been put right since the write in hand was dated.
    has_woken: bool,
    /// When this seat last said that it was here, unless it has since said that it has gone.
    presence_sent_at: Option<u64>,
    owes_answer: bool,
}

impl Subscription {
    pub fn new(game: GameId) -> Subscription {
        Subscription {
            game,
            step: Step::ToRead { at: 0 },
            status: RelayStatus::Connecting,
            stored: BySide::default(),
            last_created_at: 0,
            entries_written: 0,
            lacking_since: None,
            unkept_writes: 0,
            has_woken: false,
            presence_sent_at: None,
            owes_answer: false,
        }
    }

    pub fn status(&self) -> RelayStatus {
        if self.unkept_writes > MOST_LOST_WRITES {
            RelayStatus::Refusing
        } else {
            self.status
        }
    }

    /// Since when an answer from the relay has been due.
    pub fn waiting_since(&self) -> Option<u64> {
        match self.step {
            Step::Reading { since } | Step::Writing { since, .. } => Some(since),
            _ => None,
        }
    }

    /// The id of the event that waits for the relay's answer.
    pub fn write_in_hand(&self) -> Option<&str> {
        match &self.step {
            Step::Writing { event_id, .. } => Some(event_id),
            _ => None,
        }
    }

    pub fn wake(&mut self) {
        self.has_woken = true;
        if self.waiting_since().is_none() {
            self.step = Step::ToRead { at: 0 };
        }
    }

    pub fn receive(&mut self, followed: &mut Followed, event: &Event, now: Time) {
        let is_live = !matches!(self.step, Step::Reading { .. });
        match followed.receive(event, is_live, now) {
            Heard::State(author, state) => {
                let created_at = event.created_at;
                let stored = &mut self.stored[author];
                if (stored.as_ref()).is_none_or(|stored| stored.created_at <= created_at) {
                    *stored = Some(Stored { created_at, state });
                }
            }
            Heard::Arrival => self.owes_answer = true,
            Heard::Nothing => (),
        }
        let own_side = followed.game.side();
        if event.kind == STATE_KIND && own_side.is_some() && followed.author(event) == own_side {
            self.last_created_at = self.last_created_at.max(event.created_at);
        }
    }

    pub fn finish_reading(&mut self, now: Time) {
        if let Step::Reading { .. } = self.step {
            self.listen(now);
            self.status = RelayStatus::Working;
        }
    }

    fn listen(&mut self, now: Time) {
        self.step = Step::Listening {
            read_at: now.millis + READ_AGAIN_MILLIS,
        };
    }

    /// The relay has ended the subscription.
    pub fn closed(&mut self, is_passing: bool, now: Time) {
        let (wait, status) = if is_passing {
            (REPAIR_MILLIS, RelayStatus::Connecting)
        } else {
            (REFUSED_MILLIS, RelayStatus::Refusing)
        };
        self.status = status;
        self.step = Step::ToRead {
            at: now.millis + wait,
        };
    }

    pub fn written(&mut self) {
        self.unkept_writes += 1;
        self.step = Step::ToReadBack;
    }

    pub fn not_written(&mut self, is_passing: bool, now: Time) {
        self.entries_written = 0;
        if is_passing {
            self.listen(now);
        } else {
            // A date that was refused is no date to go on from.
            self.last_created_at = 0;
            self.closed(false, now);
            if self.has_woken {
                self.wake();
            }
        }
    }

    /// The frame to send now, if any. Only the newest state is ever sent, so there is no queue.
    pub fn poll(&mut self, followed: &Followed, may_write: bool, now: Time) -> Option<String> {
        let game = &followed.game;
        match self.step {
            Step::ToRead { at } | Step::Listening { read_at: at } if now.millis >= at => {
                Some(self.read(now))
            }
            Step::ToReadBack if self.lacks_what_was_written(game) => Some(self.read(now)),
            Step::ToReadBack => {
                self.listen(now);
                self.poll(followed, may_write, now)
            }
            Step::Listening { .. } if may_write => self.write_if_needed(game, now),
            _ => None,
        }
    }

    fn read(&mut self, now: Time) -> String {
        self.step = Step::Reading { since: now.millis };
        self.stored = BySide::default();
        subscribe_frame(self.game)
    }

    fn lacks_what_was_written(&self, game: &DistantGame) -> bool {
        let stored = game.side().and_then(|side| self.stored[side].as_ref());
        stored.is_none_or(|stored| stored.created_at < self.last_created_at)
    }

    /// Whether either side's event on the relay has all of this side's log.
    fn holds(&self, game: &DistantGame, side: Side) -> bool {
        let Some(log) = game.state.log(side) else {
            return true;
        };
        let mut stored = self.stored.0.iter().flatten();
        stored.any(|stored| (stored.state.log(side)).is_some_and(|held| held.contains(log)))
    }

    fn should_write(&mut self, game: &DistantGame, now: Time) -> bool {
        let Some(side) = game.side() else {
            return false;
        };
        let holds_own = self.holds(game, side);
        if holds_own {
            self.unkept_writes = 0;
        }
        if holds_own && self.holds(game, side.other()) {
            self.lacking_since = None;
            return false;
        }
        let is_news = !holds_own && game.state.entries(side).len() != self.entries_written;
        let lacking_since = *self.lacking_since.get_or_insert(now.millis);
        is_news || now.millis >= lacking_since + REPAIR_MILLIS
    }

    fn write_if_needed(&mut self, game: &DistantGame, now: Time) -> Option<String> {
        if !self.should_write(game, now) {
            return None;
        }
        let seat = game.seat.as_ref()?;
        let created_at = now.unix_seconds.max(self.last_created_at.saturating_add(1));
        let event = Event::new(seat, self.game, STATE_KIND, created_at, game.to_text());
        self.last_created_at = created_at;
        self.entries_written = game.state.entries(seat.side).len();
        self.lacking_since = None;
        self.has_woken = false;
        self.step = Step::Writing {
            event_id: event.id.clone(),
            since: now.millis,
        };
        Some(event.publish_frame())
    }

    /// Tells the opponent that this player has arrived, is still here, or has gone.
    pub fn presence_frame(&mut self, followed: &Followed, now: Time) -> Option<String> {
        let game = &followed.game;
        let seat = game.seat.as_ref()?;
        let is_here = followed.interest == Interest::OnScreen
            && game.side().is_some()
            && game.series().is_some();
        let gap = if self.owes_answer {
            PRESENCE_GAP_MILLIS
        } else {
            PRESENCE_MILLIS
        };
        let presence = match self.presence_sent_at {
            Some(_) if !is_here => Presence::Gone,
            _ if !is_here || !matches!(self.step, Step::Listening { .. }) => return None,
            None => Presence::Arrived,
            Some(sent_at) if now.millis >= sent_at + gap => Presence::Here,
            Some(_) => return None,
        };
        self.presence_sent_at = is_here.then_some(now.millis);
        self.owes_answer = false;
        let content = Message::Presence(presence).to_text(game.invitation());
        let event = Event::new(seat, self.game, PRESENCE_KIND, now.unix_seconds, content);
        Some(event.publish_frame())
    }
}
