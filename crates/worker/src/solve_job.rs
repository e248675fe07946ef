//! One layer of a solve, on its way to a helper and back.
//!
//! These messages are arrays whose values are handed over as they are, since a solve moves a
//! gigabyte of them. The page's messages are postcard's bytes.

use js_sys::{Array, Uint16Array};
use ur_messages::Reply;
use ur_rules::Rules;
use ur_solver::{Job, JobResult};
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::browser::{bad_request, post, scope};

/// Asks a helper to run a job.
pub fn send(helper: &Worker, rules: &Rules, job: &Job) -> Result<(), JsValue> {
    let (message, buffers) = pack(job.number, &job.inputs, &rules.to_string().into());
    helper.post_message_with_transfer(&message, &buffers)
}

/// Runs the job that a helper has been sent, and posts the result.
pub fn answer(message: &Array) {
    let is_answered = run(message).is_some_and(|result| {
        let (reply, buffers) = pack(result.number, &result.values, &result.start.into());
        scope().post_message_with_transfer(&reply, &buffers).is_ok()
    });
    if !is_answered {
        post(&Reply::Refused(bad_request("a job could not be run")));
    }
}

/// The result that a helper has posted, if that is what the message is.
pub fn read_result(message: &JsValue) -> Option<JobResult> {
    let (number, values, start) = unpack(message.dyn_ref()?)?;
    Some(JobResult {
        number,
        values,
        start: start.as_f64().map(|start| start as f32),
    })
}

fn run(message: &Array) -> Option<JobResult> {
    let (number, inputs, rules) = unpack(message)?;
    let rules = rules.as_string()?.parse().ok()?;
    Job { number, inputs }.run(&rules).ok()
}

/// The message, and the buffers to hand over with it.
fn pack(number: usize, values: &[u16], extra: &JsValue) -> (Array, Array) {
    let values = Uint16Array::from(values);
    let message = Array::of3(&number.into(), &values, extra);
    (message, Array::of1(&values.buffer()))
}

fn unpack(message: &Array) -> Option<(usize, Vec<u16>, JsValue)> {
    let number = message.get(0).as_f64()? as usize;
    let values = message.get(1).dyn_ref::<Uint16Array>()?.to_vec();
    Some((number, values, message.get(2)))
}
