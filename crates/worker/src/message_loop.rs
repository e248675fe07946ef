//! Reads each message from the page, gives it to its handler and posts the reply.

use ur_camels::Simulation;
use ur_experiments::Plan;
use ur_lab::Assignment;
use ur_messages::{
    ChooseMove, DeleteTable, Envelope, EstimateSolve, Evaluate, FindPuzzle, ListTables,
    PROTOCOL_VERSION, Reply, Request, ReviewTurns, Solve, WorkerError,
};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::browser::{bad_request, post, scope};
use crate::handlers;

/// Starts listening, and tells the page so.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Crashed(panic.to_string()))));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let message = event.data().as_string().unwrap_or_default();
        js_sys::futures::spawn_local(reply_to(message));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready(PROTOCOL_VERSION));
}

async fn reply_to(message: String) {
    let reply = match dispatch(&message).await {
        Ok(json) => Reply::Answer(json),
        Err(error) => Reply::Refused(error),
    };
    post(&reply);
}

async fn dispatch(message: &str) -> Result<String, WorkerError> {
    let Envelope { name, json } = serde_json::from_str(message).map_err(bad_request)?;
    match name.as_str() {
        ChooseMove::NAME => run(&json, handlers::choose_move).await,
        Evaluate::NAME => run(&json, handlers::evaluate).await,
        ReviewTurns::NAME => run(&json, handlers::review_turns).await,
        FindPuzzle::NAME => run(&json, handlers::find_puzzle).await,
        Solve::NAME => run(&json, handlers::solve).await,
        EstimateSolve::NAME => run(&json, handlers::estimate_solve).await,
        ListTables::NAME => run(&json, handlers::list_tables).await,
        DeleteTable::NAME => run(&json, handlers::delete_table).await,
        Assignment::<Plan>::NAME => run(&json, handlers::play_games).await,
        Assignment::<Simulation>::NAME => run(&json, handlers::run_camel_races).await,
        unknown => Err(bad_request(format!("no request is called {unknown}"))),
    }
}

/// Reads the JSON as the request that `handler` takes, and writes its response as JSON.
async fn run<R: Request>(
    json: &str,
    handler: impl AsyncFnOnce(R) -> Result<R::Response, WorkerError>,
) -> Result<String, WorkerError> {
    let request = serde_json::from_str(json).map_err(bad_request)?;
    let response = handler(request).await?;
    serde_json::to_string(&response).map_err(bad_request)
}
