//! Places values along an axis.

use crate::Wording;

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    for power in -4..15 {
        for digit in [1.0, 2.0, 5.0] {
            let step = digit * 10_f64.powi(power);
            if step >= rough {
                return step;
            }
        }
    }
    1.0
}

/// The decimals needed to tell apart numbers that are `step` apart.
fn decimals_for(step: f64) -> usize {
    let is_enough = |decimals: &usize| step * 10_f64.powi(*decimals as i32) > 0.999;
    (0..4).find(is_enough).unwrap_or(4)
}

/// A range of values with round ends, laid between two coordinates on the canvas.
pub struct Scale {
    /// The value between one tick and the next.
    step: f64,
    /// The first and last ticks, in steps from zero.
    first_tick: f64,
    last_tick: f64,
    /// The coordinates of those two ticks.
    start: f64,
    end: f64,
}

impl Scale {
    pub fn new(low: f64, high: f64, (start, end): (f64, f64)) -> Scale {
        let high = if high > low { high } else { low + 1.0 };
        let step = round_step((high - low) / 5.0);
        Scale {
            step,
            first_tick: (low / step + 1e-9).floor(),
            last_tick: (high / step - 1e-9).ceil(),
            start,
            end,
        }
    }

    pub fn coordinate(&self, value: f64) -> f64 {
        let steps = value / self.step - self.first_tick;
        let all_steps = (self.last_tick - self.first_tick).max(1.0);
        self.start + (self.end - self.start) * steps / all_steps
    }

    /// Each tick's coordinate and label.
    pub fn ticks(&self, is_share: bool, wording: &dyn Wording) -> Vec<(f64, String)> {
        let mut ticks = Vec::new();
        for tick in self.first_tick as i64..=self.last_tick as i64 {
            let value = tick as f64 * self.step;
            let label = if is_share {
                wording.percent(value, decimals_for(self.step * 100.0))
            } else {
                wording.number(value, decimals_for(self.step))
            };
            ticks.push((self.coordinate(value), label));
        }
        ticks
    }
}
