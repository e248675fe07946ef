//! Hooks by which a screen reaches the worker, storage and the address bar.

use std::ops::Deref;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ur_messages::{Request, WorkerError};
use ur_session::stored::Stored;
use yew::prelude::*;

use super::{AppContext, Route, use_app};
use crate::platform::storage::SaveFailure;
use crate::platform::{address, storage};
use crate::ui::hooks::{Task, setter, use_guard};

/// Browsers ignore changes of address that come very often, so the last one is made again after this time.
const MILLIS_BEFORE_RETRY: u32 = 1000;

/// A request, with what came of it.
pub struct Response<R: Request> {
    pub request: R,
    pub result: Result<R::Response, WorkerError>,
}

/// The worker's latest response, which may be to an earlier request. It is asked again whenever the solved tables change.
#[hook]
pub fn use_latest_response<R>(request: Option<R>) -> Option<Rc<Response<R>>>
where
    R: Request + Clone + PartialEq + 'static,
{
    let app = use_app();
    let latest = use_state(|| None);
    let set_latest = latest.setter();
    use_guard((request, app.solves.tables_version), move |(request, _)| {
        let request = request.clone()?;
        Some(Task::spawn(async move {
            let result = app.worker.ask(&request).await;
            set_latest.set(Some(Rc::new(Response { request, result })));
        }))
    });
    Option::clone(&latest)
}

/// The worker's response to this request, or none until it comes.
#[hook]
pub fn use_response<R>(request: Option<R>) -> Option<Result<R::Response, WorkerError>>
where
    R: Request + Clone + PartialEq + 'static,
    R::Response: Clone,
{
    match use_latest_response(request.clone()) {
        Some(latest) if Some(&latest.request) == request.as_ref() => Some(latest.result.clone()),
        _ => None,
    }
}

/// Keeps the address in step with a screen's state, so that a reload or the back button comes back to the same place.
#[hook]
pub fn use_address(route: Route) {
    use_guard(route.to_string(), |hash| {
        address::replace(hash);
        let hash = hash.clone();
        let after_first_try = address::hash();
        Timeout::new(MILLIS_BEFORE_RETRY, move || {
            // The player may just have gone elsewhere.
            if address::hash() == after_first_try {
                address::replace(&hash);
            }
        })
    });
}

/// A stored value, with the way to change it.
#[derive(Clone, PartialEq)]
pub struct StoredHandle<T> {
    state: UseStateHandle<T>,
    app: AppContext,
}

impl<T> Deref for StoredHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.state
    }
}

impl<T: Stored + Clone> StoredHandle<T> {
    /// Changes the value and saves it. The change starts from what is stored now, as another tab may have added to that.
    pub fn change(&self, change: impl FnOnce(&mut T)) {
        self.app.report(self.try_change(change));
    }

    /// The same, for what the player did not ask to save and need not be troubled with.
    pub fn change_quietly(&self, change: impl FnOnce(&mut T)) {
        let _ = self.try_change(change);
    }

    fn try_change(&self, change: impl FnOnce(&mut T)) -> Result<(), SaveFailure> {
        let stored = self.app.report(storage::load()).flatten();
        let mut value = stored.unwrap_or_else(|| T::clone(&self.state));
        change(&mut value);
        let saved = storage::save(&value);
        self.state.set(value);
        saved
    }
}

/// A stored value, or its default. It follows what other tabs save, and any failure is shown as a notice.
#[hook]
pub fn use_stored<T>() -> StoredHandle<T>
where
    T: Stored + Default,
{
    let app = use_app();
    let state = use_state(|| app.report(storage::load()).flatten().unwrap_or_default());
    let on_saved_elsewhere = setter(&state);
    use_guard((), |()| storage::watch(on_saved_elsewhere));
    StoredHandle { state, app }
}
