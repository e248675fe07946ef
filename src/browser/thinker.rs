//! The page's end of a worker: it starts one when needed, and replaces one that fails.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use ur_protocol::{Errand, PROTOCOL_VERSION, Reply, Request, Ticket};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;
use yew::platform::pinned::oneshot;

use super::{asset_url, describe};

/// Milliseconds to wait for a worker to load, and again for each answer or sign of progress.
const PATIENCE: u32 = 10_000;
const TRIES: u8 = 2;

/// Dropping it ends the worker.
pub struct Thinker(Rc<RefCell<State>>);

/// A call to make once the state is let go, as the page may reply at once with another question.
type News = Option<Box<dyn FnOnce()>>;

struct State {
    this: Weak<RefCell<State>>,
    url: String,
    ticket: Ticket,
    on_progress: Callback<f32>,
    running: Option<Running>,
    waiting: Option<Waiting>,
}

struct Running {
    worker: Worker,
    is_ready: bool,
    /// A question is held back until the last is answered, so stale ones do not pile up.
    is_busy: bool,
    _listeners: [EventListener; 2],
}

struct Waiting {
    request: Request,
    is_open_ended: bool,
    tries_left: u8,
    watchdog: Option<Timeout>,
    on_answer: Callback<Result<String, String>>,
}

impl Default for Thinker {
    fn default() -> Thinker {
        Thinker::new(&asset_url("ur-worker_loader.js"))
    }
}

impl Thinker {
    pub fn new(url: &str) -> Thinker {
        let (url, ticket, on_progress) = (url.to_owned(), Ticket::default(), Callback::noop());
        Thinker(Rc::new_cyclic(|this| {
            RefCell::new(State {
                this: this.clone(),
                url,
                ticket,
                on_progress,
                running: None,
                waiting: None,
            })
        }))
    }

    pub fn watch(&self, on_progress: Callback<f32>) {
        self.0.borrow_mut().on_progress = on_progress;
    }

    /// Loads the worker ahead of the first question. A failure shows when that is asked.
    pub fn warm_up(&self) {
        let _ = self.0.borrow_mut().start();
    }

    /// Takes the place of any question still unanswered. An error is the reason that nothing came.
    pub fn ask<E: Errand>(&self, errand: &E, on_answer: Callback<Result<E::Outcome, String>>) {
        let read = |answer: Result<String, String>| {
            serde_json::from_str(&answer?).map_err(|error| error.to_string())
        };
        self.send(
            E::NAME,
            serde_json::to_string(errand).unwrap_or_default(),
            E::IS_OPEN_ENDED,
            on_answer.reform(read),
        );
    }

    pub async fn answer<E: Errand>(&self, errand: &E) -> Result<E::Outcome, String> {
        let (sender, receiver) = oneshot::channel();
        let sender = RefCell::new(Some(sender));
        self.ask(
            errand,
            Callback::from(move |answer| _ = sender.take().map(|sender| sender.send(answer))),
        );
        receiver
            .await
            .unwrap_or_else(|_| Err("another question took its place".to_owned()))
    }

    fn send(
        &self,
        name: &str,
        json: String,
        is_open_ended: bool,
        on_answer: Callback<Result<String, String>>,
    ) {
        with_state(&Rc::downgrade(&self.0), |state| {
            state.ticket = state.ticket.next();
            let request = Request {
                ticket: state.ticket,
                name: name.to_owned(),
                json,
            };
            // A long job that has failed would fail again, and take as long about it.
            let tries_left = if is_open_ended { 1 } else { TRIES };
            state.waiting = Some(Waiting {
                request,
                is_open_ended,
                tries_left,
                watchdog: None,
                on_answer,
            });
            state.attempt()
        });
    }
}

fn with_state(state: &Weak<RefCell<State>>, act: impl FnOnce(&mut State) -> News) {
    let news = state
        .upgrade()
        .and_then(|state| act(&mut state.borrow_mut()));
    news.into_iter().for_each(|tell| tell());
}

fn news<T: 'static>(callback: Callback<T>, value: T) -> News {
    Some(Box::new(move || callback.emit(value)))
}

impl State {
    fn start(&mut self) -> Result<(), String> {
        if self.running.is_none() {
            // Unlike a classic worker, a module reports a missing .wasm file.
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker =
                Worker::new_with_options(&self.url, &options).map_err(|error| describe(&error))?;
            let listen = |name, handle: fn(&mut State, &Event) -> News| {
                let this = self.this.clone();
                EventListener::new(&worker, name, move |event| {
                    with_state(&this, |state| handle(state, event))
                })
            };
            let _listeners = [
                listen("message", State::on_message),
                listen("error", State::on_error),
            ];
            self.running = Some(Running {
                worker,
                is_ready: false,
                is_busy: false,
                _listeners,
            });
        }
        Ok(())
    }

    /// An open-ended errand can be cancelled by the person, so only its loading is timed.
    fn reset_watchdog(&mut self) -> Option<()> {
        let (this, is_ready) = (
            self.this.clone(),
            self.running
                .as_ref()
                .is_some_and(|running| running.is_ready),
        );
        let give_up = move || with_state(&this, |state| state.fail("it did not answer".to_owned()));
        let waiting = self.waiting.as_mut()?;
        waiting.watchdog =
            (!is_ready || !waiting.is_open_ended).then(|| Timeout::new(PATIENCE, give_up));
        Some(())
    }

    fn attempt(&mut self) -> News {
        self.reset_watchdog()?;
        self.start()
            .and_then(|()| self.post())
            .err()
            .and_then(|cause| self.fail(cause))
    }

    fn post(&mut self) -> Result<(), String> {
        let (
            Some(
                running @ Running {
                    is_ready: true,
                    is_busy: false,
                    ..
                },
            ),
            Some(waiting),
        ) = (&mut self.running, &self.waiting)
        else {
            return Ok(());
        };
        running.is_busy = true;
        let message = serde_json::to_string(&waiting.request).map_err(|error| error.to_string())?;
        running
            .worker
            .post_message(&message.into())
            .map_err(|error| describe(&error))
    }

    fn on_message(&mut self, event: &Event) -> News {
        let text = event
            .dyn_ref::<MessageEvent>()?
            .data()
            .as_string()
            .unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(Reply::Ready(PROTOCOL_VERSION)) => {
                self.running.as_mut()?.is_ready = true;
                self.attempt()
            }
            Ok(Reply::Progress(share)) => {
                self.reset_watchdog()?;
                news(self.on_progress.clone(), share)
            }
            Ok(Reply::Answer(ticket, json)) => {
                self.running.as_mut()?.is_busy = false;
                match self
                    .waiting
                    .take_if(|waiting| waiting.request.ticket == ticket)
                {
                    Some(waiting) => news(waiting.on_answer, Ok(json)),
                    None => self.attempt(),
                }
            }
            Ok(Reply::Failed(cause)) => self.fail(cause),
            Ok(Reply::Ready(_)) | Err(_) => {
                self.fail("it is from another version of the game".to_owned())
            }
        }
    }

    fn on_error(&mut self, event: &Event) -> News {
        self.fail(
            event
                .dyn_ref::<ErrorEvent>()
                .map_or_else(|| "it could not be loaded".to_owned(), ErrorEvent::message),
        )
    }

    fn fail(&mut self, cause: String) -> News {
        self.running = None;
        self.waiting.as_mut()?.tries_left -= 1;
        match self.waiting.take_if(|waiting| waiting.tries_left == 0) {
            Some(waiting) => news(waiting.on_answer, Err(cause)),
            None => self.attempt(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
