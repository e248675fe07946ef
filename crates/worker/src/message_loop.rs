//! Reads each message from the page, gives it to its handler and posts the reply.

use js_sys::Uint8Array;
use ur_camels::AnySimulation;
use ur_experiments::Plan;
use ur_lab::Assignment;
use ur_messages::{
    AskBirdHint, AssessGame, ChooseBirdAction, ChooseMove, DeleteTable, EstimateSolve, Evaluate,
    FindPuzzle, ListTables, PROTOCOL_VERSION, ReadGames, Reply, Request, RestoreTable, ReviewTurns,
    Solve, WorkerError, WriteGame,
};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::browser::{bad_request, post, scope};
use crate::{birds, game_files, handlers, learning, solve_job};

/// Starts listening, and tells the page so.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Crashed(panic.to_string()))));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        if let Some(job) = event.data().dyn_ref() {
            return solve_job::answer(job);
        }
        if let Some(round) = event.data().dyn_ref() {
            return learning::train(round);
        }
        let message = Uint8Array::new(&event.data()).to_vec();
        js_sys::futures::spawn_local(reply_to(message));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready(PROTOCOL_VERSION));
}

async fn reply_to(message: Vec<u8>) {
    let reply = match dispatch(&message).await {
        Ok(response) => Reply::Answer(response),
        Err(error) => Reply::Refused(error),
    };
    post(&reply);
}

async fn dispatch(message: &[u8]) -> Result<Vec<u8>, WorkerError> {
    let (name, request) = postcard::take_from_bytes::<&str>(message).map_err(bad_request)?;
    match name {
        ChooseMove::NAME => run(request, handlers::choose_move).await,
        Evaluate::NAME => run(request, handlers::evaluate).await,
        ReviewTurns::NAME => run(request, handlers::review_turns).await,
        AssessGame::NAME => run(request, handlers::assess_game).await,
        FindPuzzle::NAME => run(request, handlers::find_puzzle).await,
        Solve::NAME => run(request, handlers::solve).await,
        EstimateSolve::NAME => run(request, handlers::estimate_solve).await,
        ListTables::NAME => run(request, handlers::list_tables).await,
        DeleteTable::NAME => run(request, handlers::delete_table).await,
        RestoreTable::NAME => run(request, handlers::restore_table).await,
        ReadGames::NAME => run(request, game_files::read).await,
        WriteGame::NAME => run(request, game_files::write).await,
        Assignment::<Plan>::NAME => run(request, handlers::play_games).await,
        Assignment::<AnySimulation>::NAME => run(request, handlers::run_camel_races).await,
        ChooseBirdAction::NAME => run(request, birds::choose).await,
        AskBirdHint::NAME => run(request, birds::hint).await,
        Assignment::<ur_birds_engine::Simulation>::NAME => run(request, birds::play_games).await,
        unknown => Err(bad_request(format!("no request is called {unknown}"))),
    }
}

/// Reads the bytes as the request that `handler` takes, and gives the bytes of its response.
async fn run<R: Request>(
    bytes: &[u8],
    handler: impl AsyncFnOnce(R) -> Result<R::Response, WorkerError>,
) -> Result<Vec<u8>, WorkerError> {
    let request = postcard::from_bytes(bytes).map_err(bad_request)?;
    let response = handler(request).await?;
    postcard::to_allocvec(&response).map_err(bad_request)
}
