use std::cell::RefCell;
use std::rc::Rc;

use ur_page::browser::thinker::Thinker;
use ur_protocol::{Analyse, Choose, Chosen};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{built_worker, eventually};

fn choose(bot: &str, position: &str) -> Choose {
    Choose {
        rules: Default::default(),
        bot: bot.parse().unwrap(),
        position: position.into(),
        throw: 2,
        whim: 1,
    }
}

fn chose(notation: &str) -> Result<Chosen, String> {
    Ok(Chosen {
        notation: notation.to_owned(),
        stand_in: None,
    })
}

#[wasm_bindgen_test]
async fn each_bot_answers_from_the_real_worker() {
    let thinker = Thinker::new(&built_worker().await);
    for (bot, position, chosen) in [
        ("random", "7::0/7::0 L", "A@A3"),
        ("greedy", "5:1,5:0/6:7:0 L", "B1B3x"),
        ("search:3", "0:3,10:5/0:12:6 L", "B6B8x"),
    ] {
        assert_eq!(thinker.answer(&choose(bot, position)).await, chose(chosen));
    }
}

#[wasm_bindgen_test]
async fn only_the_latest_request_is_answered() {
    let (thinker, answers) = (
        Thinker::new(&built_worker().await),
        Rc::new(RefCell::new(Vec::new())),
    );
    // Once the worker is up, the first of the three is posted and the second is held back.
    thinker
        .answer(&choose("greedy", "7::0/7::0 L"))
        .await
        .unwrap();
    for position in ["7::0/7::0 L", "6:1:0/7::0 L", "7::0/7::0 D"] {
        let sink = answers.clone();
        thinker.ask(
            &choose("greedy", position),
            (move |answer| sink.borrow_mut().push(answer)).into(),
        );
    }
    assert_eq!(
        eventually("an answer", || answers.borrow().first().cloned()).await,
        chose("C@C3")
    );
}

#[wasm_bindgen_test]
async fn failures_come_back_with_their_cause() {
    let from_the_future = r#"data:text/javascript,postMessage('{"ready":999}')"#;
    for (url, position, cause) in [
        ("/dist/no-such-worker.js", "7::0/7::0 L", "load"),
        (from_the_future, "7::0/7::0 L", "another version"),
        (&*built_worker().await, "nonsense", "is not a position"),
    ] {
        let refusal = Thinker::new(url)
            .answer(&choose("greedy", position))
            .await
            .unwrap_err();
        assert!(
            refusal.contains(cause) || refusal.contains(url),
            "{refusal}"
        );
    }
}

#[wasm_bindgen_test]
async fn master_chooses_as_it_does_natively_to_the_last_bit() {
    let thinker = Thinker::new(&built_worker().await);
    for line in include_str!("../../crates/nets/tests/sample.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let inquiry = Analyse {
            rules: case["rules"].as_str().unwrap().parse().unwrap(),
            position: case["position"].as_str().unwrap().into(),
            throw: case["throw"].as_u64().map(|throw| throw as u8),
            with_moves: true,
        };
        let best = &thinker.answer(&inquiry).await.unwrap().rankings[0].moves[0];
        assert_eq!(
            (best.notation.as_str(), best.chance),
            (
                case["master"].as_str().unwrap(),
                case["estimate"].as_f64().unwrap() as f32
            )
        );
    }
}

#[wasm_bindgen_test]
fn vector_instructions_are_on() {
    assert!(
        std::hint::black_box(cfg!(target_feature = "simd128")),
        "RUSTFLAGS has replaced .cargo/config.toml's flags"
    );
}
