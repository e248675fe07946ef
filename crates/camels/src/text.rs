//! Tracks, tiles and names as text.

use std::fmt;
use std::str::FromStr;

use crate::{Bot, Camel, LAST_SPACE, Leg, Rules, Tile, Track};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadInput {
    #[error(
        "{0:?} is not a stack; write a space and its camels from the bottom, like 3:blue,green"
    )]
    Stack(String),
    #[error("{0:?} is not a space from 1 to 16")]
    Space(String),
    #[error("no camel is called {0:?}; choose blue, green, orange, white or yellow")]
    Camel(String),
    #[error("the {} camel is given twice", .0.name())]
    CamelTwice(Camel),
    #[error("the {} camel is missing from the track", .0.name())]
    CamelMissing(Camel),
    #[error("space {0} is given twice")]
    SpaceTwice(u8),
    #[error("{0:?} is not a tile; write + or - and a space, like +7")]
    Tile(String),
    #[error("no tile may lie on space 1")]
    TileOnFirstSpace,
    #[error("space {0} has two tiles")]
    TwoTiles(u8),
    #[error("space {0} cannot hold both a camel and a tile")]
    TileUnderCamel(u8),
    #[error("tiles may not lie side by side, as on spaces {} and {}", .0, .0 + 1)]
    TilesSideBySide(u8),
    #[error("no strategy is called {0:?}; choose always-roll, leader-slip or best-odds")]
    Bot(String),
    #[error("the rules are basic or full, not {0:?}")]
    Rules(String),
    #[error("a race takes 2 to 8 players, not {0}")]
    Players(usize),
}

fn excerpt(text: &str) -> String {
    text.chars().take(32).collect()
}

fn named<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
    unknown: fn(String) -> BadInput,
) -> Result<T, BadInput> {
    all.iter()
        .copied()
        .find(|&one| name(one).eq_ignore_ascii_case(text.trim()))
        .ok_or_else(|| unknown(excerpt(text)))
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|item| !item.is_empty())
}

fn space(text: &str) -> Result<u8, BadInput> {
    text.parse()
        .ok()
        .filter(|space| (1..=LAST_SPACE).contains(space))
        .ok_or_else(|| BadInput::Space(excerpt(text)))
}

impl FromStr for Camel {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Camel, BadInput> {
        named(&Camel::ALL, Camel::name, text, BadInput::Camel)
    }
}

impl FromStr for Bot {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Bot, BadInput> {
        named(&Bot::ALL, Bot::name, text, BadInput::Bot)
    }
}

impl Rules {
    pub const ALL: [Rules; 2] = [Rules::Basic, Rules::Full];

    pub fn name(self) -> &'static str {
        ["basic", "full"][self as usize]
    }
}

impl FromStr for Rules {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Rules, BadInput> {
        named(&Rules::ALL, Rules::name, text, BadInput::Rules)
    }
}

impl FromStr for Track {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Track, BadInput> {
        let mut placed: Vec<(Camel, u8)> = Vec::new();
        for stack in text
            .replace(", ", ",")
            .replace(": ", ":")
            .split_whitespace()
        {
            let (number, camels) = stack
                .split_once(':')
                .filter(|(_, camels)| items(camels).next().is_some())
                .ok_or_else(|| BadInput::Stack(excerpt(stack)))?;
            let space = space(number)?;
            if placed.iter().any(|earlier| earlier.1 == space) {
                return Err(BadInput::SpaceTwice(space));
            }
            for camel in items(camels).map(str::parse) {
                let camel = camel?;
                if placed.iter().any(|earlier| earlier.0 == camel) {
                    return Err(BadInput::CamelTwice(camel));
                }
                placed.push((camel, space));
            }
        }
        match Camel::ALL
            .into_iter()
            .find(|&camel| placed.iter().all(|found| found.0 != camel))
        {
            Some(missing) => Err(BadInput::CamelMissing(missing)),
            None => Ok(Track::placed(placed)),
        }
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, camel) in self.order().into_iter().rev().enumerate() {
            match self.height(camel) {
                0 => write!(
                    f,
                    "{}{}:{}",
                    if place > 0 { " " } else { "" },
                    self.space(camel),
                    camel.name()
                )?,
                _ => write!(f, ",{}", camel.name())?,
            }
        }
        Ok(())
    }
}

impl FromStr for Tile {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Tile, BadInput> {
        let number = text
            .strip_prefix(['+', '-', '−'])
            .ok_or_else(|| BadInput::Tile(excerpt(text)))?;
        Ok(Tile {
            space: space(number)?,
            is_forward: text.starts_with('+'),
        })
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.is_forward { '+' } else { '-' },
            self.space
        )
    }
}

impl Leg {
    /// From texts such as `3:blue,green 4:white 6:orange,yellow`, `blue,white` and `+7,-9`.
    pub fn parse(track: &str, rolled: &str, tiles: &str) -> Result<Leg, BadInput> {
        let mut leg = Leg::new(track.parse()?);
        for camel in items(rolled).map(str::parse) {
            match camel? {
                camel if leg.has_rolled(camel) => return Err(BadInput::CamelTwice(camel)),
                camel => leg.set_rolled(camel, true),
            }
        }
        items(tiles).try_fold(leg, |leg, tile| leg.with_tile(tile.parse()?))
    }

    /// What [`Leg::parse`] reads.
    pub fn texts(&self) -> [String; 3] {
        let rolled: Vec<_> = Camel::ALL
            .into_iter()
            .filter(|&camel| self.has_rolled(camel))
            .map(Camel::name)
            .collect();
        [
            self.track.to_string(),
            rolled.join(","),
            self.tiles()
                .map(|tile| tile.to_string())
                .collect::<Vec<_>>()
                .join(","),
        ]
    }
}
