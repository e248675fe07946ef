use std::rc::Rc;

use ur_files::Transcript;
use ur_record::{Game, MatchConfig};
use ur_rules::Position;
use ur_words::sentence;
use yew::prelude::*;

use crate::browser::{address, files};
use crate::session::link::{game_link, position_link};
use crate::view::widgets::{CopyLink, button, link_button};

#[derive(Properties, PartialEq)]
pub struct SharingProps {
    pub terms: MatchConfig,
    pub game: Rc<Game>,
    /// The one on show.
    pub position: Position,
    /// What to offer beside RGN.
    pub other_format: OtherFormat,
}

/// The JSON writer is too large for the first download, so the table points to the review, which brings it.
#[derive(Clone, PartialEq)]
pub enum OtherFormat {
    InTheReview(String),
    Json(Callback<Transcript, Result<String, String>>),
}

#[component]
pub fn Sharing(
    SharingProps {
        terms,
        game,
        position,
        other_format,
    }: &SharingProps,
) -> Html {
    let failure = use_state(|| None::<String>);
    let save = |label, name: &'static str, write: Callback<Transcript, Result<String, String>>| {
        let (failure, terms, game) = (failure.setter(), terms.clone(), game.clone());
        let on_press = move |()| {
            failure.set(
                write
                    .emit(Transcript::of_players(&terms, &game))
                    .and_then(|text| files::download(name, &text))
                    .err(),
            )
        };
        button("", label, on_press.into())
    };
    html! {
        <div class="sharing">
            <CopyLink label="Link to the game" link={address::full_link(&game_link(terms, game))} />
            <CopyLink label="Link to this position" link={address::full_link(&position_link(game.rules(), position))} />
            <div class="button-row">
                {save("Save as RGN", "ur-game.rgn", Callback::from(|transcript| Ok(ur_files::write_rgn(&transcript))))}
                {match other_format {
                    OtherFormat::Json(write) => save("Save as JSON", "ur-game.json", write.clone()),
                    OtherFormat::InTheReview(link) => link_button("", "JSON, in the review", link),
                }}
            </div>
            if let Some(cause) = &*failure { <p class="warning" role="alert">{sentence(cause)}</p> }
        </div>
    }
}
