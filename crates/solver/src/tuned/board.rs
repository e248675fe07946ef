//! A path cut into head, middle and tail.

use std::cmp::Reverse;

use ur_rules::{Pieces, Rules, Step, Steps};

const HEAD: Steps = Steps(0b11110);
const FIRST_OF_MIDDLE: Step = 5;

/// The fillings of a head, shifted down a bit. Those that need fewer pieces come first, so the
/// possible ones are always a prefix; and a move within the head always leads to a later one.
const HEADS: [u8; 16] = [0, 1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15];

/// How many of [`HEADS`] can be filled with `spare` pieces.
pub fn head_count(spare: u8) -> usize {
    [1, 5, 11, 15, 16][usize::from(spare.min(4))]
}

pub fn head(row: usize) -> Steps {
    Steps(u32::from(HEADS[row]) << 1)
}

pub fn head_row(steps: Steps) -> usize {
    const ROWS: [u8; 16] = {
        let mut rows = [0; 16];
        let mut row = 0;
        while row < 16 {
            rows[HEADS[row] as usize] = row as u8;
            row += 1;
        }
        rows
    };
    ROWS[(steps & HEAD).0 as usize >> 1].into()
}

/// What one side has out of the opponent's reach for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub finished: u8,
    tail: Steps,
    /// The rest of its pieces.
    pub active: u8,
}

impl Stage {
    pub fn opening(rules: &Rules) -> Stage {
        Stage {
            finished: 0,
            tail: Steps::NONE,
            active: rules.options().pieces,
        }
    }

    /// The pieces left for the head and the waiting row.
    pub fn spare(self, middle: Steps) -> u8 {
        self.active - middle.len() as u8
    }

    pub fn pieces(self, middle: Steps, head: Steps) -> Pieces {
        Pieces::new(
            self.spare(middle) - head.len() as u8,
            head | middle | self.tail,
            self.finished,
        )
    }
}

pub struct Board {
    pub rules: Rules,
    pub middle: Steps,
    pub tail: Steps,
    /// Every way for one side to stand in the middle, with the furthest on first.
    fillings: Vec<Steps>,
    /// A side's filling, as its share of a key: a digit to a square.
    key_parts: [Vec<u32>; 2],
    pub key_count: usize,
    /// `head_numbers[spare][row]`: the place that the table's index gives a head among those
    /// possible.
    head_numbers: [[u8; 16]; 5],
}

impl Board {
    pub fn new(rules: &Rules) -> Board {
        let standing = Steps::through(rules.goal() - 1);
        let last_of_middle = rules.facing(standing).last().unwrap_or(FIRST_OF_MIDDLE);
        let middle = Steps::through(last_of_middle) & !Steps::through(FIRST_OF_MIDDLE - 1);
        let mut weights = [[0; 32]; 2];
        let mut key_count = 1;
        for step in middle {
            let facing = rules.facing(Steps::only(step)).next();
            weights[0][usize::from(step)] = key_count;
            // An uncontested step is two squares, one for each side.
            weights[1][usize::from(facing.unwrap_or(step))] = 2 * key_count;
            key_count *= if facing.is_some() { 3 } else { 4 };
        }
        let key_parts = weights.map(|weights| {
            subsets(middle)
                .map(|steps| steps.map(|step| weights[usize::from(step)]).sum())
                .collect()
        });

        let mut fillings: Vec<_> = subsets(middle)
            .filter(|steps| steps.len() <= rules.options().pieces.into())
            .collect();
        fillings.sort_by_key(|&steps| Reverse(progress(steps)));

        let head_numbers = [0, 1, 2, 3, 4].map(|spare| {
            let possible = &HEADS[..head_count(spare)];
            HEADS.map(|bits| possible.iter().filter(|&&other| other < bits).count() as u8)
        });
        let tail = standing & !Steps::through(last_of_middle);
        Board {
            rules: *rules,
            middle,
            tail,
            fillings,
            key_parts,
            key_count: key_count as usize,
            head_numbers,
        }
    }

    /// Every stage of an unfinished game. Each comes after those into which it leads.
    pub fn stages(&self) -> Vec<Stage> {
        let pieces = self.rules.options().pieces;
        let mut stages = Vec::new();
        for finished in 0..pieces {
            for tail in subsets(self.tail) {
                if let Some(active) = (pieces - finished).checked_sub(tail.len() as u8) {
                    stages.push(Stage {
                        finished,
                        tail,
                        active,
                    });
                }
            }
        }
        stages.sort_by_key(|stage| (stage.active, Reverse((stage.finished, stage.tail.0))));
        stages
    }

    /// How a side at `stage` may stand in the middle beside the `opposing` pieces, with the
    /// furthest on first.
    pub fn fillings(&self, stage: Stage, opposing: Steps) -> impl Iterator<Item = Steps> {
        let taken = self.rules.facing(opposing);
        self.fillings
            .iter()
            .copied()
            .filter(move |&steps| (steps & taken).is_empty() && steps.len() <= stage.active.into())
    }

    pub fn is_at(&self, stage: Stage, steps: Steps) -> bool {
        steps & self.tail == stage.tail
    }

    pub fn key(&self, middles: [Steps; 2]) -> usize {
        let part =
            |side: usize| self.key_parts[side][(middles[side].0 >> FIRST_OF_MIDDLE) as usize];
        (part(0) + part(1)) as usize
    }

    pub fn head_numbers(&self, spare: u8) -> &[u8] {
        &self.head_numbers[usize::from(spare.min(4))][..head_count(spare)]
    }
}

/// A side's own moves in a layer never lower this, and only a capture does.
pub fn progress(middle: Steps) -> u32 {
    middle.map(u32::from).sum()
}

/// In rising order of their masks.
fn subsets(of: Steps) -> impl Iterator<Item = Steps> {
    let next = move |&mask: &u32| (mask != of.0).then(|| mask.wrapping_sub(of.0) & of.0);
    std::iter::successors(Some(0), next).map(Steps)
}
