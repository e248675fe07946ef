//! Moves a learned net's weights towards some examples, by Adam.

use multiversion::multiversion;
use ur_rules::Position;

use super::LearnedNet;
use super::inputs::Inputs;
use super::weights::Weights;

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.09;
const WARM_UP_STEPS: f32 = 200.0;

/// A position, and the chance that the net should give the side to throw.
#[derive(Clone, Copy)]
pub struct Example {
    pub position: Position,
    pub target: f32,
}

pub struct Adam {
    gradient: Weights,
    /// Running means of each weight's gradient and of its square.
    means: Weights,
    squares: Weights,
    steps: u32,
}

impl Adam {
    pub fn new(rows: usize) -> Adam {
        Adam {
            gradient: Weights::zeroed(rows),
            means: Weights::zeroed(rows),
            squares: Weights::zeroed(rows),
            steps: 0,
        }
    }

    // A browser optimises a function only for its next call, and learning is all one call.
    #[inline(never)]
    pub fn step(&mut self, net: &mut LearnedNet, inputs: &Inputs, batch: &[Example], rate: f32) {
        add_gradient(net, inputs, batch, &mut self.gradient);
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        for part in 0..2 {
            descend(
                net.weights.parts_mut()[part],
                self.gradient.parts_mut()[part],
                self.means.parts_mut()[part],
                self.squares.parts_mut()[part],
                rate,
            );
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn add_gradient(net: &LearnedNet, inputs: &Inputs, batch: &[Example], gradient: &mut Weights) {
    let mut found = Default::default();
    for example in batch {
        inputs.find(&net.encoder, &example.position, &mut found);
        net.weights.backpropagate(&found, example.target, gradient);
    }
}

/// Also clears the gradient.
fn descend(
    weights: &mut [f32],
    gradient: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    rate: f32,
) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
        let slope = std::mem::take(slope);
        // Dropping what is all but zero keeps slow subnormal numbers out.
        let carried = if mean.abs() > 1e-20 { *mean } else { 0.0 };
        *mean = MOMENTUM * carried + (1.0 - MOMENTUM) * slope;
        let smoothed = SMOOTHING * *square + (1.0 - SMOOTHING) * slope * slope;
        *square = if smoothed > 1e-12 { smoothed } else { 1e-12 };
        *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
    }
}
