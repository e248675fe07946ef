//! Moves a learned net's weights down their gradient, by Adam.

use super::weights::Weights;

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.98;
const WEIGHT_DECAY: f32 = 0.09;
const WARM_UP_STEPS: f32 = 200.0;

pub struct Adam {
    /// Running means of each weight's gradient and of its square.
    means: Weights,
    squares: Weights,
    steps: u32,
}

impl Adam {
    pub fn new(rows: usize) -> Adam {
        Adam {
            means: Weights::zeroed(rows),
            squares: Weights::zeroed(rows),
            steps: 0,
        }
    }

    /// Also clears the gradient.
    // As for the trainer's batches.
    #[inline(never)]
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        for part in 0..2 {
            descend(
                weights.parts_mut()[part],
                gradient.parts_mut()[part],
                self.means.parts_mut()[part],
                self.squares.parts_mut()[part],
                rate,
            );
        }
    }
}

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
