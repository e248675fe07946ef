//! Learns any rules on the spot: it solves the endgames, and a small net learns the rest from its own
//! games. `docs/opponents.md` has the method.
//!
//! Nothing here depends on the clock or the processor, so every device learns the same net.

mod adam;
mod encoder;
mod features;
mod file;
mod inputs;
mod rounded;
mod self_play;
mod solved_games;
mod weights;

use std::time::Duration;

use ur_rules::{Position, Rules};
use ur_solver::Endgames;

use self::encoder::{Encoder, SideFeatures};
use self::rounded::Rounded;
use self::weights::Weights;
use crate::Evaluator;

/// How long learning takes in a browser. `scripts/time-learning.js` checks it.
const USUAL_TIME: Duration = Duration::from_millis(16_500);
/// The most of the time that goes to solving endgames.
const SOLVING_SHARE: f32 = 0.45;

/// Estimates the chance of winning under the one set of rules that it has learned.
#[derive(Clone)]
pub struct LearnedNet {
    encoder: Encoder,
    /// What is trained and kept.
    weights: Weights,
    rounded: Rounded,
    /// The net judges only the positions that these lack.
    endgames: Endgames,
}

impl LearnedNet {
    /// Learns the rules, which takes some seconds. `on_progress` is told the share done, from 0 to 1.
    pub fn learn(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        let work = USUAL_TIME.as_nanos() as u64 / nanoseconds_a_position(rules);
        LearnedNet::learn_within(work, rules, on_progress)
    }

    /// As [`LearnedNet::learn`], in the time that evaluating so many positions takes.
    ///
    /// # Examples
    ///
    /// ```
    /// use ur_engine::LearnedNet;
    /// use ur_rules::Rules;
    ///
    /// let rules: Rules = "finkel,pieces=3,dice=d6".parse()?;
    /// let net = LearnedNet::learn_within(300_000, &rules, &mut |_| ());
    /// assert!(net.chance(&rules.parse_position("0:13:2/3::0 L")?) > 0.8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn learn_within(work: u64, rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        let rules = &ur_solver::same_game(rules);
        let time = Duration::from_nanos(work.saturating_mul(nanoseconds_a_position(rules)));
        let (endgames, spent) = Endgames::solve(rules, time.mul_f32(SOLVING_SHARE), &mut |spent| {
            on_progress(spent.div_duration_f32(time));
        });
        let done = spent.as_nanos() as u64 / nanoseconds_a_position(rules);
        let net = self_play::learn(rules, endgames, work.saturating_sub(done), &mut |more| {
            on_progress((done + more) as f32 / work as f32);
        });
        on_progress(1.0);
        net
    }

    /// The chance of the side to throw, which in a finished game is the winner.
    pub fn chance(&self, position: &Position) -> f32 {
        #[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
        fn run(net: &LearnedNet, position: &Position) -> f32 {
            let mut features = [SideFeatures::NONE; 2];
            net.encoder.encode(position, &mut features);
            net.rounded.chance(&features)
        }
        if position.winner().is_some() {
            return 1.0;
        }
        let solved = self.endgames.chance(position);
        solved.unwrap_or_else(|| run(self, position))
    }

    /// Whether the position is among the [`Endgames`] that were solved first.
    pub fn is_solved(&self, position: &Position) -> bool {
        self.endgames.contains(position)
    }
}

/// How long a browser takes to learn from one position.
fn nanoseconds_a_position(rules: &Rules) -> u64 {
    let throws = Encoder::new(rules).moving_throws.len() as u64;
    245 + 28 * throws
        + 10 * u64::from(rules.goal())
        + 85 * u64::from(rules.options().stacks)
        + 140 * u64::from(rules.variant().blockades)
        + 290 * u64::from(rules.options().split)
}

impl Evaluator for &LearnedNet {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        LearnedNet::chance(self, position)
    }
}
