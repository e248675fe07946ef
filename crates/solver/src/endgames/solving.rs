//! Chooses the layers that fit in the time and the memory, and solves each in turn.

use std::cmp::Ordering;
use std::time::Duration;

use ur_rules::{Capture, Rules};

use super::Endgames;
use super::lanes::{LANES, WIN};
use super::layer::Layer;
use super::matrix::{Axis, Matrix};
use super::moves::Moves;
use crate::convergence::Convergence;
use crate::index::Counts;
use crate::{Index, OutOfMemory};

/// They are kept on the user's device, at two bytes each.
const MOST_POSITIONS: u64 = 30_000_000;
/// A matrix has four bytes a cell.
const MOST_CELLS: u64 = 40_000_000;
/// A layer is done when a sweep moves no advantage by more than this.
const TOLERANCE: f32 = 16.0;
/// On a path that doubles back, a game can be so long that its moves differ by very little.
const FINE_TOLERANCE: f32 = 6.0;
/// It is also done after so many sweeps in which the change has not fallen.
const PATIENCE: u32 = 8;
/// A rarer throw would be swamped by rounding.
const LEAST_CHANCE: f32 = 1.0 / 64.0;
/// A layer that is slower than expected may take the time this far over, and is then given up.
const OVERRUN: f32 = 1.3;

fn suits(rules: &Rules) -> bool {
    let variant = rules.variant();
    let mut outcomes = rules.any_dice().outcomes();
    let has_rare_throw = outcomes.any(|outcome| outcome.chance < LEAST_CHANCE);
    !(variant.options.stacks || variant.swap || variant.backward || has_rare_throw)
}

pub fn solve(
    mut endgames: Endgames,
    time: Duration,
    on_progress: &mut dyn FnMut(Duration),
) -> (Endgames, Duration) {
    let tolerance = if endgames.rules.path().doubles_back() {
        FINE_TOLERANCE
    } else {
        TOLERANCE
    };
    let mut spent = Duration::ZERO;
    let mut positions = 0;
    // A layer is expected to take as many as the last.
    let mut sweeps = 1;
    for size in LayerSize::all(&endgames.rules) {
        let fits = positions + size.positions <= MOST_POSITIONS
            && spent + size.setting_up + size.sweep * sweeps <= time;
        if !fits || !endgames.has_exits_of(size.counts) {
            continue;
        }
        let mut layer = endgames.new_layer(size.counts);
        let Ok(mut matrix) = endgames.matrix(size.counts) else {
            break;
        };
        spent += size.setting_up;
        sweeps = 0;
        let mut convergence = Convergence::new(tolerance, PATIENCE);
        while !convergence.is_done() && spent.div_f32(OVERRUN) <= time {
            on_progress(spent);
            convergence.record(matrix.sweep().into());
            spent += size.sweep;
            sweeps += 1;
        }
        if !convergence.is_done() {
            break;
        }
        copy_to_layer(matrix, size.counts, &mut layer);
        endgames.layers.insert(size.counts, layer);
        positions += size.positions;
    }
    (endgames, spent)
}

/// What a layer takes, worked out without building it.
pub struct LayerSize {
    pub counts: Counts,
    pub positions: u64,
    cells: u64,
    /// The time in a browser, which `scripts/time-learning.js` checks.
    sweep: Duration,
    setting_up: Duration,
}

impl LayerSize {
    /// Those that could fit. The smallest come first, which puts each after those into which it leads.
    pub fn all(rules: &Rules) -> Vec<LayerSize> {
        let mut sizes = Vec::new();
        if suits(rules) {
            let index = Index::new(rules);
            for more in 1..=rules.options().pieces {
                sizes.extend((1..=more).map(|fewer| LayerSize::of(&index, [more, fewer])));
            }
        }
        sizes.retain(|size| size.positions <= MOST_POSITIONS && size.cells <= MOST_CELLS);
        sizes.sort_by_key(|size| size.cells);
        sizes
    }

    fn of(index: &Index, counts @ [more, fewer]: Counts) -> LayerSize {
        let positions = |counts| {
            let numbers = index.layer(counts);
            numbers.end - numbers.start
        };
        let formations = |count| positions([count, 0]).next_multiple_of(LANES as u64);
        let places = |count| formations(count) + formations(count - 1);
        let rules = index.rules();
        let outcomes = rules.any_dice().outcomes().count() as u64;
        let picoseconds_a_cell = 4000
            + 1050 * outcomes
            + 600 * outcomes * u64::from(rules.variant().blockades)
            + 1200 * u64::from(rules.options().capture == Capture::Again);
        let swept = formations(more) * places(fewer);
        LayerSize {
            counts,
            positions: positions(counts) * if more == fewer { 1 } else { 2 },
            cells: places(more) * places(fewer),
            sweep: Duration::from_nanos(swept * picoseconds_a_cell / 1000),
            setting_up: Duration::from_nanos(swept * 8 + formations(more) * outcomes * 300),
        }
    }
}

impl Endgames {
    /// Whether all is solved that finishing a piece leads to.
    fn has_exits_of(&self, counts: Counts) -> bool {
        let is_solved = |counts: Counts| counts.contains(&0) || self.layer(counts).is_some();
        exits(counts).into_iter().all(is_solved)
    }

    /// The matrix of a layer, with its exits filled in.
    fn matrix(&self, counts: Counts) -> Result<Matrix<'_>, OutOfMemory> {
        let [rows, columns] = counts.map(|count| {
            let formations = self.formations(count);
            let moves = Moves::new(&self.rules, formations, self.formations(count - 1));
            Axis { formations, moves }
        });
        let corners = [[rows.moves.first_exit, 0], [0, columns.moves.first_exit]];
        let mut matrix = Matrix::new(&self.rules, rows, columns)?;
        for (exit, [top, left]) in exits(counts).into_iter().zip(corners) {
            self.for_each_pair(exit, |row, column, advantages| {
                for (values, advantage) in matrix.row_mut(top + row).into_iter().zip(advantages) {
                    values[left + column] = advantage;
                }
            });
        }
        Ok(matrix)
    }

    /// Visits each pair of formations with these counts, and the first side's advantages: when it
    /// is to throw, and when the second is.
    fn for_each_pair(&self, counts: Counts, mut visit: impl FnMut(usize, usize, [i16; 2])) {
        let [first_count, second_count] = counts.map(|count| self.formations(count).len());
        let Some(layer) = self.layer(counts) else {
            let advantage = if counts[0] == 0 { WIN } else { -WIN };
            for first in 0..first_count {
                (0..second_count).for_each(|second| visit(first, second, [advantage; 2]));
            }
            return;
        };
        let [of_rows, of_columns] = &layer.advantages;
        let mut place = 0;
        layer.for_each_position(|row, column| {
            match counts[0].cmp(&counts[1]) {
                Ordering::Greater => visit(row, column, [of_rows[place], -of_columns[place]]),
                Ordering::Less => visit(column, row, [of_columns[place], -of_rows[place]]),
                Ordering::Equal => {
                    let mirrored = of_rows[layer.place(column, row)];
                    visit(row, column, [of_rows[place], -mirrored]);
                }
            }
            place += 1;
        });
    }
}

/// The counts after the row side finishes a piece, and after the column side does.
fn exits([more, fewer]: Counts) -> [Counts; 2] {
    [[more - 1, fewer], [more, fewer - 1]]
}

fn copy_to_layer(mut matrix: Matrix, [more, fewer]: Counts, layer: &mut Layer) {
    let has_two_parts = more != fewer;
    let mut of_rows = Vec::with_capacity(layer.pairs);
    let mut of_columns = Vec::with_capacity(if has_two_parts { layer.pairs } else { 0 });
    layer.for_each_position(|row, column| {
        let [throwing, waiting] = matrix.row_mut(row);
        of_rows.push(throwing[column]);
        if has_two_parts {
            of_columns.push(-waiting[column]);
        }
    });
    layer.advantages = [of_rows, of_columns];
}
