//! The page's end of the worker: it starts one when needed, and replaces one that fails.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use ur_protocol::{Outcome, PROTOCOL_VERSION, Reply, Request, Task, Ticket};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::describe;

pub const WORKER_URL: &str = "./ur-worker_loader.js";

/// Milliseconds to wait for a worker to load, and again for each answer or sign of progress.
const PATIENCE: u32 = 10_000;
const TRIES: u8 = 2;

/// A request's ticket, with what came of it or the reason that nothing did.
pub type Answer = (Ticket, Result<Outcome, String>);

pub struct Thinker(Rc<RefCell<State>>);

struct State {
    this: Weak<RefCell<State>>,
    url: String,
    on_answer: Callback<Answer>,
    running: Option<Running>,
    waiting: Option<Waiting>,
}

struct Running {
    worker: Worker,
    is_ready: bool,
    _listeners: [EventListener; 2],
}

struct Waiting {
    request: Request,
    tries_left: u8,
    watchdog: Option<Timeout>,
}

impl Thinker {
    pub fn new(url: &str, on_answer: Callback<Answer>) -> Thinker {
        let url = url.to_owned();
        Thinker(Rc::new_cyclic(|this| {
            RefCell::new(State { this: this.clone(), url, on_answer, running: None, waiting: None })
        }))
    }

    /// Loads the worker ahead of the first question. A failure shows when that is asked.
    pub fn warm_up(&self) {
        let _ = self.0.borrow_mut().start();
    }

    /// Takes the place of any request still unanswered.
    pub fn ask(&self, request: Request) {
        // A solve that has failed would fail again, and take as long about it.
        let tries_left = if request.task == Task::Solve { 1 } else { TRIES };
        self.0.borrow_mut().waiting = Some(Waiting { request, tries_left, watchdog: None });
        with_state(&Rc::downgrade(&self.0), State::attempt);
    }
}

/// Answers only once the state is let go, as the page may reply at once with another question.
fn with_state(state: &Weak<RefCell<State>>, act: impl FnOnce(&mut State) -> Option<Answer>) {
    let Some(state) = state.upgrade() else { return };
    let answer = act(&mut state.borrow_mut());
    let on_answer = state.borrow().on_answer.clone();
    answer.into_iter().for_each(|answer| on_answer.emit(answer));
}

impl State {
    fn start(&mut self) -> Result<(), String> {
        if self.running.is_none() {
            // Unlike a classic worker, a module reports a missing .wasm file.
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker =
                Worker::new_with_options(&self.url, &options).map_err(|error| describe(&error))?;
            let listen = |name, handle: fn(&mut State, &Event) -> Option<Answer>| {
                let this = self.this.clone();
                EventListener::new(&worker, name, move |event| {
                    with_state(&this, |state| handle(state, event))
                })
            };
            let _listeners =
                [listen("message", State::on_message), listen("error", State::on_error)];
            self.running = Some(Running { worker, is_ready: false, _listeners });
        }
        Ok(())
    }

    /// A solve may be silent for long, and the person can cancel it, so only its loading is timed.
    fn reset_watchdog(&mut self) -> Option<()> {
        let (this, is_ready) =
            (self.this.clone(), self.running.as_ref().is_some_and(|running| running.is_ready));
        let give_up = move || with_state(&this, |state| state.fail("it did not answer".to_owned()));
        let waiting = self.waiting.as_mut()?;
        waiting.watchdog = (!is_ready || waiting.request.task != Task::Solve)
            .then(|| Timeout::new(PATIENCE, give_up));
        Some(())
    }

    fn attempt(&mut self) -> Option<Answer> {
        self.reset_watchdog()?;
        self.start().and_then(|()| self.post()).err().and_then(|cause| self.fail(cause))
    }

    fn post(&self) -> Result<(), String> {
        let (Some(Running { worker, is_ready: true, .. }), Some(waiting)) =
            (&self.running, &self.waiting)
        else {
            return Ok(());
        };
        let message = serde_json::to_string(&waiting.request).map_err(|error| error.to_string())?;
        worker.post_message(&message.into()).map_err(|error| describe(&error))
    }

    fn on_message(&mut self, event: &Event) -> Option<Answer> {
        let text = event.dyn_ref::<MessageEvent>()?.data().as_string().unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(Reply::Ready { version: PROTOCOL_VERSION }) => {
                self.running.as_mut()?.is_ready = true;
                self.attempt()
            }
            Ok(Reply::Answer(ticket, outcome)) => {
                self.reset_watchdog()?;
                self.waiting.as_ref().filter(|waiting| waiting.request.ticket == ticket)?;
                self.waiting.take_if(|_| !matches!(outcome, Outcome::Progress(_)));
                Some((ticket, Ok(outcome)))
            }
            Ok(Reply::Failed { cause }) => self.fail(cause),
            Ok(Reply::Ready { .. }) | Err(_) => {
                self.fail("it is from another version of the game".to_owned())
            }
        }
    }

    fn on_error(&mut self, event: &Event) -> Option<Answer> {
        self.fail(
            event
                .dyn_ref::<ErrorEvent>()
                .map_or_else(|| "it could not be loaded".to_owned(), ErrorEvent::message),
        )
    }

    fn fail(&mut self, cause: String) -> Option<Answer> {
        self.running = None;
        self.waiting.as_mut()?.tries_left -= 1;
        match self.waiting.take_if(|waiting| waiting.tries_left == 0) {
            Some(waiting) => Some((waiting.request.ticket, Err(cause))),
            None => self.attempt(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
