//! A strategy built without code.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use crate::UnknownBot;

const WEIGHTS: RangeInclusive<i8> = -Recipe::HEAVIEST..=Recipe::HEAVIEST;

/// Something that a [`Recipe`] can look for in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preference {
    /// Capturing a piece.
    Capture,
    /// Landing on a rosette.
    Rosette,
    /// Keeping its own pieces out of the opponent's reach.
    Safety,
    /// Moving the piece that is furthest ahead.
    Advance,
    /// Bringing a piece onto the board.
    Enter,
    /// Holding a rosette that both sides can use.
    Middle,
}

impl Preference {
    /// Every preference, in the order of [`Recipe::weights`].
    pub const ALL: [Preference; 6] = [
        Preference::Capture,
        Preference::Rosette,
        Preference::Safety,
        Preference::Advance,
        Preference::Enter,
        Preference::Middle,
    ];

    /// Its name in a recipe's text.
    pub fn name(self) -> &'static str {
        match self {
            Preference::Capture => "capture",
            Preference::Rosette => "rosette",
            Preference::Safety => "safety",
            Preference::Advance => "advance",
            Preference::Enter => "enter",
            Preference::Middle => "middle",
        }
    }

    fn named(name: &str) -> Option<Preference> {
        Preference::ALL
            .into_iter()
            .find(|preference| preference.name() == name)
    }
}

/// `weigh:capture=5/safety=2` adds up its preferences; `prefer:capture/safety` looks at each only to break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// Whether each preference only breaks a tie left by those before it, rather than all being added up.
    pub is_ordered: bool,
    /// By [`Preference`], with 0 for one that is ignored. In an order, the first has the greatest.
    pub weights: [i8; 6],
}

impl Recipe {
    /// The greatest weight, for or against a preference.
    pub const HEAVIEST: i8 = 9;

    /// A recipe that goes by the first preference, and by each of the others only to break a tie.
    pub fn ordered(order: impl IntoIterator<Item = Preference>) -> Recipe {
        let mut weights = [0; 6];
        for (preference, rank) in order.into_iter().zip((1..=6).rev()) {
            weights[preference as usize] = rank;
        }
        Recipe {
            is_ordered: true,
            weights,
        }
    }

    /// The preferences that count, heaviest first.
    pub fn order(self) -> impl Iterator<Item = Preference> {
        let mut order = Preference::ALL;
        order.sort_by_key(|&preference| Reverse(self.weight(preference)));
        order.into_iter().filter(move |&preference| {
            let weight = self.weight(preference);
            weight != 0 && WEIGHTS.contains(&weight)
        })
    }

    fn weight(self, preference: Preference) -> i8 {
        self.weights[preference as usize]
    }

    /// Reads what follows the colon.
    pub(crate) fn parse(list: &str, is_ordered: bool) -> Result<Recipe, UnknownBot> {
        let mut weights = [0; 6];
        let items = list.split('/').filter(|item| !item.is_empty());
        // A seventh item is read too, so that it is refused as a repeat.
        for (item, rank) in items.zip((0..=6).rev()) {
            let (name, weight) = match item.split_once('=') {
                _ if is_ordered => (item, Some(rank)),
                Some((name, weight)) => (name, weight.parse().ok()),
                None => (item, None),
            };
            let Some(preference) = Preference::named(name) else {
                return Err(UnknownBot::Preference(name.into()));
            };
            if weights[preference as usize] != 0 {
                return Err(UnknownBot::Repeated(name.into()));
            }
            match weight {
                Some(weight) if WEIGHTS.contains(&weight) => weights[preference as usize] = weight,
                _ => return Err(UnknownBot::Weight(item.into())),
            }
        }
        Ok(Recipe {
            is_ordered,
            weights,
        })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_ordered { "prefer:" } else { "weigh:" })?;
        for (place, preference) in self.order().enumerate() {
            if place > 0 {
                f.write_str("/")?;
            }
            f.write_str(preference.name())?;
            if !self.is_ordered {
                write!(f, "={}", self.weight(preference))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::Bot;

    #[test]
    fn a_recipe_round_trips() {
        for text in [
            "prefer:safety/capture",
            "weigh:capture=9/middle=2/advance=-3",
            "prefer:",
        ] {
            assert_eq!(text.parse::<Bot>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn weights_are_written_heaviest_first_and_without_zeros() {
        let bot: Bot = "weigh:middle=2/enter=0/capture=2/safety=5".parse().unwrap();
        assert_eq!(bot.to_string(), "weigh:safety=5/capture=2/middle=2");
    }

    #[test]
    fn a_bad_recipe_says_why() {
        for (text, cause) in [
            ("prefer:luck", "no preference is called \"luck\""),
            ("weigh:enter=10", "from -9 to 9"),
            ("weigh:enter", "from -9 to 9"),
            ("prefer:enter/enter", "twice"),
            (
                "prefer:capture/rosette/safety/advance/enter/middle/enter",
                "twice",
            ),
        ] {
            let error = text.parse::<Bot>().unwrap_err();
            assert!(error.to_string().contains(cause), "{text}: {error}");
        }
    }
}
