//! A small value net: sparse features into 128 units, then 64, 64 and a chance.

mod features;
mod file;
mod nearest;

use bytemuck::{Pod, Zeroable};
pub use features::{FEATURES, Features, WINDOW_FEATURES, features};
pub use file::NetError;
pub use nearest::{best_net, nearest_net, own_net};
use ur_rules::{Position, Rules};

use crate::Evaluator;
use crate::vectors::positive;
pub use crate::vectors::{add_scaled, firing};

/// How many units the first layer has.
pub const WIDE: usize = 128;
/// How many units the second and third layers have.
pub const NARROW: usize = 64;
/// A layer is summed this many units at a time, so that the sums stay in registers.
const PART: usize = 32;

/// The weights of a net that estimates the chance of winning. It takes about a megabyte, so keep it
/// in a `Box`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Net {
    /// The first layer's weights, a row for each feature.
    pub first: [[f32; WIDE]; FEATURES],
    /// The second layer's weights, a row for each unit of the first.
    pub second: [[f32; NARROW]; WIDE],
    /// The third layer's weights, a row for each unit of the second.
    pub third: [[f32; NARROW]; NARROW],
    /// The second layer's biases.
    pub second_bias: [f32; NARROW],
    /// The third layer's biases.
    pub third_bias: [f32; NARROW],
    /// The output's weight for each unit of the third layer.
    pub last: [f32; NARROW],
    /// The output's bias, which is the sum of these. A whole row keeps the weights a multiple of
    /// [`WIDE`].
    pub last_bias: [f32; NARROW],
}

/// Each layer's outputs, before negative ones are dropped.
pub struct Activations {
    /// The first layer's outputs, before they are [`squared`].
    pub first: [f32; WIDE],
    /// The second layer's outputs.
    pub second: [f32; NARROW],
    /// The third layer's outputs.
    pub third: [f32; NARROW],
    /// The estimated chance that the side to throw wins.
    pub chance: f32,
}

impl Net {
    /// A net with every weight 0, made directly on the heap.
    pub fn zeroed() -> Box<Net> {
        bytemuck::zeroed_box()
    }

    /// Every weight and bias as one slice, in the order of the fields.
    pub fn weights(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    /// [`Net::weights`], for changing them.
    pub fn weights_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Runs the net on the [`features()`] of a position, and keeps each layer's outputs for
    /// training.
    ///
    /// # Panics
    ///
    /// If a feature is not below [`FEATURES`].
    #[inline(always)]
    pub fn activate(&self, features: &[u16]) -> Activations {
        let mut first = [0.0; WIDE];
        for (part, sums) in first.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
            let mut total = [0.0; PART];
            for &feature in features {
                let (parts, _) = self.first[usize::from(feature)].as_chunks();
                add_scaled(&mut total, &parts[part], 1.0);
            }
            *sums = total;
        }
        let second = layer(&squared(first), &self.second, self.second_bias);
        let third = layer(&second, &self.third, self.third_bias);
        let mut lanes = [0.0; 8];
        for (unit, output) in positive(third).iter().enumerate() {
            lanes[unit % 8] += output * self.last[unit] + self.last_bias[unit];
        }
        Activations {
            first,
            second,
            third,
            chance: 1.0 / (1.0 + libm::expf(-lanes.iter().sum::<f32>())),
        }
    }

    /// The chance of the side to throw, which in a finished game is the winner.
    pub fn chance(&self, position: &Position) -> f32 {
        if position.winner().is_some() {
            1.0
        } else {
            self.chance_of(&features(position))
        }
    }

    /// The chance for these features, which another game may lay out in its own way.
    ///
    /// # Panics
    ///
    /// If a feature is not below [`FEATURES`].
    pub fn chance_of(&self, features: &[u16]) -> f32 {
        #[multiversion::multiversion(targets("x86_64+avx2"))]
        fn run(net: &Net, features: &[u16]) -> f32 {
            net.activate(features).chance
        }
        run(self, features)
    }
}

impl Evaluator for &Net {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        Net::chance(self, position)
    }
}

/// The first layer's outputs are squared, which lets the next multiply one thing by another: a risk
/// by its cost.
#[inline(always)]
pub fn squared(mut outputs: [f32; WIDE]) -> [f32; WIDE] {
    for output in &mut outputs {
        *output *= output.abs();
    }
    outputs
}

#[inline(always)]
fn layer<const N: usize>(
    inputs: &[f32; N],
    weights: &[[f32; NARROW]; N],
    mut sums: [f32; NARROW],
) -> [f32; NARROW] {
    for (part, sums) in sums.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
        let mut total = *sums;
        for unit in firing(inputs) {
            let (parts, _) = weights[unit].as_chunks();
            add_scaled(&mut total, &parts[part], inputs[unit]);
        }
        *sums = total;
    }
    sums
}
