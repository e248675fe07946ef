//! A solved layer, without the pairs of formations that would share a square.

use ur_rules::Rules;

use super::formations::Formations;
use super::lanes::LANES;

#[derive(Clone)]
pub struct Layer {
    /// For each row, and each [`LANES`] of the columns.
    runs: Vec<Run>,
    width: usize,
    /// How many pairs of a row and a column make a position.
    pub pairs: usize,
    /// The thrower's advantage in each position: when the row side throws, and when the other does.
    /// The second is empty where the sides have the same formations.
    pub advantages: [Vec<i16>; 2],
}

#[derive(Clone, Copy)]
struct Run {
    /// How many positions come before it.
    before: u32,
    /// A bit for each column that makes a position with the row.
    legal: u32,
}

impl Layer {
    /// With no advantages yet.
    pub fn new(rules: &Rules, rows: &Formations, columns: &Formations) -> Layer {
        // For each run of columns: all of them, and those on the square of each of the row side's steps.
        let masks = columns.all.chunks(LANES).map(|columns| {
            let mut standing = [0_u32; 32];
            for (lane, pieces) in columns.iter().enumerate() {
                for step in rules.facing(pieces.on_board()) {
                    standing[usize::from(step)] |= 1 << lane;
                }
            }
            (u32::MAX >> (LANES - columns.len()), standing)
        });
        let masks: Vec<_> = masks.collect();
        let mut runs = Vec::with_capacity(rows.len() * masks.len());
        let mut before = 0;
        for pieces in &rows.all {
            for &(mut legal, ref standing) in &masks {
                for step in pieces.on_board() {
                    legal &= !standing[usize::from(step)];
                }
                runs.push(Run { before, legal });
                before += legal.count_ones();
            }
        }
        Layer {
            runs,
            width: masks.len(),
            pairs: before as usize,
            advantages: Default::default(),
        }
    }

    /// Visits each row and column that make a position, in the order of their advantages.
    pub fn for_each_position(&self, mut visit: impl FnMut(usize, usize)) {
        for (row, runs) in self.runs.chunks(self.width).enumerate() {
            for (number, run) in runs.iter().enumerate() {
                let mut lanes = run.legal;
                while lanes != 0 {
                    visit(row, number * LANES + lanes.trailing_zeros() as usize);
                    lanes &= lanes - 1;
                }
            }
        }
    }

    /// Where the advantages of a position are.
    pub fn place(&self, row: usize, column: usize) -> usize {
        let Run { before, legal } = self.runs[row * self.width + column / LANES];
        let earlier = legal & ((1 << (column % LANES)) - 1);
        (before + earlier.count_ones()) as usize
    }
}
