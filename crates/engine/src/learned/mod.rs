//! A small net that learns any rules on the spot, from its own games. `docs/opponents.md` has the
//! method.
//!
//! Nothing here depends on the clock or the processor, so every device learns the same net.

mod adam;
mod encoder;
mod features;
mod file;
mod inputs;
mod rounded;
mod self_play;
mod weights;

use ur_rules::{Position, Rules};

use self::encoder::{Encoder, SideFeatures};
use self::rounded::Rounded;
use self::weights::Weights;
use crate::Evaluator;

/// Estimates the chance of winning under the one set of rules that it has learned.
#[derive(Clone)]
pub struct LearnedNet {
    encoder: Encoder,
    /// What is trained and kept.
    weights: Weights,
    rounded: Rounded,
}

impl LearnedNet {
    /// Learns the rules, which takes some seconds. `on_progress` is told the share done, from 0 to 1.
    pub fn learn(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        LearnedNet::learn_within(usual_work(&ur_solver::same_game(rules)), rules, on_progress)
    }

    /// As [`LearnedNet::learn`], with about so many positions evaluated.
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
        self_play::learn(&ur_solver::same_game(rules), work, on_progress)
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
            1.0
        } else {
            run(self, position)
        }
    }
}

/// How many positions a browser learns from in about 15 seconds. `scripts/time-learning.js` checks it.
fn usual_work(rules: &Rules) -> u64 {
    let throws = Encoder::new(rules).moving_throws.len() as u64;
    let nanoseconds_each = 310
        + 28 * throws
        + 13 * u64::from(rules.goal())
        + 85 * u64::from(rules.options().stacks)
        + 140 * u64::from(rules.variant().blockades)
        + 290 * u64::from(rules.options().split);
    15_000_000_000 / nanoseconds_each
}

impl Evaluator for &LearnedNet {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        LearnedNet::chance(self, position)
    }
}
