//! The form as the player left it, which outlives a reload or a look at another screen.

use ur_session::link::{Linked, Query};
use ur_session::new_game::NewGameForm;

use crate::platform::storage;

const KEY: &str = "ur.new-game";

/// `address` is where the form was opened, so that another link starts afresh.
pub fn save(address: &str, form: &NewGameForm) {
    storage::write_for_tab(KEY, &format!("{address}\n{}", form.to_query()));
}

pub fn load(address: &str) -> Option<NewGameForm> {
    let text = storage::read_for_tab(KEY)?;
    let (_, query) = Query::split_address(text.strip_prefix(address)?.strip_prefix('\n')?);
    NewGameForm::from_query(&query).ok()
}

pub fn clear() {
    storage::remove_for_tab(KEY);
}
