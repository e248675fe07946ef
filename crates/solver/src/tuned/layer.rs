//! One layer's chances while it is being solved.

use std::ops::Range;

use ur_rules::{Side, Steps};

use super::board::{Board, Stage, head_count, progress};
use super::kernel;
use super::program::Program;
use super::vector::Cell;
use crate::{OutOfMemory, Table, parallel, try_filled};

/// One side of a block: that side's stage and middle first.
#[derive(Clone, Copy)]
pub struct Half {
    /// Which of the layer's two stages is to throw.
    pub side: usize,
    pub stages: [Stage; 2],
    pub middles: [Steps; 2],
}

impl Half {
    fn spare(&self, whose: usize) -> u8 {
        self.stages[whose].spare(self.middles[whose])
    }

    pub fn rows(&self) -> usize {
        head_count(self.spare(0))
    }

    pub fn lanes(&self) -> usize {
        head_count(self.spare(1))
    }

    /// Cells in a row.
    pub fn width(&self) -> usize {
        self.lanes().div_ceil(8)
    }

    /// Its side's chances when it is to throw, and then its chances when the opponent is.
    fn cells(&self) -> usize {
        2 * self.rows() * self.width()
    }
}

/// Where each half of each block starts among a layer's cells.
pub struct Layout<'a> {
    pub board: &'a Board,
    stages: [Stage; 2],
    starts: [Vec<u32>; 2],
}

impl Layout<'_> {
    pub fn half(&self, side: usize, middles: [Steps; 2]) -> Half {
        Half {
            side,
            stages: [self.stages[side], self.stages[1 - side]],
            middles: [middles[side], middles[1 - side]],
        }
    }

    /// The first cell of a row of the half's own chances.
    pub fn cell(&self, half: Half, row: usize, is_to_throw: bool) -> u32 {
        let row = if is_to_throw { row } else { half.rows() + row };
        self.starts[half.side][self.board.key(half.middles)] + (row * half.width()) as u32
    }

    /// The halves of the blocks in which side 0 stands on `first`, in the order of their cells.
    pub fn halves(&self, first: Steps) -> impl Iterator<Item = Half> {
        self.board
            .fillings(self.stages[1], first)
            .flat_map(move |second| [0, 1].map(|side| self.half(side, [first, second])))
    }
}

/// The blocks in which side 0 stands in one way.
struct Task {
    middle: Steps,
    cells: Range<usize>,
}

/// The cells of the blocks in which side 0 is equally far on. Each way for it to stand there is a
/// task, and no task reads another of its level, so they can run side by side.
struct Level {
    cells: Range<usize>,
    programs: Vec<Program>,
}

impl Level {
    fn new(layout: &Layout, table: &Table, tasks: &[Task]) -> Level {
        let cells = tasks[0].cells.start..tasks[tasks.len() - 1].cells.end;
        let programs = tasks
            .iter()
            .map(|task| Program::new(layout, table, task.middle, &task.cells, &cells))
            .collect();
        Level { cells, programs }
    }
}

/// Levels run from the furthest on back, and so do the blocks of a task. Every move then reads
/// chances from this sweep, except a capture by side 1.
pub struct Layer<'a> {
    layout: Layout<'a>,
    levels: Vec<Level>,
    cells: Vec<Cell>,
    positions: u64,
}

impl<'a> Layer<'a> {
    pub fn new(
        board: &'a Board,
        table: &Table,
        stages: [Stage; 2],
    ) -> Result<Layer<'a>, OutOfMemory> {
        let mut layout = Layout {
            board,
            stages,
            starts: Default::default(),
        };
        let mut starts = [vec![0; board.key_count], vec![0; board.key_count]];
        let mut cell_count = 0;
        let mut positions = 0;
        let mut tasks = Vec::new();
        for middle in board.fillings(stages[0], Steps::NONE) {
            let start = cell_count;
            for half in layout.halves(middle) {
                starts[half.side][board.key(half.middles)] = cell_count as u32;
                cell_count += half.cells();
                positions += (half.rows() * half.lanes()) as u64;
            }
            tasks.push(Task {
                middle,
                cells: start..cell_count,
            });
        }
        layout.starts = starts;
        // Where the stages are alike, each position is here twice.
        if stages[0] == stages[1] {
            positions /= 2;
        }
        let cells = try_filled(cell_count as u64, Cell::splat(0.5))?;
        let by_level = tasks.chunk_by(|a, b| progress(a.middle) == progress(b.middle));
        let levels = parallel::map(by_level.collect(), |tasks| {
            Level::new(&layout, table, tasks)
        });
        Ok(Layer {
            layout,
            levels,
            cells,
            positions,
        })
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Updates every block once, and gives the largest change.
    pub fn sweep(&mut self) -> f32 {
        let mut largest = 0.0;
        for level in &self.levels {
            let (before, rest) = self.cells.split_at_mut(level.cells.start);
            let (mut unclaimed, after) = rest.split_at_mut(level.cells.len());
            let mut tasks = Vec::with_capacity(level.programs.len());
            for program in &level.programs {
                let (own, rest) = unclaimed.split_at_mut(program.cell_count);
                tasks.push((program, own));
                unclaimed = rest;
            }
            let changes = parallel::map(tasks, |(program, own)| {
                kernel::update(program, before, own, after)
            });
            largest = changes.into_iter().fold(largest, f32::max);
        }
        largest
    }

    pub fn write(&self, table: &mut Table) {
        let board = self.layout.board;
        let chances = bytemuck::cast_slice::<_, f32>(&self.cells);
        let start = table.index.number(&board.rules.start(Side::Light));
        let middles = board.fillings(self.layout.stages[0], Steps::NONE);
        for half in middles.flat_map(|middle| self.layout.halves(middle)) {
            let [own, opposing] =
                [0, 1].map(|whose| half.stages[whose].pieces(half.middles[whose], Steps::NONE));
            let first = table.index.number_of([&own, &opposing]);
            for (row, &row_number) in board.head_numbers(half.spare(0)).iter().enumerate() {
                let chances = &chances[8 * self.layout.cell(half, row, true) as usize..];
                let row_start = first + u64::from(row_number) * half.lanes() as u64;
                for (&lane_number, &chance) in board.head_numbers(half.spare(1)).iter().zip(chances)
                {
                    table.set(row_start + u64::from(lane_number), chance);
                }
                if row_start == start {
                    table.start = chances[0];
                }
            }
        }
    }
}
