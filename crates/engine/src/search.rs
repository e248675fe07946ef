use ur_rules::{Move, Position, Rules, Side};

use crate::candidates::{Candidate, count_within, evaluated, ranking, sort_best_first};
use crate::strategy::first_ranked;
use crate::{BotRng, Decision, Ranked, Strategy};

/// Judges positions without looking ahead.
pub trait Evaluator {
    /// The chance that the side to throw wins from an unfinished position.
    fn chance(&mut self, rules: &Rules, position: &Position) -> f32;
}

/// How hard a search tries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// How many throws to look ahead, beyond the move itself.
    pub depth: u8,
    /// About the most positions to evaluate for one decision. Counting these rather than time gives
    /// every machine the same answer.
    pub budget: u32,
    /// A move whose chance is further than this behind the best is not followed. Each throw deeper
    /// halves it.
    pub margin: f32,
    /// The same for the replies further down.
    pub reply_margin: f32,
}

impl Effort {
    /// Looks `depth` throws ahead with no margins, for an evaluator too rough to rule any move out.
    pub const fn full_width(depth: u8) -> Effort {
        Effort {
            depth,
            budget: 2_000_000,
            margin: f32::INFINITY,
            reply_margin: f32::INFINITY,
        }
    }
}

/// Expectimax, a throw deeper at a time until one move is left, or it reaches its depth or its
/// budget.
#[derive(Clone, Debug)]
pub struct Search<E> {
    evaluator: E,
    effort: Effort,
    positions_left: u32,
}

/// Only this many of a throw's moves are followed beyond the next throw, the best so far. A throw
/// gives more only where it can be split or can earn a free entry.
const BEAM: usize = 8;

struct OutOfBudget;

impl<E: Evaluator> Search<E> {
    /// A search that judges the positions at its ends with `evaluator`.
    pub fn new(evaluator: E, effort: Effort) -> Search<E> {
        Search {
            evaluator,
            effort,
            positions_left: 0,
        }
    }

    /// Each move with its chance before any looking ahead, best first.
    fn evaluate_moves(&mut self, rules: &Rules, position: &Position, throw: u8) -> Vec<Candidate> {
        let decision = Decision {
            rules,
            position,
            throw,
        };
        evaluated(&decision, |after| {
            self.evaluate(rules, after, position.turn())
        })
    }

    fn evaluate(&mut self, rules: &Rules, position: &Position, side: Side) -> f32 {
        self.positions_left = self.positions_left.saturating_sub(1);
        let chance = if position.winner().is_some() {
            1.0
        } else {
            self.evaluator.chance(rules, position)
        };
        seen_by(side, position, chance)
    }

    /// `side`'s chance, looking `depth` throws ahead, which is at least one.
    fn expected_chance(
        &mut self,
        rules: &Rules,
        position: &Position,
        side: Side,
        depth: u8,
    ) -> Result<f32, OutOfBudget> {
        if position.winner().is_some() {
            return Ok(self.evaluate(rules, position, side));
        }
        if self.positions_left == 0 {
            return Err(OutOfBudget);
        }
        let mover = position.turn();
        let mut chance = 0.0;
        for outcome in rules.any_dice().outcomes() {
            let mut best = 0.0_f32;
            if depth == 1 {
                rules.for_each_move(position, outcome.throw, |_, after| {
                    best = best.max(self.evaluate(rules, after, mover))
                });
            } else {
                let candidates = self.evaluate_moves(rules, position, outcome.throw);
                let width = count_within(&candidates, self.effort.reply_margin).min(BEAM);
                for candidate in &candidates[..width] {
                    best = best.max(self.expected_chance(
                        rules,
                        &candidate.after,
                        mover,
                        depth - 1,
                    )?);
                }
            }
            chance += outcome.chance * best;
        }
        Ok(seen_by(side, position, chance))
    }

    /// `side`'s candidates with their chances `depth` throws ahead, best first.
    fn deepen(
        &mut self,
        rules: &Rules,
        candidates: &[Candidate],
        side: Side,
        depth: u8,
    ) -> Result<Vec<Candidate>, OutOfBudget> {
        let mut deeper = candidates.to_vec();
        for candidate in &mut deeper {
            candidate.chance = self.expected_chance(rules, &candidate.after, side, depth)?;
        }
        sort_best_first(&mut deeper);
        Ok(deeper)
    }
}

impl<E: Evaluator> Strategy for Search<E> {
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        first_ranked(self, decision, rng)
    }

    fn rank(&mut self, decision: &Decision, _: &mut BotRng) -> Vec<Ranked> {
        let Decision {
            rules,
            position,
            throw,
        } = *decision;
        self.positions_left = self.effort.budget;
        let mut candidates = self.evaluate_moves(rules, position, throw);
        let mut width = candidates.len();
        let mut margin = self.effort.margin;
        for depth in 1..=self.effort.depth {
            width = count_within(&candidates[..width], margin);
            if depth > 1 {
                width = width.min(BEAM);
            }
            if width == 1 && margin.is_finite() {
                break;
            }
            let Ok(deeper) = self.deepen(rules, &candidates[..width], position.turn(), depth)
            else {
                break;
            };
            candidates[..width].copy_from_slice(&deeper);
            margin /= 2.0;
        }
        ranking(&candidates)
    }
}

/// Turns the chance of the side to throw into `side`'s.
pub fn seen_by(side: Side, position: &Position, chance: f32) -> f32 {
    if position.turn() == side {
        chance
    } else {
        1.0 - chance
    }
}
