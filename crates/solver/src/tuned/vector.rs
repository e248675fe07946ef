//! Eight chances at a time. No operation is fused, so every machine gets the same bits.

use std::ops::{Add, Div, Mul, Sub};

use wide::{f32x4, f32x8};

/// Eight chances at rest.
pub type Cell = f32x8;

pub trait Vector:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn load(cell: &Cell) -> Self;
    fn cell(self) -> Cell;
    fn larger(self, other: Self) -> Self;
    fn transpose(rows: [Self; 8]) -> [Self; 8];

    #[inline(always)]
    fn all(value: f32) -> Self {
        Self::load(&bytemuck::cast([value; 8]))
    }
}

/// simd128, NEON or SSE2, whichever the build may assume.
impl Vector for f32x8 {
    #[inline(always)]
    fn load(cell: &Cell) -> Self {
        *cell
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        self
    }

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.fast_max(other)
    }

    #[inline(always)]
    fn transpose(rows: [Self; 8]) -> [Self; 8] {
        let halves: [[[f32x4; 2]; 4]; 2] = bytemuck::cast(rows);
        let quarter = |top: usize, left: usize| {
            let [a, b, c, d] = &halves[top];
            f32x4::transpose([a[left], b[left], c[left], d[left]])
        };
        let [a, b, c, d] = quarter(0, 0);
        let [e, f, g, h] = quarter(0, 1);
        let [i, j, k, l] = quarter(1, 0);
        let [m, n, o, p] = quarter(1, 1);
        bytemuck::cast([a, i, b, j, c, k, d, l, e, m, f, n, g, o, h, p])
    }
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    // SAFETY, for every block below: an `Avx2` is used only by `kernel::update`, once it has found
    // the feature.
    use std::arch::x86_64::*;

    use super::{Add, Cell, Div, Mul, Sub, Vector};

    #[derive(Clone, Copy)]
    pub struct Avx2(__m256);

    macro_rules! operator {
        ($($name:ident $method:ident $intrinsic:ident),*) => {$(
            impl $name for Avx2 {
                type Output = Avx2;

                #[inline(always)]
                fn $method(self, other: Avx2) -> Avx2 {
                    Avx2(unsafe { $intrinsic(self.0, other.0) })
                }
            }
        )*};
    }

    operator!(Add add _mm256_add_ps, Sub sub _mm256_sub_ps, Mul mul _mm256_mul_ps, Div div _mm256_div_ps);

    impl Vector for Avx2 {
        #[inline(always)]
        fn load(cell: &Cell) -> Avx2 {
            Avx2(bytemuck::cast(*cell))
        }

        #[inline(always)]
        fn cell(self) -> Cell {
            bytemuck::cast(self.0)
        }

        #[inline(always)]
        fn larger(self, other: Avx2) -> Avx2 {
            Avx2(unsafe { _mm256_max_ps(self.0, other.0) })
        }

        #[inline(always)]
        fn transpose(rows: [Avx2; 8]) -> [Avx2; 8] {
            #[inline(always)]
            fn within_halves([Avx2(a), Avx2(b), Avx2(c), Avx2(d)]: [Avx2; 4]) -> [__m256; 4] {
                unsafe {
                    let low = [_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d)];
                    let high = [_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d)];
                    [
                        _mm256_shuffle_ps::<0x44>(low[0], low[1]),
                        _mm256_shuffle_ps::<0xee>(low[0], low[1]),
                        _mm256_shuffle_ps::<0x44>(high[0], high[1]),
                        _mm256_shuffle_ps::<0xee>(high[0], high[1]),
                    ]
                }
            }
            let [a, b, c, d, e, f, g, h] = rows;
            let top = within_halves([a, b, c, d]);
            let bottom = within_halves([e, f, g, h]);
            let mut columns = rows;
            for n in 0..4 {
                columns[n] = Avx2(unsafe { _mm256_permute2f128_ps::<0x20>(top[n], bottom[n]) });
                columns[n + 4] = Avx2(unsafe { _mm256_permute2f128_ps::<0x31>(top[n], bottom[n]) });
            }
            columns
        }
    }
}
