//! Decides when a layer has been swept enough.

/// Rounding can keep values circling just outside the tolerance for ever, though not so far outside.
const WIDEST_CIRCLE: f32 = 100.0;

/// Follows the largest change of each sweep.
pub struct Convergence {
    tolerance: f32,
    patience: u32,
    least_change: f32,
    sweeps_since_least: u32,
}

impl Convergence {
    /// Done at a change within `tolerance`, or once small changes have not fallen for `patience` sweeps.
    pub fn new(tolerance: f32, patience: u32) -> Convergence {
        Convergence {
            tolerance,
            patience,
            least_change: f32::INFINITY,
            sweeps_since_least: 0,
        }
    }

    pub fn record(&mut self, change: f32) {
        if change < self.least_change {
            self.least_change = change;
            self.sweeps_since_least = 0;
        } else {
            self.sweeps_since_least += 1;
        }
    }

    pub fn is_done(&self) -> bool {
        let is_circling = self.sweeps_since_least >= self.patience
            && self.least_change <= WIDEST_CIRCLE * self.tolerance;
        self.least_change <= self.tolerance || is_circling
    }
}
