//! Plays an experiment's games on several workers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::future::try_join_all;
use ur_i18n::LocalizedReport;
use ur_lab::{Assignment, Report, Run};
use ur_messages::{Request, WorkerError};
use yew::Callback;

use crate::platform::clock::now_millis;
use crate::platform::worker::WorkerClient;

const MILLIS_BETWEEN_REPORTS: f64 = 300.0;

/// What is known so far.
pub struct Progress {
    pub report: Rc<Report>,
    pub played: u64,
    pub total: u64,
    pub millis: f64,
    pub millis_left: Option<f64>,
}

/// Reports now and then, and once more at the end. Dropping the future ends the workers.
pub async fn run<E>(
    experiment: &E,
    workers: usize,
    on_progress: Callback<Progress>,
) -> Result<(), WorkerError>
where
    E: LocalizedReport,
    Assignment<E>: Request<Response = E::Tally>,
{
    let run = RefCell::new(Run::new(experiment.arms(), experiment.games()));
    let started_at = now_millis();
    let reported_at = Cell::new(0.0);

    let report = || {
        let run = run.borrow();
        on_progress.emit(Progress {
            report: Rc::new(experiment.localized_report(run.tallies())),
            played: run.played(),
            total: run.total(),
            millis: now_millis() - started_at,
            millis_left: run.millis_left(workers),
        });
        reported_at.set(now_millis());
    };
    let next_batch = || run.borrow_mut().next_batch();
    let play_batches = async || {
        let worker = WorkerClient::default();
        while let Some(batch) = next_batch() {
            let assignment = Assignment {
                experiment: experiment.clone(),
                batch,
            };
            let asked_at = now_millis();
            let tally = worker.ask(&assignment).await?;
            run.borrow_mut()
                .record(&assignment.batch, &tally, now_millis() - asked_at);
            if now_millis() - reported_at.get() > MILLIS_BETWEEN_REPORTS {
                report();
            }
        }
        Ok::<(), WorkerError>(())
    };

    try_join_all((0..workers).map(|_| play_batches())).await?;
    report();
    Ok(())
}
