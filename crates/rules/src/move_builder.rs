use core::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::rules::ENTRY_THROW;
use crate::{
    AgainFor, Entry, Event, Excerpt, Move, Part, Pieces, Position, Rosette, Rules, Step, Steps,
    WAITING,
};

/// A move in the making, built part by part. Every move is played through one of these.
#[derive(Clone, Copy, Debug)]
pub struct MoveBuilder<'r> {
    pub(crate) rules: &'r Rules,
    position: Position,
    unmoved: Pieces,
    so_far: Move,
    left: u8,
    again: Option<AgainFor>,
    earned_entry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("that piece cannot move there with this throw")]
    NotOffered,
    #[error("{0} is not a legal move with this throw")]
    Unknown(Excerpt),
    #[error("a move is possible, so the player may not pass")]
    MustMove,
    #[error("the whole throw must be spent")]
    Unspent,
}

/// Why a piece cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NothingToSpend,
    NeedsFive,
    Overshoots {
        needs: u8,
    },
    OwnPiece,
    SafeRosette,
    AlreadyMoved,
    /// It could take part of a split throw, but nothing could take the rest.
    RestUnspendable,
}

impl<'r> MoveBuilder<'r> {
    #[inline]
    pub fn new(rules: &'r Rules, position: &Position, throw: u8) -> MoveBuilder<'r> {
        MoveBuilder {
            rules,
            position: *position,
            unmoved: *position.mover(),
            so_far: Move::PASS,
            left: throw,
            again: rules.dice().earns_another(throw).then_some(AgainFor::Throw),
            earned_entry: false,
        }
    }

    /// The pieces as they stand after the parts so far. The turn is still the mover's.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn so_far(&self) -> Move {
        self.so_far
    }

    /// How much of the throw is still to spend.
    pub const fn left(&self) -> u8 {
        self.left
    }

    /// What has earned another throw so far.
    pub const fn earned(&self) -> Option<AgainFor> {
        self.again
    }

    /// Whether the throw is spent. A free entry may still be on offer.
    #[inline]
    pub const fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// The parts that may come next and can still lead to a complete move.
    pub fn offers(&self) -> ArrayVec<Part, 32> {
        let mut offers = ArrayVec::new();
        self.for_each_part(!Steps::NONE, |part| {
            if self.after(part).can_complete() {
                offers.push(part);
            }
        });
        offers
    }

    /// Plays one of [`MoveBuilder::offers`].
    pub fn push(&mut self, part: Part, on_event: impl FnMut(Event)) -> Result<(), IllegalMove> {
        if !self.offers().contains(&part) {
            return Err(IllegalMove::NotOffered);
        }
        self.advance(part, on_event);
        Ok(())
    }

    /// Plays each of `parts` in turn.
    pub fn push_all(
        &mut self,
        parts: impl IntoIterator<Item = Part>,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        parts
            .into_iter()
            .try_for_each(|part| self.push(part, &mut on_event))
    }

    /// Ends the move, or passes if no part was played, and gives the position that follows.
    pub fn finish(self, on_event: impl FnMut(Event)) -> Result<Position, IllegalMove> {
        match (self.so_far.is_pass(), self.is_spent()) {
            (true, _) if self.position.winner().is_some() => Err(IllegalMove::GameOver),
            (true, _) if !self.offers().is_empty() => Err(IllegalMove::MustMove),
            (false, false) => Err(IllegalMove::Unspent),
            _ => Ok(self.conclude(on_event)),
        }
    }

    /// Why the mover's piece on `from` has nothing on offer; none if it has.
    pub fn obstacle(&self, from: Step) -> Option<Obstacle> {
        if self.offers().iter().any(|part| part.from == from) {
            return None;
        }
        let (rules, blocked) = (self.rules, self.blocked());
        let origin = Steps::only(from);
        let to = rules.landing(from, self.left);
        Some(if self.is_spent() {
            Obstacle::NothingToSpend
        } else if self.unmoved.count(from) == 0 {
            Obstacle::AlreadyMoved
        } else if self
            .distances()
            .any(|distance| !rules.movable(origin, blocked, distance).is_empty())
        {
            Obstacle::RestUnspendable
        } else if from == WAITING
            && rules.options().entry == Entry::Five
            && self.left != ENTRY_THROW
        {
            Obstacle::NeedsFive
        } else if to > rules.goal() {
            Obstacle::Overshoots {
                needs: rules.goal() - from,
            }
        } else if rules
            .facing(self.position.opponent().on_board())
            .contains(to)
        {
            Obstacle::SafeRosette
        } else {
            Obstacle::OwnPiece
        })
    }

    fn can_complete(&self) -> bool {
        let mut completes = self.is_spent();
        self.for_each_part(!Steps::NONE, |part| {
            completes = completes || self.after(part).can_complete()
        });
        completes
    }

    #[inline]
    fn blocked(&self) -> Steps {
        self.rules.blocked(
            self.position.mover().on_board(),
            self.position.opponent().on_board(),
        )
    }

    #[inline]
    fn distances(&self) -> core::ops::Range<u8> {
        let shortest = if self.rules.options().split {
            1
        } else {
            self.left
        };
        shortest..self.left.saturating_add(1)
    }

    #[inline]
    pub(crate) fn may_enter_free(&self) -> bool {
        self.earned_entry
            && self.unmoved.waiting() > 0
            && !self.blocked().contains(Part::FREE_ENTRY.to)
    }

    /// Each part from one of `origins` that is legal now, whether or not the rest can be spent.
    #[inline]
    pub(crate) fn for_each_part(&self, origins: Steps, mut visit: impl FnMut(Part)) {
        if self.may_enter_free() {
            return visit(Part::FREE_ENTRY);
        }
        let (origins, blocked) = (origins & self.unmoved.origins(), self.blocked());
        for distance in self.distances() {
            for from in self.rules.movable(origins, blocked, distance) {
                let to = self.rules.landing(from, distance);
                visit(Part { from, to, count: 1 });
                if self.unmoved.stacked().contains(from) {
                    visit(Part {
                        from,
                        to,
                        count: self.unmoved.count(from),
                    });
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn after(mut self, part: Part) -> Self {
        self.advance(part, |_| ());
        self
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, part: Part, mut on_event: impl FnMut(Event)) {
        let Part { from, to, count } = part;
        let (rules, options, side) = (self.rules, self.rules.options(), self.position.turn);
        let is_free = core::mem::take(&mut self.earned_entry);
        self.left = if options.split {
            self.left - (to - from)
        } else {
            0
        };
        self.so_far = self.so_far.then(part);
        self.unmoved.lift(from, count, options.stacks);
        self.position.mover.lift(from, count, options.stacks);
        self.position
            .mover
            .land(to, count, to == rules.goal(), options.stacks);
        on_event(Event::Moved { side, part });
        if to == rules.goal() {
            on_event(Event::Finished { side, count });
        }

        let mut hit = rules.facing(Steps::only(to)) & self.position.opponent.on_board();
        let captured = self.position.opponent.send_back(hit, options.stacks);
        if let Some(step) = hit.next() {
            on_event(Event::Captured {
                owner: side.other(),
                step,
                count: captured,
            });
        }
        if is_free {
            return;
        }

        let earned = rules.earns_throw(to, captured > 0);
        self.again = select_unpredictable(earned.is_some(), earned, self.again);
        self.earned_entry = rules.earns_entry(to);
        if options.rosette == Rosette::Fine && rules.rosettes().contains(to) {
            on_event(Event::Fined {
                payer: side.other(),
            });
        }
    }

    #[inline(always)]
    pub(crate) fn conclude(self, mut on_event: impl FnMut(Event)) -> Position {
        let side = self.position.turn;
        if self.so_far.is_pass() {
            on_event(Event::Passed { side });
        }
        let has_won = self.position.winner().is_some();
        if has_won {
            on_event(Event::Won { side });
        } else if let Some(reason) = self.again {
            on_event(Event::ThrowsAgain { side, reason });
        }
        self.position.handed_over(!has_won & self.again.is_none())
    }
}

impl Rules {
    /// The position after `chosen`, which must be legal, as those from [`Rules::moves`] are.
    #[inline(always)]
    pub fn play(&self, position: &Position, throw: u8, chosen: Move) -> Position {
        // A pass has a first part too, which moves no piece.
        let mut draft = MoveBuilder::new(self, position, throw).after(chosen.part(0));
        for index in 1..if self.moves_one_piece() {
            1
        } else {
            chosen.part_count()
        } {
            draft.advance(chosen.part(index), |_| ());
        }
        draft.conclude(|_| ())
    }

    /// Checks a move from anywhere, with its parts in any legal order, and plays it.
    pub fn try_play(
        &self,
        position: &Position,
        throw: u8,
        chosen: Move,
        mut on_event: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let mut draft = MoveBuilder::new(self, position, throw);
        draft.push_all(chosen.parts(), &mut on_event)?;
        draft.finish(on_event)
    }
}
