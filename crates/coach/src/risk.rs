//! The chance of being captured in a whole turn, extra throws included.

use std::collections::HashMap;

use ur_protocol::Risk;
use ur_rules::{BySide, Position, Rules, Side, Step, Steps};

/// Moves looked at for one piece. Only dice that keep earning throws, or a split throw, come near it.
const BUDGET: u32 = 60_000;

/// The risk to each of `side`'s steps that has one, were the opponent to throw now and aim at that step.
pub fn risks(rules: &Rules, position: &Position, side: Side) -> Vec<Risk> {
    let Some(start) = position.with_turn(side.other()) else {
        return Vec::new();
    };
    let exposed = position.pieces(side).on_board() & rules.facing(!rules.safe());
    exposed
        .map(|step| risk(rules, &start, step))
        .filter(|risk| risk.chance > 0.0)
        .collect()
}

pub(crate) fn risks_to_both(rules: &Rules, position: &Position) -> BySide<Vec<Risk>> {
    BySide::from_fn(|side| risks(rules, position, side))
}

fn risk(rules: &Rules, start: &Position, step: Step) -> Risk {
    let hunt = || Hunt {
        rules,
        prey: step,
        known: HashMap::new(),
        moves_left: BUDGET,
    };
    if let Some(chance) = hunt().chance(start, None) {
        return Risk {
            step,
            chance,
            is_floor: false,
        };
    }
    let mut limited = hunt();
    let deepest = (1..u8::MAX)
        .map_while(|moves| limited.chance(start, Some(moves)))
        .last();
    Risk {
        step,
        chance: deepest.unwrap_or(0.0),
        is_floor: true,
    }
}

struct Hunt<'r> {
    rules: &'r Rules,
    prey: Step,
    known: HashMap<(Position, Option<u8>), f32>,
    moves_left: u32,
}

impl Hunt<'_> {
    /// Within so many `moves`, or the whole turn. None once the budget is spent.
    fn chance(&mut self, position: &Position, moves: Option<u8>) -> Option<f32> {
        let ambushes = self.rules.facing(Steps::only(self.prey));
        let rearmost = position.mover().origins().next().unwrap_or(Step::MAX);
        if moves == Some(0) || ambushes.last().is_none_or(|last| last <= rearmost) {
            return Some(0.0);
        }
        if let Some(&chance) = self.known.get(&(*position, moves)) {
            return Some(chance);
        }
        let (mut hit, mut unchanged) = (0.0, 0.0);
        for outcome in self.rules.dice().outcomes() {
            let (mut captures, mut onward) = (false, Vec::new());
            self.rules
                .for_each_move(position, outcome.throw, |_, after| {
                    captures |= after.pieces(position.turn().other()).count(self.prey) == 0;
                    if after.turn() == position.turn() && after.winner().is_none() {
                        onward.push(*after);
                    }
                    self.moves_left = self.moves_left.saturating_sub(1);
                });
            self.moves_left.checked_sub(1)?;
            if captures {
                hit += outcome.chance;
            } else if onward == [*position] {
                // Bell's dice give another throw even after a pass.
                unchanged += outcome.chance;
            } else {
                let mut best = 0.0_f32;
                for after in &onward {
                    best = best.max(self.chance(after, moves.map(|moves| moves - 1))?);
                }
                hit += outcome.chance * best;
            }
        }
        let chance = hit / (1.0 - unchanged);
        self.known.insert((*position, moves), chance);
        Some(chance)
    }
}
