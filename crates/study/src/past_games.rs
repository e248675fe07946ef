//! The player's latest finished games, each with a first-pass review.

use std::rc::Rc;

use ur_coach::review::{Appraise, Appraised, Ledger};
use ur_page::browser::library;
use ur_page::browser::thinker::Thinker;
use ur_page::view::ask::use_task;
use ur_record::{Game, MatchConfig, Seat};
use yew::prelude::*;

const MOST_GAMES: usize = 20;

#[derive(Clone, PartialEq)]
pub struct PastGame {
    pub terms: MatchConfig,
    pub game: Game,
    pub appraised: Appraised,
}

#[derive(Clone, Default, PartialEq)]
pub struct PastGames {
    /// Newest first.
    pub games: Vec<Rc<PastGame>>,
    /// None while more are to come.
    pub ended: Option<Result<(), String>>,
}

/// Nothing is read until `is_wanted`.
#[hook]
pub fn use_past_games(is_wanted: bool) -> PastGames {
    let past = use_state(PastGames::default);
    let show = past.setter();
    use_task(is_wanted, move |&is_wanted| async move {
        if !is_wanted {
            return;
        }
        let (thinker, mut games) = (Thinker::default(), Vec::new());
        let ended = async {
            let entries = library::list()?.entries;
            let played = entries
                .iter()
                .filter(|entry| entry.saved.seats().0.contains(&Seat::Human));
            for contest in played.filter_map(|entry| entry.saved.replay().ok()) {
                let finished: Vec<_> = contest
                    .games()
                    .filter(|game| game.winner().is_some())
                    .collect();
                for game in finished.into_iter().rev() {
                    let appraised = thinker
                        .answer(&appraisal_of(game, 0..game.turns().len(), true))
                        .await?;
                    games.push(Rc::new(PastGame {
                        terms: contest.terms().clone(),
                        game: game.clone(),
                        appraised,
                    }));
                    show.set(PastGames {
                        games: games.clone(),
                        ended: None,
                    });
                }
                if games.len() >= MOST_GAMES {
                    break;
                }
            }
            Ok(())
        };
        let ended = Some(ended.await);
        show.set(PastGames { games, ended });
    });
    PastGames::clone(&past)
}

pub fn appraisal_of(game: &Game, turns: std::ops::Range<usize>, is_quick: bool) -> Appraise {
    let (rules, turns) = (*game.rules(), &game.turns()[turns]);
    Appraise {
        rules,
        start: turns
            .first()
            .map_or(game.position(), |turn| &turn.before)
            .to_string(),
        turns: turns
            .iter()
            .map(|turn| {
                (
                    turn.roll.throw(),
                    rules.notation(&turn.before, turn.played).to_string(),
                )
            })
            .collect(),
        is_quick,
    }
}

/// Of as many turns as have been appraised.
pub fn ledger_of(game: &Game, appraised: &Appraised) -> Ledger {
    let resigned = game
        .resigned()
        .filter(|_| appraised.turns.len() == game.turns().len());
    Ledger::new(
        appraised.start,
        game.turns()
            .iter()
            .map(|turn| turn.side())
            .zip(&appraised.turns),
        resigned,
    )
}
