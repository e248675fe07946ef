//! A session, and the one place where its effects are performed.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use ur_session::play::{Action, Effect, Input, Job, Session};
use yew::Callback;

use crate::platform::worker::WorkerClient;
use crate::platform::{sound, storage};
use crate::ui::hooks::Task;

pub struct SessionRunner {
    session: Rc<Session>,
    /// The timer or the request that the session is waiting for.
    job: Option<Task>,
    worker: WorkerClient,
    on_action: Callback<Action>,
}

impl SessionRunner {
    /// `on_action` must lead back to [`SessionRunner::apply`].
    pub fn new(session: Session, worker: WorkerClient, on_action: Callback<Action>) -> Self {
        SessionRunner {
            session: Rc::new(session),
            job: None,
            worker,
            on_action,
        }
    }

    pub fn session(&self) -> &Rc<Session> {
        &self.session
    }

    /// Passes an action to the session, and performs the effects that come back. Gives whether the match is to be saved.
    #[must_use]
    pub fn apply(&mut self, action: Action) -> bool {
        let mut needs_saving = false;
        for effect in Rc::make_mut(&mut self.session).apply(action) {
            match effect {
                Effect::Save => needs_saving = true,
                Effect::SavePartialMove => self.save_partial_move(),
                Effect::CancelJob => self.job = None,
                Effect::StartJob(ticket, job) => {
                    let worker = self.worker.clone();
                    let on_action = self.on_action.clone();
                    self.job = Some(Task::spawn(async move {
                        on_action.emit(Action::At(ticket, run(job, &worker).await));
                    }));
                }
                Effect::LoadWorker => self.worker.load(),
                Effect::PlaySound(sound) => sound::play(&sound, self.session.settings().volume),
            }
        }
        needs_saving
    }

    /// Plays again the parts of a move that was under way before a reload.
    pub fn resume_partial_move(&mut self) {
        if let Some(text) = storage::read_for_tab(self.partial_move_key()) {
            Rc::make_mut(&mut self.session).resume_partial_move(&text);
        }
    }

    fn save_partial_move(&self) {
        match self.session.partial_move() {
            Some(text) => storage::write_for_tab(self.partial_move_key(), &text),
            None => storage::remove_for_tab(self.partial_move_key()),
        }
    }

    fn partial_move_key(&self) -> &'static str {
        if self.session.is_distant() {
            "ur.partial-distant-move"
        } else {
            "ur.partial-move"
        }
    }
}

/// Does a job, and gives the input that answers it.
async fn run(job: Job, worker: &WorkerClient) -> Input {
    match job {
        Job::Wait(millis) => {
            TimeoutFuture::new(millis).await;
            Input::Proceed
        }
        Job::ChooseMove(request) => Input::BotAnswered(worker.ask(&*request).await),
        Job::CheckMove(request) => Input::MoveChecked(worker.ask(&*request).await.ok()),
    }
}
