use core::hint::select_unpredictable;

use crate::{BySide, Excerpt, Pieces, Rules, Side, Square, Step, Steps};

/// Both sides' pieces, and who throws next. Use a position only with the rules that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    // Kept by role rather than by colour, so that a loop of turns can hold them in registers.
    pub(crate) mover: Pieces,
    pub(crate) opponent: Pieces,
    pub(crate) turn: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("{0} is not a position; write it like \"3:4,8:2/4:6,7,9:0 D\"")]
    Shape(Excerpt),
    #[error("{0} is not a side of a position; write waiting:steps:finished, like 3:4,8:2")]
    SideShape(Excerpt),
    #[error("{0} is not a count or a step")]
    NotANumber(Excerpt),
    #[error("the turn must be L or D, not {0}")]
    Turn(Excerpt),
    #[error("{side} has {found} pieces, but these rules have {expected}")]
    PieceCount {
        side: Side,
        found: usize,
        expected: u8,
    },
    #[error("{side} has a piece on step {step}, but pieces stand on steps 1 to {last}")]
    OffPath { side: Side, step: Step, last: Step },
    #[error("{0}'s steps must be in rising order")]
    Unordered(Side),
    #[error("{side} has a stack on step {step}, but these rules have no stacks")]
    Stack { side: Side, step: Step },
    #[error("{side} has pieces going both ways on {square}")]
    BothWays { side: Side, square: Square },
    #[error("both sides are on {0}")]
    Shared(Square),
    #[error("both sides have finished")]
    TwoWinners,
    #[error("{0} has won, so the turn must be {letter}", letter = .0.letter())]
    WrongWinner(Side),
}

impl Position {
    /// Who throws next or, in a finished game, who won.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> &Pieces {
        if side == self.turn {
            &self.mover
        } else {
            &self.opponent
        }
    }

    /// The pieces of the side to throw.
    #[inline]
    pub fn mover(&self) -> &Pieces {
        &self.mover
    }

    #[inline]
    pub fn opponent(&self) -> &Pieces {
        &self.opponent
    }

    /// The same pieces with `turn` to throw; none for a finished game.
    pub fn with_turn(&self, turn: Side) -> Option<Position> {
        self.winner()
            .is_none()
            .then(|| self.handed_over(turn != self.turn))
    }

    /// With the other side to throw, if `changes`. The dice decide that, so a branch would often be mispredicted.
    #[inline(always)]
    pub(crate) fn handed_over(self, changes: bool) -> Position {
        let Position {
            mover,
            opponent,
            turn,
        } = self;
        Position {
            mover: mover.or_if(changes, opponent),
            opponent: opponent.or_if(changes, mover),
            turn: select_unpredictable(changes, turn.other(), turn),
        }
    }

    #[inline]
    pub fn winner(&self) -> Option<Side> {
        self.mover().all_finished().then_some(self.turn)
    }
}

impl Rules {
    #[inline]
    pub fn start(&self, starter: Side) -> Position {
        let waiting = Pieces::new(self.options().pieces, Steps::NONE, 0);
        Position {
            mover: waiting,
            opponent: waiting,
            turn: starter,
        }
    }

    /// Checks a set-up against these rules.
    pub fn position(&self, sides: BySide<Pieces>, turn: Side) -> Result<Position, PositionError> {
        for side in Side::BOTH {
            self.check_side(side, &sides[side])?;
        }
        let [light, dark] = sides.0;
        let shared = light.on_board() & self.facing(dark.on_board());
        if let Some(square) = self.first_square(Side::Light, shared) {
            return Err(PositionError::Shared(square));
        }
        match (
            sides[turn].all_finished(),
            sides[turn.other()].all_finished(),
        ) {
            (true, true) => Err(PositionError::TwoWinners),
            (false, true) => Err(PositionError::WrongWinner(turn.other())),
            _ => Ok(Position {
                mover: sides[turn],
                opponent: sides[turn.other()],
                turn,
            }),
        }
    }

    /// How many of a side's pieces are on a step, which may be the waiting row or the goal.
    pub fn count(&self, position: &Position, side: Side, step: Step) -> u8 {
        let pieces = position.pieces(side);
        if step == self.goal() {
            pieces.finished()
        } else {
            pieces.count(step)
        }
    }

    /// Whose pieces are on a square, and at which of their steps.
    pub fn occupant(&self, position: &Position, square: Square) -> Option<(Side, Step)> {
        Side::BOTH.into_iter().find_map(|side| {
            let mut steps = position.pieces(side).on_board();
            steps
                .find(|&step| self.square(side, step) == Some(square))
                .map(|step| (side, step))
        })
    }

    fn check_side(&self, side: Side, pieces: &Pieces) -> Result<(), PositionError> {
        let on_board = pieces.on_board();
        let off_board = usize::from(pieces.waiting()) + usize::from(pieces.finished());
        self.check_piece_count(side, off_board + pieces.steps().count())?;
        on_board
            .into_iter()
            .try_for_each(|step| self.check_step(side, step))?;
        if let Some(step) = pieces.stacked().next().filter(|_| !self.options().stacks) {
            return Err(PositionError::Stack { side, step });
        }
        match self.first_square(side, on_board & self.twins(on_board)) {
            Some(square) => Err(PositionError::BothWays { side, square }),
            None => Ok(()),
        }
    }

    pub(crate) fn check_piece_count(&self, side: Side, found: usize) -> Result<(), PositionError> {
        let expected = self.options().pieces;
        if found == usize::from(expected) {
            Ok(())
        } else {
            Err(PositionError::PieceCount {
                side,
                found,
                expected,
            })
        }
    }

    pub(crate) fn check_step(&self, side: Side, step: Step) -> Result<(), PositionError> {
        let last = self.goal() - 1;
        if (1..=last).contains(&step) {
            Ok(())
        } else {
            Err(PositionError::OffPath { side, step, last })
        }
    }

    fn first_square(&self, side: Side, mut steps: Steps) -> Option<Square> {
        self.square(side, steps.next()?)
    }
}
