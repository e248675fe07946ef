//! Exact chances, from every way that a leg can end.

use ur_lab::{Table, Unit};

use crate::{Camel, Die, LAST_SPACE, Leg, SLIPS};

/// Chances by camel, for the end of this leg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placings {
    pub first: [f64; 5],
    pub second: [f64; 5],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub placings: Placings,
    /// That the race ends in this leg with the camel first, and with it last.
    pub wins_now: [f64; 5],
    pub loses_now: [f64; 5],
    /// How many stacks will reach each space, on average.
    pub landings: [f64; LAST_SPACE as usize + 4],
}

/// The ways to roll so many dice: 5! × 3⁵ for all five.
pub(crate) const WAYS: [u32; 6] = [1, 3, 18, 162, 1944, 29_160];

#[derive(Default)]
struct Counts {
    first: [u32; 5],
    second: [u32; 5],
    wins_now: [u32; 5],
    loses_now: [u32; 5],
    landings: [u32; LAST_SPACE as usize + 4],
}

impl Counts {
    fn visit(&mut self, leg: &Leg) {
        let ways = |leg: &Leg| WAYS[leg.dice_left() as usize];
        if leg.is_over() {
            let [first, second, .., last] = leg.track.order().map(|camel| camel as usize);
            self.first[first] += ways(leg);
            self.second[second] += ways(leg);
            if leg.track.is_finished() {
                self.wins_now[first] += ways(leg);
                self.loses_now[last] += ways(leg);
            }
            return;
        }
        for camel in leg.unrolled() {
            for pips in 1..=3 {
                let mut next = *leg;
                let reached = next.roll(Die { camel, pips });
                self.landings[usize::from(reached)] += ways(&next);
                self.visit(&next);
            }
        }
    }
}

impl Leg {
    pub fn odds(&self) -> Odds {
        let mut counts = Counts::default();
        counts.visit(self);
        let share = |count: u32| f64::from(count) / f64::from(WAYS[self.dice_left() as usize]);
        let [first, second, wins_now, loses_now] = [
            counts.first,
            counts.second,
            counts.wins_now,
            counts.loses_now,
        ]
        .map(|counts| counts.map(share));
        Odds {
            placings: Placings { first, second },
            wins_now,
            loses_now,
            landings: counts.landings.map(share),
        }
    }
}

impl Placings {
    /// Each camel's chances and the worth of its slips, with the likeliest leader first.
    pub fn table(&self) -> Table {
        let mut camels = Camel::ALL;
        camels.sort_by(|&a, &b| self.first[b as usize].total_cmp(&self.first[a as usize]));
        let row = |camel: Camel| {
            let chances =
                Unit::Share.cells([self.first[camel as usize], self.second[camel as usize]]);
            (
                camel.name().to_owned(),
                [
                    chances,
                    Unit::Number(2).cells(SLIPS.map(|value| self.slip_worth(camel, value))),
                ]
                .concat(),
            )
        };
        let columns = ["First", "Second"]
            .map(str::to_owned)
            .into_iter()
            .chain(SLIPS.map(|value| format!("Slip {value}")))
            .collect();
        Table {
            title: "At the end of this leg".to_owned(),
            corner: "Camel".to_owned(),
            columns,
            rows: camels.map(row).into(),
        }
    }

    /// The coins that a slip of this value brings, on average.
    pub fn slip_worth(&self, camel: Camel, value: u8) -> f64 {
        let (first, second) = (self.first[camel as usize], self.second[camel as usize]);
        f64::from(value) * first + second - (1.0 - first - second)
    }
}
