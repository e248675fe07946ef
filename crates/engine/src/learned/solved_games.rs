//! Examples from the largest endgames that have been solved. They are cheap and free of noise, and
//! much of what they teach holds with more pieces too.

use itertools::iproduct;
use ur_rules::{BySide, Pieces, Position, Rules, Side, Steps};
use ur_solver::Endgames;

use super::adam::Example;
use crate::{BotRng, seen_by};

/// With fewer pieces, play is too unlike that of the whole game.
const FEWEST_PIECES: u8 = 3;
/// Any move within this much of the best may be played.
const EXPLORATION: f32 = 0.003;
const MOST_THROWS: usize = 2000;

/// The solved positions with every piece waiting, in which one more piece would be too many.
pub fn starts(rules: &Rules, endgames: &Endgames) -> Vec<Position> {
    let solved_start = |counts: [u8; 2]| {
        let side = |count| {
            let finished = rules.options().pieces.checked_sub(count)?;
            Some(Pieces::new(count, Steps::NONE, finished))
        };
        let sides = BySide([side(counts[0])?, side(counts[1])?]);
        let start = rules.position(sides, Side::Light).ok()?;
        endgames.contains(&start).then_some(start)
    };
    let counts = FEWEST_PIECES..=rules.options().pieces;
    iproduct!(counts.clone(), counts)
        .filter(|&(a, b)| {
            solved_start([a + 1, b])
                .or(solved_start([a, b + 1]))
                .is_none()
        })
        .filter_map(|(a, b)| solved_start([a, b]))
        .collect()
}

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
