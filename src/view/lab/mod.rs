//! An experiment in progress and its findings, for any game.

mod figures;
mod runner;

use ur_lab::{Experiment, MOST_GAMES};
use yew::prelude::*;

pub use self::figures::table;
use self::runner::Runner;
use super::widgets::{TextField, each};
use crate::browser::address;
use crate::session::query::whole_number;

/// Gives the way to start an experiment, and its findings. `link` gives an experiment's route, `worker` is the
/// file that can play it, and `workers` is one for each core by default.
#[hook]
pub fn use_runner<E>(
    first: Option<E>,
    link: fn(&E) -> String,
    worker: &'static str,
    workers: Option<usize>,
) -> (Callback<E>, Html)
where
    E: Experiment,
{
    // With its number, so that running the same one again starts afresh.
    let running = use_state(|| first.map(|experiment| (experiment, 0_u32)));
    let (start, next) = (
        running.setter(),
        running.as_ref().map_or(0, |(_, number)| number + 1),
    );
    let on_run = Callback::from(move |experiment: E| {
        address::set_hash(&link(&experiment), true);
        start.set(Some((experiment, next)));
    });
    let runner = |(experiment, number): &(E, u32)| html! { <Runner<E> key={*number} experiment={experiment.clone()} link={link(experiment)} {worker} {workers} /> };
    (on_run, each(running.as_ref().map(runner)))
}

/// The fields for how many games, and from which seed.
pub fn size_fields(
    label: &'static str,
    games: u64,
    on_games: Callback<u64>,
    seed: u64,
    on_seed: Callback<u64>,
) -> Html {
    html! {
        <div class="pair">
            <TextField {label} value={games.to_string()} on_type={TextField::parsing(&on_games, |text| whole_number("games", text, 1..=MOST_GAMES))} />
            <TextField label="Seed" value={seed.to_string()} on_type={TextField::parsing(&on_seed, |text| whole_number("the seed", text, 0..=u64::MAX))} />
        </div>
    }
}
