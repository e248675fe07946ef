//! Find the best move.

mod attempt;
mod daily;
mod own;
mod practice;

use std::rc::Rc;

use ur_coach::MoveRanking;
use ur_i18n::t;
use ur_messages::{FindPuzzle, WorkerError};
use ur_protocol::Source;
use ur_rules::Rules;
use ur_session::puzzles::{PuzzleKind, PuzzlePosition};
use yew::prelude::*;

use self::daily::DailyPuzzle;
use self::own::{MistakePuzzles, StarredPuzzles};
use self::practice::Practice;
use crate::app::{PuzzlePlace, use_response, with_cause};
use crate::ui::widgets::button;

/// A puzzle with its answer.
#[derive(PartialEq)]
struct RatedPuzzle {
    question: PuzzlePosition,
    ranking: MoveRanking,
    source: Source,
    /// A position from a game has none.
    rating: Option<u32>,
}

/// None until the worker has answered.
type Fetched = Option<Result<Rc<RatedPuzzle>, WorkerError>>;

#[derive(Properties, PartialEq)]
pub struct PuzzlesProps {
    pub kind: PuzzleKind,
    pub place: PuzzlePlace,
}

#[component]
pub fn PuzzlesScreen(PuzzlesProps { kind, place }: &PuzzlesProps) -> Html {
    let first = place.puzzle.as_deref().and_then(PuzzlePosition::parse);
    match *kind {
        PuzzleKind::Daily => html! { <DailyPuzzle /> },
        PuzzleKind::Practice(series) => html! { <Practice {series} number={place.number} /> },
        PuzzleKind::Mistakes => html! { <MistakePuzzles {first} /> },
        PuzzleKind::Starred => html! { <StarredPuzzles {first} /> },
    }
}

#[hook]
fn use_puzzle(request: FindPuzzle) -> Fetched {
    let response = use_response(Some(request))?;
    Some(response.and_then(|found| {
        let rules = Rules::default();
        let position = rules
            .parse_position(&found.position)
            .map_err(|_| WorkerError::VersionMismatch)?;
        Ok(Rc::new(RatedPuzzle {
            question: PuzzlePosition {
                rules,
                position,
                throw: found.ranking.throw,
            },
            ranking: found.ranking,
            source: found.source,
            rating: Some(found.rating),
        }))
    }))
}

/// The puzzle as `view` draws it, or else why there is none yet.
fn when_fetched(
    fetched: Fetched,
    title: Html,
    view: impl FnOnce(Html, Rc<RatedPuzzle>) -> Html,
) -> Html {
    match fetched {
        Some(Ok(puzzle)) => view(title, puzzle),
        Some(Err(error)) => failed(title, &error),
        None => waiting(title, t!("puzzle-searching")),
    }
}

fn next_button(on_press: Callback<()>) -> Html {
    button("primary", t!("puzzle-next"), on_press)
}

fn without_board(title: Html, content: Html, is_busy: bool) -> Html {
    html! {
        <main class="page narrow brief" aria-busy={is_busy.then_some("true")}>
            { title }
            { content }
        </main>
    }
}

fn waiting(title: Html, text: String) -> Html {
    without_board(title, html! { <p role="status">{ text }</p> }, true)
}

fn failed(title: Html, error: &WorkerError) -> Html {
    without_board(
        title,
        html! { <p role="status">{ with_cause(t!("puzzle-failed"), error) }</p> },
        false,
    )
}
