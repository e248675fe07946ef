//! Games between two random players, side by side in vector lanes.
//!
//! The compiler vectorises the loops over lanes only while they are inlined and have no branch.
//! After a change here or to a turn in `ur-rules`, run `scripts/bench-lab.js`.

use multiversion::multiversion;
use ur_rules::{AnyDice, Dice, PositionLanes, Rules, Side, Steps};

use crate::playout::{GameResult, GameRng, throw_limit};
use crate::xoshiro::XoshiroLanes;

/// Enough for several vectors, so that the processor has other work while it waits for one.
pub const LANES: usize = 32;

/// The dice of all rules that [`PositionLanes`] accepts. As a constant they cost no branch.
const DICE: AnyDice = AnyDice::Marked(Dice::Four);

/// A game in progress in each lane.
pub struct GameLanes {
    positions: PositionLanes<LANES>,
    /// The dice of the side that threw last, so that a throw steps one generator and not two.
    thrower_dice: XoshiroLanes<LANES>,
    other_dice: XoshiroLanes<LANES>,
    thrower: [Side; LANES],
    bots: XoshiroLanes<LANES>,
    throws: [u32; LANES],
    /// Whether the last choice may not be the one that [`Random`](crate::Random) makes.
    is_unsure: [bool; LANES],
    throw_limit: u32,
}

impl GameLanes {
    /// Lanes that each need a [`GameLanes::restart`]; none if lanes cannot hold these rules.
    pub fn new(rules: &Rules) -> Option<GameLanes> {
        debug_assert!(rules.as_classic().is_none() || rules.any_dice() == DICE);
        Some(GameLanes {
            positions: PositionLanes::new(rules)?,
            thrower_dice: XoshiroLanes::UNSEEDED,
            other_dice: XoshiroLanes::UNSEEDED,
            thrower: [Side::Light; LANES],
            bots: XoshiroLanes::UNSEEDED,
            throws: [0; LANES],
            is_unsure: [false; LANES],
            throw_limit: throw_limit(rules),
        })
    }

    /// Starts a new game in a lane.
    pub fn restart(&mut self, lane: usize, rng: GameRng) {
        self.positions.restart(lane);
        self.thrower_dice.set(lane, rng.dice[Side::Light].0);
        self.other_dice.set(lane, rng.dice[Side::Dark].0);
        self.thrower[lane] = Side::Light;
        self.bots.set(lane, rng.bots.0);
        self.throws[lane] = 0;
    }

    /// Plays every lane until some stop, and gives those. Each must be restarted before the next call.
    pub fn play_until_some_stop(&mut self) -> impl Iterator<Item = usize> + use<> {
        // A set of steps serves as any set of numbers below 32.
        Steps(play_until_some_stop(self)).map(usize::from)
    }

    /// How the game in a stopped lane ended; none if it must be played again outside the lanes.
    pub fn result(&self, lane: usize) -> Option<GameResult> {
        (!self.is_unsure[lane]).then(|| GameResult {
            winner: self.positions.position(lane).winner(),
            throws: self.throws[lane],
        })
    }

    #[inline(always)]
    fn play_throw(&mut self) {
        let mut has_changed = [false; LANES];
        for (lane, has_changed) in has_changed.iter_mut().enumerate() {
            let turn = self.positions.position(lane).turn();
            *has_changed = turn != self.thrower[lane];
            self.thrower[lane] = turn;
        }
        self.thrower_dice
            .swap_where(has_changed, &mut self.other_dice);

        let mut dice_bits = [0; LANES];
        let mut choice_bits = [0; LANES];
        for lane in 0..LANES {
            dice_bits[lane] = self.thrower_dice.next_u32(lane);
            choice_bits[lane] = self.bots.next_u32(lane);
            self.throws[lane] += 1;
        }
        // The dice fall in a power of two of ways, for which `below` is always sure.
        let throw = |lane: usize| DICE.throw_for(below(dice_bits[lane], DICE.ways()).0);
        let pick = |lane: usize, moves: u32| {
            let (index, is_sure) = below(choice_bits[lane], moves.max(1));
            self.is_unsure[lane] = !is_sure;
            index
        };
        self.positions.play(throw, pick);
    }

    /// A bit for each lane that cannot go on.
    #[inline(always)]
    fn stopped(&self) -> u32 {
        let mut stopped = 0;
        for lane in 0..LANES {
            let is_won = self.positions.position(lane).winner().is_some();
            let is_too_long = self.throws[lane] >= self.throw_limit;
            stopped |= u32::from(is_won | is_too_long | self.is_unsure[lane]) << lane;
        }
        stopped
    }
}

/// Whether lanes are quicker here than one game at a time. The rules shift each lane by its own
/// throw, for which SSE and WebAssembly have no instruction.
pub fn lanes_are_quicker() -> bool {
    cfg_select! {
        target_arch = "x86_64" => is_x86_feature_detected!("avx2"),
        _ => false,
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn play_until_some_stop(lanes: &mut GameLanes) -> u32 {
    loop {
        lanes.play_throw();
        let stopped = lanes.stopped();
        if stopped != 0 {
            return stopped;
        }
    }
}

/// What [`BotRng::below`](crate::BotRng::below) makes of these random bits, for a `count` below 256,
/// and whether that is sure.
///
/// The top 24 bits nearly always decide, and their product fits a lane. When it is just short of the
/// next number, the other bits matter, and `BotRng` may even draw again.
#[inline(always)]
fn below(bits: u32, count: u32) -> (u32, bool) {
    const ONE: u32 = 1 << 24;
    let product = (bits >> 8) * count;
    (product / ONE, product % ONE + count <= ONE)
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use rand::rand_core::utils::{fill_bytes_via_next_word, next_u64_via_u32};
    use rand::{RngExt, TryRng};

    use super::below;

    /// Gives the same bits every time, and counts the draws.
    struct Fixed {
        bits: u32,
        draws: u32,
    }

    impl TryRng for Fixed {
        type Error = Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            self.draws += 1;
            Ok(self.bits)
        }

        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            next_u64_via_u32(self)
        }

        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
            fill_bytes_via_next_word(bytes, || self.try_next_u32())
        }
    }

    #[test]
    fn a_sure_number_is_the_one_that_rand_gives_in_one_draw() {
        for count in 1..=16 {
            for number in 0..u64::from(count) {
                let boundary = ((number << 32) / u64::from(count)) as u32;
                for offset in -600..600 {
                    let bits = boundary.wrapping_add_signed(offset);
                    let mut rng = Fixed { bits, draws: 0 };
                    let expected = rng.random_range(0..count);
                    match below(bits, count) {
                        (found, true) => assert_eq!((found, rng.draws), (expected, 1)),
                        (_, false) => assert!(!count.is_power_of_two()),
                    }
                }
            }
        }
    }
}
