use std::fmt;
use std::str::FromStr;

use crate::{Bot, UnknownBot};

/// A bot in an experiment, perhaps under a name that someone gave it. It is written `BOT` or `BOT@NAME`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The bot that plays.
    pub bot: Bot,
    /// What reports call it, if not by the bot's own name.
    pub name: Option<String>,
}

impl Entrant {
    /// The most characters that a name may have.
    pub const LONGEST_NAME: usize = 40;

    /// Its name, or else the bot's.
    pub fn label(&self) -> String {
        match &self.name {
            Some(name) => name.clone(),
            None => self.bot.to_string(),
        }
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
        let (bot, name) = text.split_once('@').unwrap_or((text, ""));
        let name = name.trim();
        if name.chars().count() > Entrant::LONGEST_NAME || name.contains(char::is_control) {
            return Err(UnknownBot::Label(name.into()));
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
        if let Some(name) = &self.name {
            write!(f, "@{name}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_round_trips_whatever_signs_it_holds() {
        for text in ["prefer:safety/capture@Mine @ home", "greedy@=1+2", "greedy"] {
            assert_eq!(text.parse::<Entrant>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_name_with_a_control_character_is_refused() {
        let error = "greedy@a\u{1b}b".parse::<Entrant>().unwrap_err();
        assert!(error.to_string().contains("cannot be a name"), "{error}");
    }
}
