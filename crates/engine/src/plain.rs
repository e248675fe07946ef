//! Strategies that follow a rule of thumb.

use ur_rules::{Move, Position};

use crate::danger::{in_reach, risk};
use crate::{BotRng, Decision, Strategy};

/// Any legal move, each as likely.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&mut self, decision: &Decision, whim: &mut BotRng) -> Move {
        decision
            .rules
            .pick_move(decision.position, decision.throw, |count| whim.below(count))
    }
}

/// A capture, else a rosette, else any move; the furthest piece among those.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Strategy for Greedy {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        let opponent = decision.position.turn().other();
        best_by(decision, |played, after| {
            let captures =
                after.pieces(opponent).waiting() > decision.position.opponent().waiting();
            let rosette = played
                .parts()
                .any(|part| decision.rules.rosettes().contains(part.to));
            (captures, rosette && !captures, lead(played))
        })
    }
}

/// The furthest piece that can move.
#[derive(Clone, Copy, Debug)]
pub struct Leader;

impl Strategy for Leader {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        best_by(decision, |played, _| lead(played))
    }
}

/// The least risk of capture, then a place two behind the opponent, then the furthest piece.
#[derive(Clone, Copy, Debug)]
pub struct Cautious;

impl Strategy for Cautious {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        let (rules, side) = (decision.rules, decision.position.turn());
        best_by(decision, |played, after| {
            (
                -risk(rules, after, side),
                in_reach(rules, after, side.other(), 2).len(),
                lead(played),
            )
        })
    }
}

/// Orders moves by their furthest piece, then by how far it goes, then by how many pieces move.
pub(crate) fn lead(played: Move) -> (Option<(u8, u8)>, u8) {
    (
        played.parts().map(|part| (part.from, part.to)).max(),
        played.parts().map(|part| part.count).sum(),
    )
}

/// The first move with the highest score.
pub(crate) fn best_by<S: PartialOrd>(
    decision: &Decision,
    mut score: impl FnMut(Move, &Position) -> S,
) -> Move {
    let mut best = (None, Move::PASS);
    decision
        .rules
        .for_each_move(decision.position, decision.throw, |played, after| {
            let score = Some(score(played, after));
            if score > best.0 {
                best = (score, played);
            }
        });
    best.1
}
