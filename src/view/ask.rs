use std::cell::Cell;

use ur_protocol::{Outcome, Request, Task, Ticket};
use ur_rules::Rules;
use yew::prelude::*;

use super::solving::Solving;
use crate::browser::thinker::{Answer, Thinker, WORKER_URL};

/// The worker's answer to a task; none until it comes. It is asked again whenever a solve ends.
#[hook]
pub fn use_answer(rules: Rules, task: Task) -> Option<Result<Outcome, String>> {
    let latest = use_state(|| None::<Answer>);
    let worker = use_memo((), |()| {
        let latest = latest.setter();
        let on_answer = move |answer: Answer| {
            if !matches!(answer.1, Ok(Outcome::Progress(_))) {
                latest.set(Some(answer));
            }
        };
        (Thinker::new(WORKER_URL, on_answer.into()), Cell::new(Ticket::default()))
    });
    let solves_ended = use_context::<Solving>().map(|solving| solving.ended);
    let ticket = use_memo((rules, task, solves_ended), |(rules, task, _)| {
        let (thinker, last_ticket) = &*worker;
        last_ticket.update(Ticket::next);
        thinker.ask(Request { ticket: last_ticket.get(), rules: *rules, task: task.clone() });
        last_ticket.get()
    });
    latest.as_ref().filter(|(answered, _)| *answered == *ticket).map(|(_, answer)| answer.clone())
}
