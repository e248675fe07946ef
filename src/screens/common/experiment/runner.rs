use std::rc::Rc;

use ur_i18n::{LocalizedReport, format, t};
use ur_lab::{Assignment, Experiment, Report};
use ur_messages::{Request, WorkerError};
use ur_session::link::MOST_WORKERS;
use yew::prelude::*;

use super::figures::{FigureCard, SharedReport};
use super::run::{Progress, run};
use super::scroll_to_results;
use crate::app::{AppContext, Route, use_address, use_app, with_cause};
use crate::platform::files::FileType;
use crate::screens::common::copy_link::CopyLink;
use crate::screens::common::download::download;
use crate::ui::hooks::{CallbackExt, Task, setter, use_guard};
use crate::ui::widgets::{button, each, progress_bar};

#[derive(Properties, PartialEq)]
pub struct RunnerProps<E: Experiment> {
    pub experiment: E,
    /// The address that runs it again.
    pub route: Route,
    /// How many workers to use, if not one for each core.
    #[prop_or_default]
    pub workers: Option<usize>,
}

#[derive(Clone, PartialEq)]
enum State {
    Running,
    Done,
    Stopped,
    Failed(WorkerError),
}

impl State {
    /// Its name in the `data-run` hook.
    fn hook(&self) -> &'static str {
        match self {
            State::Running => "running",
            State::Done => "done",
            State::Stopped => "stopped",
            State::Failed(_) => "failed",
        }
    }
}

/// Runs an experiment for as long as it is on show, and draws what is known so far.
#[component]
pub fn Runner<E>(props: &RunnerProps<E>) -> Html
where
    E: LocalizedReport,
    Assignment<E>: Request<Response = E::Tally>,
{
    let app = use_app();
    let state = use_state(|| State::Running);
    let progress = use_state(|| None::<Progress>);
    let is_running = *state == State::Running;

    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    let workers = props.workers.unwrap_or(cores).clamp(1, MOST_WORKERS);
    let experiment = props.experiment.clone();
    let on_progress = setter(&progress).reform(Some);
    let set_state = state.setter();
    let run_to_end = async move {
        let result = run(&experiment, workers, on_progress).await;
        set_state.set(result.map_or_else(State::Failed, |()| State::Done));
    };
    use_guard(is_running, move |_| {
        is_running.then(|| Task::spawn(run_to_end))
    });
    use_address(props.route.clone());
    use_effect_with((), |()| scroll_to_results());

    let share_done = progress.as_ref().map_or(0.0, |progress| {
        progress.played as f64 / progress.total as f64
    });
    let class = classes!(
        "aside",
        matches!(*state, State::Failed(_)).then_some("warning")
    );
    html! {
        <section class="findings" data-run={state.hook()}>
            <h2 tabindex="-1">{ t!("results") }</h2>
            <div class="run-state">
                <p {class} role="status" aria-busy={is_running.then_some("true")}>
                    { describe(&state, progress.as_ref()) }
                </p>
                if is_running {
                    { progress_bar(t!("experiment-progress-label"), share_done) }
                    { button("", t!("experiment-stop"), setter(&state).with(State::Stopped)) }
                }
            </div>
            { each(progress.as_ref().map(|progress| findings(&app, &progress.report))) }
            <CopyLink label={t!("experiment-link")} route={props.route.clone()} />
        </section>
    }
}

fn describe(state: &State, progress: Option<&Progress>) -> String {
    let played = progress.map_or(0, |progress| progress.played);
    match (state, progress) {
        (State::Failed(error), _) => with_cause(t!("experiment-failed"), error),
        (State::Stopped, _) => t!("experiment-stopped", games = played),
        (_, None) => t!("experiment-starting"),
        (State::Done, Some(progress)) => t!(
            "experiment-done",
            games = played,
            seconds = format::number(progress.millis / 1e3, 1)
        ),
        (State::Running, Some(progress)) => {
            let mut sentences = vec![t!(
                "experiment-running",
                played = played,
                total = progress.total
            )];
            sentences.extend(
                progress
                    .millis_left
                    .map(|millis| format::time_left((millis / 1e3) as u64 + 1)),
            );
            format::sentences(sentences)
        }
    }
}

fn findings(app: &AppContext, report: &Rc<Report>) -> Html {
    let save = |name: &'static str, file_type, write: fn(&Report) -> String| {
        let app = app.clone();
        let report = report.clone();
        Callback::from(move |()| download(&app, name, file_type, &write(&report)))
    };
    let save_csv = save("results.csv", FileType::Csv, Report::csv);
    let save_json = save("results.json", FileType::Json, |report| {
        format!("{}\n", report.json)
    });
    let summary = report
        .summary
        .iter()
        .map(|sentence| html! { <p>{ sentence }</p> });
    let figures = (0..report.figures.len())
        .map(|index| html! { <FigureCard report={SharedReport(report.clone())} {index} /> });
    html! {
        <>
            <div class="answer">{ each(summary) }</div>
            <div class="figures">{ each(figures) }</div>
            <div class="button-row">
                { button("", t!("save-as-csv"), save_csv) }
                { button("", t!("save-as-json"), save_json) }
            </div>
        </>
    }
}
