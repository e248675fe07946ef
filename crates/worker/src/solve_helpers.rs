//! Solves on several cores, by handing layers to helpers.

use futures::StreamExt;
use futures::channel::mpsc;
use ur_rules::Rules;
use ur_solver::{JobError, Jobs, Table};
use wasm_bindgen::prelude::*;

use crate::browser::report_progress;
use crate::helper::{Helper, in_time, is_greeting};
use crate::solve_job;

/// How long to wait for a helper to load, while none has.
const LOAD_MILLIS: u32 = 10_000;

/// A helper's place in the list, and what it has posted.
type Posted = (usize, JsValue);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Loading,
    Idle,
    /// With the number of its job.
    Busy(usize),
    Failed,
}

struct SolveHelper {
    helper: Helper,
    state: State,
}

/// Solves with up to `count` helpers. What they cannot do, this worker does.
pub async fn solve(rules: &Rules, count: usize) -> Result<Table, JobError> {
    let mut jobs = Jobs::new(rules)?;
    share_out(rules, &mut jobs, count).await;
    while let Some(job) = jobs.next_job() {
        jobs.record(&job.run(rules)?)?;
        report_progress(jobs.share_done());
    }
    jobs.into_table().ok_or(JobError::Foreign)
}

/// Returns with no job out, once all are done or no helper is left.
async fn share_out(rules: &Rules, jobs: &mut Jobs, count: usize) {
    let (sender, mut messages) = mpsc::unbounded();
    let mut helpers: Vec<_> = (0..count)
        .map_while(|place| SolveHelper::start(place, sender.clone()))
        .collect();
    while !jobs.are_done() && helpers.iter().any(|helper| helper.state != State::Failed) {
        let is_any_busy = helpers
            .iter()
            .any(|helper| matches!(helper.state, State::Busy(_)));
        let posted = if is_any_busy {
            messages.next().await
        } else {
            in_time(LOAD_MILLIS, messages.next()).await.flatten()
        };
        let Some((place, message)) = posted else {
            return;
        };
        helpers[place].receive(&message, jobs);
        for helper in &mut helpers {
            helper.give_job(rules, jobs);
        }
        report_progress(jobs.share_done());
    }
}

impl SolveHelper {
    fn start(place: usize, sender: mpsc::UnboundedSender<Posted>) -> Option<SolveHelper> {
        Some(SolveHelper {
            helper: Helper::start(move |message| drop(sender.unbounded_send((place, message))))?,
            state: State::Loading,
        })
    }

    fn receive(&mut self, message: &JsValue, jobs: &mut Jobs) {
        let is_expected = match self.state {
            State::Loading => is_greeting(message),
            State::Busy(number) => solve_job::read_result(message)
                .is_some_and(|result| result.number == number && jobs.record(&result).is_ok()),
            State::Idle | State::Failed => false,
        };
        if is_expected {
            self.state = State::Idle;
        } else {
            self.fail(jobs);
        }
    }

    fn give_job(&mut self, rules: &Rules, jobs: &mut Jobs) {
        if self.state == State::Idle
            && let Some(job) = jobs.next_job()
        {
            self.state = State::Busy(job.number);
            if solve_job::send(&self.helper.worker, rules, &job).is_err() {
                self.fail(jobs);
            }
        }
    }

    fn fail(&mut self, jobs: &mut Jobs) {
        if let State::Busy(number) = self.state {
            jobs.put_back(number);
        }
        self.state = State::Failed;
        self.helper.worker.terminate();
    }
}
