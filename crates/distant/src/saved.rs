//! A distant game as JSON. `docs/formats.md` describes it.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use ur_record::versioned::{Format, FormatError};

use crate::crypto::{Hash, PublicKey};
use crate::log::WrittenMove;
use crate::seat::Seat;
use crate::state::State;
use crate::{DistantGame, GUEST, HOST, InvitationError, Notes, Refusal, Series, to_bytes};

const FORMAT: Format = Format::new(&[]);

/// Why a stored game cannot be opened.
#[derive(Debug, derive_more::From)]
pub enum LoadError {
    /// It is damaged, or of an unknown version.
    Format(FormatError),
    /// Its invitation cannot be read.
    Invitation(InvitationError),
    /// Its play cannot be read or replayed.
    Play(Refusal),
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    invitation: String,
    /// A `SavedPlay`, in the protocol's own encoding.
    play: String,
    notes: Notes,
}

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    /// The seat's secret and its public key.
    seat: Option<(Hash, PublicKey)>,
    state: State,
    draft: Vec<WrittenMove>,
    delivered: usize,
}

impl DistantGame {
    /// The whole game, with the seat's secret.
    pub fn to_json(&self) -> String {
        let seat = self.seat.as_ref();
        let play = SavedPlay {
            seat: seat.map(|seat| (seat.secret, seat.public_key)),
            state: State::clone(&self.state),
            draft: self.draft.clone(),
            delivered: self.delivered,
        };
        FORMAT.write(&SavedGame {
            invitation: self.invitation.to_string(),
            play: URL_SAFE_NO_PAD.encode(to_bytes(&play)),
            notes: self.notes,
        })
    }

    /// Reads what [`DistantGame::to_json`] wrote, and checks every throw and move again.
    ///
    /// # Errors
    ///
    /// If it is damaged, or of a later version.
    pub fn from_json(json: &str) -> Result<DistantGame, LoadError> {
        let saved: SavedGame = FORMAT.read(json)?;
        let mut game = DistantGame::open(saved.invitation.parse()?);
        let bytes = URL_SAFE_NO_PAD.decode(saved.play);
        let bytes = bytes.map_err(|_| Refusal::Unreadable)?;
        let play: SavedPlay = postcard::from_bytes(&bytes).map_err(|_| Refusal::Unreadable)?;

        game.seat = play.seat.map(|(secret, key)| {
            let is_host = key == game.invitation.host_key;
            let side = if is_host { HOST } else { GUEST };
            Rc::new(Seat::restore(game.invitation.secret, side, secret, key))
        });
        let series = Series::replay(&game.invitation, &play.state)?;
        game.set_state(play.state, series);
        if !play.draft.is_empty() && game.ends_turn(&play.draft) != Ok(false) {
            return Err(Refusal::IllegalMove.into());
        }
        game.draft = play.draft;
        game.delivered = play.delivered;
        game.notes = saved.notes;
        Ok(game)
    }
}
