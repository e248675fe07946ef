//! Moves as text: `A4A2`, `A@A4` to enter, `A8A+` to finish, `x` after a capture, `(3)` after a
//! stack, commas between parts, and `--` for a pass.

use core::fmt::{self, Write};

use arrayvec::ArrayString;

use crate::{IllegalMove, Move, MoveBuilder, Part, Position, Row, Rules, Side, Steps};

const PASS: &str = "--";

impl Rules {
    /// How a legal move from `position` is written.
    pub fn notation(&self, position: &Position, written: Move) -> impl fmt::Display {
        let side = position.turn();
        let opposing = position.opponent().on_board();
        fmt::from_fn(move |f| {
            if written.is_pass() {
                return f.write_str(PASS);
            }
            let mut uncaptured = opposing;
            for (index, part) in written.parts().enumerate() {
                if index > 0 {
                    f.write_str(",")?;
                }
                self.write_part(f, side, part)?;
                let hit = self.facing(Steps::only(part.to)) & uncaptured;
                if !hit.is_empty() {
                    f.write_str("x")?;
                }
                uncaptured = uncaptured & !hit;
            }
            Ok(())
        })
    }

    /// Reads a legal move. Case and the capture mark do not matter.
    ///
    /// # Errors
    ///
    /// If `text` does not name a complete legal move for this throw.
    pub fn parse_move(
        &self,
        position: &Position,
        throw: u8,
        text: &str,
    ) -> Result<Move, IllegalMove> {
        let mut builder = MoveBuilder::new(self, position, throw);
        if text.trim() != PASS {
            for token in text.split(',') {
                let token = token.trim().trim_end_matches(['x', 'X']);
                let mut offers = builder.offers().into_iter();
                let Some(part) =
                    offers.find(|&part| self.is_written_as(position.turn(), part, token))
                else {
                    return Err(IllegalMove::Unknown(text.into()));
                };
                builder = builder.after(part);
            }
        }
        builder.finish(|_| ())?;
        Ok(builder.so_far())
    }

    fn is_written_as(&self, side: Side, part: Part, text: &str) -> bool {
        let mut written = ArrayString::<12>::new();
        self.write_part(&mut written, side, part).is_ok() && written.eq_ignore_ascii_case(text)
    }

    fn write_part(&self, out: &mut impl Write, side: Side, part: Part) -> fmt::Result {
        for (step, off_board) in [(part.from, '@'), (part.to, '+')] {
            match self.square(side, step) {
                Some(square) => write!(out, "{square}")?,
                None => write!(out, "{}{off_board}", Row::of(side))?,
            }
        }
        if part.count > 1 {
            write!(out, "({})", part.count)
        } else {
            Ok(())
        }
    }
}
