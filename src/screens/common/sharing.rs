//! A game's links and files.

use std::rc::Rc;

use ur_files::Transcript;
use ur_i18n::t;
use ur_record::{Game, MatchConfig};
use ur_rules::Position;
use ur_session::link::SharedGame;
use yew::prelude::*;

use super::copy_link::CopyLink;
use super::download::download;
use crate::app::{Route, use_app, with_cause};
use crate::platform::files::FileType;
use crate::ui::widgets::{alert, button, each};

#[derive(Properties, PartialEq)]
pub struct SharingProps {
    pub config: MatchConfig,
    pub game: Rc<Game>,
    /// The position on show.
    pub position: Position,
}

#[component]
pub fn Sharing(
    SharingProps {
        config,
        game,
        position,
    }: &SharingProps,
) -> Html {
    let app = use_app();
    let refusal = use_state(|| None::<String>);
    let transcript = Callback::from({
        let config = config.clone();
        let game = game.clone();
        move |()| Transcript::of_players(&config, &game)
    });
    let save_rgn = Callback::from({
        let app = app.clone();
        let transcript = transcript.clone();
        move |()| {
            download(
                &app,
                "ur-game.rgn",
                FileType::Rgn,
                &ur_files::write_rgn(&transcript.emit(())),
            )
        }
    });
    let save_json = Callback::from({
        let set_refusal = refusal.setter();
        move |()| match ur_files::write_json(&transcript.emit(())) {
            Ok(json) => download(&app, "ur-game.json", FileType::Json, &json),
            Err(error) => set_refusal.set(Some(with_cause(t!("share-not-json"), &error))),
        }
    });
    html! {
        <div class="sharing">
            <CopyLink
                label={t!("share-game-link")}
                route={Route::shared_game(SharedGame::new(config, game))}
            />
            <CopyLink
                label={t!("share-position-link")}
                route={Route::shared_game(SharedGame::of_position(config.rules, *position))}
            />
            <div class="button-row">
                { button("", t!("save-as-rgn"), save_rgn) }
                { button("", t!("save-as-json"), save_json) }
            </div>
            { each(Option::clone(&refusal).map(alert)) }
        </div>
    }
}
