//! The five camels.

use serde::{Deserialize, Serialize};

/// A camel, known by its colour. Its die, slips and cards have the same colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Camel {
    /// The blue camel.
    Blue,
    /// The green camel.
    Green,
    /// The orange camel.
    Orange,
    /// The white camel.
    White,
    /// The yellow camel.
    Yellow,
}

impl Camel {
    /// Every camel, in alphabetical order.
    pub const ALL: [Camel; 5] = [
        Camel::Blue,
        Camel::Green,
        Camel::Orange,
        Camel::White,
        Camel::Yellow,
    ];

    /// Its colour in lower case, as tracks are written and parsed.
    pub fn name(self) -> &'static str {
        match self {
            Camel::Blue => "blue",
            Camel::Green => "green",
            Camel::Orange => "orange",
            Camel::White => "white",
            Camel::Yellow => "yellow",
        }
    }

    /// Its index in [`Camel::ALL`], and in every array that has a value for each camel.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}
