//! Learns any rules on the spot: it solves the endgames, and a small net learns the rest from its own
//! games. `docs/opponents.md` has the method.
//!
//! Nothing here depends on the clock or the processor, so every device learns the same net.

mod adam;
mod encoder;
mod fading;
mod features;
mod file;
mod inputs;
mod learning;
mod rounded;
mod self_play;
mod solved_games;
mod starts;
mod trainer;
mod weights;

use ur_rules::{Position, Rules};
use ur_solver::Endgames;

use self::encoder::{Encoder, SideFeatures};
pub use self::learning::{Learning, Round};
use self::rounded::Rounded;
pub use self::trainer::Trainer;
use self::weights::Weights;
use crate::Evaluator;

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
    /// Learns the rules, which takes some seconds on two threads. `on_progress` is told the share
    /// done, from 0 to 1.
    pub fn learn(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> LearnedNet {
        Learning::start(rules, on_progress).finish(on_progress)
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
        Learning::within(work, rules, on_progress).finish(on_progress)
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

impl Evaluator for &LearnedNet {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        LearnedNet::chance(self, position)
    }
}
