use ur_coach::review::matching_level;
use ur_page::view::widgets::each;
use ur_words::{bot_title, counted};
use yew::prelude::*;

use super::ledger::hundredths;
use crate::past_games::{ledger_of, use_past_games};

/// The player's points lost per decision, over their latest games against the computer.
#[component]
pub fn Trend() -> Html {
    let past = use_past_games(true);
    let accounts = past.games.iter().rev().filter_map(|past| {
        Some(ledger_of(&past.game, &past.appraised).accounts[past.terms.lone_human()?])
    });
    let accounts: Vec<_> = accounts.filter(|account| account.decisions > 0).collect();
    let losses: Vec<_> = accounts
        .iter()
        .filter_map(|account| account.lost_per_decision())
        .collect();
    if losses.is_empty() {
        return Html::default();
    }
    let mean = accounts.iter().map(|account| account.lost).sum::<f64>()
        / accounts
            .iter()
            .map(|account| f64::from(account.decisions))
            .sum::<f64>();
    let worst = losses.iter().copied().fold(0.005, f64::max);
    let bar = |(place, lost): (usize, &f64)| {
        let height = (lost / worst * 60.0) as u32 + 1;
        html! { <path d={format!("M{} 0v-{height}h11v{height}z", 36 + 14 * place)} /> }
    };
    let spoken: Vec<_> = losses.iter().map(|&lost| hundredths(lost)).collect();
    html! {
        <section class="trend">
            <h2>{"Your form"}</h2>
            <p>{format!("Over {} you lost {} points a decision, like {}.", counted(losses.len() as u64, "game"), hundredths(mean), bot_title(matching_level(mean)))}</p>
            <figure>
                <svg viewBox={format!("0 -68 {} 74", 40 + 14 * losses.len().max(20))} role="img" aria-label={spoken.join(", ")}>
                    <text y="-56">{hundredths(worst)}</text><text y="3">{"0"}</text>
                    <line x1="32" x2="100%" />
                    {each(losses.iter().enumerate().map(bar))}
                </svg>
                <figcaption>{"Points lost a decision in each game, oldest first. Lower is better."}</figcaption>
            </figure>
        </section>
    }
}
