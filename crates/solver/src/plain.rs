//! Value iteration with nothing assumed of the rules. A layer's moves are listed once and then swept.

use std::cmp::Reverse;
use std::ops::Range;

use ur_rules::{Position, Rules, Side};

use crate::{Index, OutOfMemory, Progress, TOLERANCE, Table, parallel, try_filled};

/// A successor is kept as twice its place in the layer, in 32 bits.
pub const MOST_POSITIONS: u64 = 1 << 31;

const POSITIONS_A_TASK: usize = 1024;

pub fn solve(rules: &Rules, on_progress: &mut dyn FnMut(f32)) -> Result<Table, OutOfMemory> {
    let mut table = Table::unsolved(rules)?;
    let mut progress = Progress::new(table.index.positions(), on_progress);
    for layer in Layer::all(&table.index) {
        let mut values = try_filled(layer.size(), 0.5)?;
        // The furthest on come first, so that only a capture or a pass reads a value not yet swept.
        let mut order: Vec<u32> = (0..values.len() as u32).collect();
        order.sort_by_cached_key(|&place| {
            let position = table.index.position(layer.number(place));
            Reverse(position.mover().steps_travelled() + position.opponent().steps_travelled())
        });
        let lists = parallel::map(order.chunks(POSITIONS_A_TASK).collect(), |places| {
            Moves::list(&table, &layer, places)
        });
        loop {
            let change = lists
                .iter()
                .map(|moves| moves.sweep(&mut values))
                .fold(0.0, f32::max);
            progress.swept([(layer.size(), change)]);
            if change <= TOLERANCE {
                break;
            }
        }
        (0..)
            .zip(&values)
            .for_each(|(place, &value)| table.set(layer.number(place), value));
        if let Some(place) = layer.place(table.index.number(&rules.start(Side::Light))) {
            table.start = values[place as usize];
        }
    }
    Ok(table)
}

/// Estimated from the moves of a sample of the largest layer.
pub fn working_memory(index: &Index) -> u64 {
    const SAMPLE: u64 = 200;
    let (rules, Some(layer)) = (
        index.rules(),
        Layer::all(index).into_iter().max_by_key(Layer::size),
    ) else {
        return 0;
    };
    let numbers = &layer.0[0];
    let bytes_for = |position: Position| -> usize {
        let throw =
            |throw| size_of::<Throw>() + size_of::<u32>() * rules.moves(&position, throw).len();
        4 * size_of::<u32>()
            + rules
                .dice()
                .outcomes()
                .map(|outcome| throw(outcome.throw))
                .sum::<usize>()
    };
    let sample = (0..SAMPLE)
        .map(|n| index.position(numbers.start + (numbers.end - numbers.start) * n / SAMPLE));
    layer.size() * (sample.map(bytes_for).sum::<usize>() as u64 * 11 / 10 / SAMPLE)
}

/// The positions with so many pieces unfinished, whichever side is to throw.
struct Layer([Range<u64>; 2]);

impl Layer {
    /// Each comes after those into which it leads.
    fn all(index: &Index) -> Vec<Layer> {
        let layer = |a, b| {
            Layer([
                index.layer([a, b]),
                if a == b { 0..0 } else { index.layer([b, a]) },
            ])
        };
        (1..=index.rules().options().pieces)
            .flat_map(|a| (1..=a).map(move |b| layer(a, b)))
            .collect()
    }

    fn first_size(&self) -> u64 {
        self.0[0].end - self.0[0].start
    }

    fn size(&self) -> u64 {
        self.first_size() + self.0[1].end - self.0[1].start
    }

    fn number(&self, place: u32) -> u64 {
        let place = u64::from(place);
        place
            .checked_sub(self.first_size())
            .map_or(self.0[0].start + place, |rest| self.0[1].start + rest)
    }

    fn place(&self, number: u64) -> Option<u32> {
        let [first, second] = self
            .0
            .each_ref()
            .map(|numbers| numbers.contains(&number).then(|| number - numbers.start));
        first
            .or(second.map(|rest| self.first_size() + rest))
            .map(|place| place as u32)
    }
}

struct Throw {
    chance: f32,
    /// The best move into a layer already solved.
    best_exit: f32,
    successors: u8,
}

/// The moves of some positions, each after the other.
struct Moves<'a> {
    places: &'a [u32],
    throws: Vec<Throw>,
    /// Twice a place in the layer, plus one if the turn passes.
    successors: Vec<u32>,
}

impl<'a> Moves<'a> {
    fn list(table: &Table, layer: &Layer, places: &'a [u32]) -> Moves<'a> {
        let (index, rules) = (&table.index, table.index.rules());
        let mut moves = Moves {
            places,
            throws: Vec::new(),
            successors: Vec::new(),
        };
        for position in places
            .iter()
            .map(|&place| index.position(layer.number(place)))
        {
            for outcome in rules.dice().outcomes() {
                let mut throw = Throw {
                    chance: outcome.chance,
                    best_exit: 0.0,
                    successors: 0,
                };
                rules.for_each_move(&position, outcome.throw, |_, after| {
                    let passes = after.turn() != position.turn();
                    match after
                        .winner()
                        .is_none()
                        .then(|| layer.place(index.number(after)))
                        .flatten()
                    {
                        Some(place) => {
                            moves.successors.push(place << 1 | u32::from(passes));
                            throw.successors += 1;
                        }
                        None => {
                            throw.best_exit =
                                throw.best_exit.max(for_mover(table.chance(after), passes))
                        }
                    }
                });
                moves.throws.push(throw);
            }
        }
        moves.throws.shrink_to_fit();
        moves.successors.shrink_to_fit();
        moves
    }

    /// Updates each position in turn, and gives the largest change.
    fn sweep(&self, values: &mut [f32]) -> f32 {
        let (mut successors, mut change) = (self.successors.iter(), 0.0_f32);
        for (&place, throws) in self
            .places
            .iter()
            .zip(self.throws.chunks(self.throws.len() / self.places.len()))
        {
            let worth = |throw: &Throw| {
                let options = successors.by_ref().take(throw.successors.into());
                let chances =
                    options.map(|&next| for_mover(values[next as usize >> 1], next & 1 == 1));
                throw.chance * chances.fold(throw.best_exit, f32::max)
            };
            let value = throws.iter().map(worth).sum();
            change =
                change.max((std::mem::replace(&mut values[place as usize], value) - value).abs());
        }
        change
    }
}

fn for_mover(chance_of_next_thrower: f32, turn_passes: bool) -> f32 {
    if turn_passes {
        1.0 - chance_of_next_thrower
    } else {
        chance_of_next_thrower
    }
}
