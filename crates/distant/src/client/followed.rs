//! A game that the client holds, and what an event does to it.

use ur_rules::Side;

use super::{Interest, Time};
use crate::merge::Source;
use crate::message::{Message, Presence};
use crate::nostr::{Event, PRESENCE_KIND};
use crate::state::State;
use crate::{DistantGame, GameId, Refusal, RelayUrl};

/// Long enough for one sign of presence to be missed.
const PRESENT_MILLIS: u64 = 70_000;
const MOST_REFUSED_EVENTS: usize = 16;

pub(super) struct Followed {
    pub id: GameId,
    pub game: DistantGame,
    pub interest: Interest,
    pub present_until: u64,
    /// So that a turn which a relay held up does not make the opponent present again.
    has_said_gone: bool,
    pub refusal: Option<Refusal>,
    /// Their ids, so that each is reported once.
    refused_events: Vec<String>,
}

/// What an event turned out to be.
pub(super) enum Heard {
    /// A state that the relay keeps for this side.
    State(Side, Box<State>),
    /// The opponent has arrived, and wants to know whether we are here.
    Arrival,
    Nothing,
}

impl Followed {
    pub fn new(game: DistantGame) -> Followed {
        Followed {
            id: game.id(),
            game,
            interest: Interest::None,
            present_until: 0,
            has_said_gone: false,
            refusal: None,
            refused_events: Vec::new(),
        }
    }

    pub fn wanted_relays(&self) -> &[RelayUrl] {
        match self.interest {
            Interest::None => &[],
            _ => self.game.invitation().relays(),
        }
    }

    pub fn wants(&self, relay: &RelayUrl) -> bool {
        self.wanted_relays().contains(relay)
    }

    /// The side whose key an event bears.
    pub fn author(&self, event: &Event) -> Option<Side> {
        let key = hex::decode(&event.pubkey).ok()?;
        let has_key = |&side: &Side| (self.game.state.log(side)).is_some_and(|log| *key == log.key);
        Side::BOTH.into_iter().find(has_key)
    }

    fn is_from_opponent(&self, event: &Event) -> bool {
        let opponent = self.game.side().map(Side::other);
        opponent.is_some() && self.author(event) == opponent
    }

    /// `is_live` says that the event was sent just now, rather than stored.
    pub fn receive(&mut self, event: &Event, is_live: bool, now: Time) -> Heard {
        let heard = match Message::from_text(&event.content, self.game.invitation()) {
            Ok(Message::State { state, .. }) => self.receive_state(event, state, is_live, now),
            Ok(Message::Presence(presence)) => Ok(self.receive_presence(event, presence, now)),
            Err(refusal) => Err(refusal),
        };
        heard.unwrap_or_else(|refusal| {
            self.refuse(event, refusal);
            Heard::Nothing
        })
    }

    /// The logs bear their own signatures, so the event's need not be checked.
    fn receive_state(
        &mut self,
        event: &Event,
        state: Box<State>,
        is_live: bool,
        now: Time,
    ) -> Result<Heard, Refusal> {
        let before = self.game.state.clone();
        let source = Source::of_message(self.is_from_opponent(event));
        self.game.merge(&state, source)?;
        let Some(author) = self.author(event) else {
            return Ok(Heard::Nothing);
        };
        self.game.note_delivered(&state);
        let has_acted = self.game.state.entries(author).len() > before.entries(author).len();
        if is_live && has_acted && self.is_from_opponent(event) && !self.has_said_gone {
            self.present_until = now.millis + PRESENT_MILLIS;
        }
        Ok(Heard::State(author, state))
    }

    fn receive_presence(&mut self, event: &Event, presence: Presence, now: Time) -> Heard {
        if event.kind != PRESENCE_KIND || !self.is_from_opponent(event) || !event.is_authentic() {
            return Heard::Nothing;
        }
        self.has_said_gone = presence == Presence::Gone;
        self.present_until = match presence {
            Presence::Gone => 0,
            Presence::Arrived | Presence::Here => now.millis + PRESENT_MILLIS,
        };
        match presence {
            Presence::Arrived => Heard::Arrival,
            Presence::Here | Presence::Gone => Heard::Nothing,
        }
    }

    /// Anyone can post under a game's tag, so only what the opponent really signed is worth a word.
    fn refuse(&mut self, event: &Event, refusal: Refusal) {
        let is_new = !self.refused_events.contains(&event.id);
        if is_new && self.is_from_opponent(event) && event.is_authentic() {
            self.refusal = Some(refusal);
            self.refused_events.insert(0, event.id.clone());
            self.refused_events.truncate(MOST_REFUSED_EVENTS);
        }
    }
}
