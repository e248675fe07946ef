use core::fmt;

use crate::Side;

/// Light's row, the middle row and Dark's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Row {
    A,
    B,
    C,
}

impl Row {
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
        f.write_str(["A", "B", "C"][*self as usize])
    }
}

/// A place on the board. Columns count from 1, at the far end of the large block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub row: Row,
    pub column: u8,
}

impl Square {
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
