use serde::{Deserialize, Serialize};

use crate::Tally;

/// Standard errors in half of a 95% interval.
pub(crate) const Z: f64 = 1.96;

/// A figure with its 95% interval. What cannot be known yet is not a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// With Wilson's interval, which stays sensible near 0 and 1.
    pub fn share(hits: u64, tries: u64) -> Estimate {
        let (tries, value) = (tries as f64, hits as f64 / tries as f64);
        let (centre, weight) = (value + Z * Z / (2.0 * tries), 1.0 + Z * Z / tries);
        let reach = Z * (value * (1.0 - value) / tries + Z * Z / (4.0 * tries * tries)).sqrt();
        Estimate {
            value,
            low: (centre - reach) / weight,
            high: (centre + reach) / weight,
        }
    }

    /// For a function that only rises or only falls.
    pub fn map(self, convert: impl Fn(f64) -> f64) -> Estimate {
        let [value, low, high] = self.values().map(convert);
        Estimate {
            value,
            low: low.min(high),
            high: low.max(high),
        }
    }

    pub fn values(self) -> [f64; 3] {
        [self.value, self.low, self.high]
    }
}

/// Whole numbers, kept only as what their mean and spread need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub count: u64,
    pub sum: u64,
    squares: u64,
}

impl Sample {
    pub fn add(&mut self, value: u64) {
        self.absorb(&Sample {
            count: 1,
            sum: value,
            squares: value * value,
        });
    }

    pub fn standard_error(&self) -> f64 {
        let [count, sum, squares] = [self.count, self.sum, self.squares].map(|total| total as f64);
        ((squares - sum * sum / count).max(0.0) / (count * (count - 1.0))).sqrt()
    }

    pub fn mean(&self) -> Estimate {
        let (value, reach) = (
            self.sum as f64 / self.count as f64,
            Z * self.standard_error(),
        );
        Estimate {
            value,
            low: value - reach,
            high: value + reach,
        }
    }
}

impl Tally for Sample {
    fn absorb(&mut self, other: &Sample) {
        *self = Sample {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares.saturating_add(other.squares),
        };
    }
}

impl FromIterator<u64> for Sample {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Sample {
        let mut sample = Sample::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

/// How often each whole number came up. Its size does not grow with the count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    pub sample: Sample,
    pub counts: Vec<u64>,
}

impl Histogram {
    /// Anything greater is counted here, though the mean has its true value.
    pub const LAST: usize = 9999;

    pub fn add(&mut self, value: u64) {
        let bin = value.min(Histogram::LAST as u64) as usize;
        if self.counts.len() <= bin {
            self.counts.resize(bin + 1, 0);
        }
        self.counts[bin] += 1;
        self.sample.add(value);
    }

    /// The least number that more than `share` of the values do not pass.
    pub fn quantile(&self, share: f64) -> usize {
        let mut below = 0;
        let passes = |count: &u64| {
            below += count;
            below as f64 > share * self.sample.count as f64
        };
        self.counts.iter().position(passes).unwrap_or(0)
    }
}

impl Tally for Histogram {
    fn absorb(&mut self, other: &Histogram) {
        self.sample.absorb(&other.sample);
        self.counts.absorb(&other.counts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let rounded = |estimate: Estimate| {
            estimate
                .values()
                .iter()
                .map(|cell| format!("{cell:.4}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(rounded(Estimate::share(81, 263)), "0.3080 0.2553 0.3662");
        assert_eq!(rounded(Estimate::share(20, 20)), "1.0000 0.8389 1.0000");
        assert_eq!(
            [1, 2, 6].into_iter().collect::<Sample>().standard_error(),
            (7.0_f64 / 3.0).sqrt()
        );
    }

    #[test]
    fn a_histogram_is_bounded_and_keeps_the_true_mean() {
        let mut histogram = Histogram::default();
        [2, 4, 1_000_000]
            .into_iter()
            .for_each(|value| histogram.add(value));
        assert_eq!(
            (
                histogram.counts.len(),
                histogram.sample.sum,
                histogram.quantile(0.5)
            ),
            (Histogram::LAST + 1, 1_000_006, 4)
        );
    }
}
