//! Fits a net's weights to the examples of the latest rounds.

use multiversion::multiversion;
use ur_rules::Rules;

use super::adam::Adam;
use super::encoder::Encoder;
use super::inputs::Inputs;
use super::learning::{Example, Round};
use super::weights::Weights;
use crate::BotRng;

const RATE: f32 = 3.5e-3;
/// Older examples have the targets of a worse net.
const KEPT_EXAMPLES: usize = 14_000;
const BATCH: usize = 512;
/// No error counts for more than this many times the usual one. A few sharp positions would
/// otherwise drown out the rest.
const GREATEST_ERROR: f32 = 1.5;
/// On a path that doubles back, rare positions near the end cost the most, and no search mends them.
const GREATEST_ERROR_DOUBLING_BACK: f32 = 3.0;

/// The half of [`Learning`](super::Learning) that can run on another core.
pub struct Trainer {
    encoder: Encoder,
    inputs: Inputs,
    weights: Weights,
    gradient: Weights,
    adam: Adam,
    examples: Vec<Example>,
    rng: BotRng,
}

impl Trainer {
    /// With the weights from which learning starts.
    pub fn new(rules: &Rules) -> Trainer {
        let encoder = Encoder::new(&ur_solver::same_game(rules));
        let inputs = Inputs::new(&encoder);
        Trainer {
            weights: Weights::untrained(inputs.rows),
            gradient: Weights::zeroed(inputs.rows),
            adam: Adam::new(inputs.rows),
            examples: Vec::new(),
            rng: BotRng::new(2),
            encoder,
            inputs,
        }
    }

    /// Learns from a round of the same rules, and gives all the weights.
    pub fn train(&mut self, round: Round) -> Vec<f32> {
        self.examples.extend(round.examples);
        let outdated = self.examples.len().saturating_sub(KEPT_EXAMPLES);
        self.examples.drain(..outdated);
        let greatest_error = if self.encoder.rules.path().doubles_back() {
            GREATEST_ERROR_DOUBLING_BACK
        } else {
            GREATEST_ERROR
        };
        for _ in 0..round.draws / BATCH {
            add_gradient_of_batch(self, greatest_error * round.usual_error);
            self.adam
                .step(&mut self.weights, &mut self.gradient, RATE * round.left);
        }
        self.weights.parts().concat()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
// A browser optimises a function only for its next call, so the work is in short calls.
#[inline(never)]
fn add_gradient_of_batch(trainer: &mut Trainer, greatest_error: f32) {
    let Trainer {
        encoder,
        inputs,
        weights,
        gradient,
        examples,
        rng,
        ..
    } = trainer;
    let mut found = Default::default();
    for _ in 0..BATCH {
        let example = &examples[rng.below(examples.len())];
        inputs.find(encoder, &example.position, &mut found);
        weights.backpropagate(&found, example.target, greatest_error, gradient);
    }
}
