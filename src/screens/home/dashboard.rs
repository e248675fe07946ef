//! What the first screen has for a player who has been here before.

use std::rc::Rc;

use ur_i18n::{format, t};
use ur_session::distant::Standing;
use ur_session::library::{Entry, Library};
use ur_session::progress::{Progress, misses};
use ur_session::puzzles::{DailyState, PuzzleKind, PuzzleProgress};
use yew::prelude::*;

use crate::app::{AppContext, Command, Route, use_app};
use crate::platform::clock;
use crate::screens::common::distant_games::{game_link, most_urgent_first};
use crate::screens::common::game_text;
use crate::screens::common::ladder::ladder;
use crate::screens::common::past_games::{PastGames, latest_ids, use_past_games};
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{each, icon};

const MOST_GAMES: usize = 3;

/// What is stored, read once for the first screen.
pub struct History {
    pub library: Library,
    pub puzzles: PuzzleProgress,
}

/// There is only ever one.
impl PartialEq for History {
    fn eq(&self, other: &History) -> bool {
        std::ptr::eq(self, other)
    }
}

impl History {
    pub fn is_empty(&self) -> bool {
        !self.library.entries.iter().any(Entry::has_people)
            && self.puzzles == PuzzleProgress::default()
    }
}

#[derive(Properties, PartialEq)]
pub struct DashboardProps {
    pub history: Rc<History>,
}

#[component]
pub fn Dashboard(DashboardProps { history }: &DashboardProps) -> Html {
    let app = use_app();
    let past = use_past_games(latest_ids(&history.library));
    html! {
        <div class="dashboard">
            { games_with_friends(&app) }
            { games_in_progress(&app, &history.library) }
            <section>
                <h2>{ t!("home-today") }</h2>
                <div class="menu-list">{ each(today(&history.puzzles, &past)) }</div>
            </section>
            <section>
                <h2>{ t!("ladder-title") }</h2>
                { ladder(&app, &history.library) }
            </section>
        </div>
    }
}

fn games_with_friends(app: &AppContext) -> Html {
    let under_way = most_urgent_first(app)
        .filter(|game| !Standing::of(game).is_over() || game.has_message_to_send());
    let rows: Vec<Html> = under_way.map(game_link).collect();
    html! {
        if !rows.is_empty() {
            <section>
                <h2>{ t!("friends-title") }</h2>
                <div class="menu-list">{ each(rows) }</div>
            </section>
        }
    }
}

fn games_in_progress(app: &AppContext, library: &Library) -> Html {
    let unfinished = library
        .entries
        .iter()
        .filter(|entry| entry.has_people() && entry.can_be_resumed());
    let rows: Vec<Html> = unfinished.take(MOST_GAMES).map(|entry| {
        let saved = &entry.saved;
        let date = format::date(saved.started as f64 * 1000.0);
        html! {
            <button type="button" onclick={app.send.with(Command::Resume(entry.id.clone()))}>
                { row_content("resume", game_text::title(saved), format::labels([game_text::rules(saved)].into_iter().chain(date))) }
            </button>
        }
    }).collect();
    html! {
        if !rows.is_empty() {
            <section>
                <h2>{ t!("home-in-progress") }</h2>
                <div class="menu-list">{ each(rows) }</div>
            </section>
        }
    }
}

fn today(puzzles: &PuzzleProgress, past: &PastGames) -> Vec<Html> {
    let day = clock::today();
    let daily = puzzles.daily.on(day);
    let (icon_name, state) = match daily.state {
        DailyState::Open => ("puzzles", t!("home-daily-open")),
        DailyState::Solved => ("check", t!("home-daily-solved")),
        DailyState::Shown => ("puzzles", t!("home-daily-shown")),
    };
    let streak = (daily.streak > 0).then(|| t!("puzzle-streak", days = daily.streak));
    let mut rows = vec![link(
        icon_name,
        t!("puzzle-daily-title"),
        format::labels([state].into_iter().chain(streak)),
        Route::puzzles(PuzzleKind::Daily),
    )];

    let due = puzzles.repeats.due(misses(&past.games), day).len();
    if due > 0 {
        rows.push(link(
            "undo",
            t!("puzzle-mistakes-title"),
            t!("puzzle-due", count = due),
            Route::puzzles(PuzzleKind::Mistakes),
        ));
    }
    if let Some(rating) = Progress::new(&past.games).quality().rating() {
        let figure = t!(
            "home-rating",
            rating = format::number(rating.value, 0),
            margin = format::number(rating.margin, 0)
        );
        rows.push(link(
            "trend",
            t!("progress-rating"),
            figure,
            Route::Progress,
        ));
    }
    rows
}

fn link(icon_name: &str, label: String, detail: String, route: Route) -> Html {
    html! { <a href={route.to_string()}>{ row_content(icon_name, label, detail) }</a> }
}

fn row_content(icon_name: &str, label: String, detail: String) -> Html {
    html! {
        <>
            { icon(icon_name) }
            <span>
                <bdi>{ label }</bdi>
            </span>
            { " " }
            <small>{ detail }</small>
        </>
    }
}
