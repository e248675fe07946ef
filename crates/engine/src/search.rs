use ur_rules::{Move, Position, Rules, Side};

use crate::{BotRng, Decision, Ranked, Strategy};

/// Judges positions without looking ahead.
pub trait Evaluator {
    /// The chance that the side to throw wins from an unfinished position.
    fn chance(&mut self, rules: &Rules, position: &Position) -> f32;
}

/// How hard a search tries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Throws beyond the move.
    pub depth: u8,
    /// Positions a decision. Counting these rather than time gives every machine the same answer.
    pub budget: u32,
    /// A move this far behind the best at a glance is not followed; each throw deeper halves it.
    pub margin: f32,
    /// The same for the replies further down.
    pub reply_margin: f32,
}

impl Effort {
    /// For an evaluator too rough to rule any move out.
    pub const fn full_width(depth: u8) -> Effort {
        Effort {
            depth,
            budget: 2_000_000,
            margin: f32::INFINITY,
            reply_margin: f32::INFINITY,
        }
    }
}

/// Expectimax, a throw deeper at a time until one move is left, or it reaches its depth or its budget.
#[derive(Clone, Debug)]
pub struct Search<E> {
    evaluator: E,
    effort: Effort,
    positions_left: u32,
}

/// Only this many of a throw's moves are followed beyond the next throw, the best so far. A throw gives
/// more only where it can be split or can earn a free entry.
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
    pub fn new(evaluator: E, effort: Effort) -> Search<E> {
        Search {
            evaluator,
            effort,
            positions_left: 0,
        }
    }

    /// Each move with its chance at a glance, best first.
    fn glance(&mut self, rules: &Rules, position: &Position, throw: u8) -> Vec<Line> {
        let mut lines = Vec::new();
        rules.for_each_move(position, throw, |played, after| {
            lines.push(Line {
                played,
                after: *after,
                chance: 0.0,
            })
        });
        lines
            .iter_mut()
            .for_each(|line| line.chance = self.judge(rules, &line.after, position.turn()));
        best_first(&mut lines);
        lines
    }

    fn judge(&mut self, rules: &Rules, position: &Position, side: Side) -> f32 {
        self.positions_left = self.positions_left.saturating_sub(1);
        let chance = if position.winner().is_some() {
            1.0
        } else {
            self.evaluator.chance(rules, position)
        };
        seen_by(side, position, chance)
    }

    /// `side`'s chance, looking `depth` throws ahead, which is at least one.
    fn expect(
        &mut self,
        rules: &Rules,
        position: &Position,
        side: Side,
        depth: u8,
    ) -> Result<f32, OutOfBudget> {
        if position.winner().is_some() {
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
                let lines = self.glance(rules, position, outcome.throw);
                for line in &lines[..contenders(&lines, self.effort.reply_margin).min(BEAM)] {
                    best = best.max(self.expect(rules, &line.after, mover, depth - 1)?);
                }
            }
            chance += outcome.chance * best;
        }
        Ok(seen_by(side, position, chance))
    }
}

impl<E: Evaluator> Strategy for Search<E> {
    fn choose(&mut self, decision: &Decision, whim: &mut BotRng) -> Move {
        match decision.moves()[..] {
            [] => Move::PASS,
            [forced] => forced,
            _ => self.rank(decision, whim)[0].played,
        }
    }

    fn rank(
        &mut self,
        &Decision {
            rules,
            position,
            throw,
        }: &Decision,
        _: &mut BotRng,
    ) -> Vec<Ranked> {
        self.positions_left = self.effort.budget;
        let mut lines = self.glance(rules, position, throw);
        let (mut width, mut margin) = (lines.len(), self.effort.margin);
        for depth in 1..=self.effort.depth {
            width = contenders(&lines[..width], margin).min(if depth == 1 { width } else { BEAM });
            if width == 1 && margin.is_finite() {
                break;
            }
            let deepen = |line: &Line| {
                Ok(Line {
                    chance: self.expect(rules, &line.after, position.turn(), depth)?,
                    ..*line
                })
            };
            let Ok(deeper) = lines[..width]
                .iter()
                .map(deepen)
                .collect::<Result<Vec<_>, OutOfBudget>>()
            else {
                break;
            };
            lines[..width].copy_from_slice(&deeper);
            best_first(&mut lines[..width]);
            margin /= 2.0;
        }
        // A move that was dropped early must not seem better than one that outlasted it.
        let mut ceiling = 1.0_f32;
        let ranked = |line: &Line| {
            ceiling = ceiling.min(line.chance);
            Ranked {
                played: line.played,
                chance: Some(ceiling),
            }
        };
        lines.iter().map(ranked).collect()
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

fn best_first(lines: &mut [Line]) {
    lines.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

/// How many of `lines`, which are best first, lie within `margin` of the best.
fn contenders(lines: &[Line], margin: f32) -> usize {
    lines
        .iter()
        .take_while(|line| lines[0].chance - line.chance <= margin)
        .count()
}
