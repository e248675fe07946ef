//! Has the worker read a file's games, and adds them to the library.

use ur_files::{OpenError, RulesFrom};
use ur_i18n::{Localize, format, t};
use ur_messages::{ImportedGame, ReadGames};
use ur_record::SavedMatch;
use ur_rules::Rules;

use crate::app::with_cause;
use crate::platform::worker::WorkerClient;
use crate::platform::{BrowserError, clock, library};

/// What has become of the games in one file.
#[derive(Default)]
pub struct Games {
    /// The file, which is read again once the player has named the rules.
    text: String,
    pub count: usize,
    pub added: Vec<AddedGame>,
    /// Those that name no rules, and that several fit.
    pub undecided: Vec<UndecidedGame>,
    pub warnings: Vec<String>,
}

pub struct AddedGame {
    pub id: String,
    pub rules: Rules,
    pub rules_from: RulesFrom,
}

pub struct UndecidedGame {
    /// Which game of the file it is, from 1.
    pub number: usize,
    pub fitting: Vec<Rules>,
}

impl Games {
    /// Adds each game whose rules are clear. The error is why none could be read, in words.
    pub async fn import(worker: &WorkerClient, text: String) -> Result<Games, String> {
        let found = read(worker, &text, None).await?;
        let mut games = Games {
            text,
            count: found.len(),
            ..Games::default()
        };
        for (number, game) in (1..).zip(found) {
            match game {
                Ok(game) => games.add(number, &game),
                Err(OpenError::SeveralFit(fitting)) => {
                    games.undecided.push(UndecidedGame { number, fitting })
                }
                Err(error) => games.refuse(number, error.localize()),
            }
        }
        Ok(games)
    }

    /// Adds each undecided game that these rules fit. If the worker fails, they all stay undecided.
    pub async fn decide(&mut self, worker: &WorkerClient, rules: Rules) {
        let found = match read(worker, &self.text, Some(rules)).await {
            Ok(found) => found,
            Err(cause) => return self.warnings.insert(0, cause),
        };
        for undecided in std::mem::take(&mut self.undecided) {
            match found.get(undecided.number - 1) {
                Some(Ok(game)) => self.add(undecided.number, game),
                _ => self.undecided.push(undecided),
            }
        }
    }

    fn add(&mut self, number: usize, game: &ImportedGame) {
        let id = match save(game) {
            Ok(id) => id,
            Err(error) => return self.refuse(number, error.localize()),
        };
        self.added.push(AddedGame {
            id,
            rules: game.rules,
            rules_from: game.rules_from,
        });
        if let Some(error) = game.date_error {
            let summary = if self.count == 1 {
                t!("import-dated-today")
            } else {
                t!("import-game-dated-today", number = number)
            };
            self.warnings.push(with_cause(summary, &error));
        }
    }

    fn refuse(&mut self, number: usize, cause: String) {
        let summary = if self.count == 1 {
            t!("import-refused")
        } else {
            t!("import-game-refused", number = number)
        };
        self.warnings.push(format::sentences([summary, cause]));
    }
}

/// Each game of the file, or its fault. The outer error is why none could be read, in words.
async fn read(
    worker: &WorkerClient,
    text: &str,
    rules: Option<Rules>,
) -> Result<Vec<Result<ImportedGame, OpenError>>, String> {
    let text = text.to_owned();
    match worker.ask(&ReadGames { text, rules }).await {
        Ok(found) => found.map_err(|error| error.localize()),
        Err(error) => Err(error.localize()),
    }
}

/// Gives the game's id.
fn save(game: &ImportedGame) -> Result<String, BrowserError> {
    let mut saved = SavedMatch::parse(&game.saved_match)?;
    if game.is_date_local {
        saved.started = clock::from_local_time(saved.started);
    }
    library::add_saved(saved)
}
