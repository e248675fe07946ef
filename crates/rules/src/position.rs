use core::hint::select_unpredictable;

use crate::{BySide, Excerpt, Pieces, Rules, Side, Square, Step, Steps};

/// Both sides' pieces, and who throws next. Use a position only with the rules that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    // Kept by role rather than by colour, so that a loop of turns can hold them in registers.
    pub(crate) mover: Pieces,
    pub(crate) opponent: Pieces,
    pub(crate) turn: Side,
}

/// Why a position string, or a set-up of pieces, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PositionError {
    /// The quoted text is not of the form `LIGHT/DARK TURN`.
    #[error("{0} is not a position; write it like \"3:4,8:2/4:6,7,9:0 D\"")]
    Shape(Excerpt),
    /// The quoted side is not of the form `waiting:steps:finished`.
    #[error("{0} is not a side of a position; write waiting:steps:finished, like 3:4,8:2")]
    SideShape(Excerpt),
    /// The quoted count or step is not a number from 0 to 255.
    #[error("{0} is not a count or a step")]
    NotANumber(Excerpt),
    /// The quoted turn is neither `L` nor `D`.
    #[error("the turn must be L or D, not {0}")]
    Turn(Excerpt),
    /// A side has too many pieces or too few.
    #[error("{side} has {found} {}, but these rules have {expected}", if *.found == 1 { "piece" } else { "pieces" })]
    PieceCount {
        /// The side at fault.
        side: Side,
        /// How many it has: waiting, on the board and finished.
        found: usize,
        /// How many the rules give it.
        expected: u8,
    },
    /// A piece is on a step where none can stand.
    #[error("{side} has a piece on step {step}, but pieces stand on steps 1 to {last}")]
    OffPath {
        /// Whose piece it is.
        side: Side,
        /// The step that it is on.
        step: Step,
        /// The last step on which a piece can stand.
        last: Step,
    },
    /// This side's steps are not listed in rising order.
    #[error("{0}'s steps must be in rising order")]
    Unordered(Side),
    /// Pieces share a step, under rules without stacks.
    #[error("{side} has a stack on step {step}, but these rules have no stacks")]
    Stack {
        /// Whose pieces they are.
        side: Side,
        /// The step that they share.
        step: Step,
    },
    /// On a path that doubles back, a side has an outgoing and a returning piece on one square.
    #[error("{side} has pieces going both ways on {square}")]
    BothWays {
        /// Whose pieces they are.
        side: Side,
        /// The square that they share.
        square: Square,
    },
    /// Both sides have a piece on this square.
    #[error("both sides are on {0}")]
    Shared(Square),
    /// Both sides have finished all their pieces.
    #[error("both sides have finished")]
    TwoWinners,
    /// This side has won, but the turn is the other's.
    #[error("{0} has won, so the turn must be {letter}", letter = .0.letter())]
    WrongWinner(Side),
}

impl Position {
    /// Who throws next or, in a finished game, who won.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// One side's pieces, whoever is to throw.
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

    /// The pieces of the side that is not to throw.
    #[inline]
    pub fn opponent(&self) -> &Pieces {
        &self.opponent
    }

    /// The same pieces with `turn` to throw; none for a finished game.
    pub fn with_turn(&self, turn: Side) -> Option<Position> {
        if self.winner().is_some() {
            return None;
        }
        Some(self.handed_over(turn != self.turn))
    }

    /// With the other side to throw, if `changes`. The dice decide that, so a branch would often be
    /// mispredicted.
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

    /// The side that has finished all its pieces; none while the game goes on.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        self.mover().all_finished().then_some(self.turn)
    }
}

impl Rules {
    /// The opening position, with every piece waiting and `starter` to throw.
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
    ///
    /// # Errors
    ///
    /// If a side has the wrong number of pieces, a piece stands where it cannot, or the side that
    /// has won is not `turn`.
    pub fn position(&self, sides: BySide<Pieces>, turn: Side) -> Result<Position, PositionError> {
        for side in Side::BOTH {
            self.check_side(side, &sides[side])?;
        }
        let [light, dark] = sides.0;
        let shared = light.on_board() & self.facing(dark.on_board());
        if let Some(square) = self.first_square(Side::Light, shared) {
            return Err(PositionError::Shared(square));
        }
        let mover = sides[turn];
        let opponent = sides[turn.other()];
        if mover.all_finished() && opponent.all_finished() {
            return Err(PositionError::TwoWinners);
        }
        if opponent.all_finished() {
            return Err(PositionError::WrongWinner(turn.other()));
        }
        Ok(Position {
            mover,
            opponent,
            turn,
        })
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
        for side in Side::BOTH {
            for step in position.pieces(side).on_board() {
                if self.square(side, step) == Some(square) {
                    return Some((side, step));
                }
            }
        }
        None
    }

    fn check_side(&self, side: Side, pieces: &Pieces) -> Result<(), PositionError> {
        let on_board = pieces.on_board();
        let off_board = usize::from(pieces.waiting()) + usize::from(pieces.finished());
        self.check_piece_count(side, off_board + pieces.steps().count())?;
        for step in on_board {
            self.check_step(side, step)?;
        }
        if !self.options().stacks
            && let Some(step) = pieces.stacked().next()
        {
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
