//! What the link to a game holds.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use ur_record::BestOf;
use ur_rules::{Rules, RulesError};

use crate::crypto::{Hash, PublicKey, hash, shorten};
use crate::{BadRelay, RelayUrl, VERSION, is_name_too_long, to_bytes};

/// The most relays that an invitation may name.
pub const MOST_RELAYS: usize = 6;
/// In characters. The longest names, rules and relays fit, and so does a QR code.
const LONGEST: usize = 2000;
const CHECKSUM_LENGTH: usize = 4;

/// Known to whoever has the link, and to no relay.
pub(crate) type GameSecret = [u8; 16];

/// What a game is called on relays and in storage. It gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId([u8; 16]);

/// What the host proposes.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// The rules of every game.
    pub rules: Rules,
    /// The host's name for house rules.
    pub rules_name: Option<String>,
    /// The length of each match.
    pub best_of: BestOf,
    /// What the host is called.
    pub host_name: Option<String>,
}

/// An invitation. It is displayed and parsed as text that is safe in a URL.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    terms: Terms,
    relays: Vec<RelayUrl>,
    text: String,
    /// Of every field. All else derives from it, so an altered invitation leads to another game.
    pub(crate) digest: Hash,
    pub(crate) secret: GameSecret,
    pub(crate) host_key: PublicKey,
    pub(crate) host_anchor: Hash,
}

/// Why an invitation cannot be made or read.
#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum InvitationError {
    /// It is cut off or altered.
    Garbled,
    /// It is of this version of the protocol, which is not ours.
    #[from(skip)]
    Version(u8),
    /// A name is longer than [`LONGEST_NAME`](crate::LONGEST_NAME).
    NameTooLong,
    /// It names no relay, or more than [`MOST_RELAYS`].
    RelayCount,
    /// One of its relays is not an address.
    Relay(BadRelay),
    /// Its rules string is wrong.
    Rules(RulesError),
}

#[derive(Serialize, Deserialize)]
struct Fields {
    secret: GameSecret,
    host_key: PublicKey,
    host_anchor: Hash,
    rules: String,
    rules_name: Option<String>,
    best_of: BestOf,
    host_name: Option<String>,
    relays: Vec<String>,
}

impl Invitation {
    pub(crate) fn new(
        terms: Terms,
        relays: &[RelayUrl],
        secret: GameSecret,
        host_key: PublicKey,
        host_anchor: Hash,
    ) -> Result<Invitation, InvitationError> {
        let fields = Fields {
            secret,
            host_key,
            host_anchor,
            rules: terms.rules.to_string(),
            rules_name: terms.rules_name,
            best_of: terms.best_of,
            host_name: terms.host_name,
            relays: relays.iter().map(RelayUrl::to_string).collect(),
        };
        let mut bytes = to_bytes(&(VERSION, fields));
        bytes.extend(checksum(&bytes));
        URL_SAFE_NO_PAD.encode(bytes).parse()
    }

    /// The game that it is to.
    pub fn id(&self) -> GameId {
        GameId(shorten(hash("id", &[&self.digest])))
    }

    /// What the host proposes.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Where the game's messages are left.
    pub fn relays(&self) -> &[RelayUrl] {
        &self.relays
    }

    pub(crate) fn cipher_key(&self) -> Hash {
        hash("cipher", &[&self.digest])
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    shorten(hash("checksum", &[bytes]))
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Invitation, InvitationError> {
        use InvitationError::Garbled;

        if text.len() > LONGEST {
            return Err(Garbled);
        }
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| Garbled)?;
        let (bytes, sum) = bytes.split_last_chunk().ok_or(Garbled)?;
        let (&version, fields) = bytes.split_first().ok_or(Garbled)?;
        if *sum != checksum(bytes) {
            return Err(Garbled);
        }
        if version != VERSION {
            return Err(InvitationError::Version(version));
        }
        let fields: Fields = postcard::from_bytes(fields).map_err(|_| Garbled)?;

        let names = [fields.host_name.as_deref(), fields.rules_name.as_deref()];
        if names.into_iter().any(is_name_too_long) {
            return Err(InvitationError::NameTooLong);
        }
        let mut relays = Vec::new();
        for address in &fields.relays {
            let relay = address.parse()?;
            if !relays.contains(&relay) {
                relays.push(relay);
            }
        }
        if !(1..=MOST_RELAYS).contains(&relays.len()) {
            return Err(InvitationError::RelayCount);
        }
        Ok(Invitation {
            terms: Terms {
                rules: fields.rules.parse()?,
                rules_name: fields.rules_name,
                best_of: fields.best_of,
                host_name: fields.host_name,
            },
            relays,
            text: text.to_owned(),
            digest: hash("invitation", &[bytes]),
            secret: fields.secret,
            host_key: fields.host_key,
            host_anchor: fields.host_anchor,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// One game by the usual rules, from a host with no name.
impl Default for Terms {
    fn default() -> Terms {
        Terms {
            rules: Rules::default(),
            rules_name: None,
            best_of: BestOf::ONE,
            host_name: None,
        }
    }
}
