//! Strategies that follow a rule of thumb.

use ur_rules::{Move, Position, Rules, Step, WAITING};

use crate::danger::{in_reach, risk};
use crate::{BotRng, Decision, Strategy};

/// Any legal move, each as likely.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    #[inline(always)]
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        decision
            .rules
            .pick_move(decision.position, decision.throw, |count| rng.below(count))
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
            let rosette = lands_on_rosette(decision.rules, played);
            (captures, rosette && !captures, furthest_first(played))
        })
    }
}

/// The furthest piece that can move.
#[derive(Clone, Copy, Debug)]
pub struct Leader;

impl Strategy for Leader {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        best_by(decision, |played, _| furthest_first(played))
    }
}

/// The least risk of capture, then a place two behind the opponent, then the furthest piece.
#[derive(Clone, Copy, Debug)]
pub struct Cautious;

impl Strategy for Cautious {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        let rules = decision.rules;
        let side = decision.position.turn();
        best_by(decision, |played, after| {
            let risk = risk(rules, after, side);
            let targets_two_ahead = in_reach(rules, after, side.other(), 2).len();
            (-risk, targets_two_ahead, furthest_first(played))
        })
    }
}

/// Orders moves by their furthest piece, then by how far it goes, then by how many pieces move.
pub(crate) fn furthest_first(played: Move) -> (Option<(u8, u8)>, u8) {
    let furthest = played.parts().map(|part| (part.from, part.to)).max();
    let pieces_moved = played.parts().map(|part| part.count).sum();
    (furthest, pieces_moved)
}

/// The step that the move's furthest piece starts from.
pub(crate) fn furthest_origin(played: Move) -> Step {
    let origins = played.parts().map(|part| part.from);
    origins.max().unwrap_or(WAITING)
}

pub(crate) fn lands_on_rosette(rules: &Rules, played: Move) -> bool {
    played
        .parts()
        .any(|part| rules.rosettes().contains(part.to))
}

/// The first move with the highest score.
pub(crate) fn best_by<S: PartialOrd>(
    decision: &Decision,
    mut score: impl FnMut(Move, &Position) -> S,
) -> Move {
    let Decision {
        rules,
        position,
        throw,
    } = *decision;
    let mut best_move = Move::PASS;
    let mut best_score = None;
    rules.for_each_move(position, throw, |played, after| {
        let score = Some(score(played, after));
        if score > best_score {
            best_move = played;
            best_score = score;
        }
    });
    best_move
}
