//! The player's own serious mistakes, as puzzles.

use std::rc::Rc;

use ur_i18n::t;
use ur_messages::Evaluate;
use ur_rules::Position;
use ur_session::puzzles::{PuzzleId, PuzzleKind, PuzzleProgress};
use ur_session::review::ranking_request;
use yew::prelude::*;

use super::attempt::PuzzleBoard;
use super::{RatedPuzzle, failed, next_button, no_puzzle, record, searching};
use crate::app::{Route, use_address, use_response, use_stored};
use crate::screens::common::lesson_layout::title_with_progress;
use crate::screens::common::past_games::{PastGames, use_past_games};
use crate::ui::hooks::edit;
use crate::ui::widgets::keyed;

struct Mistake {
    /// What the player's progress knows it by.
    key: String,
    position: Position,
    request: Evaluate,
}

/// Newest first.
fn mistakes(past: &PastGames) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for game in &past.games {
        let rules = game.config.rules;
        for turn in game.mistakes() {
            let key = format!("{rules} {} {}", turn.before, turn.roll.throw());
            mistakes.push(Mistake {
                key,
                position: turn.before,
                request: ranking_request(rules, turn),
            });
        }
    }
    mistakes
}

/// Which mistake to show. It stays the same when that one is corrected, until the player goes on.
#[derive(Clone)]
struct Search {
    /// The search starts at this index, and goes round.
    from: usize,
    /// The keys to pass over.
    corrected: Vec<String>,
    /// Counts the searches, so that coming round to the same mistake starts it afresh.
    count: u32,
}

impl Search {
    fn find(&self, mistakes: &[Mistake], has_all: bool) -> Option<usize> {
        let earlier = if has_all {
            0..self.from.min(mistakes.len())
        } else {
            0..0
        };
        (self.from..mistakes.len())
            .chain(earlier)
            .find(|&index| !self.corrected.contains(&mistakes[index].key))
    }
}

#[derive(Properties, PartialEq)]
pub struct MistakesProps {
    pub number: Option<usize>,
}

#[component]
pub fn MistakePuzzles(&MistakesProps { number }: &MistakesProps) -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let search = use_state(|| Search {
        from: number.unwrap_or(0),
        // An address names one mistake, corrected or not.
        corrected: if number.is_some() {
            Vec::new()
        } else {
            progress.corrected.clone()
        },
        count: 0,
    });
    let past = use_past_games();
    let mistakes = mistakes(&past);
    let index = search.find(&mistakes, past.outcome.is_some());
    let response = use_response(index.map(|index| mistakes[index].request.clone()));
    use_address(Route::Puzzles {
        kind: PuzzleKind::Mistakes,
        number: index.or(number),
    });

    let score = t!("puzzle-corrected", count = progress.corrected.len());
    let title = title_with_progress(t!("puzzle-mistakes-title"), score);
    let Some(index) = index else {
        return match &past.outcome {
            None => searching(title),
            Some(Err(error)) => failed(title, error),
            Some(Ok(())) if mistakes.is_empty() => no_puzzle(title, t!("puzzle-no-mistakes")),
            Some(Ok(())) => no_puzzle(title, t!("puzzle-all-corrected")),
        };
    };
    let mistake = &mistakes[index];
    let (ranking, source) = match response {
        Some(Ok(mut evaluation)) if !evaluation.rankings.is_empty() => {
            (evaluation.rankings.remove(0), evaluation.source)
        }
        Some(Err(error)) => return failed(title, &error),
        _ => return searching(title),
    };

    let puzzle = Rc::new(RatedPuzzle {
        rules: mistake.request.rules,
        position: mistake.position,
        ranking,
        source,
    });
    let corrected = progress.corrected.clone();
    let next = next_button(edit(&search, move |search, ()| {
        *search = Search {
            from: index + 1,
            corrected: corrected.clone(),
            count: search.count + 1,
        };
    }));
    let on_try = record(&progress, PuzzleId::Mistake(mistake.key.clone()));
    keyed(
        search.count,
        html! { <PuzzleBoard {title} {puzzle} {next} {on_try} /> },
    )
}
