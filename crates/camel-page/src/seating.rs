use ur_camels::{Bot, PLAYERS, Rules};
use ur_page::view::widgets::{button, each, edit, icon_button, segmented, select};
use yew::prelude::*;

use crate::session::Saved;

pub fn rules_field(rules: Rules, on_change: &Callback<Rules>) -> Html {
    segmented(
        "Rules",
        [
            (Rules::Basic, "Basic: rolls and slips"),
            (Rules::Full, "Full"),
        ],
        &rules,
        on_change,
    )
}

/// Who sits where. A seat of none is a person's, and is on offer only `with_people`.
pub fn seating(
    seats: &[Option<Bot>],
    with_people: bool,
    on_change: &Callback<Vec<Option<Bot>>>,
) -> Html {
    let altered = |change: fn(&mut Vec<Option<Bot>>, usize, Option<Bot>), seat: usize| {
        let seats = seats.to_vec();
        on_change.reform(move |sitter| {
            let mut seats = seats.clone();
            change(&mut seats, seat, sitter);
            seats
        })
    };
    let row = |(seat, sitter): (usize, &Option<Bot>)| {
        let options = with_people
            .then(|| (None, "A person".to_owned()))
            .into_iter()
            .chain(Bot::ALL.map(|bot| (Some(bot), bot.name().to_owned())));
        html! {
            <div class="seat-field">
                {select(&format!("Seat {}", seat + 1), options, sitter, &altered(|seats, seat, sitter| seats[seat] = sitter, seat))}
                {icon_button("close", "Remove this seat", seats.len() > *PLAYERS.start(), altered(|seats, seat, _| _ = seats.remove(seat), seat).reform(|()| None))}
            </div>
        }
    };
    html! {
        <>
            {each(seats.iter().enumerate().map(row))}
            if seats.len() < *PLAYERS.end() { {button("", "Add a seat", altered(Vec::insert, seats.len()).reform(|()| Some(Bot::LeaderSlip)))} }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct NewRaceProps {
    pub last: Saved,
    pub on_start: Callback<(Rules, Vec<Option<Bot>>)>,
}

#[component]
pub fn NewRace(NewRaceProps { last, on_start }: &NewRaceProps) -> Html {
    let terms = use_state(|| (last.rules, last.seats.clone()));
    let chosen = (*terms).clone();
    html! {
        <>
            {rules_field(terms.0, &edit(&terms, |terms, rules| terms.0 = rules))}
            {seating(&terms.1, true, &edit(&terms, |terms, seats| terms.1 = seats))}
            <p class="aside">{"With no person at the table, you watch. The new race takes the place of this one."}</p>
            {button("primary large", "Start", on_start.reform(move |()| chosen.clone()))}
        </>
    }
}
