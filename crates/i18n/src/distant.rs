//! The phrases, relays and errors of a distant game.

use ur_distant::{
    BadRelay, InvitationError, LONGEST_NAME, LoadError, MOST_RELAYS, Phrase, Refusal, RelayStatus,
};

use crate::errors::quoted;
use crate::{Localize, t};

impl Localize for Phrase {
    fn localize(&self) -> String {
        match self {
            Phrase::Hello => t!("phrase-hello"),
            Phrase::GoodLuck => t!("phrase-good-luck"),
            Phrase::NiceMove => t!("phrase-nice-move"),
            Phrase::Ouch => t!("phrase-ouch"),
            Phrase::BackLater => t!("phrase-back-later"),
            Phrase::GoodGame => t!("phrase-good-game"),
        }
    }
}

impl Localize for RelayStatus {
    fn localize(&self) -> String {
        match self {
            RelayStatus::Connecting => t!("relay-connecting"),
            RelayStatus::Working => t!("relay-working"),
            RelayStatus::RateLimited => t!("relay-rate-limited"),
            RelayStatus::Refusing => t!("relay-refusing"),
            RelayStatus::Unreachable => t!("relay-unreachable"),
        }
    }
}

impl Localize for Refusal {
    fn localize(&self) -> String {
        match *self {
            Refusal::Oversized => t!("refusal-oversized"),
            Refusal::Unreadable => t!("refusal-unreadable"),
            Refusal::Version(version) => t!("refusal-version", version = version),
            Refusal::Forged => t!("refusal-forged"),
            Refusal::Rewritten => t!("refusal-rewritten"),
            Refusal::WrongDice => t!("refusal-wrong-dice"),
            Refusal::IllegalMove => t!("refusal-illegal-move"),
            Refusal::OutOfTurn => t!("refusal-out-of-turn"),
        }
    }
}

impl Localize for BadRelay {
    fn localize(&self) -> String {
        t!("invitation-bad-relay", text = quoted(&self.0))
    }
}

impl Localize for InvitationError {
    fn localize(&self) -> String {
        match self {
            InvitationError::Garbled => t!("invitation-garbled"),
            InvitationError::Version(version) => t!("refusal-version", version = *version),
            InvitationError::NameTooLong => t!("link-name-too-long", most = LONGEST_NAME),
            InvitationError::RelayCount => t!("invitation-relay-count", most = MOST_RELAYS),
            InvitationError::Relay(error) => error.localize(),
            InvitationError::Rules(error) => error.localize(),
        }
    }
}

impl Localize for LoadError {
    fn localize(&self) -> String {
        match self {
            LoadError::Format(error) => error.localize(),
            LoadError::Invitation(error) => error.localize(),
            LoadError::Play(refusal) => refusal.localize(),
        }
    }
}
