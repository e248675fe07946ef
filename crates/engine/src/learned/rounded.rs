//! A learned net as it plays: rounded to 16 bits, with the rows of each feature already summed.

use bytemuck::{Pod, Zeroable};
use wide::{f32x8, i16x8, i32x4};

use super::encoder::Features;
use super::inputs::Inputs;
use super::weights::{LaterLayers, NARROW, WIDE, Weights};

/// What stands for 1, in a weight and in a sum of the first layer.
const ONE: f32 = 4096.0;
/// The same in a square, whose lowest 15 bits are dropped.
const ONE_SQUARED: f32 = ONE * ONE / 32768.0;

/// Half of the first layer, which the processor's registers can hold.
type Half = [i16x8; WIDE / 16];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Row([Half; 2]);

#[derive(Clone)]
pub struct Rounded {
    /// By the feature's number.
    first: Vec<Row>,
    /// A row for each pair of the first layer's units, with the pair's weights side by side.
    second: [[i16x8; NARROW / 4]; WIDE / 2],
    direct: [i16x8; WIDE / 8],
    unrounded: LaterLayers,
}

impl Rounded {
    pub fn new(weights: &Weights, inputs: &Inputs) -> Rounded {
        let later = &weights.later;
        let rows = inputs.of_feature.iter().map(|inputs| weights.sum(inputs));
        let pairs = later.second.as_chunks::<2>().0;
        Rounded {
            first: rows.map(|row| bytemuck::cast(rounded(row))).collect(),
            second: std::array::from_fn(|pair| {
                let side_by_side: [f32; 2 * NARROW] =
                    std::array::from_fn(|place| pairs[pair][place % 2][place / 2]);
                bytemuck::cast(rounded(side_by_side))
            }),
            direct: bytemuck::cast(rounded(later.direct)),
            unrounded: *later,
        }
    }

    /// The chance of the side to throw.
    #[inline(always)]
    pub fn chance(&self, features: &Features) -> f32 {
        let first = [self.half(features, 0), self.half(features, 1)];
        let mut direct = i32x4::ZERO;
        let mut squares = [i16x8::ZERO; WIDE / 8];
        for (place, &sums) in first.as_flattened().iter().enumerate() {
            direct += sums.dot(self.direct[place]);
            let outputs = sums.max(i16x8::ZERO);
            squares[place] = outputs.mul_scale_round(outputs);
        }

        let mut sums = [i32x4::ZERO; NARROW / 4];
        let pairs: &[i32; WIDE / 2] = bytemuck::cast_ref(&squares);
        for (&pair, row) in pairs.iter().zip(&self.second) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for (sums, &weights) in sums.iter_mut().zip(row) {
                *sums += pair.dot(weights);
            }
        }
        let mut second = self.unrounded.second_bias;
        for (second, sum) in second
            .iter_mut()
            .zip(bytemuck::cast::<_, [i32; NARROW]>(sums))
        {
            *second += sum as f32 / (ONE * ONE_SQUARED);
        }
        self.unrounded
            .chance(second, direct.reduce_add() as f32 / (ONE * ONE))
    }

    /// The sums of half of the first layer.
    #[inline(always)]
    fn half(&self, [own, opposing]: &Features, half: usize) -> Half {
        let mut sums = Half::zeroed();
        for (features, half) in [(own, half), (opposing, 1 - half)] {
            for number in features.numbers() {
                for (sums, &weights) in sums.iter_mut().zip(&self.first[number].0[half]) {
                    *sums = sums.saturating_add(weights);
                }
            }
        }
        sums
    }
}

#[inline(always)]
fn rounded<const N: usize>(numbers: [f32; N]) -> [i16; N] {
    let mut rounded = [0; N];
    for (rounded, &eight) in rounded
        .as_chunks_mut::<8>()
        .0
        .iter_mut()
        .zip(numbers.as_chunks::<8>().0)
    {
        let whole = (f32x8::from_array(eight) * ONE).round_int();
        *rounded = i16x8::from_i32x8_saturate(whole).to_array();
    }
    rounded
}
