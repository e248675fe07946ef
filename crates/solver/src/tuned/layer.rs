//! One layer's chances while it is being solved.

use std::ops::Range;

use ur_rules::{Side, Steps};

use super::board::{Board, Stage, head_count, progress};
use super::kernel;
use super::program::{Program, Row, Span, THROWS};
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

/// The cells of the blocks in which side 0 is equally far on. Each way for it to stand there is a task,
/// and no task reads another of its level, so they can run side by side.
struct Level {
    cells: Range<usize>,
    tasks: Vec<Program>,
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
        let (mut starts, mut cell_count, mut positions) =
            ([(); 2].map(|()| vec![0; board.key_count]), 0, 0);
        let mut place = |first: Steps| {
            let start = cell_count;
            for half in layout.halves(first) {
                starts[half.side][board.key(half.middles)] = cell_count as u32;
                cell_count += half.cells();
                positions += (half.rows() * half.lanes()) as u64;
            }
            (first, start..cell_count)
        };
        let tasks: Vec<_> = board
            .fillings(stages[0], Steps::NONE)
            .map(&mut place)
            .collect();
        layout.starts = starts;
        let cells = try_filled(cell_count as u64, Cell::splat(0.5))?;
        let levels = parallel::map(
            tasks
                .chunk_by(|a, b| progress(a.0) == progress(b.0))
                .collect(),
            |tasks| {
                let cells = tasks[0].1.start..tasks[tasks.len() - 1].1.end;
                let tasks = tasks
                    .iter()
                    .map(|(first, own)| Program::new(&layout, table, *first, own, &cells))
                    .collect();
                Level { cells, tasks }
            },
        );
        // Where the stages are alike, each position is here twice.
        Ok(Layer {
            layout,
            levels,
            cells,
            positions: positions / if stages[0] == stages[1] { 2 } else { 1 },
        })
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Updates every block once, and gives the largest change.
    pub fn sweep(&mut self) -> f32 {
        let sweep_level = |level: &Level| {
            let (before, rest) = self.cells.split_at_mut(level.cells.start);
            let (mut own, after) = rest.split_at_mut(level.cells.len());
            let tasks = level
                .tasks
                .iter()
                .filter_map(|task| Some((task, own.split_off_mut(..task.cell_count)?)))
                .collect();
            parallel::map(tasks, |(task, own)| {
                kernel::update(task, before, own, after)
            })
        };
        self.levels.iter().flat_map(sweep_level).fold(0.0, f32::max)
    }

    pub fn write(&self, table: &mut Table) {
        let (board, chances) = (
            self.layout.board,
            bytemuck::cast_slice::<_, f32>(&self.cells),
        );
        let start = table.index.number(&board.rules.start(Side::Light));
        for half in board
            .fillings(self.layout.stages[0], Steps::NONE)
            .flat_map(|first| self.layout.halves(first))
        {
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

/// How many blocks have so many of each side's pieces in the middle.
pub struct Census {
    blocks_with: [[u64; 8]; 8],
    key_count: u64,
    /// On average, rounded up.
    exits_a_row: usize,
}

impl Census {
    pub fn new(board: &Board) -> Census {
        let (mut blocks_with, opening) = ([[0; 8]; 8], Stage::opening(&board.rules));
        for first in board.fillings(opening, Steps::NONE) {
            board
                .fillings(opening, first)
                .for_each(|second| blocks_with[first.len()][second.len()] += 1);
        }
        Census {
            blocks_with,
            key_count: board.key_count as u64,
            exits_a_row: if board.tail.is_empty() { 1 } else { 2 },
        }
    }

    /// What a layer takes, on the high side.
    pub fn bytes(&self, [a, b]: [Stage; 2]) -> u64 {
        let half_bytes = |own: Stage, opposing: Stage, counts: [u8; 2]| {
            let (rows, lanes) = (
                head_count(own.active - counts[0]),
                head_count(opposing.active - counts[1]),
            );
            // A link is a slot and a cell's number.
            let (cells, links) = (
                (2 + self.exits_a_row) * lanes.div_ceil(8),
                THROWS * usize::from(counts[0].max(1)),
            );
            let row = cells * size_of::<Cell>()
                + links * (size_of::<u8>() + size_of::<u32>())
                + size_of::<Row>();
            (rows * row + 2 * size_of::<Span>()) as u64
        };
        let counts =
            (0..=a.active).flat_map(|first| (0..=b.active).map(move |second| [first, second]));
        let class_bytes = |[first, second]: [u8; 2]| {
            let blocks = self.blocks_with[usize::from(first)][usize::from(second)];
            blocks * (half_bytes(a, b, [first, second]) + half_bytes(b, a, [second, first]))
        };
        counts.map(class_bytes).sum::<u64>() + 2 * self.key_count * size_of::<u32>() as u64
    }
}
