//! The coach's facts in English, as `ur` prints them.

use std::cmp::Ordering;

use ur_engine::Decision;
use ur_protocol::{Analysis, Candidate, Ranking};
use ur_rules::{Move, Side};
use ur_words::{counted, risk_percent};

use crate::evaluation::{Evaluation, MoveRanking, rate_moves};
use crate::reasons::{Reason, find_reasons};
use crate::review::Verdict;
use crate::risk::risks_to_both;

/// Clauses such as "leaves the safe rosette; 38% to be hit", for a legal move.
pub fn reasons(decision: &Decision, played: Move) -> String {
    let risks = risks_to_both(decision.rules, decision.position);
    let reasons = find_reasons(decision, played, Some(&risks));
    clauses(&reasons, decision.position.turn())
}

/// [`rate_moves`], with the reasons in English.
pub fn explained(decision: &Decision, moves: &[(Move, f32)]) -> Ranking {
    ranking(rate_moves(decision, moves), decision.position.turn())
}

pub(crate) fn analysis(evaluation: Evaluation, mover: Side) -> Analysis {
    let rankings = evaluation.rankings.into_iter();
    Analysis {
        source: evaluation.source,
        chance: evaluation.chance,
        rankings: rankings.map(|rated| ranking(rated, mover)).collect(),
        risks: evaluation.risks,
    }
}

pub(crate) fn verdict(verdict: Verdict, subject: &str) -> String {
    let play = match verdict.play {
        Ordering::Less => "worse",
        Ordering::Equal => "about as well",
        Ordering::Greater => "better",
    };
    let dice = match verdict.dice {
        Ordering::Less => "worse",
        Ordering::Equal => "much the same",
        Ordering::Greater => "better",
    };
    format!("{subject} played {play} and had {dice} dice.")
}

fn ranking(ranking: MoveRanking, mover: Side) -> Ranking {
    let candidates = ranking.moves.into_iter().map(|rated| Candidate {
        notation: rated.notation,
        chance: rated.chance,
        reasons: clauses(&rated.reasons, mover),
    });
    Ranking {
        throw: ranking.throw,
        moves: candidates.collect(),
    }
}

fn clauses(reasons: &[Reason], mover: Side) -> String {
    let clauses: Vec<String> = reasons.iter().map(|reason| clause(reason, mover)).collect();
    clauses.join("; ")
}

fn clause(reason: &Reason, mover: Side) -> String {
    match reason {
        Reason::Captures { steps } => {
            let lost = counted(*steps, "step");
            format!("captures, costing {} {lost}", mover.other())
        }
        Reason::Finishes { pieces: 1 } => "finishes a piece".to_owned(),
        Reason::Finishes { pieces } => format!("finishes {pieces} pieces"),
        Reason::EntersPiece => "brings a piece on".to_owned(),
        Reason::WinsFine => "wins a fine".to_owned(),
        Reason::ThrowsAgain => "throws again".to_owned(),
        Reason::Wins => "wins".to_owned(),
        Reason::LeavesSafeRosette => "leaves the safe rosette".to_owned(),
        Reason::TakesSafeRosette => "takes the safe rosette".to_owned(),
        Reason::PassesDanger => "is out of reach for good".to_owned(),
        Reason::Escapes { risk } => format!("runs from a {} risk", risk_percent(*risk)),
        Reason::RisksCapture { risk, .. } => format!("{} to be hit", risk_percent(*risk)),
        Reason::LeavesExposed { square, risk } => {
            format!("leaves {square} open ({})", risk_percent(*risk))
        }
        Reason::Threatens { square, risk } => {
            format!("threatens {square} ({})", risk_percent(*risk))
        }
        Reason::CannotMove => "nothing can move".to_owned(),
        Reason::Quiet => "a quiet move".to_owned(),
    }
}
