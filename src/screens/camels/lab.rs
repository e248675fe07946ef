//! Simulations of the race.

use ur_camels::Simulation;
use ur_i18n::{Localize, t};
use ur_session::link::{Linked, Query};
use yew::prelude::*;

use super::seats::{Seats, rules_field, seat_fields};
use crate::app::Route;
use crate::screens::common::broken_link;
use crate::screens::common::experiment::{
    Runner, Started, games_field, on_submit, questions, seed_field, use_started,
};
use crate::ui::hooks::edit;
use crate::ui::widgets::{each, page, switch};

#[derive(Properties, PartialEq)]
pub struct CamelLabProps {
    /// One that came in the link, and so runs at once.
    pub simulation: Option<Simulation>,
}

#[component]
pub fn CamelLabScreen(props: &CamelLabProps) -> Html {
    let (started, on_run) = use_started(props.simulation.clone());
    let simulation = match Simulation::from_query(&Query::default()) {
        Ok(default) => props.simulation.clone().unwrap_or(default),
        Err(error) => return broken_link(error.localize()),
    };
    let runner = started.map(|Started { experiment, count }| {
        let route = Route::CamelLab(Some(experiment.clone()));
        html! { <Runner<Simulation> key={count} {experiment} {route} /> }
    });
    let content = html! {
        <>
            <SimulationForm {simulation} {on_run} />
            <div class="lab-results">{ each(runner) }{ questions(ready_questions()) }</div>
        </>
    };
    page("lab", t!("camel-lab-title"), content)
}

#[derive(Properties, PartialEq)]
struct FormProps {
    simulation: Simulation,
    on_run: Callback<Simulation>,
}

#[component]
fn SimulationForm(FormProps { simulation, on_run }: &FormProps) -> Html {
    let form = use_state(|| simulation.clone());
    let seats: Seats = form.players.iter().copied().map(Some).collect();
    let set_rules = edit(&form, |form, rules| form.rules = rules);
    let set_seats = edit(&form, |form, seats: Seats| {
        form.players = seats.into_iter().flatten().collect()
    });
    let set_games = edit(&form, |form, games| form.games = games);
    let set_seed = edit(&form, |form, seed| form.seed = seed);
    let set_rotates = edit(&form, |form, is_on| form.rotates = is_on);
    html! {
        <form class="lab-form" onsubmit={on_submit(on_run, Some(Simulation::clone(&form)))}>
            { rules_field(form.rules, &set_rules) }
            { seat_fields(&seats, false, &set_seats) }
            <div class="pair">
                { games_field(t!("camel-races"), form.games, set_games) }
                { seed_field(form.seed, set_seed) }
            </div>
            { switch(t!("camel-rotate"), form.rotates, set_rotates) }
            <button class="button primary large" type="submit">{ t!("run") }</button>
        </form>
    }
}

fn ready_questions() -> Vec<(String, &'static str)> {
    vec![
        (
            t!("camel-question-strategy"),
            "#/camels/simulate?player=always-roll&player=leader-slip&player=best-odds&rotate=yes&games=100000",
        ),
        (
            t!("camel-question-seat"),
            "#/camels/simulate?player=always-roll&player=best-odds&player=best-odds&player=best-odds&rotate=yes&games=100000",
        ),
        (
            t!("camel-question-first"),
            "#/camels/simulate?player=leader-slip&player=leader-slip&player=leader-slip&player=leader-slip&games=200000",
        ),
    ]
}
