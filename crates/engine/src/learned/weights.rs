//! A learned net's layers as they are trained: sparse inputs into 128 squared units, then 16 units
//! and a chance.

use bytemuck::{Pod, Zeroable};

use super::inputs::{Input, LEAD, SideInputs};
use crate::BotRng;
use crate::vectors::{add_scaled, dot, firing, plus_scaled, positive};

pub const WIDE: usize = 128;
pub const NARROW: usize = 16;
/// The first layer is summed so many units at a time, which the processor's registers can hold.
const PART: usize = 32;
const PARTS: usize = WIDE / PART;

#[derive(Clone)]
pub struct Weights {
    /// A row for each input. Both sides use the same rows, and the side that waits adds them with
    /// their halves exchanged, so what is learned of one side holds for the other.
    pub first: Vec<Row>,
    pub later: LaterLayers,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [[f32; PART]; PARTS]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct LaterLayers {
    pub second: [[f32; NARROW]; WIDE],
    pub second_bias: [f32; NARROW],
    pub last: [f32; NARROW],
    /// Straight from the first layer to the output.
    pub direct: [f32; WIDE],
}

/// Each layer's sums, before the negative ones are dropped.
struct Activations {
    first: [f32; WIDE],
    second: [f32; NARROW],
    chance: f32,
}

impl Weights {
    pub fn zeroed(rows: usize) -> Weights {
        Weights {
            first: vec![Row::zeroed(); rows],
            later: LaterLayers::zeroed(),
        }
    }

    /// Weights that judge by the race alone, but for some noise from which to learn.
    pub fn untrained(rows: usize) -> Weights {
        let mut rng = BotRng::new(0);
        let mut weights = Weights::zeroed(rows);
        let mut randomise = |weights: &mut [f32], largest: f32| {
            for weight in weights {
                *weight = largest * (2.0 * rng.fraction() - 1.0);
            }
        };
        randomise(bytemuck::cast_slice_mut(&mut weights.first), 0.07);
        randomise(weights.later.second.as_flattened_mut(), 0.2);
        randomise(&mut weights.later.last, 0.3);
        randomise(&mut weights.later.direct, 0.06);
        weights.first[LEAD].0[0][0] = 1.0;
        weights.later.direct[0] = 0.7;
        weights
    }

    /// Every weight, in two parts.
    pub fn parts(&self) -> [&[f32]; 2] {
        let later = std::slice::from_ref(&self.later);
        [
            bytemuck::cast_slice(&self.first),
            bytemuck::cast_slice(later),
        ]
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        let later = std::slice::from_mut(&mut self.later);
        [
            bytemuck::cast_slice_mut(&mut self.first),
            bytemuck::cast_slice_mut(later),
        ]
    }

    /// Takes the weights of both [parts](Weights::parts), one after the other.
    pub fn copy_from(&mut self, weights: &[f32]) {
        let mut rest = weights;
        for part in self.parts_mut() {
            for (own, &weight) in part.iter_mut().zip(rest) {
                *own = weight;
            }
            rest = rest.get(part.len()..).unwrap_or_default();
        }
    }

    /// What these inputs of the side to throw add to the first layer.
    #[inline(always)]
    pub fn sum(&self, inputs: &[Input]) -> [f32; WIDE] {
        let mut sums = [[0.0; PART]; PARTS];
        for (part, sums) in sums.iter_mut().enumerate() {
            *sums = self.add_part(inputs, part, [0.0; PART]);
        }
        bytemuck::cast(sums)
    }

    #[inline(always)]
    fn add_part(&self, inputs: &[Input], part: usize, mut sums: [f32; PART]) -> [f32; PART] {
        for &(row, value) in inputs {
            let weights = &self.first[usize::from(row)].0[part];
            sums = plus_scaled(sums, weights, value);
        }
        sums
    }

    #[inline(always)]
    fn activate(&self, [own, opposing]: &[SideInputs; 2]) -> Activations {
        let mut first = [[0.0; PART]; PARTS];
        for (part, sums) in first.iter_mut().enumerate() {
            let opposing = self.add_part(opposing, opposite(part), [0.0; PART]);
            *sums = self.add_part(own, part, opposing);
        }
        let first: [f32; WIDE] = bytemuck::cast(first);
        let later = &self.later;
        let mut second = later.second_bias;
        for unit in firing(&first) {
            let output = first[unit] * first[unit];
            second = plus_scaled(second, &later.second[unit], output);
        }
        let chance = later.chance(second, dot(&first, &later.direct));
        Activations {
            first,
            second,
            chance,
        }
    }

    /// Adds the gradient of the cross-entropy between the net's chance and `target`. A large
    /// error levels off at `greatest_error`.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        inputs: &[SideInputs; 2],
        target: f32,
        greatest_error: f32,
        gradient: &mut Weights,
    ) {
        let outputs = self.activate(inputs);
        let gap = outputs.chance - target;
        let size = gap / greatest_error;
        let error = gap / (1.0 + size * size).sqrt();
        let later = &mut gradient.later;
        add_scaled(&mut later.last, &positive(outputs.second), error);
        add_scaled(&mut later.direct, &outputs.first, error);

        let mut second = [0.0; NARROW];
        for (unit, slope) in second.iter_mut().enumerate() {
            let fires = outputs.second[unit] > 0.0;
            *slope = self.later.last[unit] * if fires { error } else { 0.0 };
        }
        add_scaled(&mut later.second_bias, &second, 1.0);

        let mut first = [0.0; WIDE];
        add_scaled(&mut first, &self.later.direct, error);
        for unit in firing(&outputs.first) {
            let sum = outputs.first[unit];
            add_scaled(&mut later.second[unit], &second, sum * sum);
            first[unit] += 2.0 * sum * dot(&self.later.second[unit], &second);
        }

        let first: [[f32; PART]; PARTS] = bytemuck::cast(first);
        for (part, slopes) in first.into_iter().enumerate() {
            for (inputs, part) in inputs.iter().zip([part, opposite(part)]) {
                for &(row, value) in inputs {
                    add_scaled(
                        &mut gradient.first[usize::from(row)].0[part],
                        &slopes,
                        value,
                    );
                }
            }
        }
    }
}

impl LaterLayers {
    /// From the second layer's sums, and what comes `direct` from the first.
    #[inline(always)]
    pub fn chance(&self, second: [f32; NARROW], direct: f32) -> f32 {
        let sum = dot(&positive(second), &self.last) + direct;
        1.0 / (1.0 + libm::expf(-sum))
    }
}

/// The same part of a row's other half.
#[inline(always)]
fn opposite(part: usize) -> usize {
    (part + PARTS / 2) % PARTS
}

#[cfg(test)]
mod tests {
    use ur_rules::{Position, Rules, Side};

    use super::super::encoder::{Encoder, SideFeatures};
    use super::super::inputs::Inputs;
    use super::super::rounded::Rounded;
    use super::*;
    use crate::{Decision, Random, Strategy};

    fn inputs_of(position: &Position, encoder: &Encoder, inputs: &Inputs) -> [SideInputs; 2] {
        let mut found = Default::default();
        inputs.find(encoder, position, &mut found);
        found
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        let rules = Rules::default();
        let encoder = Encoder::new(&rules);
        let inputs = Inputs::new(&encoder);
        let position = rules.parse_position("3:2,4,7:1/3:1,5,8:1 D").unwrap();
        let found = inputs_of(&position, &encoder, &inputs);
        let net = Weights::untrained(inputs.rows);
        let mut gradient = Weights::zeroed(inputs.rows);
        net.backpropagate(&found, 1.0, f32::INFINITY, &mut gradient);

        let mut checked = 0;
        for (part, slopes) in gradient.parts().into_iter().enumerate() {
            for (place, slope) in slopes.iter().enumerate().step_by(7) {
                let loss_after = |nudge: f32| {
                    let mut nudged = net.clone();
                    nudged.parts_mut()[part][place] += nudge;
                    -nudged.activate(&found).chance.ln()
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

    #[test]
    fn a_large_error_levels_off() {
        let rules = Rules::default();
        let encoder = Encoder::new(&rules);
        let inputs = Inputs::new(&encoder);
        let found = inputs_of(&rules.start(Side::Light), &encoder, &inputs);
        let net = Weights::untrained(inputs.rows);
        let slope = |gap: f32| {
            let mut gradient = Weights::zeroed(inputs.rows);
            let target = net.activate(&found).chance + gap;
            net.backpropagate(&found, target, 0.01, &mut gradient);
            gradient.later.direct[0]
        };
        assert!((slope(0.002) / slope(0.001) - 2.0).abs() < 0.05);
        assert!((slope(0.2) / slope(0.1) - 1.0).abs() < 0.05);
    }

    #[test]
    fn rounding_hardly_changes_a_chance() {
        for text in [
            "finkel",
            "finkel,blockades=yes",
            "stacks,pieces=9,path=murray,dice=d12",
        ] {
            let rules: Rules = text.parse().unwrap();
            let encoder = Encoder::new(&rules);
            let inputs = Inputs::new(&encoder);
            let mut rng = BotRng::new(1);
            let net = Weights::untrained(inputs.rows);
            let rounded = Rounded::new(&net, &inputs);
            let mut position = rules.start(Side::Light);
            while position.winner().is_none() {
                let mut features = [SideFeatures::NONE; 2];
                encoder.encode(&position, &mut features);
                let unrounded = net
                    .activate(&inputs_of(&position, &encoder, &inputs))
                    .chance;
                assert!(
                    (rounded.chance(&features) - unrounded).abs() < 1e-3,
                    "{text}: {position}"
                );

                let throw = rng.throw(rules.any_dice());
                let decision = Decision {
                    rules: &rules,
                    position: &position,
                    throw,
                };
                position = rules.play(&position, throw, Random.choose(&decision, &mut rng));
            }
        }
    }
}
