//! The options by name, for rules strings and for forms.

use core::fmt;

use crate::{Capture, Dice, Entry, Finish, Options, Path, Preset, Rosette, RulesError, Stakes};

/// One of the things that a rules string can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum OptionKey {
    /// The route that pieces take: [`Options::path`].
    Path,
    /// The dice thrown: [`Options::dice`].
    Dice,
    /// How many pieces each side has: [`Options::pieces`].
    Pieces,
    /// How a piece enters: [`Options::entry`].
    Entry,
    /// Where a piece finishes: [`Options::finish`].
    Finish,
    /// Whether rosettes are safe: [`Options::safe`].
    Safe,
    /// What a rosette earns: [`Options::rosette`].
    Rosette,
    /// What a capture earns: [`Options::capture`].
    Capture,
    /// Whether pieces may pile up: [`Options::stacks`].
    Stacks,
    /// Whether a throw may be shared: [`Options::split`].
    Split,
    /// The tokens that each player starts with: [`Stakes::purse`].
    Purse,
    /// The tokens that each player puts in for a game: [`Stakes::stake`].
    Stake,
    /// The tokens that a rosette wins: [`Stakes::fine`].
    Fine,
}

/// An option's value, as a rules string spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionValue {
    /// One of [`OptionKey::words`].
    Word(&'static str),
    /// A count of pieces or of tokens.
    Number(u16),
}

// Each list is in the order of its enum, and of its words in `OptionKey::words`.
const PATHS: [Path; 5] = [
    Path::Bell,
    Path::Masters,
    Path::Skiriuk,
    Path::Murray,
    Path::Aseb,
];
const DICE: [Dice; 4] = [Dice::Four, Dice::Three, Dice::Masters, Dice::Bell];
const ENTRIES: [Entry; 2] = [Entry::Any, Entry::Five];
const FINISHES: [Finish; 2] = [Finish::Off, Finish::Last];
const ROSETTES: [Rosette; 5] = [
    Rosette::Again,
    Rosette::AgainOuter,
    Rosette::Fine,
    Rosette::Enter,
    Rosette::None,
];
const CAPTURES: [Capture; 2] = [Capture::Again, Capture::None];

impl OptionKey {
    /// Every option, in the order in which a rules string lists them.
    pub const ALL: [OptionKey; 13] = {
        use OptionKey::*;
        [
            Path, Dice, Pieces, Entry, Finish, Safe, Rosette, Capture, Stacks, Split, Purse, Stake,
            Fine,
        ]
    };

    /// The option's name in a rules string, such as `pieces`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Dice => "dice",
            Self::Pieces => "pieces",
            Self::Entry => "entry",
            Self::Finish => "finish",
            Self::Safe => "safe",
            Self::Rosette => "rosette",
            Self::Capture => "capture",
            Self::Stacks => "stacks",
            Self::Split => "split",
            Self::Purse => "purse",
            Self::Stake => "stake",
            Self::Fine => "fine",
        }
    }

    /// The values that the option takes; none for an amount of tokens.
    pub const fn words(self) -> &'static [&'static str] {
        match self {
            Self::Path => &["bell", "masters", "skiriuk", "murray", "aseb"],
            Self::Dice => &["four", "three", "masters", "bell"],
            Self::Pieces => &["1", "2", "3", "4", "5", "6", "7"],
            Self::Entry => &["any", "five"],
            Self::Finish => &["off", "last"],
            Self::Rosette => &["again", "again-outer", "fine", "enter", "none"],
            Self::Capture => &["again", "none"],
            Self::Safe | Self::Stacks | Self::Split => &["no", "yes"],
            Self::Purse | Self::Stake | Self::Fine => &[],
        }
    }
}

impl Options {
    /// The value of one option.
    pub fn get(&self, key: OptionKey) -> OptionValue {
        let word = |index: usize| OptionValue::Word(key.words()[index]);
        match key {
            OptionKey::Path => word(self.path as usize),
            OptionKey::Dice => word(self.dice as usize),
            OptionKey::Pieces => OptionValue::Number(self.pieces.into()),
            OptionKey::Entry => word(self.entry as usize),
            OptionKey::Finish => word(self.finish as usize),
            OptionKey::Safe => word(self.safe.into()),
            OptionKey::Rosette => word(self.rosette as usize),
            OptionKey::Capture => word(self.capture as usize),
            OptionKey::Stacks => word(self.stacks.into()),
            OptionKey::Split => word(self.split.into()),
            OptionKey::Purse => OptionValue::Number(self.stakes.purse),
            OptionKey::Stake => OptionValue::Number(self.stakes.stake),
            OptionKey::Fine => OptionValue::Number(self.stakes.fine),
        }
    }

    /// Changes one option. The result may be in conflict: see [`Options::conflicts`].
    ///
    /// # Errors
    ///
    /// [`RulesError::BadValue`] if the option does not take `value`.
    pub fn set(&mut self, key: OptionKey, value: &str) -> Result<(), RulesError> {
        let bad = RulesError::BadValue {
            key,
            value: value.into(),
        };
        let mut words = key.words().iter();
        let index = words
            .position(|word| word.eq_ignore_ascii_case(value))
            .ok_or(bad);
        let tokens = match value.parse() {
            Ok(tokens) if tokens <= Stakes::MOST => Ok(tokens),
            _ => Err(bad),
        };
        match key {
            OptionKey::Path => self.path = PATHS[index?],
            OptionKey::Dice => self.dice = DICE[index?],
            OptionKey::Pieces => self.pieces = index? as u8 + 1,
            OptionKey::Entry => self.entry = ENTRIES[index?],
            OptionKey::Finish => self.finish = FINISHES[index?],
            OptionKey::Safe => self.safe = index? == 1,
            OptionKey::Rosette => self.rosette = ROSETTES[index?],
            OptionKey::Capture => self.capture = CAPTURES[index?],
            OptionKey::Stacks => self.stacks = index? == 1,
            OptionKey::Split => self.split = index? == 1,
            OptionKey::Purse => self.stakes.purse = tokens?,
            OptionKey::Stake => self.stakes.stake = tokens?,
            OptionKey::Fine => self.stakes.fine = tokens?,
        }
        Ok(())
    }

    /// The options in which these differ from a preset.
    pub fn changes_from(&self, preset: Preset) -> impl Iterator<Item = OptionKey> {
        OptionKey::ALL
            .into_iter()
            .filter(move |&key| self.get(key) != preset.options().get(key))
    }

    /// The preset that needs the fewest changes. A piece count is the smallest change.
    pub fn nearest_preset(&self) -> Preset {
        let size = |key| if key == OptionKey::Pieces { 1 } else { 2 };
        let distance = |&preset: &Preset| self.changes_from(preset).map(size).sum::<u8>();
        Preset::ALL
            .into_iter()
            .min_by_key(distance)
            .unwrap_or(Preset::Finkel)
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionValue::Word(word) => f.write_str(word),
            OptionValue::Number(number) => write!(f, "{number}"),
        }
    }
}
