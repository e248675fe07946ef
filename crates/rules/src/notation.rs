//! Moves as text: `A4A2`, `A@A4` to enter, `A8A+` to finish, `x` after a capture, `(3)` after a
//! stack, commas between parts, and `--` for a pass.

use core::fmt::{self, Write};

use arrayvec::ArrayString;

use crate::{IllegalMove, Move, MoveBuilder, Part, Position, Row, Rules, Side, Steps};

const PASS: &str = "--";

impl Rules {
    /// How a legal move from `position` is written.
    pub fn notation(&self, position: &Position, written: Move) -> impl fmt::Display {
        let (side, opposing) = (position.turn(), position.opponent().on_board());
        fmt::from_fn(move |f| {
            if written.is_pass() {
                return f.write_str(PASS);
            }
            let mut uncaptured = opposing;
            for (index, part) in written.parts().enumerate() {
                f.write_str(if index > 0 { "," } else { "" })?;
                self.write_part(f, side, part)?;
                let hit = self.facing(Steps::only(part.to)) & uncaptured;
                f.write_str(if hit.is_empty() { "" } else { "x" })?;
                uncaptured = uncaptured & !hit;
            }
            Ok(())
        })
    }

    /// Reads a legal move. Case and the capture mark do not matter.
    pub fn parse_move(
        &self,
        position: &Position,
        throw: u8,
        text: &str,
    ) -> Result<Move, IllegalMove> {
        let mut draft = MoveBuilder::new(self, position, throw);
        for token in text.split(',').filter(|_| text.trim() != PASS) {
            let token = token.trim().trim_end_matches(['x', 'X']);
            let part = draft.offers().into_iter().find(|&part| {
                let mut written = ArrayString::<12>::new();
                self.write_part(&mut written, position.turn(), part).is_ok()
                    && written.eq_ignore_ascii_case(token)
            });
            draft = draft.after(part.ok_or(IllegalMove::Unknown(text.into()))?);
        }
        draft.finish(|_| ()).map(|_| draft.so_far())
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
