//! Thirty-two positions at a time, in 16-bit numbers. Every machine gets the same bits.

use bytemuck::{cast, cast_slice_mut};
use wide::{f32x8, i16x8, i16x32, i32x8};

/// A number for each of [`LANES`] positions. It is a side's *advantage*, from -[`WIN`] to [`WIN`];
/// or a share, in which [`WHOLE`] stands for 1; or a mask.
pub type Lanes = i16x32;

pub const LANES: usize = 32;
pub const WIN: i16 = 32_000;
/// In place of the advantage after a move that is not allowed. It is less than any real one.
pub const FORBIDDEN: i16 = -i16::MAX;
pub const WHOLE: f32 = 32_768.0;

/// The chance of winning that an advantage stands for.
pub fn chance_of(advantage: i16) -> f32 {
    (0.5 + f32::from(advantage) / (2.0 * f32::from(WIN))).clamp(0.0, 1.0)
}

#[inline(always)]
fn by_eights(a: Lanes, b: Lanes, operation: impl Fn(i16x8, i16x8) -> i16x8) -> Lanes {
    let [a, b]: [[i16x8; 4]; 2] = [cast(a), cast(b)];
    cast([
        operation(a[0], b[0]),
        operation(a[1], b[1]),
        operation(a[2], b[2]),
        operation(a[3], b[3]),
    ])
}

#[inline(always)]
pub fn times(value: Lanes, share: Lanes) -> Lanes {
    by_eights(value, share, i16x8::mul_scale_round)
}

/// `value / (1 - share)`, which sums a series in which each term is `share` of the last.
#[inline(always)]
pub fn series_sum(value: Lanes, share: Lanes) -> Lanes {
    // Beside so large a number, the nearest whole number is left in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    by_eights(value, share, |value, share| {
        let float = |numbers| f32x8::from_i32x8(i32x8::from_i16x8(numbers));
        let sum = float(value) * WHOLE / (WHOLE - float(share));
        let bits: i32x8 = cast(sum + ROUNDER);
        i16x8::from_i32x8_saturate(bits - i32x8::splat(ROUNDER.to_bits().cast_signed()))
    })
}

/// Turns the rows of a square into its columns.
#[inline(always)]
pub fn transpose(square: &mut [Lanes; LANES]) {
    let rows: &mut [[i16x8; 4]] = cast_slice_mut(square);
    for down in 0..4 {
        for across in 0..=down {
            let block = |down: usize, across: usize| {
                i16x8::transpose(std::array::from_fn(|row| rows[8 * down + row][across]))
            };
            let (lower, upper) = (block(down, across), block(across, down));
            for row in 0..8 {
                rows[8 * across + row][down] = lower[row];
                rows[8 * down + row][across] = upper[row];
            }
        }
    }
}
