use core::fmt;
use core::ops::{Index, IndexMut};

/// One of the two players, by the colour of their pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// The side that enters on row A.
    Light,
    /// The side that enters on row C.
    Dark,
}

impl Side {
    /// Light and then Dark.
    pub const BOTH: [Side; 2] = [Side::Light, Side::Dark];

    /// This side's opponent.
    #[inline]
    pub const fn other(self) -> Side {
        match self {
            Side::Light => Side::Dark,
            Side::Dark => Side::Light,
        }
    }

    /// The side's letter in a position string.
    pub const fn letter(self) -> &'static str {
        match self {
            Side::Light => "L",
            Side::Dark => "D",
        }
    }

    /// The side with this [`Side::letter`], in either case.
    pub fn from_letter(letter: &str) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| side.letter().eq_ignore_ascii_case(letter))
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::Light => "Light",
            Side::Dark => "Dark",
        })
    }
}

/// One value for each side, Light's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    /// Calls `value` for Light and then for Dark.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        BySide(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
