//! Small helps for joining components to state, to tasks and to the window.

use futures::future::{AbortHandle, Abortable};
use gloo::events::EventListener;
use yew::prelude::*;

use crate::platform::media_matches;

/// A callback that puts each value into `state`.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}

/// A callback that alters a copy of `state` by `change`, and keeps the copy.
pub fn edit<S: Clone + 'static, T: 'static>(
    state: &UseStateHandle<S>,
    change: impl Fn(&mut S, T) + 'static,
) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut changed = S::clone(&state);
        change(&mut changed, value);
        state.set(changed);
    })
}

/// More ways to adapt a callback.
pub trait CallbackExt<T> {
    /// Emits this value, whatever the event.
    fn with<E>(&self, value: T) -> Callback<E>
    where
        T: Clone;

    /// Like `reform`, but nothing is emitted when `convert` gives nothing.
    fn when<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> CallbackExt<T> for Callback<T> {
    fn with<E>(&self, value: T) -> Callback<E>
    where
        T: Clone,
    {
        self.reform(move |_| value.clone())
    }

    fn when<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let callback = self.clone();
        Callback::from(move |event| {
            if let Some(value) = convert(event) {
                callback.emit(value);
            }
        })
    }
}

/// A future that is running. Dropping this drops the future, with all that it holds.
pub struct Task(AbortHandle);

impl Task {
    /// Starts a future.
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Task {
        let (handle, registration) = AbortHandle::new_pair();
        yew::platform::spawn_local(async move {
            let _ = Abortable::new(future, registration).await;
        });
        Task(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Makes something after rendering, such as a listener or a [`Task`], and drops it when `key` changes or the component goes.
#[hook]
pub fn use_guard<K, G, F>(key: K, make: F)
where
    K: PartialEq + 'static,
    G: 'static,
    F: FnOnce(&K) -> G + 'static,
{
    use_effect_with(key, |key| {
        let guard = make(key);
        move || drop(guard)
    });
}

/// Whether the window is taller than it is wide, so that the board stands upright.
#[hook]
pub fn use_upright() -> bool {
    let is_portrait = || media_matches("(orientation: portrait)");
    let is_upright = use_state_eq(is_portrait);
    let set_upright = is_upright.setter();
    use_guard((), move |()| {
        EventListener::new(&gloo::utils::window(), "resize", move |_| {
            set_upright.set(is_portrait())
        })
    });
    *is_upright
}
