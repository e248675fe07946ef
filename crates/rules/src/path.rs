use crate::Row::{A, B, C};
use crate::{Row, Side, Square, Step};

/// The route that pieces take, which also determines the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Path {
    /// 14 squares: down the whole middle row, and off on the side's own row.
    Bell,
    /// 16 squares: round the small block, by way of the opponent's row.
    Masters,
    /// 23 squares: the Masters path, and then back along the middle row.
    Skiriuk,
    /// 27 squares: the Skiriuk path, and then the opponent's first four squares.
    Murray,
    /// 16 squares on the long Egyptian board, the last twelve of them shared.
    Aseb,
}

#[rustfmt::skip]
const BELL: [(Row, u8); 14] = [
    (A, 4), (A, 3), (A, 2), (A, 1),
    (B, 1), (B, 2), (B, 3), (B, 4), (B, 5), (B, 6), (B, 7), (B, 8),
    (A, 8), (A, 7),
];

/// The Masters and Skiriuk paths are the first 16 and 23 steps of this one.
#[rustfmt::skip]
const MURRAY: [(Row, u8); 27] = [
    (A, 4), (A, 3), (A, 2), (A, 1),
    (B, 1), (B, 2), (B, 3), (B, 4), (B, 5), (B, 6), (B, 7),
    (C, 7), (C, 8), (B, 8), (A, 8), (A, 7),
    (B, 7), (B, 6), (B, 5), (B, 4), (B, 3), (B, 2), (B, 1),
    (C, 1), (C, 2), (C, 3), (C, 4),
];

#[rustfmt::skip]
const ASEB: [(Row, u8); 16] = [
    (A, 4), (A, 3), (A, 2), (A, 1),
    (B, 1), (B, 2), (B, 3), (B, 4), (B, 5), (B, 6), (B, 7), (B, 8), (B, 9), (B, 10), (B, 11), (B, 12),
];

impl Path {
    fn light_squares(self) -> &'static [(Row, u8)] {
        match self {
            Path::Bell => &BELL,
            Path::Masters => &MURRAY[..16],
            Path::Skiriuk => &MURRAY[..23],
            Path::Murray => &MURRAY,
            Path::Aseb => &ASEB,
        }
    }

    /// The step of the last square, which is the number of squares along the path.
    pub fn last_step(self) -> Step {
        self.light_squares().len() as Step
    }

    /// The square at one of `side`'s steps; none before the first step or after the last.
    pub fn square(self, side: Side, step: Step) -> Option<Square> {
        let index = usize::from(step.checked_sub(1)?);
        let &(row, column) = self.light_squares().get(index)?;
        Some(Square::new(row, column).for_side(side))
    }

    /// Whether a piece passes over some squares twice, once each way.
    pub fn doubles_back(self) -> bool {
        matches!(self, Path::Skiriuk | Path::Murray)
    }

    /// How many squares long the board is.
    pub fn columns(self) -> u8 {
        if self == Path::Aseb { 12 } else { 8 }
    }

    /// Whether the board has this square, rather than a gap or nothing.
    pub fn has_square(self, square: Square) -> bool {
        Side::BOTH.into_iter().any(|side| {
            let Square { row, column } = square.for_side(side);
            self.light_squares().contains(&(row, column))
        })
    }

    /// Every square of the board, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        Row::ALL
            .into_iter()
            .flat_map(move |row| (1..=self.columns()).map(move |column| Square::new(row, column)))
            .filter(move |&square| self.has_square(square))
    }

    /// Whether this square of the board is marked with a rosette.
    pub fn is_rosette(self, square: Square) -> bool {
        match (square.row, square.column) {
            (A | C, 1) | (B, 4) => true,
            (A | C, 7) => self != Path::Aseb,
            (B, 8 | 12) => self == Path::Aseb,
            _ => false,
        }
    }
}
