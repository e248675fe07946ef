//! The worker client, with the real worker.

use futures::FutureExt;
use futures::future::{join, select};
use gloo::timers::future::TimeoutFuture;
use ur_messages::{ChooseMove, ChosenMove, Evaluate, Solve, WorkerError};
use ur_page::platform::worker::WorkerClient;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::built;

async fn client() -> WorkerClient {
    WorkerClient::new(built("ur-worker_loader.js").await)
}

fn choose(bot: &str, position: &str) -> ChooseMove {
    ChooseMove {
        rules: Default::default(),
        bot: bot.parse().unwrap(),
        position: position.into(),
        throw: 2,
        seed: 1,
    }
}

fn chose(notation: &str) -> Result<ChosenMove, WorkerError> {
    Ok(ChosenMove {
        notation: notation.to_owned(),
        fallback: None,
    })
}

#[wasm_bindgen_test]
async fn each_bot_answers() {
    let worker = client().await;
    for (bot, position, chosen) in [
        ("random", "7::0/7::0 L", "A@A3"),
        ("greedy", "5:1,5:0/6:7:0 L", "B1B3x"),
        ("search:3", "0:3,10:5/0:12:6 L", "B6B8x"),
    ] {
        assert_eq!(worker.ask(&choose(bot, position)).await, chose(chosen));
    }
}

#[wasm_bindgen_test]
async fn requests_made_together_each_get_their_own_answer() {
    let worker = client().await;
    let for_light = choose("greedy", "7::0/7::0 L");
    let for_dark = choose("greedy", "7::0/7::0 D");
    let answers = join(worker.ask(&for_light), worker.ask(&for_dark)).await;
    assert_eq!(answers, (chose("A@A3"), chose("C@C3")));
}

#[wasm_bindgen_test]
async fn the_answer_to_a_cancelled_request_is_not_taken_for_the_next_one() {
    let worker = client().await;
    let slow = choose("search:6", "4:1,5,9:0/4:2,6,10:0 L");
    drop(select(worker.ask(&slow).boxed_local(), TimeoutFuture::new(0)).await);
    assert_eq!(
        worker.ask(&choose("greedy", "7::0/7::0 D")).await,
        chose("C@C3")
    );
}

#[wasm_bindgen_test]
async fn cancelling_a_long_job_frees_the_client() {
    let worker = client().await;
    let solve = Solve {
        rules: Default::default(),
    };
    drop(select(worker.ask(&solve).boxed_local(), TimeoutFuture::new(200)).await);
    assert_eq!(
        worker.ask(&choose("greedy", "7::0/7::0 D")).await,
        chose("C@C3")
    );
}

#[wasm_bindgen_test]
async fn failures_come_back_with_their_cause() {
    let from_the_future = "data:text/javascript,postMessage(Uint8Array.of(0,99))".to_owned();
    for (url, position, cause) in [
        (
            built("no-such-worker.js").await,
            "7::0/7::0 L",
            WorkerError::CannotStart,
        ),
        (from_the_future, "7::0/7::0 L", WorkerError::VersionMismatch),
        (
            built("ur-worker_loader.js").await,
            "nonsense",
            WorkerError::BadRequest,
        ),
    ] {
        assert_eq!(
            WorkerClient::new(url)
                .ask(&choose("greedy", position))
                .await,
            Err(cause)
        );
    }
}

#[wasm_bindgen_test]
async fn master_chooses_as_it_does_natively_to_the_last_bit() {
    let worker = client().await;
    for line in include_str!("../../crates/nets/tests/sample.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let request = Evaluate {
            rules: case["rules"].as_str().unwrap().parse().unwrap(),
            position: case["position"].as_str().unwrap().into(),
            throw: case["throw"].as_u64().map(|throw| throw as u8),
            with_moves: true,
        };
        let best = &worker.ask(&request).await.unwrap().rankings[0].moves[0];
        assert_eq!(best.notation, case["master"].as_str().unwrap());
        assert_eq!(best.chance, case["estimate"].as_f64().unwrap() as f32);
    }
}

#[wasm_bindgen_test]
fn vector_instructions_are_on() {
    let is_on = std::hint::black_box(cfg!(target_feature = "simd128"));
    assert!(is_on, "RUSTFLAGS has replaced .cargo/config.toml's flags");
}
