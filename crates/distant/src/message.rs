//! What one device sends another, through a relay or in a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::crypto::{decrypt, encrypt};
use crate::state::State;
use crate::{Invitation, Refusal, VERSION, to_bytes};

/// In characters, so that an event stays under the 64 KiB that relays commonly allow.
pub(crate) const LONGEST_MESSAGE: usize = 60_000;

/// The order of the variants is part of the protocol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Message {
    State {
        is_from_host: bool,
        state: Box<State>,
    },
    Presence(Presence),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Presence {
    /// Asks for an answer.
    Arrived,
    Here,
    Gone,
}

impl Message {
    pub(crate) fn to_text(&self, invitation: &Invitation) -> String {
        let bytes = to_bytes(&(VERSION, self));
        URL_SAFE_NO_PAD.encode(encrypt(&invitation.cipher_key(), &bytes))
    }

    pub(crate) fn from_text(text: &str, invitation: &Invitation) -> Result<Message, Refusal> {
        if text.len() > LONGEST_MESSAGE {
            return Err(Refusal::Oversized);
        }
        let sealed = URL_SAFE_NO_PAD.decode(text);
        let sealed = sealed.map_err(|_| Refusal::Unreadable)?;
        let bytes = decrypt(&invitation.cipher_key(), &sealed).ok_or(Refusal::Unreadable)?;
        Message::from_bytes(&bytes)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Message, Refusal> {
        match bytes.split_first() {
            Some((&VERSION, body)) => postcard::from_bytes(body).map_err(|_| Refusal::Unreadable),
            Some((&version, _)) => Err(Refusal::Version(version)),
            None => Err(Refusal::Unreadable),
        }
    }
}
