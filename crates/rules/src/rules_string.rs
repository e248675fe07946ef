//! The rules string: a preset's name and any changes to it, as in `masters,safe=yes,stacks=yes`.

use core::fmt;
use core::str::FromStr;

use crate::{Conflict, Excerpt, OptionKey, Preset, Rules, Stakes};

/// Why a rules string is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has the quoted name.
    #[error("no rule set is called {0}; choose {names}", names = OneOf(&Preset::ALL.map(Preset::name)))]
    UnknownPreset(Excerpt),
    /// The quoted item is not of the form `option=value`.
    #[error("{0} is not a change to the rules; write it like pieces=3")]
    NotAChange(Excerpt),
    /// No option has the quoted name.
    #[error("no option is called {0}; choose {keys}", keys = OneOf(&OptionKey::ALL.map(OptionKey::name)))]
    UnknownOption(Excerpt),
    /// An option is given a value that it does not take.
    #[error("{} cannot be {value}; choose {}", key.name(), Allowed(*key))]
    BadValue {
        /// The option that was set.
        key: OptionKey,
        /// The value that it was given.
        value: Excerpt,
    },
    /// This option is set more than once.
    #[error("{} is set twice", .0.name())]
    Repeated(OptionKey),
    /// The options cannot be played together.
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut items = text.split(',').map(str::trim);
        let mut options = preset_named(items.next().unwrap_or_default())?.options();
        let mut is_set = [false; OptionKey::ALL.len()];
        for item in items {
            let Some((name, value)) = item.split_once('=') else {
                return Err(RulesError::NotAChange(item.into()));
            };
            let key = option_named(name)?;
            if is_set[key as usize] {
                return Err(RulesError::Repeated(key));
            }
            is_set[key as usize] = true;
            options.set(key, value.trim())?;
        }
        Ok(Rules::new(options)?)
    }
}

fn preset_named(name: &str) -> Result<Preset, RulesError> {
    Preset::ALL
        .into_iter()
        .find(|preset| preset.name().eq_ignore_ascii_case(name))
        .ok_or(RulesError::UnknownPreset(name.into()))
}

fn option_named(name: &str) -> Result<OptionKey, RulesError> {
    OptionKey::ALL
        .into_iter()
        .find(|key| key.name().eq_ignore_ascii_case(name.trim()))
        .ok_or(RulesError::UnknownOption(name.into()))
}

/// Equal rules always give the same string.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options();
        let preset = options.nearest_preset();
        f.write_str(preset.name())?;
        for key in options.changes_from(preset) {
            write!(f, ",{}={}", key.name(), options.get(key))?;
        }
        Ok(())
    }
}

/// Writes "a, b or c".
struct OneOf<'a>(&'a [&'a str]);

impl fmt::Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, word) in self.0.iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " or ",
                _ => ", ",
            };
            write!(f, "{separator}{word}")?;
        }
        Ok(())
    }
}

/// Writes the values that an option takes.
struct Allowed(OptionKey);

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.words() {
            [] => write!(f, "a whole number from 0 to {}", Stakes::MOST),
            words => OneOf(words).fmt(f),
        }
    }
}
