//! Value iteration with nothing assumed of the rules. A layer's moves are listed once and then
//! swept.

use std::cmp::Reverse;
use std::ops::Range;

use ur_rules::{Rules, Side};

use crate::convergence::Convergence;
use crate::{Index, OutOfMemory, PATIENCE, Progress, TOLERANCE, Table, parallel, try_filled};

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
        let mut convergence = Convergence::new(TOLERANCE, PATIENCE);
        while !convergence.is_done() {
            let mut change = 0.0_f32;
            for moves in &lists {
                change = change.max(moves.sweep(&mut values));
            }
            convergence.record(change);
            let change = if convergence.is_done() { 0.0 } else { change };
            progress.swept([(layer.size(), change)]);
        }
        for (place, &value) in (0..).zip(&values) {
            table.set(layer.number(place), value);
        }
        let start = table.index.number(&rules.start(Side::Light));
        if let Some(place) = layer.place(start) {
            table.start = values[place as usize];
        }
    }
    Ok(table)
}

/// Estimated from the moves of a sample of the largest layer.
pub fn working_memory(index: &Index) -> u64 {
    const SAMPLE: u64 = 200;
    let Some(layer) = Layer::all(index).into_iter().max_by_key(Layer::size) else {
        return 0;
    };
    let rules = index.rules();
    let mut bytes = 0;
    for n in 0..SAMPLE {
        let position = index.position(layer.first.start + layer.first_size() * n / SAMPLE);
        bytes += 4 * size_of::<u32>();
        for outcome in rules.any_dice().outcomes() {
            let moves = rules.moves(&position, outcome.throw).len();
            bytes += size_of::<Throw>() + moves * size_of::<u32>();
        }
    }
    // A tenth more, as it is only a sample.
    let bytes_a_position = bytes as u64 * 11 / 10 / SAMPLE;
    layer.size().saturating_mul(bytes_a_position)
}

/// The positions with so many pieces unfinished, whichever side is to throw.
/// A position's *place* counts through both ranges of numbers, from 0.
struct Layer {
    /// The numbers with one side to throw.
    first: Range<u64>,
    /// The numbers with the other to throw; empty if both have as many pieces unfinished.
    second: Range<u64>,
}

impl Layer {
    /// Each comes after those into which it leads.
    fn all(index: &Index) -> Vec<Layer> {
        let mut layers = Vec::new();
        for more in 1..=index.rules().options().pieces {
            for fewer in 1..=more {
                let first = index.layer([more, fewer]);
                let second = if more == fewer {
                    0..0
                } else {
                    index.layer([fewer, more])
                };
                layers.push(Layer { first, second });
            }
        }
        layers
    }

    fn first_size(&self) -> u64 {
        self.first.end - self.first.start
    }

    fn size(&self) -> u64 {
        self.first_size() + self.second.end - self.second.start
    }

    fn number(&self, place: u32) -> u64 {
        let place = u64::from(place);
        if place < self.first_size() {
            self.first.start + place
        } else {
            self.second.start + (place - self.first_size())
        }
    }

    fn place(&self, number: u64) -> Option<u32> {
        if self.first.contains(&number) {
            Some((number - self.first.start) as u32)
        } else if self.second.contains(&number) {
            Some((self.first_size() + number - self.second.start) as u32)
        } else {
            None
        }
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
        let index = &table.index;
        let rules = table.index.rules();
        let mut moves = Moves {
            places,
            throws: Vec::new(),
            successors: Vec::new(),
        };
        for &place in places {
            let position = index.position(layer.number(place));
            for outcome in rules.any_dice().outcomes() {
                let mut throw = Throw {
                    chance: outcome.chance,
                    best_exit: 0.0,
                    successors: 0,
                };
                rules.for_each_move(&position, outcome.throw, |_, after| {
                    let passes = after.turn() != position.turn();
                    if after.winner().is_none()
                        && let Some(place) = layer.place(index.number(after))
                    {
                        moves.successors.push(place << 1 | u32::from(passes));
                        throw.successors += 1;
                    } else {
                        let chance = for_mover(table.chance(after), passes);
                        throw.best_exit = throw.best_exit.max(chance);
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
        let mut successors = self.successors.iter();
        let mut change = 0.0_f32;
        let throws_by_position = self.throws.chunks(self.throws.len() / self.places.len());
        for (&place, throws) in self.places.iter().zip(throws_by_position) {
            let mut value = 0.0;
            for throw in throws {
                let mut best = throw.best_exit;
                for &next in successors.by_ref().take(throw.successors.into()) {
                    best = best.max(for_mover(values[next as usize >> 1], next & 1 == 1));
                }
                value += throw.chance * best;
            }
            let old = std::mem::replace(&mut values[place as usize], value);
            change = change.max((old - value).abs());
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
