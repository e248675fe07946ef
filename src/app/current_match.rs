//! This tab's match: its session, where it is saved, and the one place where the session's effects are performed.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use ur_i18n::{Localize, format, t};
use ur_record::Match;
use ur_session::link::SharedGame;
use ur_session::play::{Action, Effect, Input, Job, Session};
use ur_session::progress::is_set_up;
use ur_session::settings::Settings;
use yew::Callback;

use super::{Command, Notice, Route, with_cause};
use crate::platform::save_slot::{SaveSlot, Saved};
use crate::platform::worker::WorkerClient;
use crate::platform::{clock, persistence, sound, storage};
use crate::ui::hooks::Task;

const PARTIAL_MOVE_KEY: &str = "ur.partial-move";

pub struct CurrentMatch {
    session: Option<Rc<Session>>,
    slot: SaveSlot,
    /// Whether the last save failed, so that the match exists only in this tab's memory.
    is_unsaved: bool,
    /// The timer or the request that the session is waiting for.
    job: Option<Task>,
    worker: WorkerClient,
    send: Callback<Command>,
}

impl CurrentMatch {
    pub fn new(worker: WorkerClient, send: Callback<Command>) -> CurrentMatch {
        CurrentMatch {
            session: None,
            slot: SaveSlot::default(),
            is_unsaved: false,
            job: None,
            worker,
            send,
        }
    }

    pub fn session(&self) -> Option<&Rc<Session>> {
        self.session.as_ref()
    }

    pub fn saved_id(&self) -> Option<&str> {
        if self.is_unsaved {
            None
        } else {
            self.slot.id()
        }
    }

    /// Passes an action to the session, and performs the effects that come back.
    pub fn apply(&mut self, action: Action) {
        let Some(session) = &mut self.session else {
            return;
        };
        for effect in Rc::make_mut(session).apply(action) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save => self.save(),
            Effect::SavePartialMove => self.save_partial_move(),
            Effect::CancelJob => self.job = None,
            Effect::StartJob(ticket, job) => {
                let worker = self.worker.clone();
                let send = self.send.clone();
                self.job = Some(Task::spawn(async move {
                    let input = run(job, &worker).await;
                    send.emit(Command::Play(Action::At(ticket, input)));
                }));
            }
            Effect::LoadWorker => self.worker.load(),
            Effect::PlaySound(sound) => sound::play(
                &sound,
                self.session()
                    .map_or(0, |session| session.settings().volume),
            ),
        }
    }

    /// Leaves the present match for a new one.
    pub fn start(&mut self, mut record: Match, settings: Settings) {
        if self.session().is_some_and(|left| is_empty(left.record())) {
            self.slot.discard();
        }
        record.started = clock::now_seconds();
        self.replace(SaveSlot::default(), record, settings);
        self.save();
    }

    /// Leaves the present match for a saved one. Gives whether that could be opened.
    pub fn load(&mut self, id: &str, settings: Settings) -> bool {
        // The stored copy of a match that could not be saved is older than this one.
        if self.is_unsaved && self.slot.id() == Some(id) {
            return true;
        }
        match SaveSlot::load(id) {
            Ok((slot, record)) => {
                self.replace(slot, record, settings);
                self.load_partial_move();
                true
            }
            Err(error) => {
                let text = format::sentences([
                    t!("game-not-opened"),
                    error.localize(),
                    t!("game-stays-in-backup"),
                ]);
                self.notify(Notice::recurring(text));
                false
            }
        }
    }

    /// Catches up with the library, in which the match may have been renamed or deleted.
    pub fn follow_storage(&mut self, settings: Settings) {
        if self.is_unsaved || self.slot.is_up_to_date() {
            return;
        }
        self.session = None;
        self.slot = SaveSlot::default();
        self.job = None;
        if let Some(id) = SaveSlot::current_id() {
            self.load(&id, settings);
        }
    }

    fn replace(&mut self, slot: SaveSlot, record: Match, settings: Settings) {
        if let Some(left) = self.session.take()
            && self.is_unsaved
            && !left.record().is_untouched()
        {
            let text = t!("game-left-unsaved");
            let link = Route::shared_game(SharedGame::new(left.config(), left.game()));
            self.notify(Notice::warning(text).with_link(t!("game-left-unsaved-link"), link));
        }
        self.session = Some(Rc::new(Session::new(record, settings)));
        self.slot = slot;
        self.is_unsaved = false;
        self.job = None;
    }

    fn save(&mut self) {
        let Some(session) = &self.session else { return };
        if !session.game().turns().is_empty() {
            persistence::request();
        }
        let saved = self.slot.save(session.record());
        self.is_unsaved = saved.is_err();
        let text = match saved {
            Ok(Saved::InPlace) => return,
            Ok(Saved::AsCopy) => t!("game-saved-as-copy"),
            Err(error) => format::sentences([
                with_cause(t!("game-not-saved"), &error),
                t!("game-not-saved-advice"),
            ]),
        };
        self.notify(Notice::recurring(text));
    }

    fn save_partial_move(&self) {
        match self.session().and_then(|session| session.partial_move()) {
            Some(text) => storage::write_for_tab(PARTIAL_MOVE_KEY, &text),
            None => storage::remove_for_tab(PARTIAL_MOVE_KEY),
        }
    }

    fn load_partial_move(&mut self) {
        if let Some(session) = &mut self.session
            && let Some(text) = storage::read_for_tab(PARTIAL_MOVE_KEY)
        {
            Rc::make_mut(session).resume_partial_move(&text);
        }
    }

    fn notify(&self, notice: Notice) {
        self.send.emit(Command::Notify(notice));
    }
}

/// Whether a match is not worth keeping. A position that someone has set up or been sent is worth it.
fn is_empty(record: &Match) -> bool {
    let game = record.game();
    record.is_untouched() && !is_set_up(game) && !game.has_given_throws()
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
