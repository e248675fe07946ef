//! A small net that learns any rules on the spot, from its own games. `docs/opponents.md` has the
//! method.
//!
//! Nothing here depends on the clock or the processor, so every device learns the same net.

mod adam;
mod file;
mod inputs;
mod self_play;
mod weights;

use ur_rules::{Position, Rules};

use self::inputs::{Encoder, no_inputs};
use self::weights::Weights;
use crate::Evaluator;

/// Estimates the chance of winning under the one set of rules that it has learned.
#[derive(Clone)]
pub struct LearnedNet {
    encoder: Encoder,
    weights: Weights,
}

impl LearnedNet {
    /// The work of [`LearnedNet::learn`], in positions evaluated.
    pub const USUAL_WORK: u64 = 22_000_000;

    /// Learns the rules, which takes some seconds. `on_progress` is told the share done, from 0 to 1.
    pub fn learn(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        LearnedNet::learn_within(LearnedNet::USUAL_WORK, rules, on_progress)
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
            let mut inputs = no_inputs();
            net.encoder.encode(position, &mut inputs);
            net.weights.activate(&inputs).chance
        }
        if position.winner().is_some() {
            1.0
        } else {
            run(self, position)
        }
    }
}

impl Evaluator for &LearnedNet {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        LearnedNet::chance(self, position)
    }
}
