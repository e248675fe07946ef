//! The one race that is saved, which every tab shares.

use std::rc::Rc;

use ur_session::camel_race::{CamelSession, RaceConfig};
use yew::prelude::*;

use crate::app::{AppContext, use_app};
use crate::platform::{fresh_seed, storage};
use crate::ui::hooks::use_guard;

/// A race with fresh dice. A failure is shown as a notice.
pub fn new_race(app: &AppContext, config: RaceConfig) -> Option<CamelSession> {
    let [a, b, c, d, ..] = app.report(fresh_seed())?.0;
    app.report(CamelSession::new(config, u32::from_le_bytes([a, b, c, d])))
}

fn load_or_start(app: &AppContext) -> Option<Rc<CamelSession>> {
    if let Some(Some(saved)) = app.report(storage::load()) {
        return Some(Rc::new(saved));
    }
    let first = new_race(app, RaceConfig::default())?;
    app.report(storage::save(&first));
    Some(Rc::new(first))
}

/// The race on show, which follows any other tab's, and the way to save and show another.
#[hook]
pub fn use_saved_race() -> (Option<Rc<CamelSession>>, Callback<CamelSession>) {
    let app = use_app();
    let race = use_state(|| load_or_start(&app));

    let on_saved_elsewhere = Callback::from({
        let app = app.clone();
        let race = race.clone();
        move |theirs: CamelSession| match race.as_deref() {
            // Both tabs play the bots' turns, so one may save a turn that the other is already past.
            Some(ours) if ours.is_ahead_of(&theirs) => _ = app.report(storage::save(ours)),
            _ => race.set(Some(Rc::new(theirs))),
        }
    });
    use_guard(Option::clone(&race), |_| storage::watch(on_saved_elsewhere));

    let set_race = race.setter();
    let save = Callback::from(move |changed: CamelSession| {
        app.report(storage::save(&changed));
        set_race.set(Some(Rc::new(changed)));
    });
    (Option::clone(&race), save)
}
