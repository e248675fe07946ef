//! What the coach finds in a position, as facts.

use serde::{Deserialize, Serialize};
use ur_engine::Decision;
use ur_protocol::{Risk, Source};
use ur_rules::{BySide, Move, Position, Rules};

use crate::reasons::{Reason, find_reasons};
use crate::risk::risks_to_both;

/// A split throw can give two hundred moves; only so many get their risks worked out.
const MOVES_WITH_RISKS: usize = 8;

/// The chances, moves and risks in a position, from [`Judge::evaluate`](crate::Judge::evaluate).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Where the chances come from.
    pub source: Source,
    /// The chance of winning for the side to play, with the best move if the throw was given.
    pub chance: f32,
    /// One for the given throw, or else one for each throw, rising. Empty if no moves were asked for.
    pub rankings: Vec<MoveRanking>,
    /// Light's pieces that could be captured, and Dark's.
    pub risks: [Vec<Risk>; 2],
}

/// The legal moves for one throw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveRanking {
    /// The throw that the moves play.
    pub throw: u8,
    /// Best first.
    pub moves: Vec<RatedMove>,
}

/// A move, with what it is worth and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedMove {
    /// The move, as [`Rules::parse_move`] reads it.
    pub notation: String,
    /// The mover's chance of winning after the move.
    pub chance: f32,
    /// At least one. Only the best eight moves have those that speak of risks.
    pub reasons: Vec<Reason>,
}

impl MoveRanking {
    /// The rating of `played`, if it is legal.
    ///
    /// A move may be written with its parts in another order, so it is known by where it leads.
    pub fn find(&self, rules: &Rules, position: &Position, played: Move) -> Option<&RatedMove> {
        let after = |played| rules.try_play(position, self.throw, played, |_| ()).ok();
        let wanted = after(played)?;
        self.moves.iter().find(|rated| {
            let parsed = rules.parse_move(position, self.throw, &rated.notation);
            parsed.is_ok_and(|other| after(other) == Some(wanted))
        })
    }

    /// The chance of winning that a move gives up, against the best one.
    pub fn lost_by(&self, rated: &RatedMove) -> f32 {
        match self.moves.first() {
            Some(best) => best.chance - rated.chance,
            None => 0.0,
        }
    }
}

/// Gives each move its reasons. `moves` are legal and best first, as from [`Judge::rank`](crate::Judge::rank).
pub fn rate_moves(decision: &Decision, moves: &[(Move, f32)]) -> MoveRanking {
    let risks = risks_to_both(decision.rules, decision.position);
    rate_moves_given(decision, moves, &risks)
}

/// [`rate_moves`], for a caller that already has the position's risks.
pub(crate) fn rate_moves_given(
    decision: &Decision,
    moves: &[(Move, f32)],
    risks: &BySide<Vec<Risk>>,
) -> MoveRanking {
    let mut rated = Vec::new();
    for (place, &(played, chance)) in moves.iter().enumerate() {
        let notation = decision.rules.notation(decision.position, played);
        let risks = (place < MOVES_WITH_RISKS).then_some(risks);
        rated.push(RatedMove {
            notation: notation.to_string(),
            chance,
            reasons: find_reasons(decision, played, risks),
        });
    }
    MoveRanking {
        throw: decision.throw,
        moves: rated,
    }
}
