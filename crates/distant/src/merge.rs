//! Takes what is new from another copy of a game, and refuses what cannot be believed.

use ur_rules::Side;

use crate::log::{Entry, Log};
use crate::message::Message;
use crate::state::State;
use crate::{DistantGame, GUEST, HOST, Refusal, Series};

/// Where an offered state comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Opponent,
    /// A relay or a link, but not by the opponent's hand.
    Elsewhere,
    /// Another tab or a backup, from which so many of this seat's entries had gone out.
    Copy {
        delivered: usize,
    },
}

impl Source {
    pub(crate) fn of_message(is_from_opponent: bool) -> Source {
        if is_from_opponent {
            Source::Opponent
        } else {
            Source::Elsewhere
        }
    }
}

impl DistantGame {
    /// Takes what is new in another device's [`DistantGame::to_text`].
    ///
    /// # Errors
    ///
    /// If it cannot be believed. Nothing has then changed.
    pub fn receive_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.receive_message(Message::from_text(text, &self.invitation)?)
    }

    /// The same for a message that is already decrypted, so that a fuzzer can reach what lies behind the cipher.
    ///
    /// # Errors
    ///
    /// If it cannot be believed. Nothing has then changed.
    pub fn receive_bytes(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        self.receive_message(Message::from_bytes(bytes)?)
    }

    fn receive_message(&mut self, message: Message) -> Result<(), Refusal> {
        let Message::State {
            is_from_host,
            state,
        } = message
        else {
            return Err(Refusal::Unreadable);
        };
        let sender = if is_from_host { HOST } else { GUEST };
        let is_from_opponent = self.side() == Some(sender.other());
        self.merge(&state, Source::of_message(is_from_opponent))?;
        if is_from_opponent {
            self.note_delivered(&state);
        }
        Ok(())
    }

    /// Takes what is new in a copy from another tab or a backup, and its seat if this one has none.
    ///
    /// # Errors
    ///
    /// If the two cannot both be true. Nothing has then changed.
    pub fn merge_copy(&mut self, copy: &DistantGame) -> Result<(), Refusal> {
        let mut merged = self.clone();
        if merged.side().is_none() && copy.seat.is_some() {
            merged.seat = copy.seat.clone();
            merged.delivered = 0;
        }
        let delivered = copy.delivered;
        merged.merge(&copy.state, Source::Copy { delivered })?;
        if merged.seat == copy.seat {
            let alike = merged.own_entries_in(&copy.state);
            merged.delivered = merged.delivered.max(alike.min(copy.delivered));
            let is_same_turn =
                merged.series().map(Series::current) == copy.series().map(Series::current);
            if is_same_turn && merged.is_to_move() && copy.draft.len() > merged.draft.len() {
                merged.draft = copy.draft.clone();
            }
        }

        let notes = &mut merged.notes;
        notes.changed = notes.changed.max(copy.notes.changed);
        notes.may_connect |= copy.notes.may_connect;
        notes.bookmark = notes.bookmark.max(copy.notes.bookmark);
        notes.matches_copied = notes.matches_copied.max(copy.notes.matches_copied);
        *self = merged;
        Ok(())
    }

    /// Notes that a relay or the opponent has this state.
    pub(crate) fn note_delivered(&mut self, state: &State) {
        self.delivered = self.delivered.max(self.own_entries_in(state));
    }

    fn own_entries_in(&self, state: &State) -> usize {
        let logs = |side| Some((self.state.log(side)?, state.log(side)?));
        match self.side().and_then(logs) {
            Some((own, copy)) => own.shared_with(copy),
            None => 0,
        }
    }

    pub(crate) fn merge(&mut self, offered: &State, source: Source) -> Result<(), Refusal> {
        let mut merged = State::clone(&self.state);
        for side in Side::BOTH {
            if let Some(log) = offered.log(side)
                && self.should_take(side, log, offered, source)?
            {
                merged.set_log(side, log.clone());
            }
        }
        if merged != *self.state {
            let series = Series::replay(&self.invitation, &merged)?;
            self.delivered = self.delivered.min(self.own_entries_in(&merged));
            self.set_state(merged, series);
        }
        self.admit_guest();
        Ok(())
    }

    fn should_take(
        &self,
        side: Side,
        log: &Log,
        offered: &State,
        source: Source,
    ) -> Result<bool, Refusal> {
        let held = self.state.log(side);
        if held.is_some_and(|held| held.contains(log)) {
            return Ok(false);
        }
        let has_right_key = side == GUEST || log.key == self.invitation.host_key;
        if !has_right_key || !log.is_signed(&self.invitation, side) {
            return Err(Refusal::Forged);
        }
        match held {
            None => Ok(true),
            Some(held) if log.contains(held) => Ok(true),
            Some(held) if held.key != log.key => Ok(self.prefers_guest(log, offered)),
            Some(held) => self.prefers_branch(side, held.shared_with(log), offered, source),
        }
    }

    /// Between two people who have accepted. The host's word decides; until then, a latecomer steps aside.
    fn prefers_guest(&self, other_guest: &Log, offered: &State) -> bool {
        match offered.admitted() {
            Some(key) => *key == other_guest.key,
            None => {
                self.side() == Some(GUEST) && self.delivered == 0 && self.state.admitted().is_none()
            }
        }
    }

    /// Between two logs of one seat that differ after `shared` entries, as when it was played on two devices.
    fn prefers_branch(
        &self,
        side: Side,
        shared: usize,
        offered: &State,
        source: Source,
    ) -> Result<bool, Refusal> {
        let is_held_answered = self.state.answered(side) > shared;
        let is_offered_answered =
            offered.answered(side) > shared && self.is_true_answer(side.other(), offered);
        if self.side() == Some(side) {
            // Once this device's branch has gone out, only the opponent's choice can replace it.
            let is_held_unsent = self.delivered <= shared;
            let comes_first = match source {
                Source::Opponent => true,
                Source::Elsewhere => is_held_unsent,
                Source::Copy { delivered } => is_held_unsent && delivered > shared,
            };
            Ok(!is_held_answered && (is_offered_answered || comes_first))
        } else if is_offered_answered && !is_held_answered {
            Ok(true)
        } else {
            Err(Refusal::Rewritten)
        }
    }

    /// Whether the player who is known as this side really signed its offered log, in answer to the other offered log.
    fn is_true_answer(&self, side: Side, offered: &State) -> bool {
        let (Some(held), Some(answer)) = (self.state.log(side), offered.log(side)) else {
            return false;
        };
        answer.key == held.key
            && answer.seen.is_start_of(offered.entries(side.other()))
            && answer.is_signed(&self.invitation, side)
    }

    fn admit_guest(&mut self) {
        if self.side() == Some(HOST)
            && self.state.admitted().is_none()
            && let Some(guest) = self.state.log(GUEST)
        {
            let admitted = self.append(Entry::Admit(guest.key));
            debug_assert!(admitted.is_ok());
        }
    }
}
