//! A cache of the odds of every leg without tiles, each worked out when first needed.
//!
//! Colours do not matter, only the spaces and which dice are out, so there are just half a million such legs.

use std::cell::RefCell;

use crate::{Camel, Die, Leg, Placings};

/// The ways for each of five camels to end a leg first, and second.
///
/// In the cache they are by the camel's present rank, and all are 0 until they have been worked out.
type Ways = [[u16; 5]; 2];

const FIRST: usize = 0;
const SECOND: usize = 1;

/// Five camels on sixteen spaces, C(20, 5), and each set of dice.
const LEGS: usize = 15_504 << 5;

/// `CHOOSE[k][n]` is C(n, k + 1).
const CHOOSE: [[usize; 20]; 5] = {
    let mut choose = [[0; 20]; 5];
    let mut n = 1;
    while n < 20 {
        choose[0][n] = n;
        let mut k = 1;
        while k < 5 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
            k += 1;
        }
        n += 1;
    }
    choose
};

thread_local! {
    static CACHE: RefCell<Vec<Ways>> = RefCell::new(vec![Ways::default(); LEGS]);
}

/// As in [`Leg::odds`], for a leg with no tiles.
pub(crate) fn placings(leg: &Leg) -> Placings {
    let ways = CACHE.with_borrow_mut(|cache| ways_by_camel(cache, leg));
    let share = |count: u16| f64::from(count) / f64::from(leg.ways_to_roll());
    Placings {
        first: ways[FIRST].map(share),
        second: ways[SECOND].map(share),
    }
}

fn ways_by_camel(cache: &mut [Ways], leg: &Leg) -> Ways {
    let order = leg.track.order();
    let by_rank = ways_by_rank(cache, leg, order);
    let mut by_camel = Ways::default();
    for (rank, camel) in order.into_iter().enumerate() {
        by_camel[FIRST][camel.index()] = by_rank[FIRST][rank];
        by_camel[SECOND][camel.index()] = by_rank[SECOND][rank];
    }
    by_camel
}

fn ways_by_rank(cache: &mut [Ways], leg: &Leg, order: [Camel; 5]) -> Ways {
    if leg.is_over() {
        let ways = leg.ways_to_roll() as u16;
        return [[ways, 0, 0, 0, 0], [0, ways, 0, 0, 0]];
    }
    let index = cache_index(leg, order);
    if cache[index] == Ways::default() {
        cache[index] = sum_over_next_roll(cache, leg, order);
    }
    cache[index]
}

/// Numbers the camels' spaces in the combinatorial number system, with five more bits for the dice that are out.
fn cache_index(leg: &Leg, order: [Camel; 5]) -> usize {
    let mut spaces = 0;
    let mut dice = 0;
    for (camels_behind, camel) in order.into_iter().rev().enumerate() {
        let space = usize::from(leg.track.space(camel));
        spaces += CHOOSE[camels_behind][space - 1 + camels_behind];
        dice |= usize::from(leg.has_rolled(camel)) << camels_behind;
    }
    spaces << 5 | dice
}

fn sum_over_next_roll(cache: &mut [Ways], leg: &Leg, order: [Camel; 5]) -> Ways {
    let mut by_rank = Ways::default();
    for camel in leg.unrolled() {
        for pips in 1..=3 {
            let mut next = *leg;
            next.roll(Die { camel, pips });
            let by_camel = ways_by_camel(cache, &next);
            for (rank, ranked) in order.into_iter().enumerate() {
                by_rank[FIRST][rank] += by_camel[FIRST][ranked.index()];
                by_rank[SECOND][rank] += by_camel[SECOND][ranked.index()];
            }
        }
    }
    by_rank
}

#[cfg(test)]
mod tests {
    use super::placings;
    use crate::{Leg, Pyramid};

    #[test]
    fn it_agrees_with_plain_enumeration_to_the_last_bit() {
        for race in 0..12 {
            let mut pyramid = Pyramid::new(1, race);
            let mut leg = Leg::new(pyramid.start());
            while !leg.track.is_finished() {
                assert_eq!(placings(&leg), leg.odds().placings, "{:?}", leg.texts());
                leg.roll(pyramid.draw(&leg));
                if leg.is_over() {
                    leg = Leg::new(leg.track);
                }
            }
        }
    }
}
