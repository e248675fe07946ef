//! The rules string: a preset's name and any changes to it, as in `masters,safe=yes,stacks=yes`.

use core::fmt;
use core::str::FromStr;

use crate::{Conflict, Excerpt, OptionKey, Preset, Rules, Stakes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error("no rule set is called {0}; choose {names}", names = OneOf(&Preset::ALL.map(Preset::name)))]
    UnknownPreset(Excerpt),
    #[error("{0} is not a change to the rules; write it like pieces=3")]
    NotAChange(Excerpt),
    #[error("no option is called {0}; choose {keys}", keys = OneOf(&OptionKey::ALL.map(OptionKey::name)))]
    UnknownOption(Excerpt),
    #[error("{} cannot be {value}; choose {}", key.name(), Allowed(*key))]
    BadValue { key: OptionKey, value: Excerpt },
    #[error("{} is set twice", .0.name())]
    Repeated(OptionKey),
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut items = text.split(',').map(str::trim);
        let name = items.next().unwrap_or_default();
        let preset = Preset::ALL
            .into_iter()
            .find(|preset| preset.name().eq_ignore_ascii_case(name));
        let mut options = preset
            .ok_or(RulesError::UnknownPreset(name.into()))?
            .options();
        let mut seen = [false; OptionKey::ALL.len()];
        for item in items {
            let (name, value) = item
                .split_once('=')
                .ok_or(RulesError::NotAChange(item.into()))?;
            let key = OptionKey::ALL
                .into_iter()
                .find(|key| key.name().eq_ignore_ascii_case(name.trim()));
            let key = key.ok_or(RulesError::UnknownOption(name.into()))?;
            if core::mem::replace(&mut seen[key as usize], true) {
                return Err(RulesError::Repeated(key));
            }
            options.set(key, value.trim())?;
        }
        Ok(Rules::new(options)?)
    }
}

/// Equal rules always give the same string.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options();
        let preset = options.nearest_preset();
        f.write_str(preset.name())?;
        options
            .changes_from(preset)
            .try_for_each(|key| write!(f, ",{}={}", key.name(), options.get(key)))
    }
}

struct OneOf<'a>(&'a [&'a str]);

impl fmt::Display for OneOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(index, word)| match index {
                0 => f.write_str(word),
                _ if index + 1 == self.0.len() => write!(f, " or {word}"),
                _ => write!(f, ", {word}"),
            })
    }
}

struct Allowed(OptionKey);

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.words() {
            [] => write!(f, "a whole number from 0 to {}", Stakes::MOST),
            words => OneOf(words).fmt(f),
        }
    }
}
