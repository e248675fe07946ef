//! Who holds what.

use ur_camels::{Camel, Pile};
use ur_i18n::{Localize, camel_story, format, t};
use ur_session::camel_race::CamelSession;
use yew::prelude::*;

use super::track::initial;
use crate::ui::widgets::each;

pub fn table(session: &CamelSession) -> Html {
    let headings = [
        t!("camel-column-player"),
        t!("camel-column-holds"),
        t!("camel-column-coins"),
    ];
    let rows = (0..session.config().seats.len()).map(|seat| row(session, seat));
    html! {
        <table class="sums players-table">
            <thead>
                <tr>
                    { each(headings.map(|heading| html! { <th scope="col">{ heading }</th> })) }
                </tr>
            </thead>
            <tbody>{ each(rows) }</tbody>
        </table>
    }
}

fn row(session: &CamelSession, seat: usize) -> Html {
    let state = session.race().state();
    let player = &state.players[seat];
    let bot = session.config().seats[seat].map(|bot| bot.localize());
    let mut others = Vec::new();
    if player.rolls > 0 {
        others.push(t!("camel-holds-rolls", count = player.rolls));
    }
    if let Some(tile) = player.tile {
        others.push(t!("camel-holds-tile", space = tile.space));
    }
    html! {
        <tr aria-current={(seat == state.turn && !state.is_over()).then_some("true")}>
            <th scope="row">
                { camel_story::player(session, seat).name }
                { " " }
                <small>{ each(bot) }</small>
            </th>
            <td>
                { tokens(session, seat) }
                { " " }
                <small>{ format::labels(others) }</small>
            </td>
            <td>{ format::number(player.coins, 0) }</td>
        </tr>
    }
}

/// A player's slips, and their bets once those are revealed.
fn tokens(session: &CamelSession, seat: usize) -> Html {
    let mut tokens = Vec::new();
    for (camel, value) in session.race().state().slips_of(seat) {
        let text = t!("camel-slip-token", initial = initial(camel), value = value);
        tokens.push(token(
            camel,
            text,
            t!("camel-slip-label", camel = camel.localize(), value = value),
        ));
    }
    for &(owner, pile, camel) in session.race().revealed_bets() {
        if owner == seat {
            let is_winner = pile == Pile::Winner;
            let text = t!(
                "camel-bet-token",
                winner = is_winner,
                initial = initial(camel)
            );
            let label = t!(
                "camel-bet-token-label",
                winner = is_winner,
                camel = camel.localize()
            );
            tokens.push(token(camel, text, label));
        }
    }
    each(tokens)
}

fn token(camel: Camel, text: String, label: String) -> Html {
    html! {
        <span class={classes!("token", camel.name())} role="img" aria-label={label}>{ text }</span>
    }
}
