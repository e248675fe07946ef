//! The player's rating, its trend, their errors by kind, and their results.

mod results;
mod trend;

use ur_coach::assessment::ErrorCount;
use ur_i18n::{Localize, error_name, format, t};
use ur_session::progress::Progress;
use ur_session::puzzles::{PuzzleKind, PuzzleProgress, Series};
use yew::prelude::*;

use super::common::ladder::ladder;
use super::common::past_games::{PastGames, latest_ids, use_past_games};
use crate::app::{Route, use_app, use_stored, with_cause};
use crate::platform::{clock, library};
use crate::ui::widgets::{alert, each, empty_state, fold, link_button, page, progress_bar};

#[component]
pub fn ProgressScreen() -> Html {
    let app = use_app();
    let puzzles = use_stored::<PuzzleProgress>();
    let library = use_memo((), |()| library::list().unwrap_or_default());
    let past = use_past_games(latest_ids(&library));
    let progress = Progress::new(&past.games);

    let streak = puzzles.daily.on(clock::today()).streak;
    let content = html! {
        <>
            { rating(&past, &progress) }
            { errors(&progress.errors()) }
            <section>
                <h2>{ t!("ladder-title") }</h2>
                { ladder(&app, &library) }
                <p class="aside">{ t!("ladder-note") }</p>
            </section>
            { results::table(&library) }
            <section>
                <h2>{ t!("section-puzzles") }</h2>
                if puzzles.has_rating() {
                    <p>{ t!("progress-puzzles", rating = puzzles.rating, days = streak) }</p>
                } else {
                    <p>{ t!("progress-no-puzzles") }</p>
                    <div class="button-row">
                        { link_button("", t!("puzzle-daily-title"), Route::puzzles(PuzzleKind::Daily)) }
                    </div>
                }
            </section>
        </>
    };
    page("progress", t!("progress-title"), content)
}

fn rating(past: &PastGames, progress: &Progress) -> Html {
    let state = match &past.outcome {
        None => {
            html! { <p class="aside" role="status" aria-busy="true">{ past.progress_text() }</p> }
        }
        Some(Err(error)) => alert(with_cause(t!("progress-failed"), error)),
        Some(Ok(())) => Html::default(),
    };
    let quality = progress.quality();
    let (Some(rating), Some(accuracy)) = (quality.rating(), quality.accuracy()) else {
        if past.outcome != Some(Ok(())) {
            return state;
        }
        return empty_state(
            "trend",
            t!("progress-none"),
            link_button("primary", t!("lesson-play"), Route::PLAY),
        );
    };
    let summary = format::sentences([
        t!("progress-like", level = rating.nearest_level().localize()),
        t!(
            "progress-basis",
            games = progress.game_count(),
            accuracy = format::percent(accuracy, 0)
        ),
    ]);
    html! {
        <section class="rating">
            <h2>{ t!("progress-rating") }</h2>
            <p class="figure-line">
                <strong>{ format::number(rating.value, 0) }</strong>
                { " " }
                { t!("progress-margin", margin = format::number(rating.margin, 0)) }
            </p>
            <p>{ summary }</p>
            { state }
            { trend::chart(&progress.trend()) }
            { fold(t!("progress-how"), html! { <p class="aside">{ t!("progress-method") }</p> }) }
        </section>
    }
}

fn errors(errors: &[ErrorCount]) -> Html {
    let Some(costliest) = errors.first() else {
        return Html::default();
    };
    let rows = errors.iter().map(|error| {
        let practice = Route::puzzles(PuzzleKind::Practice(Series::Theme(error.theme)));
        html! {
            <li>
                <a href={practice.to_string()}>
                    <span>{ error_name(error.theme) }</span>
                    <small>
                        { t!("progress-error-count", count = error.count, points = format::points(error.lost)) }
                    </small>
                    <span aria-hidden="true">
                        { progress_bar(error_name(error.theme), (error.lost / costliest.lost).into()) }
                    </span>
                </a>
            </li>
        }
    });
    html! {
        <section>
            <h2>{ t!("progress-errors") }</h2>
            <ul class="error-kinds">{ each(rows) }</ul>
            <p class="aside">{ t!("progress-errors-note") }</p>
        </section>
    }
}
