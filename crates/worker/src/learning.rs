//! Learns house rules on two cores: this worker plays the games, and a helper trains on them.
//!
//! A round goes to the helper as an `ArrayBuffer`, and the weights come back as a `Float32Array`.

use std::cell::RefCell;

use futures::StreamExt;
use futures::channel::mpsc;
use js_sys::{Array, ArrayBuffer, Float32Array, Uint8Array};
use ur_engine::{LearnedNet, Learning, Round, Trainer};
use ur_messages::Reply;
use ur_rules::Rules;
use wasm_bindgen::prelude::*;

use crate::browser::{bad_request, post, report_learning, scope};
use crate::helper::{Helper, in_time, is_greeting};

/// How long to wait for the helper. The page gives up on a worker that is silent for twice as long.
const PATIENCE_MILLIS: u32 = 5_000;

/// If the helper fails, this worker learns the same net alone.
pub async fn learn(rules: &Rules) -> LearnedNet {
    let mut learning = Learning::start(rules, &mut report_learning);
    match play_rounds(rules, &mut learning).await {
        Some(()) => learning.into_net(),
        None => learning.finish(&mut report_learning),
    }
}

async fn play_rounds(rules: &Rules, learning: &mut Learning) -> Option<()> {
    let mut next = learning.play_round();
    if next.is_none() {
        return Some(());
    }
    let (sender, mut messages) = mpsc::unbounded();
    let helper = Helper::start(move |message| drop(sender.unbounded_send(message)))?;
    in_time(PATIENCE_MILLIS, messages.next())
        .await?
        .filter(is_greeting)?;
    while let Some(round) = next {
        let bytes = postcard::to_allocvec(&(rules, round)).ok()?;
        let buffer = Uint8Array::from(&bytes[..]).buffer();
        let handed_over = Array::of1(&buffer);
        let sent = helper
            .worker
            .post_message_with_transfer(&buffer, &handed_over);
        sent.ok()?;
        next = learning.play_round();
        let weights: Float32Array = in_time(PATIENCE_MILLIS, messages.next())
            .await??
            .dyn_into()
            .ok()?;
        learning.set_weights(&weights.to_vec());
        report_learning(learning.share_done());
    }
    Some(())
}

/// Trains on the round that a helper has been sent, and posts the weights.
pub fn train(message: &ArrayBuffer) {
    thread_local! {
        /// A helper serves one set of rules, and is then ended.
        static TRAINER: RefCell<Option<Trainer>> = const { RefCell::new(None) };
    }
    let bytes = Uint8Array::new(message).to_vec();
    let (rules, round): (Rules, Round) = match postcard::from_bytes(&bytes) {
        Ok(both) => both,
        Err(error) => return post(&Reply::Refused(bad_request(error))),
    };
    let weights = TRAINER.with_borrow_mut(|trainer| {
        let trainer = trainer.get_or_insert_with(|| Trainer::new(&rules));
        Float32Array::from(&trainer.train(round)[..])
    });
    scope()
        .post_message_with_transfer(&weights, &Array::of1(&weights.buffer()))
        .unwrap_throw();
}
