//! Many seeded games, on any number of threads.

use anyhow::Result;
use rayon::prelude::*;
use ur_protocol::Bot;
use ur_rules::Rules;

use crate::equipment::{Equipment, TableArg};
use crate::machine::{Threads, progress_bar};

/// Results are tallied in order, a batch at a time, so that neither threads nor their number matter.
const BATCH: u64 = 4096;

#[derive(clap::Args)]
pub struct Series {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    pub rules: Rules,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    table: TableArg,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Series {
    pub fn prepare(&self, bots: &[Bot]) -> Result<Equipment> {
        self.threads.start()?;
        self.table.equip(&self.rules, bots)
    }

    pub fn run<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync, mut tally: impl FnMut(T)) {
        let bar = progress_bar(count);
        for first in (0..count).step_by(BATCH as usize) {
            let batch = (first..count.min(first.saturating_add(BATCH))).into_par_iter().map(&play);
            batch.inspect(|_| bar.inc(1)).collect::<Vec<_>>().into_iter().for_each(&mut tally);
        }
        bar.finish_and_clear();
    }
}

#[derive(Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Mean {
    pub fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.sum_of_squares += sample * sample;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// Not a number for a single sample.
    pub fn standard_error(&self) -> f64 {
        ((self.sum_of_squares - self.sum * self.mean()).max(0.0)
            / (self.count * (self.count - 1.0)))
            .sqrt()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_standard_error_is_that_of_a_sample() {
        let mut mean = super::Mean::default();
        [1.0, 2.0, 6.0].into_iter().for_each(|sample| mean.add(sample));
        assert_eq!((mean.mean(), mean.standard_error()), (3.0, (7.0_f64 / 3.0).sqrt()));
    }
}
