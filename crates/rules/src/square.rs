use core::fmt;

use crate::Side;

/// One of the board's three rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Row {
    /// The row on which Light enters.
    A,
    /// The middle row, which both sides share.
    B,
    /// The row on which Dark enters.
    C,
}

impl Row {
    /// Every row, from Light's to Dark's.
    pub const ALL: [Row; 3] = [Row::A, Row::B, Row::C];

    /// The row on which `side` enters.
    pub const fn of(side: Side) -> Row {
        match side {
            Side::Light => Row::A,
            Side::Dark => Row::C,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Row::A => "A",
            Row::B => "B",
            Row::C => "C",
        })
    }
}

/// A place on the board. Columns count from 1, at the far end of the large block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// The row, which is the letter in a name such as `B4`.
    pub row: Row,
    /// The column, from 1, which is the number in a name such as `B4`.
    pub column: u8,
}

impl Square {
    /// Names a square, which need not be on the board: see
    /// [`Path::has_square`](crate::Path::has_square).
    pub const fn new(row: Row, column: u8) -> Square {
        Square { row, column }
    }

    /// The square that is to `side` what this one is to Light.
    pub const fn for_side(self, side: Side) -> Square {
        match (side, self.row) {
            (Side::Dark, Row::A) => Square::new(Row::C, self.column),
            (Side::Dark, Row::C) => Square::new(Row::A, self.column),
            _ => self,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row, self.column)
    }
}
