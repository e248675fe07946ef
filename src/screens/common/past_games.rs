//! The player's latest finished games, each with a quick review.

use std::rc::Rc;

use ur_messages::WorkerError;
use ur_record::{Game, MatchConfig, Seat};
use ur_session::review::{Review, ReviewedGame, review_request};
use yew::prelude::*;

use crate::app::use_app;
use crate::platform::library;
use crate::platform::worker::WorkerClient;
use crate::ui::hooks::{Task, use_guard};

const MOST_GAMES: usize = 20;

#[derive(Clone, Default, PartialEq)]
pub struct PastGames {
    /// Newest first.
    pub games: Vec<Rc<ReviewedGame>>,
    /// None while more are to come.
    pub outcome: Option<Result<(), WorkerError>>,
}

/// Reviews the games one by one, and gives those that are ready.
#[hook]
pub fn use_past_games() -> PastGames {
    let worker = use_app().worker;
    let past = use_state(PastGames::default);
    let set_past = past.setter();
    use_guard((), move |()| Task::spawn(review_all(worker, set_past)));
    PastGames::clone(&past)
}

async fn review_all(worker: WorkerClient, set_past: UseStateSetter<PastGames>) {
    let mut games = Vec::new();
    for (config, game) in latest_finished_games() {
        match worker
            .ask(&review_request(&game, 0..game.turns().len(), true))
            .await
        {
            Ok(appraised) => {
                let review = Review::new(&game, appraised);
                games.push(Rc::new(ReviewedGame {
                    config,
                    game,
                    review,
                }));
                set_past.set(PastGames {
                    games: games.clone(),
                    outcome: None,
                });
            }
            Err(error) => {
                return set_past.set(PastGames {
                    games,
                    outcome: Some(Err(error)),
                });
            }
        }
    }
    set_past.set(PastGames {
        games,
        outcome: Some(Ok(())),
    });
}

/// Those that a person played in. A browser that blocks storage has none.
fn latest_finished_games() -> Vec<(MatchConfig, Game)> {
    let mut games = Vec::new();
    for entry in library::list().unwrap_or_default().entries {
        if games.len() >= MOST_GAMES {
            break;
        }
        if entry.saved.seats().0.contains(&Seat::Human)
            && let Ok(record) = entry.saved.restore()
        {
            let finished: Vec<&Game> = record
                .games()
                .filter(|game| game.winner().is_some())
                .collect();
            for game in finished.into_iter().rev() {
                games.push((record.config().clone(), game.clone()));
            }
        }
    }
    games
}
