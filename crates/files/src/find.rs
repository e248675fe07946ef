//! Tells the formats apart, and finds each game in a file.

use ur_rules::Rules;

use crate::json::Segment;
use crate::{LARGEST_FILE, MOST_GAMES, OpenError, Opened, RulesFrom, json, rgn, royalur};

/// One game of a file, with its moves not yet checked. A fault in it does not spoil the others.
#[derive(Clone, Debug)]
pub struct FoundGame(Format);

#[derive(Clone, Debug)]
enum Format {
    Rgn(rgn::Document),
    Json(json::Object),
    Royalur(royalur::Log),
}

impl FoundGame {
    /// Checks every move. `given` is the rules, if the caller knows them.
    ///
    /// # Errors
    ///
    /// If the game is not legal, names other rules than those given, or has rules that are neither
    /// named, given nor clear from its moves.
    pub fn open(&self, given: Option<Rules>) -> Result<Opened, OpenError> {
        let with_own_rules = |transcript| Opened {
            transcript,
            rules_from: RulesFrom::File,
        };
        let opened = match &self.0 {
            Format::Rgn(document) => document.read(given)?,
            Format::Json(object) => with_own_rules(json::read(object)?),
            Format::Royalur(log) => with_own_rules(log.read()?),
        };
        let named = *opened.transcript.rules();
        if let Some(given) = given
            && given != named
        {
            return Err(OpenError::OtherRules {
                named: Box::new(named),
                given: Box::new(given),
            });
        }
        Ok(opened)
    }

    fn is_surely_a_game(&self) -> bool {
        match &self.0 {
            Format::Rgn(document) => document.is_surely_a_game(),
            Format::Json(_) | Format::Royalur(_) => true,
        }
    }
}

/// Every game in a file that is in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
///
/// # Errors
///
/// As for [`find_games_in_text`].
pub fn find_games(file: &[u8]) -> Result<Vec<FoundGame>, OpenError> {
    if file.len() > LARGEST_FILE {
        return Err(OpenError::TooLarge);
    }
    let unless_marked = if str::from_utf8(file).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::WINDOWS_1252
    };
    let (text, _, _) = unless_marked.decode(file);
    find_games_in_text(&text)
}

/// Every game in the text, in order. There is at least one.
///
/// # Errors
///
/// If the text is too large, holds no game or too many, or has broken JSON.
pub fn find_games_in_text(text: &str) -> Result<Vec<FoundGame>, OpenError> {
    if text.len() > LARGEST_FILE {
        return Err(OpenError::TooLarge);
    }
    let games = if json::is_json(text) {
        games_with_json(text)?
    } else {
        plain_games(text, 1)
    };
    match games.len() {
        0 => Err(OpenError::NoGame),
        1..=MOST_GAMES => Ok(games),
        _ => Err(OpenError::TooManyGames),
    }
}

fn games_with_json(text: &str) -> Result<Vec<FoundGame>, OpenError> {
    let mut games = Vec::new();
    for segment in json::segments(text)? {
        match segment {
            Segment::Object(object) => games.push(FoundGame(Format::Json(object))),
            // Most such text is a title or a code fence, but it may be a game in another format.
            Segment::Text { text, first_line } => {
                let found = plain_games(text, first_line);
                games.extend(found.into_iter().filter(FoundGame::is_surely_a_game));
            }
        }
    }
    Ok(games)
}

fn plain_games(text: &str, first_line: usize) -> Vec<FoundGame> {
    if royalur::is_log(text) {
        let logs = royalur::split(text, first_line).into_iter();
        logs.map(Format::Royalur).map(FoundGame).collect()
    } else {
        let documents = rgn::split(text, first_line).into_iter();
        documents.map(Format::Rgn).map(FoundGame).collect()
    }
}
