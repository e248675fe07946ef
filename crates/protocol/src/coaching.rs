//! What the coach says of a position.

use serde::{Deserialize, Serialize};
use ur_rules::{Move, Position, Rules, Step};

/// Where the coach's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Table,
    Master,
    /// The master with no net: none suits the rules, or it could not be fetched.
    Count,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub source: Source,
    /// For the side to play, with the best move if the throw was given.
    pub chance: f32,
    pub rankings: Vec<Ranking>,
    /// Light's pieces that could be captured, and Dark's.
    pub risks: [Vec<Risk>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub throw: u8,
    /// Best first.
    pub moves: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub notation: String,
    /// The mover's, after the move.
    pub chance: f32,
    /// Such as "leaves the safe rosette; 38% to be hit".
    pub reasons: String,
}

/// The chance that the pieces on a step are captured in the opponent's next turn, if the opponent tries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub step: Step,
    pub chance: f32,
    /// Whether the turn can run on in too many ways to follow them all, so that the chance may be higher.
    pub is_floor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// By the chance of winning that a move gives up.
    pub fn of(lost: f32) -> Grade {
        match lost {
            ..0.000_5 => Grade::Best,
            ..0.01 => Grade::Good,
            ..0.03 => Grade::Inaccuracy,
            ..0.06 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    pub fn is_serious(self) -> bool {
        self >= Grade::Mistake
    }

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

impl Ranking {
    /// A move may be written with its parts in another order, so it is known by where it leads.
    pub fn find(&self, rules: &Rules, position: &Position, played: Move) -> Option<&Candidate> {
        let after = |played| rules.play(position, self.throw, played);
        self.moves.iter().find(|candidate| {
            rules
                .parse_move(position, self.throw, &candidate.notation)
                .map(after)
                == Ok(after(played))
        })
    }

    pub fn lost_by(&self, candidate: &Candidate) -> f32 {
        self.moves
            .first()
            .map_or(0.0, |best| best.chance - candidate.chance)
    }
}
