//! Has a game appraised: quickly first, then again as thoroughly as the master plays.

use std::ops::Range;
use std::rc::Rc;

use ur_coach::review::Appraised;
use ur_messages::WorkerError;
use ur_protocol::Source;
use ur_record::Game;
use ur_session::review::{Review, review_request};
use yew::prelude::*;

use crate::app::use_app;
use crate::platform::worker::WorkerClient;
use crate::ui::hooks::{Task, use_guard};

// Few enough that the screen fills in as it goes, and other requests get their turn.
const QUICK_TURNS_AT_A_TIME: usize = 64;
const THOROUGH_TURNS_AT_A_TIME: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Pass {
    Quick,
    Thorough,
    Done,
    Failed(WorkerError),
}

impl Pass {
    /// Its name in the `data-review` hook.
    pub fn hook(&self) -> &'static str {
        match self {
            Pass::Quick => "first",
            Pass::Thorough => "refining",
            Pass::Done => "done",
            Pass::Failed(_) => "failed",
        }
    }
}

/// How far the review has got, and what it has found. It starts again when a solve ends.
#[hook]
pub fn use_review(game: Rc<Game>) -> (Pass, Option<Rc<Review>>) {
    let app = use_app();
    let pass = use_state_eq(|| Pass::Quick);
    let review = use_state(|| None);
    let reviewer = Reviewer {
        game,
        worker: app.worker,
        set_pass: pass.setter(),
        set_review: review.setter(),
    };
    use_guard(app.solves.tables_version, move |_| {
        Task::spawn(async move {
            let result = reviewer.run().await;
            reviewer
                .set_pass
                .set(result.map_or_else(Pass::Failed, |()| Pass::Done));
        })
    });
    (Pass::clone(&pass), Option::clone(&review))
}

struct Reviewer {
    game: Rc<Game>,
    worker: WorkerClient,
    set_pass: UseStateSetter<Pass>,
    set_review: UseStateSetter<Option<Rc<Review>>>,
}

impl Reviewer {
    async fn run(&self) -> Result<(), WorkerError> {
        self.set_pass.set(Pass::Quick);
        let mut appraised = self
            .worker
            .ask(&review_request(&self.game, 0..0, true))
            .await?;
        for turns in self.stretches(QUICK_TURNS_AT_A_TIME) {
            let found = self
                .worker
                .ask(&review_request(&self.game, turns, true))
                .await?;
            appraised.turns.extend(found.turns);
            self.show(&appraised);
        }
        self.show(&appraised);
        if appraised.source == Source::Table {
            return Ok(());
        }

        self.set_pass.set(Pass::Thorough);
        for turns in self.stretches(THOROUGH_TURNS_AT_A_TIME) {
            let found = self
                .worker
                .ask(&review_request(&self.game, turns.clone(), false))
                .await?;
            appraised.turns.splice(turns, found.turns);
            self.show(&appraised);
        }
        Ok(())
    }

    fn stretches(&self, size: usize) -> impl Iterator<Item = Range<usize>> {
        let length = self.game.turns().len();
        (0..length)
            .step_by(size)
            .map(move |first| first..length.min(first + size))
    }

    fn show(&self, appraised: &Appraised) {
        self.set_review
            .set(Some(Rc::new(Review::new(&self.game, appraised.clone()))));
    }
}
