//! Simulations of the race, in the Lab's runner.

use ur_camels::{Bot, Rules, Simulation};
use ur_lab::MOST_GAMES;
use ur_page::session::query::Query;
use ur_page::view::lab::{size_fields, use_runner};
use ur_page::view::widgets::{When, each, edit, switch, unless_invalid};
use yew::prelude::*;

use crate::seating::{rules_field, seating};

const QUESTIONS: [(&str, &str); 3] = [
    (
        "Which strategy beats someone who always rolls?",
        "player=always-roll&player=leader-slip&player=best-odds&rotate=yes&games=100000",
    ),
    (
        "Where should I sit at a table with one who always rolls?",
        "player=always-roll&player=best-odds&player=best-odds&player=best-odds&rotate=yes&games=100000",
    ),
    (
        "Does going first help?",
        "player=leader-slip&player=leader-slip&player=leader-slip&player=leader-slip&games=200000",
    ),
];

pub fn from_link(query: &Query) -> Result<Simulation, String> {
    let simulation = Simulation {
        rules: query.parsed("rules")?.unwrap_or(Rules::Basic),
        players: query.list("player", "always-roll leader-slip best-odds")?,
        games: query.number("games", 1..=MOST_GAMES)?.unwrap_or(20_000),
        seed: query.number("seed", 0..=u64::MAX)?.unwrap_or(0),
        rotates: query.flag("rotate")?,
    };
    simulation.checked().map_err(|error| error.to_string())
}

fn link(
    Simulation {
        rules,
        players,
        games,
        seed,
        rotates,
    }: &Simulation,
) -> String {
    let players: String = players
        .iter()
        .map(|bot| format!("&player={}", bot.name()))
        .collect();
    format!(
        "#/camels/simulate?rules={}{players}&games={games}&seed={seed}{}",
        rules.name(),
        if *rotates { "&rotate=yes" } else { "" }
    )
}

#[derive(Properties, PartialEq)]
pub struct LabProps {
    pub simulation: Simulation,
    pub is_placed: bool,
}

#[component]
pub fn CamelLab(props: &LabProps) -> Html {
    let form = use_state(|| props.simulation.clone());
    let (on_run, findings) = use_runner(
        props.is_placed.then(|| props.simulation.clone()),
        link,
        "ur-camel-worker_loader.js",
        None,
    );
    let (chosen, seats) = (
        Simulation::clone(&form),
        form.players.iter().copied().map(Some).collect::<Vec<_>>(),
    );
    let question = |(text, query)| html! { <li><a href={format!("#/camels/simulate?{query}")}>{text}</a></li> };
    html! {
        <>
            <form class="lab-form" onsubmit={on_run.when(move |event| unless_invalid(&event).map(|()| chosen.clone()))}>
                {rules_field(form.rules, &edit(&form, |form, rules| form.rules = rules))}
                {seating(&seats, false, &edit(&form, |form, seats: Vec<Option<Bot>>| form.players = seats.into_iter().flatten().collect()))}
                {size_fields("Races", form.games, edit(&form, |form, games| form.games = games), form.seed, edit(&form, |form, seed| form.seed = seed))}
                {switch("Take turns to go first", form.rotates, edit(&form, |form, on| form.rotates = on))}
                <button class="button primary large" type="submit">{"Run"}</button>
            </form>
            <div class="lab-results">{findings}<section><h2>{"Ready questions"}</h2><ul class="questions">{each(QUESTIONS.map(question))}</ul></section></div>
        </>
    }
}
