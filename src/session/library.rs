//! The kept games as a list, and their results.

use std::collections::BTreeMap;

use ur_record::{SavedMatch, Seat};
use ur_rules::{BySide, Side};
use ur_words::bot_title;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub saved: SavedMatch,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// Why each game that could not be read could not.
    pub damaged: Vec<String>,
}

/// One person's games against one bot under one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    /// How many of those were in a match with undo or hints.
    pub assisted: usize,
}

impl Library {
    /// From each game's id and JSON.
    pub fn new(stored: impl IntoIterator<Item = (String, String)>) -> Library {
        let mut library = Library::default();
        for (id, json) in stored {
            match SavedMatch::from_json(&json) {
                Ok(saved) => library.entries.push(Entry { id, saved }),
                Err(error) => library.damaged.push(error.to_string()),
            }
        }
        library
            .entries
            .sort_unstable_by(|a, b| (b.saved.started, &b.id).cmp(&(a.saved.started, &a.id)));
        library
    }

    /// By opponent and rules string.
    pub fn results(&self) -> BTreeMap<(String, &str), Tally> {
        let mut results = BTreeMap::<_, Tally>::new();
        for Entry { saved, .. } in &self.entries {
            let (person, bot) = match saved.seats().0 {
                [Seat::Human, Seat::Bot(bot)] => (Side::Light, bot),
                [Seat::Bot(bot), Seat::Human] => (Side::Dark, bot),
                _ => continue,
            };
            let (won, lost) = (saved.wins(person), saved.wins(person.other()));
            if won + lost > 0 {
                let tally = results
                    .entry((bot_title(bot), saved.rules.as_str()))
                    .or_default();
                let assisted = tally.assisted + if saved.is_assisted() { won + lost } else { 0 };
                *tally = Tally {
                    won: tally.won + won,
                    lost: tally.lost + lost,
                    assisted,
                };
            }
        }
        results
    }
}

pub fn player_name(seats: BySide<Seat>, names: &[Option<String>; 2], side: Side) -> String {
    match (&names[side as usize], seats[side], seats[side.other()]) {
        (Some(name), ..) => name.clone(),
        (_, Seat::Bot(bot), _) => bot_title(bot),
        (None, _, Seat::Bot(_)) => "You".to_owned(),
        (None, ..) => side.to_string(),
    }
}

pub fn pairing(seats: BySide<Seat>, names: &[Option<String>; 2]) -> String {
    Side::BOTH
        .map(|side| player_name(seats, names, side))
        .join(" v ")
}
