//! What a player has chosen about the page itself.

use serde::{Deserialize, Serialize};
use ur_protocol::{Bot, text};
use ur_record::versioned::Format;

use crate::stored::{Item, Stored, StoredError};

const FORMAT: Format = Format::new(&[]);

/// How long animations and pauses take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    /// For following every step.
    Slow,
    /// The default.
    Normal,
    /// Half the normal time.
    Fast,
    /// No animations or pauses at all.
    Instant,
}

impl Speed {
    /// Slowest first.
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    /// Its name in links and style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Instant => "instant",
        }
    }

    /// How long something takes that takes `normal` milliseconds at normal speed.
    pub fn scale(self, normal: u32) -> u32 {
        match self {
            Speed::Slow => normal * 16 / 10,
            Speed::Normal => normal,
            Speed::Fast => normal / 2,
            Speed::Instant => 0,
        }
    }
}

/// The page's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// Follows the device.
    System,
    /// Dark text on sand.
    Light,
    /// Light text on night blue.
    Dark,
}

impl Theme {
    /// Its name in style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

/// What the board marks while a person picks a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guides {
    /// The pieces that can move, their landings and their routes.
    Full,
    /// Only the pieces that can move.
    Pieces,
    /// Nothing.
    Off,
}

impl Guides {
    /// Its name in style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Guides::Full => "full",
            Guides::Pieces => "pieces",
            Guides::Off => "off",
        }
    }
}

/// The way that the board lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Along the longer side of the window.
    Automatic,
    /// From side to side.
    Flat,
    /// From top to bottom.
    Upright,
}

/// Every setting. One that a stored copy lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// How long animations and pauses take.
    pub speed: Speed,
    /// The page's colours.
    pub theme: Theme,
    /// Whether sounds play.
    pub sound: bool,
    /// How loud they are, from 0 to 100.
    pub volume: u8,
    /// What the board marks.
    pub guides: Guides,
    /// The way that the board lies.
    pub direction: Direction,
    /// Whether Dark's row is where Light's usually is.
    pub flipped: bool,
    /// Whether two people sit on opposite sides of the screen.
    pub face_to_face: bool,
    /// Whether coins are shown in place of dice.
    pub coins: bool,
    /// Whether a person's dice are thrown for them.
    pub auto_throw: bool,
    /// Whether a person's only legal move is played for them.
    pub auto_forced: bool,
    /// Whether single letters are shortcuts during a game.
    pub shortcuts: bool,
    /// Whether the device gives a notification when a distant friend has moved.
    pub notifications: bool,
    /// What the coach shows.
    pub coach: CoachSettings,
    /// Whom "Play" starts a game against: the level last chosen.
    #[serde(with = "text")]
    pub level: Bot,
}

/// What the coach shows during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoachSettings {
    /// Each side's chance of winning.
    pub chance: bool,
    /// The moves, ranked.
    pub hints: bool,
    /// Each piece's risk of capture.
    pub risks: bool,
    /// A warning before a serious mistake.
    pub warnings: bool,
}

impl CoachSettings {
    /// Whether the coach helps at all.
    pub fn any(self) -> bool {
        self != CoachSettings::default()
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: Speed::Normal,
            theme: Theme::System,
            sound: true,
            volume: 50,
            guides: Guides::Full,
            direction: Direction::Automatic,
            flipped: false,
            face_to_face: false,
            coins: false,
            auto_throw: false,
            auto_forced: false,
            shortcuts: true,
            notifications: false,
            coach: CoachSettings::default(),
            level: Bot::Novice,
        }
    }
}

impl Stored for Settings {
    const ITEM: Item = Item::Settings;

    fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    fn from_json(json: &str) -> Result<Settings, StoredError> {
        Ok(FORMAT.read(json)?)
    }
}
