//! The secret of whoever plays a side, and what follows from it.

use std::cell::OnceCell;

use ur_rules::Side;

use crate::crypto::{Hash, PublicKey, SecretKey};
use crate::dice;
use crate::invitation::GameSecret;

/// The key and the chain take milliseconds to work out, so a list of games leaves them until they are needed.
pub(crate) struct Seat {
    pub side: Side,
    pub secret: Hash,
    pub public_key: PublicKey,
    game: GameSecret,
    key: OnceCell<SecretKey>,
    chain: OnceCell<Vec<Hash>>,
}

impl Seat {
    pub(crate) fn new(game: GameSecret, side: Side, secret: Hash) -> Seat {
        Seat::restore(game, side, secret, SecretKey::new(&secret).public())
    }

    pub(crate) fn restore(
        game: GameSecret,
        side: Side,
        secret: Hash,
        public_key: PublicKey,
    ) -> Seat {
        Seat {
            side,
            secret,
            public_key,
            game,
            key: OnceCell::new(),
            chain: OnceCell::new(),
        }
    }

    pub(crate) fn key(&self) -> &SecretKey {
        self.key.get_or_init(|| SecretKey::new(&self.secret))
    }

    /// None past the end of the chain.
    pub(crate) fn link(&self, number: usize) -> Option<Hash> {
        self.chain().get(number).copied()
    }

    pub(crate) fn anchor(&self) -> Hash {
        self.chain()[0]
    }

    fn chain(&self) -> &[Hash] {
        self.chain
            .get_or_init(|| dice::chain(&self.game, self.side, &self.secret))
    }
}

impl PartialEq for Seat {
    fn eq(&self, other: &Seat) -> bool {
        self.secret == other.secret
    }
}

/// Leaves out the secret.
impl std::fmt::Debug for Seat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Seat({:?})", self.side)
    }
}
