//! The player's own positions as puzzles: the mistakes that are due, and those that they have starred.

use std::rc::Rc;

use ur_i18n::t;
use ur_messages::WorkerError;
use ur_session::progress::misses;
use ur_session::puzzles::{Miss, PuzzleKind, PuzzlePosition, PuzzleProgress, Try};
use yew::prelude::*;

use super::attempt::PuzzleBoard;
use super::{RatedPuzzle, failed, next_button, waiting, when_fetched, without_board};
use crate::app::{PuzzlePlace, Route, StoredHandle, use_address, use_response, use_stored};
use crate::platform::{clock, library};
use crate::screens::common::lesson_layout::title_with_progress;
use crate::screens::common::past_games::{latest_ids, use_past_games};
use crate::ui::hooks::{CallbackExt, setter};
use crate::ui::widgets::{empty_state, keyed, link_button};

#[derive(Properties, PartialEq)]
pub struct OwnProps {
    /// The position that the address names.
    pub first: Option<PuzzlePosition>,
}

#[component]
pub fn MistakePuzzles(&OwnProps { first }: &OwnProps) -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let today = *use_state(clock::today);
    let ids = use_memo((), |()| latest_ids(&library::list().unwrap_or_default()));
    let past = use_past_games(Vec::clone(&ids));

    let due = progress.repeats.due(misses(&past.games), today);
    let title = title_with_progress(
        t!("puzzle-mistakes-title"),
        t!("puzzle-due", count = due.len()),
    );
    match &past.outcome {
        None => return waiting(title, past.progress_text()),
        Some(Err(error)) if due.is_empty() => return failed(title, error),
        Some(_) => (),
    }

    let text = match progress.repeats.days_to_next(today) {
        Some(days) => t!("puzzle-none-due", days = days),
        None => t!("puzzle-no-mistakes"),
    };
    let empty = empty_state(
        "puzzles",
        text,
        link_button("primary", t!("lesson-play"), Route::PLAY),
    );
    let queue = due
        .iter()
        .filter_map(|miss| PuzzlePosition::parse(&miss.puzzle))
        .collect::<Vec<_>>();
    let on_try = Callback::from({
        let progress = progress.clone();
        move |(puzzle, attempt): (PuzzlePosition, Try)| {
            let is_shown = |miss: &&Miss| miss.puzzle == puzzle.to_string();
            if let Some(miss) = due.iter().find(is_shown) {
                progress.change(|progress| progress.repeats.record(miss, attempt, today));
            }
        }
    });
    html! {
        <Queue kind={PuzzleKind::Mistakes} {title} {first} {queue} {progress} {empty} {on_try} />
    }
}

#[component]
pub fn StarredPuzzles(&OwnProps { first }: &OwnProps) -> Html {
    let progress = use_stored::<PuzzleProgress>();
    let queue: Vec<_> = progress
        .starred
        .iter()
        .filter_map(|text| PuzzlePosition::parse(text))
        .collect();
    let title = title_with_progress(
        t!("puzzle-starred-title"),
        t!("puzzle-starred-count", count = queue.len()),
    );
    let to_puzzles = link_button(
        "primary",
        t!("puzzle-daily-title"),
        Route::puzzles(PuzzleKind::Daily),
    );
    let empty = empty_state("star", t!("puzzle-no-starred"), to_puzzles);
    html! {
        <Queue
            kind={PuzzleKind::Starred}
            {title}
            {first}
            {queue}
            {progress}
            {empty}
            on_try={Callback::noop()}
        />
    }
}

#[derive(Properties, PartialEq)]
struct QueueProps {
    kind: PuzzleKind,
    title: Html,
    first: Option<PuzzlePosition>,
    /// It may change at any try, but the puzzle on show stays until the player goes on.
    queue: Vec<PuzzlePosition>,
    progress: StoredHandle<PuzzleProgress>,
    /// What to show when the queue has run out.
    empty: Html,
    on_try: Callback<(PuzzlePosition, Try)>,
}

/// Goes round a list of positions.
#[component]
fn Queue(props: &QueueProps) -> Html {
    let queue = &props.queue;
    let shown = use_state(|| props.first.or(queue.first().copied()));
    // So that coming round to the same puzzle starts it afresh.
    let count = use_state(|| 0_u32);
    let place = PuzzlePlace {
        number: None,
        puzzle: shown.map(|puzzle| puzzle.to_string()),
    };
    use_address(Route::Puzzles {
        kind: props.kind,
        place,
    });
    let response = use_response(shown.map(|puzzle| puzzle.request()));

    let Some(question) = *shown else {
        return without_board(props.title.clone(), props.empty.clone(), false);
    };
    let fetched = response.map(|response| {
        let mut evaluation = response?;
        let ranking = evaluation.rankings.pop().ok_or(WorkerError::BadRequest)?;
        Ok(Rc::new(RatedPuzzle {
            question,
            ranking,
            source: evaluation.source,
            rating: None,
        }))
    });
    let after_shown = queue
        .iter()
        .position(|&puzzle| puzzle == question)
        .map_or(0, |index| index + 1);
    let following = queue.get(after_shown).or(queue.first()).copied();
    let key = *count;
    let go_on = setter(&shown)
        .with(following)
        .reform(move |()| count.set(key + 1));
    when_fetched(fetched, props.title.clone(), |title, puzzle| {
        let on_try = props.on_try.reform(move |attempt| (question, attempt));
        keyed(
            key,
            html! {
                <PuzzleBoard
                    {title}
                    {puzzle}
                    progress={props.progress.clone()}
                    next={next_button(go_on)}
                    {on_try}
                />
            },
        )
    })
}
