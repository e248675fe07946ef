//! Where this tab's game is saved.

use ur_record::Match;

use super::{BrowserError, library, storage};

/// Holds the id of this tab's game in `sessionStorage`, and of the last one played in `localStorage`.
pub(super) const CURRENT_KEY: &str = "ur.current";

/// The place in the library of the game that this tab is playing. A new slot has none until its first save.
#[derive(Default)]
pub struct SaveSlot {
    id: Option<String>,
    /// What this tab last read or wrote there, by which it notices another tab's changes.
    last_json: Option<String>,
}

/// How a game was saved.
pub enum Saved {
    InPlace,
    /// Another tab had changed the game meanwhile, so both are kept.
    AsCopy,
}

impl SaveSlot {
    /// The id of the game to resume.
    pub fn current_id() -> Option<String> {
        let id = storage::read_for_tab(CURRENT_KEY).or_else(|| storage::read(CURRENT_KEY))?;
        library::read(&id).is_some().then_some(id)
    }

    /// Opens a saved game, and makes it the one to resume.
    pub fn load(id: &str) -> Result<(SaveSlot, Match), BrowserError> {
        let json = library::read(id).ok_or(BrowserError::NoSuchGame)?;
        let record = Match::restore(&json)?;
        make_current(id);
        Ok((
            SaveSlot {
                id: Some(id.to_owned()),
                last_json: Some(json),
            },
            record,
        ))
    }

    /// The game's id in the library.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Whether the library holds just what this tab last put there.
    pub fn is_up_to_date(&self) -> bool {
        self.id()
            .is_some_and(|id| library::read(id) == self.last_json)
    }

    /// Removes the game from the library, unless another tab has gone on with it.
    pub fn discard(&self) {
        if let Some(id) = self.id()
            && self.is_up_to_date()
        {
            let _ = library::remove(id);
        }
    }

    /// Saves the game.
    pub fn save(&mut self, record: &Match) -> Result<Saved, BrowserError> {
        let stored = self.id().and_then(library::read);
        let was_changed_elsewhere = stored.is_some() && stored != self.last_json;
        let id = match &self.id {
            Some(id) if !was_changed_elsewhere => id.clone(),
            _ => library::new_id()?,
        };
        let json = record.to_json();
        library::write(&id, &json)?;
        make_current(&id);
        self.id = Some(id);
        self.last_json = Some(json);
        Ok(if was_changed_elsewhere {
            Saved::AsCopy
        } else {
            Saved::InPlace
        })
    }
}

fn make_current(id: &str) {
    storage::write_for_tab(CURRENT_KEY, id);
    // Without this key the game is still in the library.
    let _ = storage::write(CURRENT_KEY, id);
}
