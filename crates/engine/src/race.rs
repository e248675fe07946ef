use ur_rules::{Entry, Pieces, Position, Rules};

use crate::Evaluator;

/// Judges a position as a plain race, by the steps that each side has still to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceEvaluator;

/// Having the throw is worth half an average throw.
const THROW_IN_HAND: f32 = 1.0;
/// Waiting for the exact finish costs about this many steps a piece.
const FINISHING_COST: u32 = 2;
/// And so does waiting for a 5, as a piece that is out can use the other throws.
const ENTRY_COST: u32 = 8;
/// The variance that each remaining step adds to the race.
const SPREAD: f32 = 4.0;

impl Evaluator for RaceEvaluator {
    fn chance(&mut self, rules: &Rules, position: &Position) -> f32 {
        let own = steps_to_go(rules, position.mover());
        let opposing = steps_to_go(rules, position.opponent());
        let lead = opposing - own + THROW_IN_HAND;
        0.5 + 0.5 * lead / (lead * lead + SPREAD * (own + opposing)).sqrt()
    }
}

fn steps_to_go(rules: &Rules, pieces: &Pieces) -> f32 {
    let unfinished = u32::from(rules.options().pieces - pieces.finished());
    let entries = if rules.options().entry == Entry::Five {
        u32::from(pieces.waiting())
    } else {
        0
    };
    let whole_path = u32::from(rules.goal()) + FINISHING_COST;
    let steps = unfinished * whole_path + entries * ENTRY_COST - pieces.steps_travelled();
    steps as f32
}
