//! Facts that help a player: what a part would gain, and why a piece or a side cannot move.

use arrayvec::ArrayVec;

use crate::{AgainFor, Event, MoveBuilder, Obstacle, Part, Position, Rules};

/// Something good that playing a part would bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// An opposing piece or stack goes back to wait.
    Capture,
    /// The piece or stack reaches the goal.
    Finish,
    /// The opponent pays a fine.
    Fine,
    /// A rosette or a capture earns another throw.
    ThrowAgain,
    /// A waiting piece may then enter for free.
    FreeEntry,
    /// The piece lands on a shared square where it cannot be captured.
    Safe,
}

/// Why a player has to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassReason {
    /// The throw is 0.
    ZeroThrow,
    /// The same obstacle stops every piece.
    Blocked(Obstacle),
    /// The pieces are stopped for different reasons.
    NoPieceFits {
        /// The throw that no piece can use.
        throw: u8,
    },
}

impl MoveBuilder<'_> {
    /// What playing `part` would bring, in the order in which [`Gain`] lists them. `part` should
    /// be one of [`MoveBuilder::offers`].
    pub fn gains(&self, part: Part) -> ArrayVec<Gain, 6> {
        let mut gains = ArrayVec::new();
        let mut after = *self;
        // A part that is not on offer is not played, and so has no events.
        let _ = after.push(part, |event| match event {
            Event::Captured { .. } => gains.push(Gain::Capture),
            Event::Finished { .. } => gains.push(Gain::Finish),
            Event::Fined { .. } => gains.push(Gain::Fine),
            _ => (),
        });
        let earned_by_moving =
            matches!(after.earned(), Some(AgainFor::Rosette | AgainFor::Capture));
        if earned_by_moving && after.earned() != self.earned() {
            gains.push(Gain::ThrowAgain);
        }
        if after.is_spent() && !after.offers().is_empty() {
            gains.push(Gain::FreeEntry);
        }
        if self.rules.shared().contains(part.to) && self.rules.safe().contains(part.to) {
            gains.push(Gain::Safe);
        }
        gains
    }
}

impl Rules {
    /// Why no piece can move. The answer means something only when a pass is the one legal move.
    pub fn pass_reason(&self, position: &Position, throw: u8) -> PassReason {
        if throw == 0 {
            return PassReason::ZeroThrow;
        }
        let builder = MoveBuilder::new(self, position, throw);
        let origins = position.mover().origins();
        let mut obstacles = origins.filter_map(|from| builder.obstacle(from));
        match obstacles.next() {
            Some(first) if obstacles.all(|other| other == first) => PassReason::Blocked(first),
            _ => PassReason::NoPieceFits { throw },
        }
    }
}
