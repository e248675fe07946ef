//! All that one seat has done, in order and signed. A log only ever grows.

use serde::{Deserialize, Serialize};
use ur_rules::{Move, Part, Side};

use crate::crypto::{Hash, PublicKey, SecretKey, hash, is_signed, shorten};
use crate::{Invitation, to_bytes};

/// One of the few things that players can say. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// "Hello!"
    Hello,
    /// "Good luck!"
    GoodLuck,
    /// "Nice move!"
    NiceMove,
    /// "Ouch!"
    Ouch,
    /// "I'll be back later."
    BackLater,
    /// "Good game!"
    GoodGame,
}

impl Phrase {
    /// In the order in which a game calls for them.
    pub const ALL: [Phrase; 6] = [
        Phrase::Hello,
        Phrase::GoodLuck,
        Phrase::NiceMove,
        Phrase::Ouch,
        Phrase::BackLater,
        Phrase::GoodGame,
    ];
}

/// A move that has not been checked: for each part its step, its landing and its pieces. A pass has no parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrittenMove(pub Vec<[u8; 3]>);

impl WrittenMove {
    pub(crate) fn new(played: Move) -> WrittenMove {
        let parts = played.parts().map(|part| [part.from, part.to, part.count]);
        WrittenMove(parts.collect())
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Part> {
        self.0
            .iter()
            .map(|&[from, to, count]| Part { from, to, count })
    }
}

/// The order of the variants is part of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Entry {
    /// The host's first entry.
    Invite,
    /// The guest's first entry.
    Accept {
        name: Option<String>,
        anchor: Hash,
    },
    /// The host's second entry, which says who the guest is.
    Admit(PublicKey),
    /// Every move until the dice change hands.
    Turn(Vec<WrittenMove>),
    Resign,
    /// Asks for the next game, which starts when both have.
    Ready,
    Say(Phrase),
    /// Ends all play on this link.
    Leave,
}

impl Entry {
    fn reveals_link(&self) -> bool {
        matches!(self, Entry::Turn(_) | Entry::Ready)
    }
}

/// How much of the other seat's log the signer had. That much can no longer change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub count: usize,
    digest: [u8; 16],
}

impl Seen {
    pub(crate) fn of(entries: &[Entry]) -> Seen {
        Seen {
            count: entries.len(),
            digest: shorten(hash("seen", &[&to_bytes(&entries)])),
        }
    }

    pub(crate) fn is_start_of(self, entries: &[Entry]) -> bool {
        entries.get(..self.count).map(Seen::of) == Some(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub key: PublicKey,
    pub entries: Vec<Entry>,
    /// The latest link of the seat's dice chain, from which the earlier ones follow.
    pub link: Hash,
    pub seen: Seen,
    pub signature: Vec<u8>,
}

impl Log {
    pub(crate) fn sign(&mut self, invitation: &Invitation, side: Side, key: &SecretKey) {
        self.signature = key.sign(&self.digest(invitation, side));
    }

    pub(crate) fn is_signed(&self, invitation: &Invitation, side: Side) -> bool {
        is_signed(&self.key, &self.digest(invitation, side), &self.signature)
    }

    fn digest(&self, invitation: &Invitation, side: Side) -> Hash {
        let content = to_bytes(&(&self.entries, self.link, self.seen));
        hash("log", &[&invitation.digest, &[side as u8], &content])
    }

    /// Whether this is that log, or a later one.
    pub(crate) fn contains(&self, other: &Log) -> bool {
        self.key == other.key && self.entries.starts_with(&other.entries)
    }

    /// How many entries the two have alike before they differ.
    pub(crate) fn shared_with(&self, other: &Log) -> usize {
        let pairs = self.entries.iter().zip(&other.entries);
        pairs.take_while(|(own, other)| own == other).count()
    }
}

/// The number of the latest dice link that these entries have revealed.
pub(crate) fn links_revealed(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| entry.reveals_link()).count()
}
