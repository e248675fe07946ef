use std::fmt;
use std::str::FromStr;

use ur_rules::Excerpt;

use crate::Recipe;

/// A computer player, by the name that links, saved games and `ur` use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    Novice,
    Casual,
    Strong,
    Master,
    /// Plays from a solved table.
    Perfect,
    Random,
    Leader,
    Greedy,
    Cautious,
    /// Expectimax over this many throws after the move.
    Search(u8),
    Custom(Recipe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownBot {
    #[error("no bot is called {0}; choose {names}or search:1 to search:{deepest}", names = Bot::listed(), deepest = Bot::DEEPEST_SEARCH)]
    Name(Excerpt),
    #[error(
        "no preference is called {0}; choose capture, rosette, safety, advance, enter or middle"
    )]
    Preference(Excerpt),
    #[error("the preference {0} is given twice")]
    Repeated(Excerpt),
    #[error("{0} needs a weight from -9 to 9, as in capture=5")]
    Weight(Excerpt),
    #[error("{0} cannot be a name, which is one line of at most 40 characters")]
    Label(Excerpt),
}

const NAMES: [(Bot, &str); 9] = [
    (Bot::Novice, "novice"),
    (Bot::Casual, "casual"),
    (Bot::Strong, "strong"),
    (Bot::Master, "master"),
    (Bot::Perfect, "perfect"),
    (Bot::Random, "random"),
    (Bot::Leader, "leader"),
    (Bot::Greedy, "greedy"),
    (Bot::Cautious, "cautious"),
];

impl Bot {
    pub const DEEPEST_SEARCH: u8 = 9;

    fn listed() -> String {
        NAMES.iter().flat_map(|(_, name)| [name, ", "]).collect()
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Bot, UnknownBot> {
        let wanted = text.trim().to_ascii_lowercase();
        if let Some((kind @ ("prefer" | "weigh"), list)) = wanted.split_once(':') {
            return Recipe::parse(kind == "prefer", list).map(Bot::Custom);
        }
        let named = NAMES
            .iter()
            .find(|(_, name)| *name == wanted)
            .map(|&(bot, _)| bot);
        let depth = wanted
            .strip_prefix("search:")
            .and_then(|depth| depth.parse().ok());
        let search = depth
            .filter(|depth| (1..=Bot::DEEPEST_SEARCH).contains(depth))
            .map(Bot::Search);
        named.or(search).ok_or(UnknownBot::Name(text.into()))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Search(depth) => write!(f, "search:{depth}"),
            Bot::Custom(recipe) => recipe.fmt(f),
            _ => NAMES
                .iter()
                .filter(|(bot, _)| bot == self)
                .try_for_each(|(_, name)| f.write_str(name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip() {
        for bot in NAMES
            .map(|(bot, _)| bot)
            .into_iter()
            .chain([Bot::Search(3)])
        {
            assert_eq!(bot.to_string().to_uppercase().parse(), Ok(bot));
        }
    }

    #[test]
    fn unknown_names_are_refused_with_the_choices() {
        for name in ["", "search", "search:0", "search:10", "search:-1", "clever"] {
            assert!(
                name.parse::<Bot>()
                    .unwrap_err()
                    .to_string()
                    .contains("greedy, "),
                "{name}"
            );
        }
    }
}
