//! Shows where it is the player's turn: in the tab's title, on the app's icon, and by a notification.

use ur_distant::{DistantGame, GameId};
use ur_i18n::players::players_of;
use ur_i18n::t;
use ur_session::settings::Settings;

use crate::app::Route;
use crate::platform::{address, alerts};

#[derive(Default)]
pub(super) struct Attention {
    /// The games that wait for the player. None until the stored ones have been counted.
    waiting: Option<Vec<GameId>>,
}

impl Attention {
    pub fn title(&self, title: String) -> String {
        match self.waiting.as_ref().map_or(0, Vec::len) {
            0 => title,
            count => t!("title-your-turn", count = count, title = title),
        }
    }

    pub fn update(&mut self, games: &[DistantGame], settings: &Settings) {
        let waiting = games.iter().filter(|game| game.needs_player());
        let is_looking = gloo::utils::document().has_focus() == Ok(true);
        if let Some(before) = &self.waiting
            && settings.notifications
            && !is_looking
        {
            let new = waiting.clone().filter(|game| !before.contains(&game.id()));
            new.for_each(notify);
        }
        let waiting: Vec<GameId> = waiting.map(DistantGame::id).collect();
        if self.waiting.as_ref() != Some(&waiting) {
            alerts::set_badge(waiting.len());
            self.waiting = Some(waiting);
        }
    }
}

fn notify(game: &DistantGame) {
    if let Some(side) = game.side() {
        let opponent = &players_of(&game.current())[side.other()];
        let link = address::full_link(&Route::distant(game));
        alerts::notify(t!("notification-turn", name = &opponent.name), link);
    }
}
