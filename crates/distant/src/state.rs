//! The whole of a game: both seats' logs.

use serde::{Deserialize, Serialize};
use ur_rules::Side;

use crate::HOST;
use crate::crypto::PublicKey;
use crate::log::{Entry, Log};

/// The host's log and the guest's, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State([Option<Log>; 2]);

impl State {
    pub(crate) fn log(&self, side: Side) -> Option<&Log> {
        self.0[side as usize].as_ref()
    }

    pub(crate) fn set_log(&mut self, side: Side, log: Log) {
        self.0[side as usize] = Some(log);
    }

    pub(crate) fn entries(&self, side: Side) -> &[Entry] {
        self.log(side).map_or(&[], |log| &log.entries)
    }

    /// How many of this side's entries the other side has signed for.
    pub(crate) fn answered(&self, side: Side) -> usize {
        self.log(side.other()).map_or(0, |log| log.seen.count)
    }

    /// The guest whom the host has admitted.
    pub(crate) fn admitted(&self) -> Option<&PublicKey> {
        match self.entries(HOST).get(1) {
            Some(Entry::Admit(key)) => Some(key),
            _ => None,
        }
    }
}
