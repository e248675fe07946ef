//! Arithmetic on the rows of a net.
//!
//! The loops that the compiler vectorises badly for wasm are written four numbers at a time. Their
//! order is fixed, so every machine gets the same bits.

use wide::f32x4;

const BITS: usize = u64::BITS as usize;

/// Adds `scale` times `row` to `sums`, element by element.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

/// As [`add_scaled`], for `sums` that should stay in the processor's registers.
#[inline(always)]
pub fn plus_scaled<const N: usize>(mut sums: [f32; N], row: &[f32; N], scale: f32) -> [f32; N] {
    const { assert!(N.is_multiple_of(4)) };
    for (sums, &weights) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (f32x4::from_array(*sums) + f32x4::from_array(weights) * scale).to_array();
    }
    sums
}

/// The numbers, with 0 for each negative one.
#[inline(always)]
pub fn positive<const N: usize>(mut numbers: [f32; N]) -> [f32; N] {
    const { assert!(N.is_multiple_of(4)) };
    for four in numbers.as_chunks_mut().0 {
        *four = f32x4::from_array(*four).fast_max(f32x4::ZERO).to_array();
    }
    numbers
}

/// Sums in four lanes.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(4)) };
    let mut lanes = f32x4::ZERO;
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        lanes += f32x4::from_array(a) * f32x4::from_array(b);
    }
    lanes.to_array().iter().sum()
}

/// The units whose output is positive. Most are not.
#[inline(always)]
pub fn firing<const N: usize>(outputs: &[f32; N]) -> impl Iterator<Item = usize> {
    Firing {
        outputs,
        first_unit: 0,
        bits: positive_bits(outputs),
    }
}

/// `flat_map` would do the same, but is not inlined, and the net then runs at half the speed.
struct Firing<'a> {
    outputs: &'a [f32],
    /// The unit that the lowest of the `bits` stands for.
    first_unit: usize,
    bits: u64,
}

impl Iterator for Firing<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.first_unit += BITS;
            self.bits = positive_bits(self.outputs.get(self.first_unit..)?);
        }
        let unit = self.first_unit + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(unit)
    }
}

/// A bit for each of the first [`BITS`] numbers, which is set if it is positive.
#[inline(always)]
fn positive_bits(numbers: &[f32]) -> u64 {
    let (fours, rest) = numbers[..numbers.len().min(BITS)].as_chunks();
    let mut bits = 0;
    for (place, &four) in fours.iter().enumerate() {
        let are_positive = f32x4::from_array(four).simd_gt(f32x4::ZERO);
        bits |= u64::from(are_positive.to_bitmask()) << (4 * place);
    }
    for (place, &number) in rest.iter().enumerate() {
        bits |= u64::from(number > 0.0) << (4 * fours.len() + place);
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn firing_lists_the_positive_units_of_any_layer() {
        let mut outputs = [-1.0; 135];
        outputs[5] = 0.0;
        let units = [0, 3, 63, 128, 134];
        for unit in units {
            outputs[unit] = 0.5;
        }
        assert_eq!(firing(&outputs).collect::<Vec<_>>(), units);
        assert_eq!(firing(&[]).next(), None);
    }
}
