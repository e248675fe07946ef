//! Examples from the largest endgames that have been solved. They are cheap and free of noise, and
//! much of what they teach holds with more pieces too.

use ur_rules::{Position, Rules};
use ur_solver::Endgames;

use super::learning::Example;
use super::self_play::MOST_THROWS;
use crate::{BotRng, seen_by};

/// Any move within this much of the best may be played.
const EXPLORATION: f32 = 0.003;

/// Plays from `start` until a piece finishes, and adds some of the positions to `examples`. Gives
/// the number of throws.
pub fn play(
    rules: &Rules,
    endgames: &Endgames,
    start: Position,
    rng: &mut BotRng,
    examples: &mut Vec<Example>,
) -> u64 {
    let chance = |position: &Position| endgames.chance(position).unwrap_or(1.0);
    let finished =
        |position: &Position| position.mover().finished() + position.opponent().finished();
    let mut position = start;
    let mut throws = 0;
    while finished(&position) == finished(&start) && throws < MOST_THROWS {
        let before = position;
        // One position teaches much the same as the next.
        if rng.below(2) == 0 {
            examples.push(Example {
                position,
                target: chance(&position),
            });
        }
        let mut highest_score = f32::MIN;
        rules.for_each_move(&before, rng.throw(rules.any_dice()), |_, after| {
            let score = seen_by(before.turn(), after, chance(after)) + EXPLORATION * rng.fraction();
            if score > highest_score {
                highest_score = score;
                position = *after;
            }
        });
        throws += 1;
    }
    throws as u64
}
