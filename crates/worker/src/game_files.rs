//! Reads and writes game files.

use ur_files::{Opened, Transcript};
use ur_messages::{GameFormat, ImportedGame, ReadGames, Request, WorkerError, WriteGame};
use ur_record::{Match, Seed};

use crate::browser::{bad_request, report_progress};

pub async fn read(request: ReadGames) -> Result<<ReadGames as Request>::Response, WorkerError> {
    let found = match ur_files::find_games_in_text(&request.text) {
        Ok(found) => found,
        Err(error) => return Ok(Err(error)),
    };
    let mut games = Vec::new();
    for game in &found {
        let seed = fresh_seed()?;
        let opened = game.open(request.rules);
        games.push(opened.map(|opened| imported(&opened, seed)));
        report_progress(games.len() as f32 / found.len() as f32);
    }
    Ok(Ok(games))
}

pub async fn write(request: WriteGame) -> Result<<WriteGame as Request>::Response, WorkerError> {
    let record = Match::restore(&request.saved_match).map_err(bad_request)?;
    let mut transcript = Transcript::of_players(record.config(), record.game());
    transcript.set_date(record.started);
    Ok(match request.format {
        GameFormat::Rgn => Ok(ur_files::write_rgn(&transcript)),
        GameFormat::Json => ur_files::write_json(&transcript).map_err(Into::into),
    })
}

fn imported(opened: &Opened, fresh_seed: Seed) -> ImportedGame {
    let date = opened.transcript.date();
    ImportedGame {
        saved_match: opened.transcript.to_match(fresh_seed).to_json(),
        rules: *opened.transcript.rules(),
        rules_from: opened.rules_from,
        is_date_local: matches!(date, Ok(Some(date)) if date.is_local),
        date_error: date.err(),
    }
}

/// For the throws to come, if a game is played on.
fn fresh_seed() -> Result<Seed, WorkerError> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| WorkerError::NoRandomNumbers)?;
    Ok(Seed(bytes))
}
