//! The saved games as a list, and their results.

use ur_protocol::Bot;
use ur_record::RestoreError;
use ur_record::{SavedMatch, Seat};
use ur_rules::Side;

/// One saved match.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its id in storage and in the address of its review.
    pub id: String,
    /// The match, with its moves not yet replayed.
    pub saved: SavedMatch,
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
    /// Games that the person won.
    pub won: usize,
    /// Games that the person lost.
    pub lost: usize,
    /// How many of those games were in a match with undo or hints.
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
    /// None unless a person has finished a game of this match against a bot.
    fn of(saved: &SavedMatch) -> Option<Results> {
        let (person, bot) = match saved.seats().0 {
            [Seat::Human, Seat::Bot(bot)] => (Side::Light, bot),
            [Seat::Bot(bot), Seat::Human] => (Side::Dark, bot),
            _ => return None,
        };
        let won = saved.wins(person);
        let lost = saved.wins(person.other());
        (won + lost > 0).then(|| Results {
            bot,
            rules: saved.rules.clone(),
            won,
            lost,
            assisted: if saved.is_assisted() { won + lost } else { 0 },
        })
    }
}
