//! The player's points lost at each decision, over their latest games against the computer.

use ur_coach::review::matching_level;
use ur_i18n::{Localize, format, t};
use yew::prelude::*;

use super::ledger::points_lost;
use crate::screens::common::past_games::use_past_games;
use crate::ui::widgets::each;

const BAR_HEIGHT: f64 = 60.0;
const BAR_PITCH: usize = 14;
/// The chart has room for this many games, however few there are.
const LEAST_BARS: usize = 20;
/// The chart's top is at least this, so that near-perfect play does not look bad.
const LEAST_TOP: f64 = 0.005;

#[component]
pub fn Trend() -> Html {
    let past = use_past_games();
    let mut losses = Vec::new();
    let mut lost = 0.0;
    let mut decisions = 0;
    for game in past.games.iter().rev() {
        let Some(side) = game.config.lone_human() else {
            continue;
        };
        let account = game.review.ledger.accounts[side];
        losses.extend(account.lost_per_decision());
        lost += account.lost;
        decisions += account.decisions;
    }
    if losses.is_empty() {
        return Html::default();
    }

    let mean = lost / f64::from(decisions);
    let summary = t!(
        "trend-summary",
        games = losses.len(),
        points = points_lost(mean),
        level = matching_level(mean).localize()
    );
    html! {
        <section class="trend">
            <h2>{ t!("trend-title") }</h2>
            <p>{ summary }</p>
            <figure>
                { chart(&losses) }
                <figcaption>{ t!("trend-caption") }</figcaption>
            </figure>
        </section>
    }
}

fn chart(losses: &[f64]) -> Html {
    let top = losses.iter().copied().fold(LEAST_TOP, f64::max);
    let bars = losses.iter().enumerate().map(|(index, lost)| {
        let height = (lost / top * BAR_HEIGHT) as u32 + 1;
        html! { <path d={format!("M{} 0v-{height}h11v{height}z", 36 + BAR_PITCH * index)} /> }
    });
    let width = 40 + BAR_PITCH * losses.len().max(LEAST_BARS);
    let spoken = format::all_of(losses.iter().copied().map(points_lost));
    html! {
        <svg viewBox={format!("0 -68 {width} 74")} role="img" aria-label={spoken}>
            <text y="-56">{ points_lost(top) }</text>
            <text y="3">{ format::count(0) }</text>
            <line x1="32" x2="100%" />
            { each(bars) }
        </svg>
    }
}
