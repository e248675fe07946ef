//! Lessons from a solved table: every position that a slightly careless perfect player looks at.

use ur_engine::{BotRng, seen_by};
use ur_solver::Table;

use crate::learner::Learner;
use crate::{Lesson, opening};

const LESSONS: usize = 1_000_000;
const RATE: f32 = 1e-2;
/// One move in so many is made at random, as people and the search both stray from the best line.
const CARELESS: usize = 10;

pub fn round(learner: &mut Learner, table: &Table, eagerness: f32, whim: &mut BotRng) -> f32 {
    let (rules, mut lessons) = (table.index().rules(), Vec::<Lesson>::new());
    let mut throws = Vec::new();
    while lessons.len() < LESSONS {
        let mut position = opening(rules, whim);
        while position.winner().is_none() {
            let first = lessons.len();
            rules.for_each_move(&position, whim.throw(rules.dice()), |_, after| {
                lessons.push((*after, table.chance(after)))
            });
            let (options, worth) = (&lessons[first..], |(after, chance): &Lesson| {
                seen_by(position.turn(), after, *chance)
            });
            let best = options
                .iter()
                .max_by(|a, b| worth(a).total_cmp(&worth(b)))
                .filter(|_| whim.below(CARELESS) > 0);
            position = best.unwrap_or(&options[whim.below(options.len())]).0;
            if options.iter().all(|(after, _)| after.winner().is_none()) {
                throws.push(first..lessons.len());
            }
        }
    }
    learner.study(
        &mut throws
            .into_iter()
            .map(|moves| &lessons[moves])
            .collect::<Vec<_>>(),
        RATE * eagerness,
        whim,
    )
}
