//! Hands out games in batches and adds up what comes back.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Report;

/// In one arm. Far beyond a day's run, and well within what the sums can hold.
pub const MOST_GAMES: u64 = 10_000_000_000;
/// Long enough to hide a message's cost, and short enough for graphs to move.
const MILLIS_A_BATCH: f64 = 100.0;

/// Whole-number counts. As their sums do not depend on order, neither threads nor batch sizes change a result.
pub trait Tally: Clone + Default + Serialize + DeserializeOwned + 'static {
    fn absorb(&mut self, other: &Self);
}

impl Tally for u64 {
    fn absorb(&mut self, other: &u64) {
        *self += other;
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn absorb(&mut self, other: &Vec<T>) {
        self.resize(self.len().max(other.len()), T::default());
        self.iter_mut()
            .zip(other)
            .for_each(|(own, other)| own.absorb(other));
    }
}

/// A question that many games answer. Each arm is one way of playing them, such as one pairing.
pub trait Experiment: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Tally: Tally;

    fn arms(&self) -> usize;
    /// In each arm.
    fn games(&self) -> u64;
    /// From each arm's tally so far, which may be empty.
    fn report(&self, tallies: &[Self::Tally]) -> Report;
}

/// Numbered games of one arm. It starts on an even number, so that a pair of games is never parted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub arm: usize,
    pub games: Range<u64>,
}

/// All that a worker needs to play a batch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment<E> {
    pub experiment: E,
    pub batch: Batch,
}

#[derive(Clone, Copy)]
struct Arm {
    handed_out: u64,
    played: u64,
    millis: f64,
    batch_size: u64,
}

pub struct Run<T> {
    games: u64,
    arms: Vec<Arm>,
    tallies: Vec<T>,
}

impl<T: Tally> Run<T> {
    pub fn new(arms: usize, games: u64) -> Run<T> {
        let arm = Arm {
            handed_out: 0,
            played: 0,
            millis: 0.0,
            batch_size: 2,
        };
        Run {
            games,
            arms: vec![arm; arms],
            tallies: vec![T::default(); arms],
        }
    }

    /// From the arm that is furthest behind, so that a run stopped early has something of each.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let (number, arm) = self
            .arms
            .iter_mut()
            .enumerate()
            .min_by_key(|(_, arm)| arm.handed_out)?;
        // Smaller towards the end, so that no worker is left to finish alone.
        let size = arm
            .batch_size
            .min(((self.games - arm.handed_out) / 8 + 1).next_multiple_of(2));
        let games = arm.handed_out..self.games.min(arm.handed_out + size);
        arm.handed_out = games.end;
        (!games.is_empty()).then_some(Batch { arm: number, games })
    }

    /// `millis` is how long the batch took, which sets the size of the next.
    pub fn record(&mut self, batch: &Batch, tally: &T, millis: f64) {
        let (arm, count) = (
            &mut self.arms[batch.arm],
            batch.games.end - batch.games.start,
        );
        self.tallies[batch.arm].absorb(tally);
        (arm.played, arm.millis) = (arm.played + count, arm.millis + millis);
        let fitting = (count as f64 * MILLIS_A_BATCH / millis.max(1.0)) as u64;
        arm.batch_size = fitting.clamp(1, count * 16).next_multiple_of(2);
    }

    pub fn tallies(&self) -> &[T] {
        &self.tallies
    }

    pub fn played(&self) -> u64 {
        self.arms.iter().map(|arm| arm.played).sum()
    }

    pub fn total(&self) -> u64 {
        self.games * self.arms.len() as u64
    }

    /// With so many `workers`; none until every arm has been timed.
    pub fn millis_left(&self, workers: usize) -> Option<f64> {
        let left = |arm: &Arm| {
            (arm.played > 0)
                .then(|| arm.millis / arm.played as f64 * (self.games - arm.played) as f64)
        };
        Some(self.arms.iter().map(left).sum::<Option<f64>>()? / workers as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_is_handed_out_once_however_long_batches_take() {
        let (mut run, mut next) = (Run::<u64>::new(3, 10_001), [0; 3]);
        for millis in [0.0, 900.0, 3.0, 0.01, 40.0].into_iter().cycle() {
            let Some(batch) = run.next_batch() else { break };
            assert!(batch.games.start == next[batch.arm] && batch.games.start % 2 == 0);
            next[batch.arm] = batch.games.end;
            run.record(&batch, &batch.games.clone().sum(), millis);
        }
        assert_eq!(
            (run.tallies(), run.played(), run.millis_left(2)),
            (&[50_005_000; 3][..], run.total(), Some(0.0))
        );
    }
}
