//! A layer while it is being solved: a row for each place of one side, and a column for each of the
//! other's.
//!
//! A sweep takes a group of rows at a time. It plays the row side's turns along each row, and then
//! transposes the group to play the column side's. Every move reads values of the same sweep,
//! except a capture by the column side.

use std::ops::Range;

use ur_rules::Rules;

use super::formations::Formations;
use super::lanes::{FORBIDDEN, LANES, Lanes, series_sum, times, transpose};
use super::moves::Moves;
use super::turn::{Advantages, Opponents, TurnRules};
use crate::{OutOfMemory, try_filled};

/// One of a layer's sides.
pub struct Axis<'a> {
    pub formations: &'a Formations,
    pub moves: Moves,
}

pub struct Matrix<'a> {
    rules: TurnRules,
    rows: Axis<'a>,
    columns: Axis<'a>,
    /// How many [`Lanes`] a row has.
    width: usize,
    /// The row side's advantages when it is to throw, and when the other is.
    throwing: Vec<Lanes>,
    waiting: Vec<Lanes>,
    /// For each group of rows, and for each [`LANES`] of the columns.
    row_opponents: Vec<Opponents>,
    column_opponents: Vec<Opponents>,
    group: Group,
}

/// The column side's advantages against one group of rows: once transposed, a lane for each row.
struct Group {
    throwing: Vec<Lanes>,
    /// At first, only the part that comes from the row side's moves.
    waiting: Vec<Lanes>,
    /// The row side's chance of passing.
    passing: Vec<Lanes>,
}

impl Advantages for Group {
    #[inline(always)]
    fn throwing(&self, place: u32) -> Lanes {
        self.throwing[place as usize]
    }

    #[inline(always)]
    fn waiting(&self, place: u32) -> Lanes {
        self.waiting[place as usize]
    }
}

/// The same [`LANES`] columns of every row.
struct Strip<'a> {
    throwing: &'a [Lanes],
    waiting: &'a [Lanes],
    width: usize,
}

impl Advantages for Strip<'_> {
    #[inline(always)]
    fn throwing(&self, place: u32) -> Lanes {
        self.throwing[place as usize * self.width]
    }

    #[inline(always)]
    fn waiting(&self, place: u32) -> Lanes {
        self.waiting[place as usize * self.width]
    }
}

impl<'a> Matrix<'a> {
    /// With even chances everywhere.
    pub fn new(rules: &Rules, rows: Axis<'a>, columns: Axis<'a>) -> Result<Self, OutOfMemory> {
        let width = columns.moves.places / LANES;
        let values = || try_filled((rows.moves.places * width) as u64, Lanes::ZERO);
        let opponents = |formations| Opponents::new(rules, formations);
        let in_group = |group: &Range<usize>| &rows.formations.all[group.clone()];
        let row_groups = rows.formations.groups.iter().map(in_group);
        let of_group = vec![Lanes::ZERO; columns.moves.places];
        Ok(Matrix {
            rules: TurnRules::new(rules),
            width,
            throwing: values()?,
            waiting: values()?,
            row_opponents: row_groups.map(opponents).collect(),
            column_opponents: columns
                .formations
                .all
                .chunks(LANES)
                .map(opponents)
                .collect(),
            group: Group {
                throwing: of_group.clone(),
                waiting: of_group.clone(),
                passing: of_group,
            },
            rows,
            columns,
        })
    }

    /// The row side's advantages along a row, when it is to throw and when the other is.
    pub fn row_mut(&mut self, place: usize) -> [&mut [i16]; 2] {
        [&mut self.throwing, &mut self.waiting]
            .map(|values| bytemuck::cast_slice_mut(&mut values[place * self.width..][..self.width]))
    }

    /// Updates every position once, and gives the largest change.
    pub fn sweep(&mut self) -> i16 {
        let mut change = 0;
        for (number, rows) in self.rows.formations.groups.iter().enumerate() {
            for row in rows.clone() {
                self.play_row(row, row - rows.start);
            }
            let group = &mut self.group;
            transpose_all(&mut group.throwing);
            transpose_all(&mut group.waiting);
            transpose_all(&mut group.passing[..self.columns.moves.first_exit]);
            change = change.max(self.play_columns(number, rows.len()));
            self.capture_columns(number);
            self.write_back(rows.clone());
        }
        change
    }

    /// Puts the row side's turn in the group, and the results of the column side's captures.
    // A browser optimises a function only for its next call, so the work is in short calls.
    #[inline(never)]
    fn play_row(&mut self, row: usize, lane: usize) {
        for strip_number in 0..self.width {
            let strip = Strip {
                throwing: &self.throwing[strip_number..],
                waiting: &self.waiting[strip_number..],
                width: self.width,
            };
            let in_group = strip_number * LANES + lane;
            let mut waiting = strip.waiting(row as u32);
            let Some(opponents) = self.column_opponents.get(strip_number) else {
                // These columns are solved.
                self.group.throwing[in_group] = -waiting;
                self.group.waiting[in_group] = -strip.throwing(row as u32);
                continue;
            };
            let mut turn = self.rules.turn(&self.rows.moves, row, opponents, &strip);
            for &capture in self.rows.moves.captures(row) {
                let [throwing_after, waiting_after] = match capture.place {
                    Some(place) => [strip.throwing(place), strip.waiting(place)],
                    None => [Lanes::splat(-FORBIDDEN); 2],
                };
                let mask = opponents.making(capture);
                turn.moving = mask.select(throwing_after, turn.moving);
                turn.passing &= !mask;
                waiting = mask.select(waiting_after, waiting);
            }
            self.group.throwing[in_group] = -waiting;
            self.group.waiting[in_group] = -turn.moving;
            self.group.passing[in_group] = turn.passing;
        }
    }

    /// Plays the column side's turns against a group of so many rows, and gives the largest change.
    #[inline(never)]
    fn play_columns(&mut self, group_number: usize, rows: usize) -> i16 {
        let opponents = &self.row_opponents[group_number];
        let Axis { formations, moves } = &self.columns;
        let group = &mut self.group;
        let mut change = Lanes::ZERO;
        for column in 0..formations.len() {
            let turn = self.rules.turn(moves, column, opponents, group);
            let (row_moving, row_passing) = (group.waiting[column], group.passing[column]);
            // The sides may pass to each other any number of times.
            let first_round = turn.moving + times(row_moving, turn.passing);
            let mut throwing = series_sum(first_round, times(turn.passing, row_passing));

            let old = group.throwing[column];
            for &capture in moves.captures(column) {
                throwing = opponents.making(capture).select(old, throwing);
            }
            change = change.max(throwing.saturating_sub(old).saturating_abs());
            group.throwing[column] = throwing;
            group.waiting[column] = row_moving + times(throwing, row_passing);
        }
        change.as_array()[..rows].iter().copied().fold(0, i16::max)
    }

    /// Where the sides share a square, puts the result of the row side's capture.
    #[inline(never)]
    fn capture_columns(&mut self, group_number: usize) {
        let opponents = &self.row_opponents[group_number];
        for values in [&mut self.group.throwing, &mut self.group.waiting] {
            for column in 0..self.columns.formations.len() {
                let mut value = values[column];
                for &capture in self.columns.moves.captures(column) {
                    let after = match capture.place {
                        Some(place) => values[place as usize],
                        None => Lanes::splat(-FORBIDDEN),
                    };
                    value = opponents.making(capture).select(after, value);
                }
                values[column] = value;
            }
        }
    }

    #[inline(never)]
    fn write_back(&mut self, rows: Range<usize>) {
        let unsolved = self.columns.moves.first_exit;
        let pairs = [
            (&mut self.group.throwing, &mut self.waiting),
            (&mut self.group.waiting, &mut self.throwing),
        ];
        for (group, matrix) in pairs {
            let group = &mut group[..unsolved];
            transpose_all(group);
            for (lane, row) in rows.clone().enumerate() {
                let row = &mut matrix[row * self.width..];
                for (value, square) in row.iter_mut().zip(group.as_chunks::<LANES>().0) {
                    *value = -square[lane];
                }
            }
        }
    }
}

#[inline(never)]
fn transpose_all(squares: &mut [Lanes]) {
    squares.as_chunks_mut().0.iter_mut().for_each(transpose);
}
