//! What the coach says of a position.

use serde::{Deserialize, Serialize};
use ur_rules::{Move, Position, Rules, Step};

/// Where the coach's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A solved table, so they are exact.
    Table,
    /// The master's net, so they are estimates.
    Master,
    /// The master with no net: none suits the rules, or it could not be fetched.
    Count,
}

/// The chances, moves and risks in a position, with the reasons in English.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Where the chances come from.
    pub source: Source,
    /// The chance of winning for the side to play, with the best move if the throw was given.
    pub chance: f32,
    /// One for the given throw, or else one for each throw. Empty if no moves were asked for.
    pub rankings: Vec<Ranking>,
    /// Light's pieces that could be captured, and Dark's.
    pub risks: [Vec<Risk>; 2],
}

/// The legal moves for one throw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The throw that the moves play.
    pub throw: u8,
    /// Best first.
    pub moves: Vec<Candidate>,
}

/// A move, with what it is worth and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move, as [`Rules::parse_move`] reads it.
    pub notation: String,
    /// The mover's chance of winning after the move.
    pub chance: f32,
    /// Such as "leaves the safe rosette; 38% to be hit".
    pub reasons: String,
}

/// The chance that the pieces on a step are captured in the opponent's next turn, if the opponent tries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    /// Where the pieces stand on their own path.
    pub step: Step,
    /// From 0 to 1.
    pub chance: f32,
    /// Whether the turn can run on in too many ways to follow them all, so that the chance may be higher.
    pub is_floor: bool,
}

/// How good a move was, by the chance of winning that it gave up. A worse grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Less than 0.05%.
    Best,
    /// Less than 1%.
    Good,
    /// Less than 3%.
    Inaccuracy,
    /// Less than 6%.
    Mistake,
    /// 6% or more.
    Blunder,
}

impl Grade {
    /// The grade of a move that gives up this much of the chance of winning.
    pub fn of(lost: f32) -> Grade {
        match lost {
            ..0.000_5 => Grade::Best,
            ..0.01 => Grade::Good,
            ..0.03 => Grade::Inaccuracy,
            ..0.06 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_serious(self) -> bool {
        self >= Grade::Mistake
    }

    /// Its name in lower case, as `ur` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }
}

impl Ranking {
    /// The candidate for `played`, which must be legal.
    ///
    /// A move may be written with its parts in another order, so it is known by where it leads.
    pub fn find(&self, rules: &Rules, position: &Position, played: Move) -> Option<&Candidate> {
        let after = |played| rules.play(position, self.throw, played);
        let wanted = after(played);
        self.moves.iter().find(|candidate| {
            let parsed = rules.parse_move(position, self.throw, &candidate.notation);
            parsed.is_ok_and(|other| after(other) == wanted)
        })
    }

    /// The chance of winning that a move gives up, against the best one.
    pub fn lost_by(&self, candidate: &Candidate) -> f32 {
        match self.moves.first() {
            Some(best) => best.chance - candidate.chance,
            None => 0.0,
        }
    }
}
