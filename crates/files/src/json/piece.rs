use serde::{Deserialize, Serialize};
use ur_rules::{Side, Step};

/// A piece on the board.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "i16")]
pub struct Piece {
    pub side: Side,
    pub step: Step,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a piece must be a step, or an owner and an index"
)]
enum Written {
    /// Version 2 has the step, negative for Dark.
    Step(i8),
    /// Version 1 counts along the path from 0.
    Owned { owner: String, index: u8 },
}

impl Piece {
    pub fn new(side: Side, step: Step) -> Piece {
        Piece { side, step }
    }
}

impl TryFrom<Written> for Piece {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Piece, &'static str> {
        match written {
            Written::Step(step @ ..0) => Ok(Piece::new(Side::Dark, step.unsigned_abs())),
            Written::Step(step) => Ok(Piece::new(Side::Light, step.unsigned_abs())),
            Written::Owned { owner, index } => {
                let side = Side::from_letter(&owner).ok_or("an owner must be L or D")?;
                Ok(Piece::new(side, index.saturating_add(1)))
            }
        }
    }
}

impl From<Piece> for i16 {
    fn from(piece: Piece) -> i16 {
        match piece.side {
            Side::Light => i16::from(piece.step),
            Side::Dark => -i16::from(piece.step),
        }
    }
}
