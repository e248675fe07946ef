//! The moves of the throw that a search is deciding.

use ur_rules::{Move, Position};

use crate::{Decision, Ranked};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub played: Move,
    pub after: Position,
    /// For the side that played the move.
    pub chance: f32,
}

/// Each move with the chance that `evaluate` gives the position after it, best first.
pub fn evaluated(
    decision: &Decision,
    mut evaluate: impl FnMut(&Position) -> f32,
) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    decision
        .rules
        .for_each_move(decision.position, decision.throw, |played, after| {
            candidates.push(Candidate {
                played,
                after: *after,
                chance: 0.0,
            })
        });
    for candidate in &mut candidates {
        candidate.chance = evaluate(&candidate.after);
    }
    sort_best_first(&mut candidates);
    candidates
}

pub fn sort_best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

/// How many of `candidates`, which are best first, lie within `margin` of the best.
pub fn count_within(candidates: &[Candidate], margin: f32) -> usize {
    candidates
        .iter()
        .take_while(|candidate| candidates[0].chance - candidate.chance <= margin)
        .count()
}

/// The candidates in their order. A move that was dropped early must not seem better than one that
/// outlasted it.
pub fn ranking(candidates: &[Candidate]) -> Vec<Ranked> {
    let mut ceiling = 1.0_f32;
    let mut ranked = Vec::with_capacity(candidates.len());
    for candidate in candidates {
        ceiling = ceiling.min(candidate.chance);
        ranked.push(Ranked {
            played: candidate.played,
            chance: Some(ceiling),
        });
    }
    ranked
}
