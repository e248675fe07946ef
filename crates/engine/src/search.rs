use ur_rules::{Move, Position, Rules, Side};

use crate::{Decision, Ranked, Strategy, Whim};

/// Judges positions without looking ahead.
pub trait Evaluator {
    /// The chance that the side to throw wins from an unfinished position.
    fn chance(&mut self, rules: &Rules, position: &Position) -> f32;
}

/// Expectimax, a throw deeper at a time until it reaches its depth or has used its budget.
#[derive(Clone, Debug)]
pub struct Search<E> {
    evaluator: E,
    depth: u8,
    positions_left: u32,
}

/// Positions a decision. Counting these rather than time gives every machine the same answer.
const BUDGET: u32 = 2_000_000;

/// Only this many of a throw's moves are followed further, the best so far. A throw gives more only
/// where it can be split or can earn a free entry.
const BEAM: usize = 8;

struct OutOfBudget;

#[derive(Clone, Copy)]
struct Line {
    played: Move,
    after: Position,
    /// For the side that played the move.
    chance: f32,
}

impl<E: Evaluator> Search<E> {
    /// Looks `depth` throws beyond the move.
    pub fn new(evaluator: E, depth: u8) -> Search<E> {
        Search { evaluator, depth, positions_left: 0 }
    }

    /// Each move with its chance at a glance, best first.
    fn glance(&mut self, rules: &Rules, position: &Position, throw: u8) -> Vec<Line> {
        let mut lines = Vec::new();
        rules.for_each_move(position, throw, |played, after| {
            lines.push(Line {
                played,
                after: *after,
                chance: self.judge(rules, after, position.turn()),
            });
        });
        best_first(&mut lines);
        lines
    }

    fn judge(&mut self, rules: &Rules, position: &Position, side: Side) -> f32 {
        self.positions_left = self.positions_left.saturating_sub(1);
        let chance =
            if position.winner().is_some() { 1.0 } else { self.evaluator.chance(rules, position) };
        seen_by(side, position, chance)
    }

    /// `side`'s chance, looking `depth` throws ahead.
    fn expect(
        &mut self,
        rules: &Rules,
        position: &Position,
        side: Side,
        depth: u8,
    ) -> Result<f32, OutOfBudget> {
        if depth == 0 || position.winner().is_some() {
            return Ok(self.judge(rules, position, side));
        }
        if self.positions_left == 0 {
            return Err(OutOfBudget);
        }
        let (mover, mut chance) = (position.turn(), 0.0);
        for outcome in rules.dice().outcomes() {
            let mut best = 0.0_f32;
            if depth == 1 {
                rules.for_each_move(position, outcome.throw, |_, after| {
                    best = best.max(self.judge(rules, after, mover))
                });
            } else {
                for line in self.glance(rules, position, outcome.throw).iter().take(BEAM) {
                    best = best.max(self.expect(rules, &line.after, mover, depth - 1)?);
                }
            }
            chance += outcome.chance * best;
        }
        Ok(seen_by(side, position, chance))
    }
}

impl<E: Evaluator> Strategy for Search<E> {
    fn choose(&mut self, decision: &Decision, whim: &mut Whim) -> Move {
        match decision.moves()[..] {
            [] => Move::PASS,
            [forced] => forced,
            _ => self.rank(decision, whim)[0].played,
        }
    }

    fn rank(
        &mut self,
        &Decision { rules, position, throw }: &Decision,
        _: &mut Whim,
    ) -> Vec<Ranked> {
        self.positions_left = BUDGET;
        let mut lines = self.glance(rules, position, throw);
        for depth in 1..=self.depth {
            let width = if depth == 1 { lines.len() } else { lines.len().min(BEAM) };
            let deepen = |line: &Line| {
                Ok(Line {
                    chance: self.expect(rules, &line.after, position.turn(), depth)?,
                    ..*line
                })
            };
            let Ok(deeper) =
                lines[..width].iter().map(deepen).collect::<Result<Vec<_>, OutOfBudget>>()
            else {
                break;
            };
            lines[..width].copy_from_slice(&deeper);
            best_first(&mut lines[..width]);
        }
        lines.iter().map(|line| Ranked { played: line.played, chance: Some(line.chance) }).collect()
    }
}

/// Turns the chance of the side to throw into `side`'s.
fn seen_by(side: Side, position: &Position, chance: f32) -> f32 {
    if position.turn() == side { chance } else { 1.0 - chance }
}

fn best_first(lines: &mut [Line]) {
    lines.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}
