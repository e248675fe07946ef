use std::cell::RefCell;
use std::rc::Rc;

use ur_page::browser::thinker::{Answer, Thinker};
use ur_protocol::{Outcome, Question, Request, Task, Ticket};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{BUILT_WORKER, eventually};

fn request(ticket: Ticket, bot: &str, position: &str) -> Request {
    let question =
        Question { bot: bot.parse().unwrap(), position: position.into(), throw: 2, whim: 1 };
    Request { ticket, rules: Default::default(), task: Task::Choose(question) }
}

fn chose(notation: &str) -> Result<Outcome, String> {
    Ok(Outcome::Chosen { notation: notation.to_owned(), stand_in: None })
}

async fn first_answer(url: &str, requests: Vec<Request>) -> Answer {
    let answers = Rc::new(RefCell::new(Vec::new()));
    let sink = answers.clone();
    let thinker = Thinker::new(url, (move |answer| sink.borrow_mut().push(answer)).into());
    requests.into_iter().for_each(|request| thinker.ask(request));
    eventually("an answer", || answers.borrow().first().cloned()).await
}

#[wasm_bindgen_test]
async fn each_bot_answers_from_the_real_worker() {
    let ticket = Ticket::default();
    for (bot, position, chosen) in [
        ("random", "7::0/7::0 L", "A@A3"),
        ("greedy", "5:1,5:0/6:7:0 L", "B1B3x"),
        ("search:3", "0:3,10:5/0:12:6 L", "B6B8x"),
    ] {
        assert_eq!(
            first_answer(BUILT_WORKER, vec![request(ticket, bot, position)]).await,
            (ticket, chose(chosen))
        );
    }
}

#[wasm_bindgen_test]
async fn only_the_latest_request_is_answered() {
    let (old, new) = (Ticket::default(), Ticket::default().next());
    let requests =
        vec![request(old, "greedy", "7::0/7::0 L"), request(new, "greedy", "7::0/7::0 D")];
    assert_eq!(first_answer(BUILT_WORKER, requests).await, (new, chose("C@C3")));
}

#[wasm_bindgen_test]
async fn failures_come_back_with_their_cause() {
    let from_the_future = r#"data:text/javascript,postMessage('{"ready":{"version":999}}')"#;
    for (url, position, cause) in [
        ("/dist/no-such-worker.js", "7::0/7::0 L", "no-such-worker.js"),
        (from_the_future, "7::0/7::0 L", "another version"),
        (BUILT_WORKER, "nonsense", "is not a position"),
    ] {
        let (_, answer) =
            first_answer(url, vec![request(Ticket::default(), "greedy", position)]).await;
        assert!(answer.as_ref().unwrap_err().contains(cause), "{answer:?}");
    }
}

#[wasm_bindgen_test]
async fn master_chooses_as_it_does_natively_to_the_last_bit() {
    let answers = Rc::new(RefCell::new(Vec::new()));
    let sink = answers.clone();
    let thinker =
        Thinker::new(BUILT_WORKER, (move |(_, answer)| sink.borrow_mut().push(answer)).into());
    for line in include_str!("../../crates/nets/tests/sample.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let task = Task::Analyse {
            position: case["position"].as_str().unwrap().into(),
            throw: case["throw"].as_u64().map(|throw| throw as u8),
        };
        thinker.ask(Request {
            ticket: Ticket::default(),
            rules: case["rules"].as_str().unwrap().parse().unwrap(),
            task,
        });
        let Ok(Outcome::Analysed(analysis)) =
            eventually("an analysis", || answers.borrow_mut().pop()).await
        else {
            panic!("{case}")
        };
        assert_eq!(
            analysis.moves[0],
            (case["master"].as_str().unwrap().into(), case["estimate"].as_f64().unwrap() as f32)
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
