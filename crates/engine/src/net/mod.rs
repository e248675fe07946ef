//! A small value net: sparse features into 128 units, then 64, 64 and a chance.
//!
//! Every sum runs across a layer's outputs, so the compiler vectorises it without reordering anything,
//! and every machine gets the same bits.

mod features;
mod file;
mod nearest;

use bytemuck::{Pod, Zeroable};
pub use features::{FEATURES, Features, WINDOW_FEATURES, features};
pub use file::NetError;
pub use nearest::nearest_net;
use ur_rules::{Position, Rules};

use crate::Evaluator;

pub const WIDE: usize = 128;
pub const NARROW: usize = 64;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Net {
    pub first: [[f32; WIDE]; FEATURES],
    pub second: [[f32; NARROW]; WIDE],
    pub third: [[f32; NARROW]; NARROW],
    pub second_bias: [f32; NARROW],
    pub third_bias: [f32; NARROW],
    pub last: [f32; NARROW],
    /// Only their sum matters; a whole row keeps the weights a multiple of [`WIDE`].
    pub last_bias: [f32; NARROW],
}

/// Each layer's outputs, before negative ones are dropped.
pub struct Activations {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
    pub third: [f32; NARROW],
    pub chance: f32,
}

impl Net {
    pub fn zeroed() -> Box<Net> {
        bytemuck::zeroed_box()
    }

    pub fn weights(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    #[inline(always)]
    pub fn activate(&self, features: &[u16]) -> Activations {
        let mut first = [0.0; WIDE];
        // A part at a time, so that the sums stay in registers.
        for (part, sums) in first.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let mut total = [0.0; 32];
            for &feature in features {
                add_scaled(
                    &mut total,
                    &self.first[usize::from(feature)].as_chunks().0[part],
                    1.0,
                );
            }
            *sums = total;
        }
        let second = layer(&squared(first), &self.second, self.second_bias);
        let third = layer(&second, &self.third, self.third_bias);
        let mut lanes = [0.0; 8];
        for (unit, output) in third.iter().enumerate() {
            lanes[unit % 8] += output.max(0.0) * self.last[unit] + self.last_bias[unit];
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
        #[multiversion::multiversion(targets("x86_64+avx2"))]
        fn run(net: &Net, position: &Position) -> f32 {
            net.activate(&features(position)).chance
        }
        if position.winner().is_some() {
            1.0
        } else {
            run(self, position)
        }
    }
}

impl Evaluator for &Net {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        Net::chance(self, position)
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

/// The first layer's outputs are squared, which lets the next multiply one thing by another: a risk by its cost.
#[inline(always)]
pub fn squared(mut outputs: [f32; WIDE]) -> [f32; WIDE] {
    outputs
        .iter_mut()
        .for_each(|output| *output *= output.abs());
    outputs
}

/// The units whose output is positive. Listing them takes no branch, and most are not.
#[inline(always)]
pub fn firing<const N: usize>(outputs: &[f32; N]) -> impl Iterator<Item = usize> {
    let (mut units, mut count) = ([0_u8; N], 0);
    for (unit, &output) in outputs.iter().enumerate() {
        units[count % N] = unit as u8;
        count += usize::from(output > 0.0);
    }
    (0..count).map(move |place| usize::from(units[place % N]) % N)
}

#[inline(always)]
fn layer<const N: usize>(
    inputs: &[f32; N],
    weights: &[[f32; NARROW]; N],
    mut sums: [f32; NARROW],
) -> [f32; NARROW] {
    for unit in firing(inputs) {
        add_scaled(&mut sums, &weights[unit], inputs[unit]);
    }
    sums
}
