//! The steps that the readers share in playing a file's turns.

use ur_rules::{Move, MoveBuilder, Part, Position, Rules, Side, Step};

use crate::{Problem, Transcript};

/// The throw must be one that the dice can give.
pub fn must_pass(rules: &Rules, position: &Position, throw: u8) -> bool {
    rules.moves(position, throw)[..] == [Move::PASS]
}

impl Transcript {
    pub(crate) fn check_turn(&self, side: Side) -> Result<(), Problem> {
        let to_play = self.position().turn();
        if side == to_play {
            Ok(())
        } else {
            Err(Problem::OutOfTurn { to_play })
        }
    }

    /// Plays a move of one piece.
    pub(crate) fn move_piece(&mut self, throw: u8, from: Step, to: Step) -> Result<(), Problem> {
        self.throw(throw)?;
        let position = *self.position();
        let mut builder = MoveBuilder::new(self.rules(), &position, throw);
        if builder.push(Part { from, to, count: 1 }, |_| ()).is_err() {
            return Err(Problem::ThrowForbids {
                throw,
                from,
                to,
                position,
            });
        }
        let chosen = builder.so_far();
        Ok(self.play(throw, chosen)?)
    }

    /// A win that the moves do not show is a win by resignation.
    pub(crate) fn declare_winner(&mut self, declared: Side) -> Result<(), Problem> {
        match self.winner() {
            None => Ok(self.resign(declared.other())?),
            Some(winner) if winner == declared => Ok(()),
            Some(winner) => Err(Problem::WrongWinner { winner }),
        }
    }
}
