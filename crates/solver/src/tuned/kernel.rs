//! The inner loop: new chances for the blocks of a program.

use super::program::{AFTER_TURN, Program, Row, Span, THROWS};
use super::vector::{Cell, Vector};

/// Turns that each side takes within a block while it is at hand, which costs far less than a
/// sweep.
const ROUNDS: usize = 2;

/// Updates a task's `own` cells, and gives the largest change.
pub fn update(program: &Program, before: &[Cell], own: &mut [Cell], after: &[Cell]) -> f32 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(program: &Program, before: &[Cell], own: &mut [Cell], after: &[Cell]) -> f32 {
            run::<super::vector::Avx2>(program, before, own, after)
        }
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { with_avx2(program, before, own, after) };
    }
    run::<Cell>(program, before, own, after)
}

/// One side of the block in hand.
struct BlockSide<'a, V> {
    plans: &'a [Row],
    /// For each slot, the best move that leaves the block.
    best: [[V; 2]; 16 * THROWS],
    /// Its chances when it is to throw; from `AFTER_TURN`, when the opponent is; then zeros.
    rows: [[V; 2]; 64],
    /// The opponent's chance of passing, in each lane.
    opposing_pass: [V; 2],
    /// One in each lane that stands for a position.
    in_use: [V; 2],
    is_wide: bool,
}

/// Calls a method with the row's width in cells as a constant.
macro_rules! by_width {
    ($side:ident.$method:ident($($argument:expr),*)) => {
        if $side.is_wide { $side.$method::<2>($($argument),*) } else { $side.$method::<1>($($argument),*) }
    };
}

/// What is still to be read of a program.
struct Cursor<'a> {
    rows: &'a [Row],
    link_slots: &'a [u8],
    link_cells: &'a [u32],
    exit_slots: &'a [u8],
    exit_cells: &'a [Cell],
}

/// Takes `count` items off the front of a list.
#[inline(always)]
fn take<'a, T>(list: &mut &'a [T], count: usize) -> &'a [T] {
    let (taken, rest) = list.split_at(count);
    *list = rest;
    taken
}

#[inline(always)]
fn run<V: Vector>(program: &Program, before: &[Cell], own: &mut [Cell], after: &[Cell]) -> f32 {
    let Program {
        spans,
        rows,
        link_slots,
        link_cells,
        exit_slots,
        exit_cells,
        ..
    } = program;
    let mut cursor = Cursor {
        rows,
        link_slots,
        link_cells,
        exit_slots,
        exit_cells,
    };
    let a = &mut BlockSide::<V>::new();
    let b = &mut BlockSide::<V>::new();
    let mut rest_from = 0;
    let mut change = V::all(0.0);
    for &[span_a, span_b] in spans.as_chunks().0 {
        a.plans = take(&mut cursor.rows, span_a.rows.into());
        b.plans = take(&mut cursor.rows, span_b.rows.into());
        a.set_opponent(b.plans);
        b.set_opponent(a.plans);
        let (done, rest) = own.split_at_mut(rest_from);
        let (old_a, old_b) = rest[..a.cell_count() + b.cell_count()].split_at_mut(a.cell_count());
        rest_from += old_a.len() + old_b.len();
        by_width!(a.gather(&mut cursor, span_a, [before, done, after], old_a));
        by_width!(b.gather(&mut cursor, span_b, [before, done, after], old_b));

        // Between two plain updates of one side, the other's can sum their endless round of passes.
        by_width!(a.average_best_moves(program, false));
        a.copy_losses_to(b);
        for _ in 0..ROUNDS {
            by_width!(b.average_best_moves(program, true));
            b.copy_losses_to(a);
            by_width!(a.average_best_moves(program, false));
            a.copy_losses_to(b);
        }

        change = change.larger(by_width!(a.store(old_a)));
        change = change.larger(by_width!(b.store(old_b)));
    }
    change.cell().to_array().into_iter().fold(0.0, f32::max)
}

impl<V: Vector> BlockSide<'_, V> {
    #[inline(always)]
    fn new() -> Self {
        let zeros = [V::all(0.0); 2];
        BlockSide {
            plans: &[],
            best: [zeros; 16 * THROWS],
            rows: [zeros; 64],
            opposing_pass: zeros,
            in_use: zeros,
            is_wide: false,
        }
    }

    #[inline(always)]
    fn cell_count(&self) -> usize {
        self.plans.len() * if self.is_wide { 4 } else { 2 }
    }

    #[inline(always)]
    fn set_opponent(&mut self, opposing: &[Row]) {
        let mut pass = [0.0; 16];
        let mut in_use = [0.0; 16];
        for (lane, plan) in opposing.iter().enumerate() {
            pass[lane % 16] = plan.pass * plan.scale;
            in_use[lane % 16] = 1.0;
        }
        let [pass, in_use]: [[Cell; 2]; 2] = bytemuck::cast([pass, in_use]);
        self.opposing_pass = [V::load(&pass[0]), V::load(&pass[1])];
        self.in_use = [V::load(&in_use[0]), V::load(&in_use[1])];
        self.is_wide = opposing.len() > 8;
    }

    /// Loads this side's `old` chances, and the best move out of the block for each slot.
    #[inline(always)]
    fn gather<const WIDTH: usize>(
        &mut self,
        cursor: &mut Cursor,
        span: Span,
        regions: [&[Cell]; 3],
        old: &[Cell],
    ) {
        let (rows, _) = old.as_chunks::<WIDTH>();
        let (to_throw, after_turn) = rows.split_at(self.plans.len());
        for (row, (to_throw, after_turn)) in to_throw.iter().zip(after_turn).enumerate() {
            for part in 0..WIDTH {
                self.rows[row % 16][part] = V::load(&to_throw[part]);
                self.rows[AFTER_TURN + row % 16][part] = V::load(&after_turn[part]);
                for throw in 0..THROWS {
                    self.best[16 * throw + row % 16][part] = V::all(0.0);
                }
            }
        }
        let exit_slots = take(&mut cursor.exit_slots, span.exits.into());
        let exit_cells = take(&mut cursor.exit_cells, usize::from(span.exits) * WIDTH);
        let (exits, _) = exit_cells.as_chunks::<WIDTH>();
        for (&slot, exit) in exit_slots.iter().zip(exits) {
            for (best, cell) in self.best[usize::from(slot) % 64].iter_mut().zip(exit) {
                *best = V::load(cell);
            }
        }
        for (cells, count) in regions.into_iter().zip(span.links) {
            let links = take(&mut cursor.link_cells, count.into());
            let slots = take(&mut cursor.link_slots, count.into());
            for (&slot, &first) in slots.iter().zip(links) {
                let linked = &cells[first as usize..][..WIDTH];
                for (best, cell) in self.best[usize::from(slot) % 64].iter_mut().zip(linked) {
                    *best = best.larger(V::load(cell));
                }
            }
        }
    }

    /// The average over the throws of the best move.
    #[inline(always)]
    fn average_best_moves<const WIDTH: usize>(&mut self, program: &Program, sums_passes: bool) {
        for (row, plan) in self.plans.iter().enumerate().rev() {
            let row = row % 16;
            let pass = V::all(plan.pass);
            let mut sum = [pass; WIDTH];
            for (sum, &after_pass) in sum.iter_mut().zip(&self.rows[AFTER_TURN + row]) {
                *sum = *sum * after_pass;
            }
            for (throw, moves) in plan.moves.iter().enumerate() {
                let [first, second, third] = moves.map(|to| &self.rows[usize::from(to) % 64]);
                for (part, sum) in sum.iter_mut().enumerate() {
                    let mut best = self.best[16 * throw + row][part]
                        .larger(first[part])
                        .larger(second[part]);
                    if program.has_free_entry {
                        best = best.larger(third[part]);
                    }
                    *sum = *sum + V::all(program.chances[throw]) * best;
                }
            }
            for (part, &sum) in sum.iter().enumerate() {
                let new = sum * V::all(plan.scale);
                let old = self.rows[row][part];
                let both_pass = V::all(plan.pass * plan.scale) * self.opposing_pass[part];
                self.rows[row][part] = if sums_passes {
                    old + (new - old) / (V::all(1.0) - both_pass)
                } else {
                    new
                };
            }
        }
    }

    /// What this side wins when it is to throw, the other loses.
    #[inline(always)]
    fn copy_losses_to(&self, other: &mut Self) {
        for down in 0..1 + usize::from(other.is_wide) {
            for across in 0..1 + usize::from(self.is_wide) {
                let mut tile = [V::all(1.0); 8];
                for (n, losing) in tile.iter_mut().enumerate() {
                    *losing = *losing - self.rows[8 * down + n][across];
                }
                for (n, &column) in V::transpose(tile).iter().enumerate() {
                    other.rows[AFTER_TURN + 8 * across + n][down] = column;
                }
            }
        }
    }

    /// Writes this side's chances back, and gives the largest change in each lane.
    #[inline(always)]
    fn store<const WIDTH: usize>(&self, cells: &mut [Cell]) -> V {
        let (rows, _) = cells.as_chunks_mut::<WIDTH>();
        let (to_throw, after_turn) = rows.split_at_mut(self.plans.len());
        let mut change = V::all(0.0);
        for (row, (to_throw, after_turn)) in to_throw.iter_mut().zip(after_turn).enumerate() {
            for part in 0..WIDTH {
                let new = self.rows[row % 16][part];
                let old = V::load(&to_throw[part]);
                change = change.larger((new - old).larger(old - new) * self.in_use[part]);
                to_throw[part] = new.cell();
                after_turn[part] = self.rows[AFTER_TURN + row % 16][part].cell();
            }
        }
        change
    }
}
