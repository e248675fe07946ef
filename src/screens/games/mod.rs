//! The library of saved games.

mod import;
mod results;
mod row;

use std::rc::Rc;

use gloo::events::EventListener;
use ur_i18n::{Localize, format, t};
use ur_rules::Rules;
use ur_session::library::Library;
use yew::prelude::*;

use self::import::Import;
use self::row::GameRow;
use super::common::data_safety::{DataSafety, on_back_up};
use crate::app::{Command, use_app, with_cause};
use crate::platform::library;
use crate::ui::hooks::{CallbackExt, setter, use_guard};
use crate::ui::widgets::{alert, button, each, page};

const ROWS_AT_A_TIME: usize = 30;

#[component]
pub fn GamesScreen() -> Html {
    let app = use_app();
    let library = use_state(library::list);
    let rows_shown = use_state(|| ROWS_AT_A_TIME);

    let set_library = library.setter();
    let send = app.send.clone();
    let on_changed = use_callback((), move |(), ()| {
        set_library.set(library::list());
        send.emit(Command::StorageChanged);
    });
    // On coming back to this tab, rather than at each of another tab's moves.
    use_guard(on_changed.clone(), |on_changed| {
        let on_changed = on_changed.clone();
        EventListener::new(&gloo::utils::window(), "focus", move |_| {
            on_changed.emit(())
        })
    });

    let games = match &*library {
        Ok(library) => game_list(library, &rows_shown, &on_changed),
        Err(error) => alert(format::sentences([
            with_cause(t!("games-unavailable"), error),
            t!("games-can-still-play"),
        ])),
    };
    let worker = app.worker.clone();
    let content = html! {
        <>
            <Import {worker} {on_changed}>
                { button("", t!("backup-save"), on_back_up(&app)) }
            </Import>
            if library.as_ref().is_ok_and(|library| !library.entries.is_empty()) {
                <DataSafety />
            }
            { games }
        </>
    };
    page("games", t!("games-title"), content)
}

fn game_list(
    library: &Library,
    rows_shown: &UseStateHandle<usize>,
    on_changed: &Callback<()>,
) -> Html {
    let count = library.entries.len();
    let title = if count == 0 {
        t!("games-none")
    } else {
        t!("games-count", count = count)
    };
    let rows = library.entries.iter().take(**rows_shown).map(|entry| {
        html! { <GameRow key={entry.id.as_str()} entry={Rc::new(entry.clone())} {on_changed} /> }
    });
    let show_more = setter(rows_shown).with(**rows_shown + ROWS_AT_A_TIME);
    html! {
        <>
            { each(unreadable_warning(library)) }
            { results::table(library) }
            <section>
                <h2>{ title }</h2>
                <ul class="game-list">{ each(rows) }</ul>
                if count > **rows_shown {
                    <div class="button-row centred">
                        { button("", t!("games-show-more"), show_more) }
                    </div>
                }
            </section>
        </>
    }
}

fn unreadable_warning(library: &Library) -> Option<Html> {
    let first_cause = library.unreadable.first()?;
    Some(alert(format::sentences([
        t!("games-unreadable", count = library.unreadable.len()),
        first_cause.localize(),
        t!("games-backup-includes-all"),
    ])))
}

/// A preset's name, or else the rules string itself, which tells house rules apart.
fn rules_label(rules_string: &str) -> String {
    match rules_string.parse::<Rules>() {
        Ok(rules) if !rules_string.contains(',') => rules.localize(),
        _ => rules_string.to_owned(),
    }
}
