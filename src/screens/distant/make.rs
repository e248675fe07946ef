//! Makes the invitation that an address asks for, which then takes this screen's place.

use std::rc::Rc;

use ur_distant::{DistantGame, RelayUrl};
use ur_i18n::{Localize, t};
use ur_session::link::NewInvitation;
use ur_session::settings::Speed;
use yew::prelude::*;

use crate::app::{Command, DistantCommand, Route, use_app};
use crate::platform::{fresh_seed, site};
use crate::ui::hooks::{Task, use_guard};
use crate::ui::widgets::{alert, link_button, page};

#[derive(Properties, PartialEq)]
pub struct MakeInvitationProps {
    pub invitation: Box<NewInvitation>,
    pub speed: Option<Speed>,
}

#[component]
pub fn MakeInvitation(props: &MakeInvitationProps) -> Html {
    let app = use_app();
    let failure = use_state(|| None::<String>);
    let set_failure = failure.setter();
    let wanted = NewInvitation::clone(&props.invitation);
    let speed = props.speed;
    use_guard((), move |()| {
        Task::spawn(async move {
            let game = match make(wanted).await {
                Ok(game) => game,
                Err(cause) => return set_failure.set(Some(cause)),
            };
            let route = Route::Distant {
                invitation: Rc::new(game.invitation().clone()),
                turn: None,
                speed,
            };
            app.on_distant().emit(DistantCommand::Add(Box::new(game)));
            app.send.emit(Command::Redirect(route));
        })
    });

    let Some(cause) = Option::clone(&failure) else {
        return html! { <main aria-busy="true" /> };
    };
    let content = html! {
        <>
            { alert(cause) }
            <div class="button-row">
                { link_button("primary", t!("invite-friend"), Route::INVITE) }
            </div>
        </>
    };
    page("narrow", t!("invite-not-made"), content)
}

/// The game, or in words why it cannot be made.
async fn make(wanted: NewInvitation) -> Result<DistantGame, String> {
    // Any other relay was named by whoever wrote the link, so the player is asked first.
    let may_connect = wanted.relays.iter().all(RelayUrl::is_loopback);
    let relays = if wanted.relays.is_empty() {
        site_relays().await?
    } else {
        wanted.relays
    };
    let random = fresh_seed().map_err(|error| error.localize())?;
    let game = DistantGame::invite(wanted.terms, relays, random.0);
    let mut game = game.map_err(|error| error.localize())?;
    game.notes.may_connect = may_connect;
    Ok(game)
}

/// The relays that the site's host has chosen, or in words why they are not known.
pub(super) async fn site_relays() -> Result<Vec<RelayUrl>, String> {
    let list = site::relay_list().await;
    let list = list.ok_or_else(|| t!("invite-no-relay-list"))?;
    RelayUrl::parse_list(&list).map_err(|error| error.localize())
}
