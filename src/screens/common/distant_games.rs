//! The games with distant friends, in lists.

use ur_distant::DistantGame;
use ur_i18n::players::{pairing, players_of};
use ur_i18n::rule_sets::rules_name;
use ur_i18n::{format, t, t_for};
use ur_session::distant::Standing;
use yew::prelude::*;

use crate::app::{AppContext, Route};
use crate::ui::widgets::icon;

/// The games that wait for the player, and then the others.
pub fn most_urgent_first(app: &AppContext) -> impl Iterator<Item = &DistantGame> {
    let games = app.distant.games.iter();
    let waiting = games.clone().filter(|game| game.needs_player());
    waiting.chain(games.filter(|game| !game.needs_player()))
}

/// What the player called themselves in their latest game.
pub fn last_name(app: &AppContext) -> String {
    let name = |game: &DistantGame| game.current().config().names[game.side()?].clone();
    app.distant.games.iter().find_map(name).unwrap_or_default()
}

/// A row of a `menu-list`, which says who the game is with and how it stands.
pub fn game_link(game: &DistantGame) -> Html {
    let record = game.current();
    let players = players_of(&record);
    let standing = Standing::of(game);
    let title = match game.side() {
        _ if standing == Standing::Invited => t!("friends-invitation"),
        Some(side) => players[side.other()].name.clone(),
        None => pairing(&players),
    };
    let state = match standing {
        Standing::Invited => t!("friends-not-accepted"),
        Standing::OwnTurn => t!("friends-your-turn"),
        Standing::RematchOffered => t!("friends-rematch"),
        _ if game.has_message_to_send() => t!("distant-not-sent"),
        Standing::WaitingFor(_) if game.side().is_none() => t!("friends-watching"),
        Standing::WaitingFor(_) => t!("friends-their-turn"),
        Standing::Won(side) => t_for!(players[side], "game-won"),
        Standing::Ended => t!("distant-ended-title"),
    };
    let class = game.needs_player().then_some("your-turn");
    html! {
        <a {class} href={Route::distant(game).to_string()}>
            { icon("friend") }
            <span>
                <bdi>{ title }</bdi>
            </span>
            { " " }
            <small>{ format::labels([state, rules_name(record.config())]) }</small>
        </a>
    }
}
