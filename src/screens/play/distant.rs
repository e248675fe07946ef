//! What the playing screen has only in a distant game.

use ur_distant::{DistantGame, Phrase, Series};
use ur_i18n::{Localize, t, t_for};
use ur_rules::Side;
use ur_session::distant::{Standing, days_quiet, may_end_as_abandoned};
use yew::prelude::*;

use super::{PlayContext, PlayDialog};
use crate::app::{DistantCommand, OpenState, Route};
use crate::platform::clock;
use crate::screens::common::connection::{
    connect_notice, delivery_hook, is_unreachable, notifications_switch, relay_check, turn_link,
};
use crate::screens::common::copy_link::CopyLink;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{button, each, icon_button, keyed, link_button};

/// Closes any dialog, and sends a command.
fn on_command(play: &PlayContext, command: DistantCommand) -> Callback<()> {
    let set_dialog = play.set_dialog.clone();
    let send = play.app.on_distant().with(command);
    send.reform(move |()| set_dialog.emit(None))
}

/// They take the places of Undo and the coach.
pub(super) fn toolbar_buttons(play: &PlayContext, open: &OpenState) -> Html {
    html! {
        <>
            if open.game.side().is_some() {
                { icon_button("say", t!("say-title"), play.open(PlayDialog::Say)) }
            }
            { icon_button("connection", t!("connection"), play.open(PlayDialog::Connection)) }
        </>
    }
}

/// Under a name: whether the friend is there, or whether the player's own turn has gone.
pub(super) fn state_of_side(open: &OpenState, side: Side) -> Option<Html> {
    let game = &open.game;
    if game.side()? != side {
        let (class, text) = if open.is_opponent_present {
            ("presence here", t!("distant-here"))
        } else {
            ("presence", t!("distant-away"))
        };
        return Some(html! { <small {class}>{ text }</small> });
    }
    let text = if game.has_message_to_send() {
        if is_unreachable(open) || !game.notes.may_connect {
            t!("distant-not-sent")
        } else {
            t!("distant-sending")
        }
    } else if game.is_to_move() {
        t!("distant-to-move")
    } else {
        t!("distant-sent")
    };
    Some(html! { <small data-delivery={delivery_hook(game)}>{ text }</small> })
}

/// What a side has just said, in a bubble. A screen reader is told in the log.
pub(super) fn speech(game: &DistantGame, side: Side) -> Option<Html> {
    let (number, phrase) = game.last_phrase(side)?;
    let line = html! { <p class="speech phrase" aria-hidden="true">{ phrase.localize() }</p> };
    Some(keyed(number, line))
}

/// The same as lines of text, with who said them.
pub(super) fn spoken_lines(play: &PlayContext, game: &DistantGame) -> Html {
    each(Side::BOTH.into_iter().filter_map(|side| {
        let (number, phrase) = game.last_phrase(side)?;
        let line = t!(
            "remark",
            name = play.name_of(side),
            line = phrase.localize()
        );
        Some(html! { <p key={format!("{side:?}{number}")} class="last-word">{ line }</p> })
    }))
}

/// The one thing that the player most needs to know about the game's connection, if there is one.
pub(super) fn notice(play: &PlayContext, open: &OpenState) -> Option<Html> {
    let game = &open.game;
    let now = clock::now_seconds();
    let notice = |class, text: String, remedy: Option<Html>| {
        html! {
            <div class={classes!("notice", class)}>
                <p>{ text }</p>
                { each(remedy) }
            </div>
        }
    };
    let content = match game.side() {
        _ if !game.notes.may_connect => connect_notice(&play.app, game),
        side if is_unreachable(open) => {
            let by_link = button(
                "",
                t!("distant-send-by-link"),
                play.open(PlayDialog::Connection),
            );
            let has_remedy = side.is_some() && !game.is_to_move();
            notice(None, t!("distant-cut-off"), has_remedy.then_some(by_link))
        }
        None if game.has_secret() => notice(Some("calm"), t!("distant-too-late"), None),
        None => notice(Some("calm"), t!("distant-watching"), None),
        Some(side) if may_end_as_abandoned(game, &open.relays, now) => {
            let name = play.name_of(side.other());
            let text = t!("distant-quiet", name = name, days = days_quiet(game, now));
            let end = button("", t!("distant-end"), play.open(PlayDialog::Abandon));
            notice(Some("calm"), text, Some(end))
        }
        Some(_) => return None,
    };
    Some(html! { <div class="distant-notice" role="status">{ content }</div> })
}

pub(super) fn say_dialog(play: &PlayContext, game: &DistantGame) -> Html {
    if !game.may_say() {
        return html! { <p>{ t!("say-enough") }</p> };
    }
    let say = |phrase: Phrase| {
        button(
            "",
            phrase.localize(),
            on_command(play, DistantCommand::Say(phrase)),
        )
    };
    html! { <div class="button-row">{ each(Phrase::ALL.map(say)) }</div> }
}

pub(super) fn connection_dialog(play: &PlayContext, open: &OpenState) -> Html {
    let app = &play.app;
    let is_player = open.game.side().is_some();
    html! {
        <>
            if is_player && is_unreachable(open) {
                { turn_link(app, &open.game) }
            }
            { relay_check(app, open) }
            <p
                class="aside"
            >
                { t!("distant-privacy") }
            </p>
            if is_player {
                { notifications_switch(app) }
            }
            if is_player && !is_unreachable(open) {
                { turn_link(app, &open.game) }
            }
            <CopyLink label={t!("connection-watch-link")} route={Route::distant(&open.game)} />
        </>
    }
}

pub(super) fn abandon_dialog(play: &PlayContext) -> Html {
    html! {
        <>
            <p>{ t!("distant-end-outcome") }</p>
            <div class="button-row">
                { button("primary", t!("distant-end"), on_command(play, DistantCommand::EndAsAbandoned)) }
                { button("", t!("cancel"), play.set_dialog.with(None)) }
            </div>
        </>
    }
}

/// On the result card: what was said, and who is waiting for whom.
pub(super) fn afterword(play: &PlayContext, game: &DistantGame) -> Html {
    let players = &play.narrator.players;
    let state = match (Standing::of(game), game.side()) {
        (Standing::WaitingFor(side), _) => Some(t_for!(players[side], "distant-waiting-for")),
        (Standing::RematchOffered, Some(side)) => Some(t!(
            "distant-wants-rematch",
            name = play.name_of(side.other())
        )),
        _ => (game.series().and_then(Series::left_by))
            .map(|side| t_for!(players[side], "distant-left")),
    };
    html! {
        <div class="afterword" role="status">
            { spoken_lines(play, game) }
            { each(state.map(|state| html! { <p class="next-step">{ state }</p> })) }
        </div>
    }
}

/// The next game or a rematch, if the player can ask for one.
pub(super) fn go_on_button(play: &PlayContext, game: &DistantGame) -> Html {
    let label = if play.session.record().awaits_next_game() {
        t!("result-next-game")
    } else {
        t!("result-rematch")
    };
    html! {
        if game.may_go_on() {
            { button("primary", label, play.app.on_distant().with(DistantCommand::GoOn)) }
            if Standing::of(game) == Standing::RematchOffered {
                { button("", t!("distant-decline"), play.app.on_distant().with(DistantCommand::DeclineRematch)) }
            }
        } else if game.side().is_some() && Standing::of(game).is_over() {
            { link_button("primary", t!("invite-friend"), Route::INVITE) }
        }
    }
}

/// Takes the result's place in a game that a player has ended.
pub(super) fn abandoned_card(play: &PlayContext, game: &DistantGame) -> Option<Html> {
    let ender = &play.narrator.players[game.series()?.left_by()?];
    Some(html! {
        <section class="result abandoned" aria-label={t!("result")}>
            <h2 tabindex="-1">{ t!("distant-ended-title") }</h2>
            <p>{ t_for!(ender, "distant-ended-by") }</p>
            <div class="button-row centred">
                { link_button("primary", t!("new-game"), Route::NewGame(None)) }
                { link_button("", t!("review-game"), play.review_route()) }
            </div>
        </section>
    })
}
