//! A distant game before it starts: making the invitation, sending it, and accepting it.

mod invited;
mod make;
mod offer;

use ur_distant::RelayUrl;
use yew::prelude::*;

pub use self::make::MakeInvitation;
use self::make::site_relays;
use self::offer::Offer;
use crate::app::{DistantCommand, use_app};
use crate::ui::hooks::{Task, use_guard};

#[derive(Properties, PartialEq)]
pub struct DistantProps {
    /// The board, for when the game has started.
    pub children: Html,
}

#[component]
pub fn DistantScreen(DistantProps { children }: &DistantProps) -> Html {
    let app = use_app();
    let open = app.distant.open.clone();
    let unapproved = open.as_ref().filter(|open| !open.game.notes.may_connect);
    let unapproved = unapproved.map(|open| open.game.invitation().relays().to_vec());
    let has_own_relays = use_state(|| false);
    use_guard(unapproved, {
        let set_has_own_relays = has_own_relays.setter();
        let on_distant = app.on_distant();
        move |relays| {
            let relays = relays.clone()?;
            Some(Task::spawn(async move {
                if are_all_the_sites(&relays).await {
                    on_distant.emit(DistantCommand::Connect);
                } else {
                    set_has_own_relays.set(true);
                }
            }))
        }
    });

    match open {
        None => Html::default(),
        // Nothing can be accepted before it is known whether there are relays to show.
        Some(open) if !open.game.notes.may_connect && !*has_own_relays => {
            html! { <main aria-busy="true" /> }
        }
        Some(open) if open.game.series().is_some() => children.clone(),
        Some(open) if open.game.side().is_some() => invited::view(&app, &open),
        Some(open) => html! { <Offer {open} /> },
    }
}

async fn are_all_the_sites(relays: &[RelayUrl]) -> bool {
    let own = site_relays().await.unwrap_or_default();
    relays.iter().all(|relay| own.contains(relay))
}
