//! Lists the legal moves. Two moves that lead to the same position are one move.

use core::hint::select_unpredictable;

use arrayvec::ArrayVec;

use crate::{Move, MoveBuilder, Part, Pieces, Position, Rules, Side, Step, Steps};

/// The most moves that a throw can give: a 4 shared among seven separate pieces, in C(10, 4) ways.
pub const MAX_MOVES: usize = 210;

pub type MoveList = ArrayVec<Move, MAX_MOVES>;

impl Rules {
    /// Every legal move: only [`Move::PASS`] when no piece can move, and none in a finished game.
    pub fn moves(&self, position: &Position, throw: u8) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(position, throw, |legal, _| moves.push(legal));
        moves
    }

    /// One of [`Rules::moves`] in an unfinished game: `pick` is given their number, or 0 for a pass, and gives a place among them.
    #[inline(always)]
    pub fn pick_move(
        &self,
        position: &Position,
        throw: u8,
        pick: impl FnOnce(usize) -> usize,
    ) -> Move {
        if !self.moves_one_piece() {
            let moves = self.moves(position, throw);
            return moves.get(pick(moves.len())).copied().unwrap_or(Move::PASS);
        }
        let blocked = self.blocked(position.mover().on_board(), position.opponent().on_board());
        let origins = self.movable(position.mover().origins(), blocked, throw);
        // With no origin every field comes to 0, which is the pass.
        let from = origins
            .without_lowest(pick(origins.len()))
            .0
            .trailing_zeros() as Step
            & 31;
        let to = self.landing(from, throw) & select_unpredictable(origins.is_empty(), 0, 31);
        Move::PASS.then(Part {
            from,
            to,
            count: u8::from(!origins.is_empty()),
        })
    }

    /// Visits each of [`Rules::moves`] with the position that follows it.
    #[inline]
    pub fn for_each_move(
        &self,
        position: &Position,
        throw: u8,
        mut visit: impl FnMut(Move, &Position),
    ) {
        if position.winner().is_some() {
            return;
        }
        let start = MoveBuilder::new(self, position, throw);
        let mut can_move = false;
        if self.options().split {
            let mut seen = Seen::new();
            self.spend(&start, !Steps::NONE, &mut |draft| {
                let after = draft.conclude(|_| ());
                if seen.insert(*after.pieces(position.turn()), after.turn()) {
                    can_move = true;
                    visit(draft.so_far(), &after);
                }
            });
        } else {
            start.for_each_part(!Steps::NONE, |part| {
                can_move = true;
                let draft = start.after(part);
                visit(draft.so_far(), &draft.conclude(|_| ()));
                if draft.may_enter_free() {
                    let draft = draft.after(Part::FREE_ENTRY);
                    visit(draft.so_far(), &draft.conclude(|_| ()));
                }
            });
        }
        if !can_move {
            visit(Move::PASS, &start.conclude(|_| ()));
        }
    }

    /// Visits every way to spend the rest of a split throw.
    fn spend(&self, draft: &MoveBuilder, origins: Steps, visit: &mut impl FnMut(&MoveBuilder)) {
        draft.for_each_part(origins, |part| {
            let next = draft.after(part);
            if next.is_spent() {
                return visit(&next);
            }
            // Order matters only where a piece can clear the way for one coming back.
            let origins = if self.path().doubles_back() {
                origins
            } else {
                Steps::through(part.from)
            };
            self.spend(&next, origins, visit);
        });
    }
}

/// The results of one throw so far. The mover's pieces settle which of the opponent's were captured.
struct Seen {
    results: ArrayVec<(Pieces, Side), MAX_MOVES>,
    /// An open-addressed table of places in `results`, counted from 1.
    slots: [u8; 512],
}

impl Seen {
    fn new() -> Seen {
        Seen {
            results: ArrayVec::new(),
            slots: [0; 512],
        }
    }

    /// Whether the result is new.
    fn insert(&mut self, pieces: Pieces, turn: Side) -> bool {
        let key = pieces.on_board().0
            ^ pieces.stacked().0.rotate_left(13)
            ^ u32::from(pieces.waiting()) << 29;
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 23) as usize;
        while let Some(place) = self.slots[slot].checked_sub(1) {
            if self.results[usize::from(place)] == (pieces, turn) {
                return false;
            }
            slot = (slot + 1) % self.slots.len();
        }
        self.results.push((pieces, turn));
        self.slots[slot] = self.results.len() as u8;
        true
    }
}
