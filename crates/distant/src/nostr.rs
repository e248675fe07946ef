//! The little of Nostr (NIP-01 and NIP-40) that a mailbox needs.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::GameId;
use crate::crypto::{Hash, is_signed};
use crate::seat::Seat;

/// Addressable: a relay keeps the latest for each key and `d` tag.
pub(crate) const STATE_KIND: u32 = 32020;
/// Ephemeral: a relay passes it on, and keeps nothing.
pub(crate) const PRESENCE_KIND: u32 = 22020;
const SECONDS_KEPT: u64 = 90 * 86_400;
/// A larger frame is not even parsed.
const LONGEST_FRAME: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Event {
    pub id: String,
    pub pubkey: String,
    pub created_at: u64,
    pub kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    sig: String,
}

impl Event {
    pub(crate) fn new(
        seat: &Seat,
        game: GameId,
        kind: u32,
        created_at: u64,
        content: String,
    ) -> Event {
        let mut tags = vec![vec!["d".to_owned(), game.to_string()]];
        if kind == STATE_KIND {
            let expiry = created_at.saturating_add(SECONDS_KEPT);
            tags.push(vec!["expiration".to_owned(), expiry.to_string()]);
        }
        let mut event = Event {
            id: String::new(),
            pubkey: hex::encode(seat.public_key),
            created_at,
            kind,
            tags,
            content,
            sig: String::new(),
        };
        let digest = event.digest();
        event.id = hex::encode(digest);
        event.sig = hex::encode(seat.key().sign(&digest));
        event
    }

    fn digest(&self) -> Hash {
        let fields = (
            0,
            &self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        );
        Sha256::digest(to_json(&fields)).into()
    }

    /// Whether its author really signed it, which a relay need not have checked.
    pub(crate) fn is_authentic(&self) -> bool {
        match (hex::decode(&self.pubkey), hex::decode(&self.sig)) {
            (Ok(key), Ok(signature)) => is_signed(&key, &self.digest(), &signature),
            _ => false,
        }
    }

    pub(crate) fn publish_frame(&self) -> String {
        format!(r#"["EVENT",{}]"#, to_json(self))
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an event is plain data")
}

/// A game's subscription has the game's id. Asking again replaces it, and gives the stored events again.
pub(crate) fn subscribe_frame(game: GameId) -> String {
    format!(r##"["REQ","{game}",{{"kinds":[{STATE_KIND},{PRESENCE_KIND}],"#d":["{game}"]}}]"##)
}

pub(crate) fn unsubscribe_frame(game: GameId) -> String {
    format!(r#"["CLOSE","{game}"]"#)
}

/// What a relay says.
pub(crate) enum Frame {
    Event {
        subscription: String,
        event: Event,
    },
    EndOfStored {
        subscription: String,
    },
    Closed {
        subscription: String,
        reason: String,
    },
    Answer {
        event_id: String,
        is_accepted: bool,
        reason: String,
    },
}

impl Frame {
    /// None for anything that is of no use here.
    pub(crate) fn parse(text: &str) -> Option<Frame> {
        if text.len() > LONGEST_FRAME {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let json = |index: usize| items.get(index).map(|item| item.get());
        let string = |index| serde_json::from_str::<String>(json(index)?).ok();
        let subject = string(1)?;
        match string(0)?.as_str() {
            "EVENT" => Some(Frame::Event {
                subscription: subject,
                event: serde_json::from_str(json(2)?).ok()?,
            }),
            "EOSE" => Some(Frame::EndOfStored {
                subscription: subject,
            }),
            "CLOSED" => Some(Frame::Closed {
                subscription: subject,
                reason: string(2).unwrap_or_default(),
            }),
            "OK" => Some(Frame::Answer {
                event_id: subject,
                is_accepted: json(2)? == "true",
                reason: string(3).unwrap_or_default(),
            }),
            _ => None,
        }
    }
}
