//! The one race that is kept, which every tab shares.

use std::rc::Rc;

use ur_camels::{Bot, Rules};
use ur_page::browser::annex::{Hail, report};
use ur_page::browser::fresh_seed;
use ur_page::browser::storage::Item;
use ur_page::view::widgets::When;
use yew::prelude::*;

use crate::session::{Saved, Session};

const RACE: Item = Item {
    key: "ur.camel-race",
    name: "camel race",
};

pub fn begin(rules: Rules, seats: Vec<Option<Bot>>) -> Result<Session, String> {
    let [a, b, c, d, ..] = fresh_seed()?.0;
    Session::new(Saved {
        rules,
        seats,
        seed: u32::from_le_bytes([a, b, c, d]),
        actions: Vec::new(),
    })
}

pub fn kept_or_first(hail: &Callback<Hail>) -> Result<Session, String> {
    let bots = [Bot::AlwaysRoll, Bot::LeaderSlip, Bot::BestOdds].map(Some);
    let first = || {
        begin(Rules::Basic, [None].into_iter().chain(bots).collect())
            .inspect(|race| save(race, hail))
    };
    report(hail, RACE.load(Session::from_json))
        .flatten()
        .map_or_else(first, Ok)
}

fn save(race: &Session, hail: &Callback<Hail>) {
    report(hail, RACE.save(&race.to_json()));
}

/// The race on show, which follows any other tab's, and the way to save and show a change to it.
#[hook]
pub fn use_kept_race(
    first: Rc<Session>,
    hail: &Callback<Hail>,
) -> (Rc<Session>, Callback<Session>) {
    let (latest, redraw) = (use_mut_ref(|| first), use_force_update());
    let show = Callback::from({
        let latest = latest.clone();
        move |race: Session| {
            latest.replace(Rc::new(race));
            redraw.force_update();
        }
    });
    let follow = show.when({
        let (latest, hail) = (latest.clone(), hail.clone());
        // Both tabs play the bots' turns, so one may save a turn that the other is already past.
        move |theirs: Session| {
            let ours = latest.borrow().clone();
            if ours.is_ahead_of(&theirs) {
                save(&ours, &hail);
                return None;
            }
            Some(theirs)
        }
    });
    use_effect_with((), |()| {
        let watching = RACE.watch(Session::from_json, follow);
        move || drop(watching)
    });
    let hail = hail.clone();
    (
        latest.borrow().clone(),
        show.reform(move |changed| {
            save(&changed, &hail);
            changed
        }),
    )
}
