//! An experiment in progress and its findings, for any game.

mod figures;
mod run;
mod runner;

use ur_i18n::t;
use ur_lab::MOST_GAMES;
use ur_session::number::whole_number;
use yew::prelude::*;

pub use self::figures::data_table;
pub use self::runner::Runner;
use crate::platform::focus;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{TextField, each, is_form_valid};

/// The experiment that was last started, and how many have been.
#[derive(Clone)]
pub struct Started<E> {
    pub experiment: E,
    /// Running the same experiment again starts it afresh.
    pub count: u32,
}

/// Gives the experiment that was last started, and the way to start another.
#[hook]
pub fn use_started<E>(first: Option<E>) -> (Option<Started<E>>, Callback<E>)
where
    E: Clone + 'static,
{
    let started = use_state(|| {
        first.map(|experiment| Started {
            experiment,
            count: 1,
        })
    });
    let count = started.as_ref().map_or(1, |started| started.count + 1);
    let set_started = started.setter();
    let start =
        Callback::from(move |experiment| set_started.set(Some(Started { experiment, count })));
    (Option::clone(&started), start)
}

/// Runs the experiment when its form is submitted, unless a field holds text that was refused.
pub fn on_submit<E: Clone + 'static>(
    on_run: &Callback<E>,
    experiment: Option<E>,
) -> Callback<SubmitEvent> {
    on_run.when(move |event: SubmitEvent| {
        event.prevent_default();
        if is_form_valid() {
            experiment.clone()
        } else {
            None
        }
    })
}

/// The field for how many games to play.
pub fn games_field(label: String, games: u64, on_change: Callback<u64>) -> Html {
    let on_type = TextField::parsing(&on_change, |text| whole_number(text, 1..=MOST_GAMES));
    html! { <TextField {label} value={games.to_string()} {on_type} is_numeric=true /> }
}

/// The field for the seed of the dice.
pub fn seed_field(seed: u64, on_change: Callback<u64>) -> Html {
    let on_type = TextField::parsing(&on_change, |text| whole_number(text, 0..=u64::MAX));
    html! { <TextField label={t!("seed")} value={seed.to_string()} {on_type} is_numeric=true /> }
}

/// Links to experiments, from each one's question and address.
pub fn questions(questions: Vec<(String, &'static str)>) -> Html {
    let links = questions.into_iter().map(|(question, href)| {
        html! {
            <li>
                <a {href}>{ question }</a>
            </li>
        }
    });
    html! {
        <section>
            <h2>{ t!("experiment-questions") }</h2>
            <ul class="questions">{ each(links) }</ul>
        </section>
    }
}

fn scroll_to_results() {
    if let Some(heading) = focus::find(".findings h2") {
        focus::give(&heading);
        heading.scroll_into_view();
    }
}
