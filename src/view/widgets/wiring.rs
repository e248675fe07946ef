//! Small helps for joining components to state and to one another.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::media_matches;

/// Any number of nodes as one. Use it in place of `html!`'s `for`, which spills them among their
/// siblings: Yew pairs siblings from the end, so a change in the count rebuilds all that come before.
pub fn each(nodes: impl IntoIterator<Item: Into<Html>>) -> Html {
    nodes.into_iter().collect()
}

pub trait When<T> {
    /// Like `reform`, but nothing is emitted when `convert` gives nothing.
    fn when<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> When<T> for Callback<T> {
    fn when<E>(&self, convert: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let callback = self.clone();
        Callback::from(move |event| {
            convert(event)
                .into_iter()
                .for_each(|value| callback.emit(value))
        })
    }
}

/// Emits each value to `state`.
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

/// Whether the window is taller than it is wide, so that the board stands upright.
#[hook]
pub fn use_upright() -> bool {
    let measure = || media_matches("(orientation: portrait)");
    let upright = use_state_eq(measure);
    use_effect_with(upright.setter(), move |upright| {
        let upright = upright.clone();
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| {
            upright.set(measure())
        });
        move || drop(listener)
    });
    *upright
}
