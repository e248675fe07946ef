//! Hooks for work that takes time.

use std::rc::Rc;

use futures::future::{AbortHandle, Abortable};
use ur_protocol::Errand;
use yew::prelude::*;

use super::solving::Solving;
use crate::browser::thinker::Thinker;

/// An errand, with its outcome or the reason that there is none.
pub type Answered<E> = Rc<(E, Result<<E as Errand>::Outcome, String>)>;

/// The worker's last answer, which may be to an earlier errand. It is asked again whenever a solve ends.
#[hook]
pub fn use_last_answer<E>(errand: Option<E>) -> Option<Answered<E>>
where
    E: Errand + Clone + PartialEq + 'static,
{
    let (last, thinker) = (use_state(|| None), use_memo((), |()| Thinker::default()));
    let solves_ended = use_context::<Solving>().map(|solving| solving.ended);
    let keep = last.setter();
    use_effect_with((errand, solves_ended), move |(errand, _)| {
        if let Some(errand) = errand {
            let asked = errand.clone();
            thinker.ask(
                errand,
                Callback::from(move |answer| keep.set(Some(Rc::new((asked.clone(), answer))))),
            );
        }
    });
    Option::clone(&last)
}

/// The worker's answer to this errand; none until it comes.
#[hook]
pub fn use_answer<E>(errand: Option<E>) -> Option<Result<E::Outcome, String>>
where
    E: Errand + Clone + PartialEq + 'static,
    E::Outcome: Clone,
{
    let last = use_last_answer(errand.clone());
    last.filter(|last| Some(&last.0) == errand.as_ref())
        .map(|last| last.1.clone())
}

/// Runs a future, and drops it with all that it holds when `key` changes or the component goes.
#[hook]
pub fn use_task<K, S, F>(key: K, start: S)
where
    K: PartialEq + 'static,
    S: FnOnce(&K) -> F + 'static,
    F: Future<Output = ()> + 'static,
{
    use_effect_with(key, |key| {
        let (handle, registration) = AbortHandle::new_pair();
        let task = Abortable::new(start(key), registration);
        yew::platform::spawn_local(async move { _ = task.await });
        move || handle.abort()
    });
}
