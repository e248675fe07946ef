//! Find the best move.

mod attempt;
mod mistakes;

use std::rc::Rc;

use ur_coach::puzzle::{Difficulty, Puzzle};
use ur_coach::{MoveRanking, rate_moves};
use ur_engine::Decision;
use ur_i18n::t;
use ur_messages::{FindPuzzle, WorkerError};
use ur_protocol::Source;
use ur_rules::{Position, Rules};
use ur_session::puzzles::{PuzzleId, PuzzleKind, PuzzleProgress};
use yew::prelude::*;

use self::attempt::PuzzleBoard;
use self::mistakes::MistakePuzzles;
use super::common::lesson_layout::title_with_progress;
use crate::app::{Route, StoredHandle, use_address, use_response, use_stored, with_cause};
use crate::platform::clock::today;
use crate::ui::hooks::{CallbackExt, setter};
use crate::ui::widgets::{button, keyed, link_button};

/// A puzzle with its answer.
#[derive(PartialEq)]
struct RatedPuzzle {
    rules: Rules,
    position: Position,
    ranking: MoveRanking,
    source: Source,
}

impl RatedPuzzle {
    fn new(puzzle: &Puzzle, source: Source) -> Rc<RatedPuzzle> {
        let rules = Rules::default();
        let decision = Decision {
            rules: &rules,
            position: &puzzle.position,
            throw: puzzle.throw,
        };
        let ranking = rate_moves(&decision, &puzzle.moves);
        Rc::new(RatedPuzzle {
            rules,
            position: puzzle.position,
            ranking,
            source,
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct PuzzlesProps {
    pub kind: PuzzleKind,
    /// The puzzle to show, if not the next one that the player has not tried.
    pub number: Option<usize>,
}

#[component]
pub fn PuzzlesScreen(&PuzzlesProps { kind, number }: &PuzzlesProps) -> Html {
    match kind {
        PuzzleKind::Daily => html! { <DailyPuzzle /> },
        PuzzleKind::Level(difficulty) => html! { <LevelPuzzles {difficulty} {number} /> },
        PuzzleKind::Mistakes => html! { <MistakePuzzles {number} /> },
    }
}

#[component]
fn DailyPuzzle() -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let day = *use_state(today);
    let puzzle = use_puzzle(FindPuzzle::Daily(day));

    let streak = t!("puzzle-streak", days = progress.streak_on(day));
    let title = title_with_progress(t!("puzzle-daily-title"), streak);
    let puzzle = match puzzle {
        Some(Ok(puzzle)) => puzzle,
        Some(Err(error)) => return failed(title, &error),
        None => return searching(title),
    };
    let next = link_button(
        "primary",
        t!("puzzle-more"),
        Route::puzzles(PuzzleKind::Level(Difficulty::Easy)),
    );
    html! { <PuzzleBoard {title} {puzzle} {next} on_try={record(&progress, PuzzleId::Day(day))} /> }
}

#[derive(Properties, PartialEq)]
struct LevelProps {
    difficulty: Difficulty,
    number: Option<usize>,
}

/// The shipped puzzles of one difficulty, and then as many as the worker can find.
#[component]
fn LevelPuzzles(&LevelProps { difficulty, number }: &LevelProps) -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let score = progress.score(difficulty);
    let shown = use_state(|| number.map_or(score.tried, |number| number as u32));
    let number = *shown;
    use_address(Route::Puzzles {
        kind: PuzzleKind::Level(difficulty),
        number: Some(number as usize),
    });

    let puzzle = use_puzzle(FindPuzzle::Numbered(difficulty, number));
    let name = match difficulty {
        Difficulty::Easy => t!("puzzle-easy-title"),
        Difficulty::Medium => t!("puzzle-medium-title"),
        Difficulty::Hard => t!("puzzle-hard-title"),
    };
    let title = title_with_progress(
        name,
        t!("puzzle-score", solved = score.solved, tried = score.tried),
    );
    let puzzle = match puzzle {
        Some(Ok(puzzle)) => puzzle,
        Some(Err(error)) => return failed(title, &error),
        None => return searching(title),
    };

    let next = next_button(setter(&shown).with(score.tried));
    let on_try = record(&progress, PuzzleId::Numbered(difficulty, number));
    keyed(
        number,
        html! { <PuzzleBoard {title} {puzzle} {next} {on_try} /> },
    )
}

/// The puzzle, or none until the worker has given it.
#[hook]
fn use_puzzle(request: FindPuzzle) -> Option<Result<Rc<RatedPuzzle>, WorkerError>> {
    let response = use_response(Some(request))?;
    Some(response.and_then(|found| {
        let puzzle = Puzzle::from_line(&found.line).ok_or(WorkerError::VersionMismatch)?;
        Ok(RatedPuzzle::new(&puzzle, found.source))
    }))
}

/// Records whether each try at a puzzle was right.
fn record(progress: &StoredHandle<PuzzleProgress>, id: PuzzleId) -> Callback<bool> {
    let progress = progress.clone();
    Callback::from(move |is_right| progress.change(|progress| progress.record(&id, is_right)))
}

fn next_button(on_press: Callback<()>) -> Html {
    button("primary", t!("puzzle-next"), on_press)
}

fn no_puzzle(title: Html, reason: String) -> Html {
    html! {
        <main class="page narrow brief">
            { title }
            <p role="status">{ reason }</p>
        </main>
    }
}

fn searching(title: Html) -> Html {
    html! {
        <main class="page narrow brief" aria-busy="true">
            { title }
            <p role="status">{ t!("puzzle-searching") }</p>
        </main>
    }
}

fn failed(title: Html, error: &WorkerError) -> Html {
    no_puzzle(title, with_cause(t!("puzzle-failed"), error))
}
