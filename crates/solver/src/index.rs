//! Numbers the unfinished positions densely, as seen by the side to throw. Stored tables rest on this order.

use std::ops::Range;

use ur_rules::{BySide, Pieces, Position, Row, Rules, Side, Square, Step, Steps, WAITING};

/// A count for the side to throw, and one for its opponent.
pub type Counts = [u8; 2];

/// Which side (0 for the one to throw) may stand on a square, and at which of its steps.
type Tenant = (usize, Step);

#[derive(Clone, Debug)]
pub struct Index {
    rules: Rules,
    /// The tenants of each square. The last eight squares are the two sides' first four steps.
    squares: Vec<Vec<Tenant>>,
    /// `ways[n][a][b]`: the ways to fill the squares from `n` on with at most `a` and `b` pieces.
    ways: Vec<[[u64; 8]; 8]>,
    /// Where each layer starts, by the pieces that the two sides have not finished.
    starts: [[u64; 8]; 8],
    positions: u64,
}

impl Index {
    pub fn new(rules: &Rules) -> Index {
        let mut squares: Vec<Square> = rules.path().squares().collect();
        squares.sort_by_key(|square| {
            (
                square.row != Row::B && square.column <= 4,
                square.row,
                square.column,
            )
        });
        let tenants = |&square: &Square| {
            let every = (0..2).flat_map(|who| (1..rules.goal()).map(move |step| (who, step)));
            every
                .filter(|&(who, step)| rules.square(Side::BOTH[who], step) == Some(square))
                .collect()
        };
        let ways = vec![[[1; 8]; 8]; squares.len() + 1];
        let mut index = Index {
            rules: *rules,
            squares: squares.iter().map(tenants).collect(),
            ways,
            starts: [[0; 8]; 8],
            positions: 0,
        };
        for square in (0..squares.len()).rev() {
            for left in (0..8).flat_map(|a| (0..8).map(move |b| [a, b])) {
                let occupied: u64 = index.fillings(square, left).map(|(_, _, ways)| ways).sum();
                index.ways[square][usize::from(left[0])][usize::from(left[1])] =
                    index.ways(square + 1, left) + occupied;
            }
        }
        for unfinished in index.layers() {
            index.starts[usize::from(unfinished[0])][usize::from(unfinished[1])] = index.positions;
            index.positions += index.ways(0, unfinished);
        }
        index
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The numbers of the positions in which the sides have so many pieces unfinished.
    pub(crate) fn layer(&self, unfinished: Counts) -> Range<u64> {
        let start = self.starts[usize::from(unfinished[0])][usize::from(unfinished[1])];
        start..start + self.ways(0, unfinished)
    }

    /// The number of an unfinished position.
    pub fn number(&self, position: &Position) -> u64 {
        self.number_of([position.mover(), position.opponent()])
    }

    pub(crate) fn number_of(&self, sides: [&Pieces; 2]) -> u64 {
        let mut left = sides.map(|pieces| self.rules.options().pieces - pieces.finished());
        let (mut number, on_board) = (self.layer(left).start, sides.map(Pieces::on_board));
        for (square, tenants) in self.squares.iter().enumerate() {
            if let Some(&(who, step)) = tenants
                .iter()
                .find(|&&(who, step)| on_board[who].contains(step))
            {
                let count = sides[who].count(step);
                let earlier = self
                    .fillings(square, left)
                    .take_while(|&(tenant, n, _)| (tenant, n) != ((who, step), count));
                number +=
                    self.ways(square + 1, left) + earlier.map(|(_, _, ways)| ways).sum::<u64>();
                left[who] -= count;
            }
        }
        number
    }

    /// The position with this number, with Light to throw.
    ///
    /// # Panics
    /// If `number` is not below [`Index::positions`].
    pub fn position(&self, number: u64) -> Position {
        let mut left = self
            .layers()
            .find(|&layer| self.layer(layer).contains(&number))
            .expect("a number in the index");
        let mut rest = number - self.layer(left).start;
        let mut sides = left.map(|unfinished| {
            Pieces::new(0, Steps::NONE, self.rules.options().pieces - unfinished)
        });
        for square in 0..self.squares.len() {
            let Some(past_empty) = rest.checked_sub(self.ways(square + 1, left)) else {
                continue;
            };
            rest = past_empty;
            for ((who, step), count, ways) in self.fillings(square, left) {
                if rest < ways {
                    sides[who].add(step, count);
                    left[who] -= count;
                    break;
                }
                rest -= ways;
            }
        }
        sides
            .iter_mut()
            .zip(left)
            .for_each(|(pieces, waiting)| pieces.add(WAITING, waiting));
        self.rules
            .position(BySide(sides), Side::Light)
            .expect("the index holds legal positions only")
    }

    fn layers(&self) -> impl Iterator<Item = Counts> + use<> {
        let pieces = self.rules.options().pieces;
        (1..=pieces).flat_map(move |a| (1..=pieces).map(move |b| [a, b]))
    }

    fn ways(&self, from_square: usize, left: Counts) -> u64 {
        self.ways[from_square][usize::from(left[0])][usize::from(left[1])]
    }

    /// Each way to occupy a square, with the number of ways to fill the squares after it.
    fn fillings(&self, square: usize, left: Counts) -> impl Iterator<Item = (Tenant, u8, u64)> {
        let highest = if self.rules.options().stacks {
            u8::MAX
        } else {
            1
        };
        self.squares[square].iter().flat_map(move |&(who, step)| {
            (1..left[who].min(highest) + 1).map(move |count| {
                let mut after = left;
                after[who] -= count;
                ((who, step), count, self.ways(square + 1, after))
            })
        })
    }
}
