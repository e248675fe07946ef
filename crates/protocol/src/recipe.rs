//! A strategy built without code, and a bot under a name of someone's own.

use std::fmt;
use std::str::FromStr;

use ur_rules::Excerpt;

use crate::{Bot, UnknownBot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preference {
    Capture,
    Rosette,
    Safety,
    Advance,
    Enter,
    Middle,
}

impl Preference {
    pub const ALL: [Preference; 6] = [
        Preference::Capture,
        Preference::Rosette,
        Preference::Safety,
        Preference::Advance,
        Preference::Enter,
        Preference::Middle,
    ];

    pub fn name(self) -> &'static str {
        ["capture", "rosette", "safety", "advance", "enter", "middle"][self as usize]
    }
}

/// `weigh:capture=5/safety=2` adds up its preferences; `prefer:capture/safety` looks at each only to break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub is_ordered: bool,
    /// By [`Preference`], with 0 for one that is ignored. In an order, the first has the greatest.
    pub weights: [i8; 6],
}

impl Recipe {
    pub const HEAVIEST: i8 = 9;

    pub fn ordered(order: impl IntoIterator<Item = Preference>) -> Recipe {
        let mut weights = [0; 6];
        order
            .into_iter()
            .zip((1..=6).rev())
            .for_each(|(preference, rank)| weights[preference as usize] = rank);
        Recipe {
            is_ordered: true,
            weights,
        }
    }

    /// The preferences that count, heaviest first.
    pub fn order(self) -> impl Iterator<Item = Preference> {
        let weighing = move |weight| {
            Preference::ALL
                .into_iter()
                .filter(move |&preference| self.weights[preference as usize] == weight)
        };
        (-Recipe::HEAVIEST..=Recipe::HEAVIEST)
            .rev()
            .filter(|&weight| weight != 0)
            .flat_map(weighing)
    }

    /// Reads what follows the colon.
    pub(crate) fn parse(is_ordered: bool, list: &str) -> Result<Recipe, UnknownBot> {
        let mut recipe = Recipe {
            is_ordered,
            weights: [0; 6],
        };
        for (item, rank) in list
            .split('/')
            .filter(|item| !item.is_empty())
            .zip((0..=6).rev())
        {
            let (name, weight) = match item.split_once('=') {
                Some((name, weight)) if !is_ordered => (name, weight.parse().ok()),
                _ => (item, is_ordered.then_some(rank)),
            };
            let preference = Preference::ALL
                .into_iter()
                .find(|preference| preference.name() == name)
                .ok_or(UnknownBot::Preference(name.into()))?;
            let slot = &mut recipe.weights[preference as usize];
            if *slot != 0 {
                return Err(UnknownBot::Repeated(name.into()));
            }
            *slot = weight
                .filter(|weight| (-Recipe::HEAVIEST..=Recipe::HEAVIEST).contains(weight))
                .ok_or(UnknownBot::Weight(item.into()))?;
        }
        Ok(recipe)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_ordered { "prefer:" } else { "weigh:" })?;
        for (place, preference) in self.order().enumerate() {
            write!(
                f,
                "{}{}",
                if place > 0 { "/" } else { "" },
                preference.name()
            )?;
            if !self.is_ordered {
                write!(f, "={}", self.weights[preference as usize])?;
            }
        }
        Ok(())
    }
}

/// `BOT`, or `BOT@NAME`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub bot: Bot,
    pub name: Option<String>,
}

impl Entrant {
    pub const LONGEST_NAME: usize = 40;

    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.bot.to_string())
    }
}

impl From<Bot> for Entrant {
    fn from(bot: Bot) -> Entrant {
        Entrant { bot, name: None }
    }
}

impl FromStr for Entrant {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Entrant, UnknownBot> {
        let (bot, name) = text
            .split_once('@')
            .map_or((text, ""), |(bot, name)| (bot, name.trim()));
        if name.chars().count() > Entrant::LONGEST_NAME || name.contains(char::is_control) {
            return Err(UnknownBot::Label(Excerpt::from(name)));
        }
        Ok(Entrant {
            bot: bot.parse()?,
            name: (!name.is_empty()).then(|| name.to_owned()),
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bot.fmt(f)?;
        self.name.iter().try_for_each(|name| write!(f, "@{name}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recipes_round_trip_and_bad_ones_say_why() {
        for text in [
            "prefer:safety/capture@Mine @ home",
            "weigh:capture=9/middle=2/advance=-3",
            "prefer:",
            "greedy@=1+2",
        ] {
            assert_eq!(text.parse::<Entrant>().unwrap().to_string(), text);
        }
        for (text, cause) in [
            ("prefer:luck", "no preference is called \"luck\""),
            ("weigh:enter=10", "from -9 to 9"),
            ("weigh:enter", "from -9 to 9"),
            ("prefer:enter/enter", "twice"),
            (
                "prefer:capture/rosette/safety/advance/enter/middle/enter",
                "twice",
            ),
            ("greedy@a\u{1b}b", "cannot be a name"),
        ] {
            assert!(
                text.parse::<Entrant>()
                    .unwrap_err()
                    .to_string()
                    .contains(cause),
                "{text}"
            );
        }
    }
}
