//! Lessons from the net's own games, by TD(λ) with the luck of the dice taken out.

use ur_engine::net::Net;
use ur_engine::{BotRng, seen_by};
use ur_rules::{Position, Rules};

use crate::learner::Learner;
use crate::{Lesson, opening};

const LESSONS: usize = 20_000;
const RATE: f32 = 4e-3;
/// A lesson costs far more to make than to study.
const PASSES: usize = 3;
const LAMBDA: f32 = 0.85;
/// One move in so many is made at random, so that the net sees what it would not choose.
const CURIOUS: usize = 20;

pub fn round(learner: &mut Learner, rules: &Rules, eagerness: f32, whim: &mut BotRng) -> f32 {
    let mut lessons = Vec::new();
    while lessons.len() < LESSONS {
        play(learner.net(), rules, whim, &mut lessons);
    }
    let mut singly: Vec<_> = lessons.chunks(1).collect();
    [(); PASSES].map(|()| learner.study(&mut singly, RATE * eagerness, whim))[0]
}

fn play(net: &Net, rules: &Rules, whim: &mut BotRng, lessons: &mut Vec<Lesson>) {
    let (mut position, mut game) = (opening(rules, whim), Vec::new());
    while position.winner().is_none() {
        let (thrown, mut expected, mut next) = (whim.throw(rules.dice()), 0.0, position);
        for outcome in rules.dice().outcomes() {
            let (chance, after) = best_move(net, rules, &position, outcome.throw);
            expected += outcome.chance * chance;
            next = if outcome.throw == thrown { after } else { next };
        }
        let strays = whim.below(CURIOUS) == 0;
        if strays {
            let moves = rules.moves(&position, thrown);
            next = rules.play(&position, thrown, moves[whim.below(moves.len())]);
        }
        game.push((position, expected, strays));
        position = next;
    }
    // What the rest of the game shows the net to have missed in the next position, for its side to throw.
    let (mut later, mut missed) = (position, 0.0);
    for (position, expected, strays) in game.into_iter().rev() {
        let sign = if later.turn() == position.turn() {
            1.0
        } else {
            -1.0
        };
        let target = (expected + if strays { 0.0 } else { LAMBDA * sign * missed }).clamp(0.0, 1.0);
        lessons.push((position, target));
        (later, missed) = (position, target - net.chance(&position));
    }
}

fn best_move(net: &Net, rules: &Rules, position: &Position, throw: u8) -> (f32, Position) {
    let mut best = (f32::MIN, *position);
    rules.for_each_move(position, throw, |_, after| {
        let chance = seen_by(position.turn(), after, net.chance(after));
        if chance > best.0 {
            best = (chance, *after);
        }
    });
    best
}
