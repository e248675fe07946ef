use ur_record::Match;

use super::library::{new_id, parse, read, remove, write};
use super::storage;

/// The id of this tab's game in `sessionStorage`, and of the last one played in `localStorage`.
pub(super) const CURRENT: &str = "ur.current";

/// Where the game at this tab's table is kept.
#[derive(Default)]
pub struct Place {
    id: Option<String>,
    /// What this tab last read or wrote there.
    known: Option<String>,
}

impl Place {
    pub fn current_id() -> Option<String> {
        let of_tab = gloo::utils::window()
            .session_storage()
            .ok()
            .flatten()
            .and_then(|storage| storage.get_item(CURRENT).ok()?);
        of_tab
            .or_else(|| storage::local().ok()?.get_item(CURRENT).ok()?)
            .filter(|id| read(id).is_some())
    }

    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    pub fn take_up(id: &str) -> Result<(Place, Match), String> {
        let place = Place {
            id: Some(id.to_owned()),
            known: read(id),
        };
        let contest = parse(place.known.as_deref())?;
        place.remember();
        Ok((place, contest))
    }

    /// Makes way for a new game. One in which nothing has happened is not worth keeping.
    pub fn vacate(&mut self, is_untouched: bool) {
        let left = std::mem::take(self);
        left.id
            .filter(|id| is_untouched && read(id) == left.known)
            .inspect(|id| remove(id));
    }

    /// If another tab has changed the game meanwhile, this saves a copy and says so.
    pub fn save(&mut self, contest: &Match) -> Result<bool, String> {
        let has_diverged = self
            .id
            .as_deref()
            .and_then(read)
            .is_some_and(|stored| Some(stored) != self.known);
        let id = self
            .id
            .take()
            .filter(|_| !has_diverged)
            .map_or_else(new_id, Ok)?;
        let json = contest.to_json();
        write(self.id.insert(id), &json)?;
        self.known = Some(json);
        self.remember();
        Ok(has_diverged)
    }

    fn remember(&self) {
        let stores = [
            gloo::utils::window().session_storage().ok().flatten(),
            storage::local().ok(),
        ];
        stores
            .iter()
            .flatten()
            .zip(self.id.iter().cycle())
            .for_each(|(storage, id)| _ = storage.set_item(CURRENT, id));
    }
}
