//! One layer's chances while it is being solved.

use std::ops::Range;

use ur_rules::Steps;

use super::board::{Board, Half, Stage, progress};
use super::extrapolation::Extrapolation;
use super::kernel::{self, Values};
use super::matrix::PADDING;
use super::memory::LayerSize;
use super::program::{Layout, Program};
use super::solved::Solved;
use super::vector::Value;
use crate::convergence::Convergence;
use crate::{OutOfMemory, PATIENCE, TOLERANCE, parallel, try_filled};

/// The blocks in which side 0 stands in one way.
struct Task {
    middle: Steps,
    values: Range<usize>,
}

/// The blocks in which side 0 is equally far on. Each way for it to stand there is a task, and no
/// task reads another of its level, so they can run side by side.
struct Level {
    values: Range<usize>,
    programs: Vec<Program>,
}

impl Level {
    fn new(layout: &Layout, tasks: &[Task]) -> Level {
        let values = tasks[0].values.start..tasks[tasks.len() - 1].values.end;
        let programs = tasks
            .iter()
            .map(|task| Program::new(layout, task.middle, &task.values, &values))
            .collect();
        Level { values, programs }
    }
}

/// Levels run from the furthest on back, and so do the blocks of a task. Every move then reads
/// chances from this sweep, except a capture by side 1.
pub struct Layer<'a, T> {
    layout: Layout<'a>,
    levels: Vec<Level>,
    values: Vec<T>,
    extrapolation: Option<Extrapolation<T>>,
    /// The largest change in the last sweep.
    change: f32,
    convergence: Convergence,
    sweeps: u32,
    /// Known once the changes are too small to measure.
    last_sweep: Option<u32>,
}

impl<'a, T: Value> Layer<'a, T> {
    pub fn new(board: &'a Board, solved: &Solved, stages: [Stage; 2]) -> Result<Self, OutOfMemory> {
        let mut starts = [vec![0; board.key_count], vec![0; board.key_count]];
        let mut length = 0;
        let mut tasks = Vec::new();
        for middle in board.fillings(stages[0], Steps::NONE) {
            let start = length;
            for half in board.halves_with(stages, middle) {
                for (starts, half) in starts.iter_mut().zip([half, half.other()]) {
                    starts[board.key(half.middles)] = length as u32;
                    length += half.positions();
                }
            }
            length += PADDING;
            tasks.push(Task {
                middle,
                values: start..length,
            });
        }
        let values = try_filled(length as u64, T::from_chance(0.5))?;
        let extrapolation = if LayerSize::of(board, stages).is_extrapolated {
            Some(Extrapolation::new(length)?)
        } else {
            None
        };
        let layout = Layout::new(board, solved, stages, starts);
        let by_level = tasks.chunk_by(|a, b| progress(a.middle) == progress(b.middle));
        let levels = parallel::map(by_level.collect(), |tasks| Level::new(&layout, tasks));
        Ok(Layer {
            layout,
            levels,
            values,
            extrapolation,
            change: 1.0,
            convergence: Convergence::new(TOLERANCE, PATIENCE),
            sweeps: 0,
            last_sweep: None,
        })
    }

    /// The side of each stage that is written. Where the stages are alike, each position is here twice.
    fn sides(&self) -> Range<usize> {
        let [a, b] = self.layout.stages;
        0..if a == b { 1 } else { 2 }
    }

    pub fn positions(&self) -> u64 {
        self.sides().len() as u64 * self.layout.board.positions(self.layout.stages)
    }

    /// The largest change in the last sweep, which is within the tolerance only once it is solved.
    pub fn change(&self) -> f32 {
        if self.is_solved() {
            0.0
        } else {
            self.change.max(2.0 * TOLERANCE)
        }
    }

    pub fn is_solved(&self) -> bool {
        self.convergence.is_done() || self.last_sweep == Some(self.sweeps)
    }

    /// Updates every block once.
    pub fn sweep(&mut self, solved: &Solved) {
        let heads = &self.layout.board.heads;
        if let Some(extrapolation) = &mut self.extrapolation {
            extrapolation.before_sweep(&mut self.values, self.change);
        }
        self.change = 0.0;
        for level in &self.levels {
            let (before, rest) = self.values.split_at_mut(level.values.start);
            let (mut unclaimed, after) = rest.split_at_mut(level.values.len());
            let mut tasks = Vec::with_capacity(level.programs.len());
            for program in &level.programs {
                let (own, rest) = unclaimed.split_at_mut(program.length);
                tasks.push((program, own));
                unclaimed = rest;
            }
            let changes = parallel::map(tasks, |(program, own)| {
                let solved = &solved.values;
                kernel::update(
                    heads,
                    program,
                    Values {
                        before,
                        own,
                        after,
                        solved,
                    },
                )
            });
            self.change = changes.into_iter().fold(self.change, f32::max);
        }
        self.sweeps += 1;
        self.convergence.record(self.change);
        if self.change <= T::NOISE {
            // The true change goes on falling by a steady factor, under the noise.
            self.last_sweep
                .get_or_insert(self.sweeps + self.sweeps / 4 + 1);
        }
    }

    pub fn write(&self, solved: &mut Solved) {
        let Layout { board, stages, .. } = self.layout;
        for side in self.sides() {
            let stages = [stages[side], stages[1 - side]];
            let mut unwritten = solved.part_mut(stages);
            for half in board.halves(stages) {
                let (written, rest) = unwritten.split_at_mut(half.positions());
                for (written, value) in written.iter_mut().zip(self.values_of(side, half)) {
                    *written = u16::from_chance(value.chance());
                }
                unwritten = rest;
            }
        }
        if stages == [board.opening(); 2] {
            let middles = [Steps::NONE; 2];
            solved.start = Some(1.0 - self.values_of(0, Half { stages, middles })[0].chance());
        }
    }

    fn values_of(&self, side: usize, half: Half) -> &[T] {
        &self.values[self.layout.start(side, half)..][..half.positions()]
    }
}
