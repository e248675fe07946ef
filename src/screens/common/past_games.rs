//! The player's finished games, each with its summary.

use ur_i18n::t;
use ur_messages::WorkerError;
use ur_session::library::Library;
use ur_session::progress::{AssessedGame, assess_request};
use yew::prelude::*;

use crate::app::use_app;
use crate::platform::worker::WorkerClient;
use crate::platform::{library, summaries};
use crate::ui::hooks::{Task, use_guard};

/// Progress and mistakes are from so many of the latest matches.
const LATEST_MATCHES: usize = 50;

#[derive(Clone, Default, PartialEq)]
pub struct PastGames {
    /// Newest first.
    pub games: Vec<AssessedGame>,
    /// None while more are to come.
    pub outcome: Option<Result<(), WorkerError>>,
}

impl PastGames {
    /// What to say while more are to come.
    pub fn progress_text(&self) -> String {
        t!("past-games-progress", count = self.games.len())
    }
}

/// The ids of the latest matches in which a person has finished a game.
pub fn latest_ids(library: &Library) -> Vec<String> {
    let finished = library
        .entries
        .iter()
        .filter(|entry| entry.has_finished_game());
    finished
        .take(LATEST_MATCHES)
        .map(|entry| entry.id.clone())
        .collect()
}

/// Gives those of these matches' games that are ready. The others are assessed one by one, so that other requests get their turn.
#[hook]
pub fn use_past_games(ids: Vec<String>) -> UseStateHandle<PastGames> {
    let worker = use_app().worker;
    let past = use_state(PastGames::default);
    let set_past = past.setter();
    use_guard(ids, move |ids| {
        let ids = ids.clone();
        Task::spawn(async move {
            let mut past = PastGames::default();
            past.outcome = Some(collect(&worker, &ids, &mut past, &set_past).await);
            set_past.set(past);
        })
    });
    past
}

async fn collect(
    worker: &WorkerClient,
    ids: &[String],
    past: &mut PastGames,
    set_past: &UseStateSetter<PastGames>,
) -> Result<(), WorkerError> {
    for id in ids {
        let Ok(record) = library::open(id) else {
            continue;
        };
        let finished: Vec<_> = record
            .games()
            .filter(|game| game.winner().is_some())
            .collect();
        for game in finished.into_iter().rev() {
            let request = assess_request(&record, game);
            let summary = match summaries::stored(&request) {
                Some(summary) => summary,
                None => {
                    set_past.set(past.clone());
                    summaries::work_out(worker, &request).await?
                }
            };
            past.games
                .push(AssessedGame::new(id, &record, game, summary));
        }
    }
    Ok(())
}
