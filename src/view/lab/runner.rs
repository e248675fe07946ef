use std::cell::RefCell;
use std::rc::Rc;

use futures::future::try_join_all;
use js_sys::Date;
use ur_lab::{Assignment, Experiment, Report, Run};
use ur_words::{grouped, time_left};
use yew::prelude::*;

use super::figures::{FigureCard, save_button};
use crate::browser::thinker::Thinker;
use crate::browser::{address, asset_url, focus};
use crate::view::ask::use_task;
use crate::view::widgets::{CopyLink, button, each, setter};

const MILLIS_BETWEEN_DRAWINGS: f64 = 300.0;
const MOST_WORKERS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct RunnerProps<E: Experiment> {
    pub experiment: E,
    pub link: String,
    pub worker: &'static str,
    pub workers: Option<usize>,
}

struct Standing {
    report: Rc<Report>,
    played: u64,
    total: u64,
    millis: f64,
    millis_left: Option<f64>,
}

/// Runs an experiment on workers for as long as it is on show, and draws what is known so far.
#[component]
pub fn Runner<E: Experiment>(props: &RunnerProps<E>) -> Html {
    let (standing, ended) = (
        use_state(|| None::<Rc<Standing>>),
        use_state(|| None::<Result<(), String>>),
    );
    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    let workers = props.workers.unwrap_or(cores).clamp(1, MOST_WORKERS);
    let (experiment, url, show, end) = (
        props.experiment.clone(),
        asset_url(props.worker),
        setter(&standing),
        ended.setter(),
    );
    use_task(ended.is_none(), move |&is_running| async move {
        if is_running {
            end.set(Some(
                run(
                    &experiment,
                    &url,
                    workers,
                    show.reform(|standing| Some(Rc::new(standing))),
                )
                .await,
            ));
        }
    });
    use_effect_with((), |()| {
        _ = focus::find(".findings h2").inspect(focus::bring_to_top)
    });

    let (played, total) = standing
        .as_ref()
        .map_or((0, 1), |standing| (standing.played, standing.total));
    let (name, state) = match (&*ended, &*standing) {
        (Some(Err(cause)), _) => ("failed", format!("The run failed: {cause}.")),
        (Some(_), Some(standing)) if played == total => (
            "done",
            format!(
                "{} games in {:.1} seconds.",
                grouped(played),
                standing.millis / 1e3
            ),
        ),
        (Some(_), _) => (
            "stopped",
            format!("Stopped after {} games.", grouped(played)),
        ),
        (None, Some(standing)) => (
            "running",
            format!(
                "{} of {} games{}.",
                grouped(played),
                grouped(total),
                time_left(standing.millis_left.map(|millis| (millis / 1e3) as u64 + 1))
            ),
        ),
        (None, None) => ("running", "Starting…".to_owned()),
    };
    let findings = |report: &Rc<Report>| {
        let (csv, json) = (report.clone(), report.clone());
        html! {
            <>
                <div class="answer">{each(report.summary.iter().map(|sentence| html! { <p>{sentence}</p> }))}</div>
                <div class="figures">{each((0..report.figures.len()).map(|number| html! { <FigureCard report={report.clone()} {number} /> }))}</div>
                <div class="button-row">
                    {save_button("", "Save as CSV", "results.csv".to_owned(), move || csv.csv())}
                    {save_button("", "Save as JSON", "results.json".to_owned(), move || format!("{}\n", json.json))}
                </div>
            </>
        }
    };
    html! {
        <section class="findings" data-run={name}>
            <h2 tabindex="-1">{"Results"}</h2>
            <div class="run-state">
                <p class={classes!("aside", (name == "failed").then_some("warning"))} role="status" aria-busy={ended.is_none().then_some("true")}>{state}</p>
                if ended.is_none() {
                    <progress aria-label="Games played" max="1000" value={(played as f64 / total as f64 * 1e3).round().to_string()} />
                    {button("", "Stop", setter(&ended).reform(|()| Some(Ok(()))))}
                }
            </div>
            {each(standing.as_ref().map(|standing| findings(&standing.report)))}
            <CopyLink label="Link to this experiment" link={address::full_link(&props.link)} />
        </section>
    }
}

async fn run<E: Experiment>(
    experiment: &E,
    url: &str,
    workers: usize,
    show: Callback<Standing>,
) -> Result<(), String> {
    let run = RefCell::new(Run::new(experiment.arms(), experiment.games()));
    let (started, drawn) = (Date::now(), RefCell::new(0.0));
    let draw = || {
        let run = run.borrow();
        let (report, millis) = (
            Rc::new(experiment.report(run.tallies())),
            Date::now() - started,
        );
        show.emit(Standing {
            report,
            played: run.played(),
            total: run.total(),
            millis,
            millis_left: run.millis_left(workers),
        });
        drawn.replace(Date::now());
    };
    let next_batch = || run.borrow_mut().next_batch();
    let work = async || {
        let thinker = Thinker::new(url);
        while let Some(batch) = next_batch() {
            let (asked, assignment) = (
                Date::now(),
                Assignment {
                    experiment: experiment.clone(),
                    batch,
                },
            );
            let tally = thinker.answer(&assignment).await?;
            run.borrow_mut()
                .record(&assignment.batch, &tally, Date::now() - asked);
            if Date::now() - *drawn.borrow() > MILLIS_BETWEEN_DRAWINGS {
                draw();
            }
        }
        Ok::<(), String>(())
    };
    try_join_all((0..workers).map(|_| work()))
        .await
        .map(|_| draw())
}
