//! The saved games as a list, and their results.

use ur_protocol::Bot;
use ur_record::RestoreError;
use ur_record::{SavedMatch, Seat};
use ur_rules::{Rules, Side};

use crate::new_game::QUICK_GAME_PIECES;

/// One saved match.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its id in storage and in the address of its review.
    pub id: String,
    /// The match, with its moves not yet replayed.
    pub saved: SavedMatch,
}

impl Entry {
    /// Whether a person plays in it.
    pub fn has_people(&self) -> bool {
        self.saved.seats().0.contains(&Seat::Human)
    }

    /// Whether play can go on from here. A distant game is saved among the others only once it is over.
    pub fn can_be_resumed(&self) -> bool {
        self.saved.winner().is_none() && self.saved.distant_side().is_none()
    }

    /// Whether a person has finished any game of it.
    pub fn has_finished_game(&self) -> bool {
        self.has_people() && self.saved.outcomes().any(|game| game.winner.is_some())
    }

    /// The side of the one person who plays on this device.
    pub fn own_side(&self) -> Option<Side> {
        let against_bot = person_and_bot(&self.saved).map(|(side, _)| side);
        self.saved.distant_side().or(against_bot)
    }
}

fn person_and_bot(saved: &SavedMatch) -> Option<(Side, Bot)> {
    match saved.seats().0 {
        [Seat::Human, Seat::Bot(bot)] => Some((Side::Light, bot)),
        [Seat::Bot(bot), Seat::Human] => Some((Side::Dark, bot)),
        _ => None,
    }
}

/// Every saved match.
#[derive(Debug, Default)]
pub struct Library {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// The error for each one that could not be read.
    pub unreadable: Vec<RestoreError>,
}

/// A person's games against one bot under one rule set.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The opponent.
    pub bot: Bot,
    /// The rules string.
    pub rules: String,
    /// Unassisted games that the person won.
    pub won: usize,
    /// Unassisted games that the person lost.
    pub lost: usize,
    /// Games with undo or hints, which count as neither.
    pub assisted: usize,
}

impl Library {
    /// From each game's id and JSON.
    pub fn new(stored: impl IntoIterator<Item = (String, String)>) -> Library {
        let mut library = Library::default();
        for (id, json) in stored {
            match SavedMatch::parse(&json) {
                Ok(saved) => library.entries.push(Entry { id, saved }),
                Err(error) => library.unreadable.push(error),
            }
        }
        library.entries.sort_unstable_by(|a, b| {
            let by_date = b.saved.started.cmp(&a.saved.started);
            by_date.then_with(|| b.id.cmp(&a.id))
        });
        library
    }

    /// Whether a person has won an unassisted game against this bot, of at least a quick game's length.
    pub fn has_beaten(&self, bot: Bot) -> bool {
        let is_long_enough = |rules: Rules| rules.options().pieces >= QUICK_GAME_PIECES;
        let mut results = self
            .entries
            .iter()
            .filter_map(|entry| Results::of(&entry.saved));
        results
            .any(|row| row.bot == bot && row.won > 0 && row.rules.parse().is_ok_and(is_long_enough))
    }

    /// One row for each opponent and rule set, the most recently played first.
    pub fn results(&self) -> Vec<Results> {
        let mut rows: Vec<Results> = Vec::new();
        for results in self
            .entries
            .iter()
            .filter_map(|entry| Results::of(&entry.saved))
        {
            let is_same = |row: &&mut Results| row.bot == results.bot && row.rules == results.rules;
            match rows.iter_mut().find(is_same) {
                Some(row) => {
                    row.won += results.won;
                    row.lost += results.lost;
                    row.assisted += results.assisted;
                }
                None => rows.push(results),
            }
        }
        rows
    }
}

impl Results {
    /// None unless a person has finished a game of this match against a bot. One from a set-up position never counts.
    fn of(saved: &SavedMatch) -> Option<Results> {
        let (person, bot) = person_and_bot(saved)?;
        let mut results = Results {
            bot,
            rules: saved.rules.clone(),
            won: 0,
            lost: 0,
            assisted: 0,
        };
        for game in saved.outcomes().filter(|game| !game.is_set_up) {
            match game.winner {
                None => (),
                Some(_) if game.is_assisted => results.assisted += 1,
                Some(winner) if winner == person => results.won += 1,
                Some(_) => results.lost += 1,
            }
        }
        (results.won + results.lost + results.assisted > 0).then_some(results)
    }
}
