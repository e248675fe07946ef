//! Examples from the net's own games, by TD(λ) with the luck of the dice taken out.

use ur_engine::net::Net;
use ur_engine::{BotRng, seen_by};
use ur_rules::{Position, Rules};

use crate::learner::Learner;
use crate::{Example, opening};

const EXAMPLES: usize = 20_000;
const RATE: f32 = 4e-3;
/// An example costs far more to make than to train on.
const PASSES: usize = 3;
const LAMBDA: f32 = 0.85;
/// One move in so many is made at random, so that the net sees what it would not choose.
const RANDOM_MOVE_ONE_IN: usize = 20;

pub fn round(learner: &mut Learner, rules: &Rules, rate_scale: f32, rng: &mut BotRng) -> f32 {
    let mut examples = Vec::new();
    while examples.len() < EXAMPLES {
        play(learner.net(), rules, rng, &mut examples);
    }
    let mut singly: Vec<_> = examples.chunks(1).collect();
    let rate = RATE * rate_scale;
    // Only the first pass shows the error on examples that the net has not seen.
    let error = learner.train(&mut singly, rate, rng);
    for _ in 1..PASSES {
        learner.train(&mut singly, rate, rng);
    }
    error
}

fn play(net: &Net, rules: &Rules, rng: &mut BotRng, examples: &mut Vec<Example>) {
    let mut position = opening(rules, rng);
    let mut game = Vec::new();
    while position.winner().is_none() {
        let thrown = rng.throw(rules.dice());
        let mut expected = 0.0;
        let mut next = position;
        for outcome in rules.dice().outcomes() {
            let (chance, after) = best_move(net, rules, &position, outcome.throw);
            expected += outcome.chance * chance;
            if outcome.throw == thrown {
                next = after;
            }
        }
        let is_random = rng.below(RANDOM_MOVE_ONE_IN) == 0;
        if is_random {
            let moves = rules.moves(&position, thrown);
            next = rules.play(&position, thrown, moves[rng.below(moves.len())]);
        }
        game.push((position, expected, is_random));
        position = next;
    }
    // What the rest of the game shows the net to have missed in the next position, for its side to
    // throw.
    let mut later = position;
    let mut missed = 0.0;
    for (position, expected, is_random) in game.into_iter().rev() {
        let sign = if later.turn() == position.turn() {
            1.0
        } else {
            -1.0
        };
        let correction = if is_random {
            0.0
        } else {
            LAMBDA * sign * missed
        };
        let target = (expected + correction).clamp(0.0, 1.0);
        examples.push((position, target));
        later = position;
        missed = target - net.chance(&position);
    }
}

fn best_move(net: &Net, rules: &Rules, position: &Position, throw: u8) -> (f32, Position) {
    let mut best_chance = f32::MIN;
    let mut best_after = *position;
    rules.for_each_move(position, throw, |_, after| {
        let chance = seen_by(position.turn(), after, net.chance(after));
        if chance > best_chance {
            best_chance = chance;
            best_after = *after;
        }
    });
    (best_chance, best_after)
}
