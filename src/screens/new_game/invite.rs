//! The form for an invitation to a distant friend.

use ur_distant::{HOST, Terms};
use ur_i18n::t;
use ur_session::house_rules::HouseRules;
use ur_session::link::NewInvitation;
use ur_session::new_game::{NewGame, NewGameForm};
use ur_session::{LONGEST_NAME, typed_name};
use yew::prelude::*;

use super::{draft, length_field, rules_folds, start_button};
use crate::app::{Command, Route, use_app, use_stored};
use crate::screens::common::distant_games::last_name;
use crate::screens::common::scene::use_orientation;
use crate::ui::hooks::edit;
use crate::ui::widgets::{labelled_input, page};

#[component]
pub fn InviteScreen() -> Html {
    let app = use_app();
    let house_rules = use_stored::<HouseRules>();
    let orientation = use_orientation();
    let source = Route::INVITE.to_string();
    let form = use_state(|| {
        draft::load(&source).unwrap_or_else(|| {
            let mut form = NewGameForm::new(&NewGame::against(app.settings.level).config);
            form.names[HOST] = last_name(&app);
            form
        })
    });
    use_effect_with(NewGameForm::clone(&form), move |form| {
        draft::save(&source, form)
    });

    let host_name = typed_name(&form.names[HOST]);
    let on_make = app.send.reform(move |NewGame { config, .. }| {
        let terms = Terms {
            rules: config.rules,
            rules_name: config.rules_name,
            best_of: config.best_of,
            host_name: host_name.clone(),
        };
        let relays = Vec::new();
        Command::Redirect(Route::Invite {
            invitation: Some(Box::new(NewInvitation { terms, relays })),
            speed: None,
        })
    });
    let set_name = edit(&form, |form, name| form.names[HOST] = name);
    let content = html! {
        <>
            <p>{ t!("invite-lede") }</p>
            <div class="fields">
                { labelled_input(t!("distant-name"), &form.names[HOST], LONGEST_NAME, set_name) }
                { length_field(&form) }
            </div>
            <div class="folds">{ rules_folds(&app, &form, &house_rules, orientation, true) }</div>
            <p class="aside">{ t!("distant-privacy") }</p>
            { start_button(&form, t!("invite-make"), on_make) }
        </>
    };
    page("new-game", t!("invite-friend"), content)
}
