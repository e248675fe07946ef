//! The odds of every leg without tiles, worked out when first needed and then kept.
//!
//! Colours do not matter, only the spaces and which dice are out, so there are just half a million such legs.

use std::cell::RefCell;

use crate::odds::WAYS;
use crate::{Camel, Die, Leg, Placings};

/// The ways to end first, and second, by a camel's present rank. All are 0 until it is worked out.
type Entry = [[u16; 5]; 2];

/// Five camels on sixteen spaces, C(20, 5), and each set of dice.
const LEGS: usize = 15_504 << 5;

/// `CHOOSE[k][n]` is C(n, k + 1).
const CHOOSE: [[usize; 20]; 5] = {
    let (mut table, mut cell) = ([[0; 20]; 5], 0);
    while cell < 100 {
        let (k, n) = (cell / 20, cell % 20);
        table[k][n] = if k == 0 || n == 0 {
            n
        } else {
            table[k][n - 1] + table[k - 1][n - 1]
        };
        cell += 1;
    }
    table
};

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = RefCell::new(vec![Entry::default(); LEGS]);
}

/// As in [`Leg::odds`], for a leg with no tiles.
pub(crate) fn placings(leg: &Leg) -> Placings {
    let ways = f64::from(WAYS[leg.dice_left() as usize]);
    let [first, second] = ENTRIES
        .with_borrow_mut(|entries| by_camel(entries, leg))
        .map(|counts| counts.map(|count| f64::from(count) / ways));
    Placings { first, second }
}

fn by_camel(entries: &mut [Entry], leg: &Leg) -> Entry {
    let order = leg.track.order();
    let (by_rank, mut found) = (by_rank(entries, leg, order), Entry::default());
    for (rank, camel) in order.into_iter().enumerate() {
        (found[0][camel as usize], found[1][camel as usize]) = (by_rank[0][rank], by_rank[1][rank]);
    }
    found
}

fn by_rank(entries: &mut [Entry], leg: &Leg, order: [Camel; 5]) -> Entry {
    if leg.is_over() {
        let ways = WAYS[leg.dice_left() as usize] as u16;
        return [[ways, 0, 0, 0, 0], [0, ways, 0, 0, 0]];
    }
    let term = |(behind, &camel): (usize, &Camel)| {
        CHOOSE[behind][usize::from(leg.track.space(camel)) - 1 + behind] << 5
            | usize::from(leg.has_rolled(camel)) << behind
    };
    let index: usize = order.iter().rev().enumerate().map(term).sum();
    if entries[index] == Entry::default() {
        let mut sums = Entry::default();
        for die in leg
            .unrolled()
            .flat_map(|camel| (1..=3).map(move |pips| Die { camel, pips }))
        {
            let mut next = *leg;
            next.roll(die);
            for (sums, found) in sums.iter_mut().zip(by_camel(entries, &next)) {
                sums.iter_mut()
                    .zip(order)
                    .for_each(|(sum, camel)| *sum += found[camel as usize]);
            }
        }
        entries[index] = sums;
    }
    entries[index]
}

#[cfg(test)]
mod tests {
    use crate::{Leg, Pyramid};

    #[test]
    fn it_agrees_with_plain_enumeration_to_the_last_bit() {
        for race in 0..12 {
            let mut pyramid = Pyramid::new(1, race);
            let mut leg = Leg::new(pyramid.start());
            while !leg.track.is_finished() {
                assert_eq!(
                    super::placings(&leg),
                    leg.odds().placings,
                    "{:?}",
                    leg.texts()
                );
                leg.roll(pyramid.draw(&leg));
                leg = if leg.is_over() {
                    Leg::new(leg.track)
                } else {
                    leg
                };
            }
        }
    }
}
