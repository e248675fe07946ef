//! Plays an experiment's games on several workers.

use std::cell::{Cell, RefCell};

use futures::future::try_join_all;
use ur_lab::{Assignment, Batch, Run};
use ur_messages::WorkerError;
use ur_session::lab::{AnyExperiment, AnyTally};
use ur_session::link::{ExperimentLink, MOST_WORKERS};
use yew::Callback;

use crate::platform::clock::now_millis;
use crate::platform::worker::WorkerClient;

const MILLIS_BETWEEN_REPORTS: f64 = 300.0;

/// What is known so far. Each arm's tally is that of its first games.
pub struct Progress {
    pub tallies: Vec<AnyTally>,
    pub millis: f64,
    pub millis_left: Option<f64>,
}

impl Progress {
    /// How many games each arm has played.
    pub fn counts(&self) -> Vec<u64> {
        self.tallies.iter().map(AnyTally::games).collect()
    }
}

/// Why an experiment could not go on.
#[derive(Clone, PartialEq)]
pub struct Failure {
    pub arm: usize,
    pub error: WorkerError,
}

/// Reports now and then, and once more at the end. Dropping the future ends the workers.
pub async fn run(link: &ExperimentLink, on_progress: Callback<Progress>) -> Result<(), Failure> {
    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    let count = link.workers.unwrap_or(cores).clamp(1, MOST_WORKERS);
    let workers: Vec<_> = (0..count).map(|_| WorkerClient::default()).collect();
    let run = RefCell::new(Run::with_counts(&link.counts()));
    let started_at = now_millis();
    let reported_at = Cell::new(0.0);

    let report = || {
        let run = run.borrow();
        on_progress.emit(Progress {
            tallies: run.tallies().to_vec(),
            millis: now_millis() - started_at,
            millis_left: run.millis_left(count),
        });
        reported_at.set(now_millis());
    };
    let next_batch = || run.borrow_mut().next_batch();
    let play_batch = async |worker: &WorkerClient, batch: Batch| {
        let asked_at = now_millis();
        let tally = play(worker, link.experiment.clone(), batch.clone()).await;
        let tally = tally.map_err(|error| Failure {
            arm: batch.arm,
            error,
        })?;
        run.borrow_mut()
            .record_in_order(batch, tally, now_millis() - asked_at);
        if now_millis() - reported_at.get() > MILLIS_BETWEEN_REPORTS {
            report();
        }
        Ok::<(), Failure>(())
    };
    let play_batches = async |worker: &WorkerClient| {
        while let Some(batch) = next_batch() {
            play_batch(worker, batch).await?;
        }
        Ok::<(), Failure>(())
    };

    // Otherwise every worker would learn the same rules, and take cores from the others.
    if link.experiment.starts_by_learning()
        && let Some(batch) = next_batch()
    {
        play_batch(&workers[0], batch).await?;
    }
    try_join_all(workers.iter().map(play_batches)).await?;
    report();
    Ok(())
}

async fn play(
    worker: &WorkerClient,
    experiment: AnyExperiment,
    batch: Batch,
) -> Result<AnyTally, WorkerError> {
    Ok(match experiment {
        AnyExperiment::Ur(experiment) => AnyTally::Ur(Box::new(
            worker.ask(&Assignment { experiment, batch }).await?,
        )),
        AnyExperiment::Camels(experiment) => AnyTally::Camels(Box::new(
            worker.ask(&Assignment { experiment, batch }).await?,
        )),
        AnyExperiment::Birds(experiment) => AnyTally::Birds(Box::new(
            worker.ask(&Assignment { experiment, batch }).await?,
        )),
    })
}
