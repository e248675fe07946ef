//! The fields for a race's rules and players.

use ur_camels::{AnyBot, PLAYERS, Rules};
use ur_i18n::{Localize, t};
use ur_session::camel_race::RaceConfig;
use yew::prelude::*;

use crate::ui::hooks::{CallbackExt, edit};
use crate::ui::widgets::{button, each, icon_button, segmented, select};

/// The bot in each seat, or none for a person.
pub type Seats = Vec<Option<AnyBot>>;

pub fn rules_field(rules: Rules, on_change: &Callback<Rules>) -> Html {
    let options = [Rules::Basic, Rules::Full].map(|rules| (rules, rules.localize()));
    segmented(t!("rules"), options, &rules, on_change)
}

/// Who sits where. A person is on offer only `with_people`.
pub fn seat_fields(seats: &Seats, with_people: bool, on_change: &Callback<Seats>) -> Html {
    let mut with_another = seats.clone();
    with_another.push(Some(AnyBot::LeaderSlip));
    html! {
        <>
            { each((0..seats.len()).map(|seat| seat_field(seats, seat, with_people, on_change))) }
            if seats.len() < *PLAYERS.end() {
                { button("", t!("camel-add-seat"), on_change.with(with_another)) }
            }
        </>
    }
}

fn seat_field(seats: &Seats, seat: usize, with_people: bool, on_change: &Callback<Seats>) -> Html {
    let mut options = Vec::new();
    if with_people {
        options.push((None, t!("camel-seat-person")));
    }
    options.extend(AnyBot::ALL.iter().map(|&bot| (Some(bot), bot.localize())));

    let choose = on_change.reform({
        let seats = seats.clone();
        move |player| {
            let mut changed = seats.clone();
            changed[seat] = player;
            changed
        }
    });
    let mut without_seat = seats.clone();
    without_seat.remove(seat);
    let remove = (seats.len() > *PLAYERS.start()).then(|| on_change.with(without_seat));
    html! {
        <div class="seat-field">
            { select(t!("camel-seat", number = seat + 1), options, &seats[seat], &choose) }
            { icon_button("close", t!("camel-remove-seat"), remove) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NewRaceProps {
    pub last: RaceConfig,
    pub on_start: Callback<RaceConfig>,
}

#[component]
pub fn NewRaceForm(NewRaceProps { last, on_start }: &NewRaceProps) -> Html {
    let config = use_state(|| last.clone());
    let set_rules = edit(&config, |config, rules| config.rules = rules);
    let set_seats = edit(&config, |config, seats| config.seats = seats);
    html! {
        <>
            { rules_field(config.rules, &set_rules) }
            { seat_fields(&config.seats, true, &set_seats) }
            <p class="aside">{ t!("camel-new-race-note") }</p>
            { button("primary large", t!("start"), on_start.with(RaceConfig::clone(&config))) }
        </>
    }
}
