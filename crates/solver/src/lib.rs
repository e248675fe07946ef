#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod convergence;
mod endgames;
mod file;
mod index;
mod parallel;
mod plain;
mod size;
mod table;
mod tuned;

pub use endgames::Endgames;
pub use file::{Header, TableError};
pub use index::Index;
pub use size::{Size, TooBig};
pub use table::{Store, Table, same_game};
pub use tuned::{Job, JobError, JobResult, Jobs};
use ur_rules::Rules;

/// A layer is done when a sweep moves no value by more than this.
const TOLERANCE: f32 = 1e-6;
/// It is also done after so many sweeps in which rounding alone has kept it outside the tolerance.
const PATIENCE: u32 = 200;

/// The memory needed to solve a game could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough free memory to solve this game")]
pub struct OutOfMemory;

/// Solves by the quickest way that suits the rules. `on_progress` is told the share done, from 0 to
/// 1.
///
/// Natively it uses the threads of the current rayon pool, whose number does not change the result.
///
/// # Errors
///
/// If the table or a layer's values cannot be allocated. [`Size::within`] tells beforehand whether
/// a game fits.
pub fn solve(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> Result<Table, OutOfMemory> {
    if tuned::suits(rules) {
        tuned::solve(rules, on_progress)
    } else {
        solve_plainly(rules, on_progress)
    }
}

/// Solves any rules, slowly. It is the check on the quick way.
///
/// # Errors
///
/// If the table or a layer's values cannot be allocated.
pub fn solve_plainly(
    rules: &Rules,
    on_progress: &mut dyn FnMut(f32),
) -> Result<Table, OutOfMemory> {
    plain::solve(rules, on_progress)
}

/// Like `vec![value; length]`, but gives an error where that would abort.
fn try_filled<T: Clone>(length: u64, value: T) -> Result<Vec<T>, OutOfMemory> {
    let length = usize::try_from(length).map_err(|_| OutOfMemory)?;
    let mut filled = Vec::new();
    filled.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    filled.resize(length, value);
    Ok(filled)
}

/// Turns layers finished and sweeps made into a share done that never falls.
struct Progress<'a> {
    report: &'a mut dyn FnMut(f32),
    total: u64,
    solved: u64,
    share: f32,
}

impl<'a> Progress<'a> {
    fn new(total: u64, report: &'a mut dyn FnMut(f32)) -> Self {
        Progress {
            report,
            total,
            solved: 0,
            share: 0.0,
        }
    }

    /// Takes the size of each layer in hand, and how far the last sweep moved it.
    fn swept(&mut self, layers: impl IntoIterator<Item = (u64, f32)>) {
        let mut under_way = 0.0;
        for (positions, change) in layers {
            if change <= TOLERANCE {
                self.solved += positions;
            } else {
                // The change falls by a steady factor each sweep.
                under_way += positions as f32 * change.ln() / TOLERANCE.ln();
            }
        }
        let share = (self.solved as f32 + under_way) / self.total as f32;
        self.share = self.share.max(share).min(1.0);
        (self.report)(self.share);
    }
}
