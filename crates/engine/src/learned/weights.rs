//! A learned net's layers: sparse inputs into 48 squared units, then 16 units and a chance.

use bytemuck::{Pod, Zeroable};

use super::inputs::{Inputs, LEAD};
use crate::BotRng;
use crate::vectors::{add_scaled, dot, positive, weighted_sum};

const WIDE: usize = 48;
const NARROW: usize = 16;

#[derive(Clone)]
pub struct Weights {
    /// A row for each input. Both sides use the same rows, and the side that waits adds them with
    /// their halves exchanged, so what is learned of one side holds for the other.
    first: Vec<[f32; WIDE]>,
    later: LaterLayers,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LaterLayers {
    second: [[f32; NARROW]; WIDE],
    second_bias: [f32; NARROW],
    last: [f32; NARROW],
    /// Straight from the first layer to the output.
    direct: [f32; WIDE],
}

/// Each layer's sums, before the negative ones are dropped.
pub struct Activations {
    first: [f32; WIDE],
    second: [f32; NARROW],
    pub chance: f32,
}

/// The second layer's weights, with a row for each of its units.
pub struct Transposed([[f32; WIDE]; NARROW]);

impl Weights {
    pub fn zeroed(rows: usize) -> Weights {
        Weights {
            first: vec![[0.0; WIDE]; rows],
            later: LaterLayers::zeroed(),
        }
    }

    /// Weights that judge by the race alone, but for some noise from which to learn.
    pub fn untrained(rows: usize, rng: &mut BotRng) -> Weights {
        let mut weights = Weights::zeroed(rows);
        let mut randomise = |weights: &mut [f32], largest: f32| {
            for weight in weights {
                *weight = largest * (2.0 * rng.fraction() - 1.0);
            }
        };
        randomise(weights.first.as_flattened_mut(), 0.05);
        randomise(weights.later.second.as_flattened_mut(), 0.3);
        randomise(&mut weights.later.last, 0.2);
        randomise(&mut weights.later.direct, 0.1);
        weights.first[LEAD][0] = 1.0;
        weights.later.direct[0] = 0.7;
        weights
    }

    /// Every weight, in two parts.
    pub fn parts(&self) -> [&[f32]; 2] {
        let later = std::slice::from_ref(&self.later);
        [self.first.as_flattened(), bytemuck::cast_slice(later)]
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        let later = std::slice::from_mut(&mut self.later);
        [
            self.first.as_flattened_mut(),
            bytemuck::cast_slice_mut(later),
        ]
    }

    #[inline(always)]
    pub fn activate(&self, [own, opposing]: &Inputs) -> Activations {
        let mut first = [0.0; WIDE];
        for &(row, value) in opposing {
            add_scaled(&mut first, &self.first[usize::from(row)], value);
        }
        first = exchange_halves(&first);
        for &(row, value) in own {
            add_scaled(&mut first, &self.first[usize::from(row)], value);
        }
        let later = &self.later;
        let second = weighted_sum(&later.second, &squared(&first), later.second_bias);
        let sum = dot(&positive(second), &later.last) + dot(&first, &later.direct);
        Activations {
            first,
            second,
            chance: 1.0 / (1.0 + libm::expf(-sum)),
        }
    }

    pub fn transposed(&self) -> Transposed {
        let column = |unit| std::array::from_fn(|input| self.later.second[input][unit]);
        Transposed(std::array::from_fn(column))
    }

    /// Adds the gradient of the cross-entropy between the net's chance and `target`.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        transposed: &Transposed,
        inputs: &Inputs,
        target: f32,
        gradient: &mut Weights,
    ) {
        let outputs = self.activate(inputs);
        let error = outputs.chance - target;
        let later = &mut gradient.later;
        add_scaled(&mut later.last, &positive(outputs.second), error);
        add_scaled(&mut later.direct, &outputs.first, error);

        let mut second = [0.0; NARROW];
        for (unit, slope) in second.iter_mut().enumerate() {
            let fires = outputs.second[unit] > 0.0;
            *slope = self.later.last[unit] * if fires { error } else { 0.0 };
        }
        add_scaled(&mut later.second_bias, &second, 1.0);
        for (weights, output) in later.second.iter_mut().zip(squared(&outputs.first)) {
            add_scaled(weights, &second, output);
        }

        let mut first = weighted_sum(&transposed.0, &second, [0.0; WIDE]);
        for (slope, output) in first.iter_mut().zip(positive(outputs.first)) {
            *slope *= 2.0 * output;
        }
        add_scaled(&mut first, &self.later.direct, error);
        for (inputs, slopes) in inputs.iter().zip([first, exchange_halves(&first)]) {
            for &(row, value) in inputs {
                add_scaled(&mut gradient.first[usize::from(row)], &slopes, value);
            }
        }
    }
}

#[inline(always)]
fn exchange_halves(sums: &[f32; WIDE]) -> [f32; WIDE] {
    let mut exchanged = [0.0; WIDE];
    exchanged[..WIDE / 2].copy_from_slice(&sums[WIDE / 2..]);
    exchanged[WIDE / 2..].copy_from_slice(&sums[..WIDE / 2]);
    exchanged
}

#[inline(always)]
fn squared(sums: &[f32; WIDE]) -> [f32; WIDE] {
    let mut outputs = positive(*sums);
    for output in &mut outputs {
        *output *= *output;
    }
    outputs
}

#[cfg(test)]
mod tests {
    use ur_rules::Rules;

    use super::super::inputs::{Encoder, no_inputs};
    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let rules = Rules::default();
        let encoder = Encoder::new(&rules);
        let position = rules.parse_position("3:2,4,7:1/3:1,5,8:1 D").unwrap();
        let mut inputs = no_inputs();
        encoder.encode(&position, &mut inputs);
        let net = Weights::untrained(encoder.rows(), &mut BotRng::new(1));
        let mut gradient = Weights::zeroed(encoder.rows());
        net.backpropagate(&net.transposed(), &inputs, 1.0, &mut gradient);

        let mut checked = 0;
        for (part, slopes) in gradient.parts().into_iter().enumerate() {
            for (place, slope) in slopes.iter().enumerate().step_by(5) {
                let loss_after = |nudge: f32| {
                    let mut nudged = net.clone();
                    nudged.parts_mut()[part][place] += nudge;
                    -nudged.activate(&inputs).chance.ln()
                };
                let measured = (loss_after(5e-4) - loss_after(-5e-4)) / 1e-3;
                assert!(
                    (measured - slope).abs() < 1e-3,
                    "weight {place} of part {part}"
                );
                checked += usize::from(slope.abs() > 0.005);
            }
        }
        assert!(checked > 100);
    }
}
