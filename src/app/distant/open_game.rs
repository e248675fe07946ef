//! The distant game on screen, and the session that shows it.

use std::rc::Rc;

use ur_distant::{DistantGame, GameId, Invitation};
use ur_session::play::{Action, DistantView, Session};
use ur_session::settings::Settings;
use yew::Callback;

use crate::app::session_runner::SessionRunner;
use crate::platform::storage;
use crate::platform::worker::WorkerClient;

/// Holds the id of the game whose relays this tab was last allowed to contact. One that is only watched is not stored.
const ALLOWED_KEY: &str = "ur.watching";

pub(super) struct OpenGame {
    pub id: GameId,
    /// None until a guest has accepted.
    runner: Option<SessionRunner>,
    worker: WorkerClient,
    on_action: Callback<Action>,
}

/// A game that is new to this device.
pub(super) fn to_watch(invitation: &Invitation) -> DistantGame {
    let mut game = DistantGame::open(invitation.clone());
    game.notes.may_connect = storage::read_for_tab(ALLOWED_KEY) == Some(game.id().to_string());
    game
}

pub(super) fn allow_connection(game: &mut DistantGame) {
    game.notes.may_connect = true;
    storage::write_for_tab(ALLOWED_KEY, &game.id().to_string());
}

impl OpenGame {
    pub fn new(id: GameId, worker: WorkerClient, on_action: Callback<Action>) -> OpenGame {
        OpenGame {
            id,
            runner: None,
            worker,
            on_action,
        }
    }

    pub fn session(&self) -> Option<&Rc<Session>> {
        self.runner.as_ref().map(SessionRunner::session)
    }

    /// Passes an action to the session, and any move that it makes to the game.
    pub fn apply(&mut self, action: Action, game: &mut DistantGame) {
        let Some(runner) = &mut self.runner else {
            return;
        };
        if runner.apply(action) {
            if let Some(played) = runner.session().move_for(game) {
                // If the game has just ended, the session learns of that next.
                let _ = game.play(played);
            }
            game.notes.bookmark = runner.session().bookmark();
        }
    }

    /// Tells the session how the game now stands.
    pub fn follow(&mut self, game: &mut DistantGame, settings: Settings) {
        if game.series().is_none() {
            return;
        }
        let view = DistantView::of(game);
        if self.runner.is_some() {
            return self.apply(Action::Follow(Rc::new(view)), game);
        }
        let session = Session::of_distant(view, game.notes.bookmark, settings);
        let runner = SessionRunner::new(session, self.worker.clone(), self.on_action.clone());
        self.runner.insert(runner).resume_partial_move();
        self.apply(Action::Show, game);
    }
}
