//! The summary of each finished game, which is worked out once and then stored.

use ur_messages::{AssessGame, GameSummary, WorkerError};
use ur_record::Match;
use ur_session::progress::{assess_request, summary_from_json, summary_key, summary_to_json};

use super::storage;
use super::worker::WorkerClient;

/// None if it is missing or cannot be read.
pub fn stored(request: &AssessGame) -> Option<GameSummary> {
    summary_from_json(&storage::read(&summary_key(request))?).ok()
}

/// Has the worker assess a game, and stores the answer.
pub async fn work_out(
    worker: &WorkerClient,
    request: &AssessGame,
) -> Result<GameSummary, WorkerError> {
    let summary = worker.ask(request).await?;
    let key = summary_key(request);
    let old = storage::read(&key).map(|json| summary_from_json(&json));
    if !matches!(old, Some(Err(error)) if error.is_from_newer_version()) {
        // If it cannot be stored, it is worked out again next time.
        let _ = storage::write(&key, &summary_to_json(&summary));
    }
    Ok(summary)
}

/// Removes the summaries of a match that is being deleted.
pub fn remove(record: &Match) {
    for game in record.games() {
        let _ = storage::remove(&summary_key(&assess_request(record, game)));
    }
}
