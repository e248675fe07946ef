//! What a learned net sees of a position: where the pieces stand, and what a throw could do.
//!
//! Each feature has a number. The net adds up one ready-made row for each, which is several times
//! quicker than weighing the [inputs](super::inputs) that it stands for.

use itertools::iproduct;
use ur_rules::{Step, Variant};

/// A fact about one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    /// One of two digits that give the thrower's lead in the race.
    Lead {
        place: usize,
        digit: usize,
    },
    Counts {
        waiting: usize,
        unfinished: usize,
    },
    /// Which steps of a window hold a piece, as bits.
    Window {
        window: usize,
        filling: usize,
    },
    Piece {
        step: Step,
        neighbours: Neighbours,
    },
    Stack {
        step: Step,
    },
    /// A throw, counted among those that move, with which the side has no move.
    Stuck {
        side: usize,
        throw: usize,
    },
    /// What such a throw could do on a step.
    Throw {
        side: usize,
        throw: usize,
        effect: Effect,
        step: Step,
    },
}

/// The opposing pieces that matter to a piece. Counts stop where one more makes little difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbours {
    /// Whether it holds them back, and so cannot be hit.
    pub blockading: bool,
    /// Those on the board that could yet hit it, or that it holds back.
    pub behind: usize,
    /// The same for those that wait to enter.
    pub waiting: usize,
    /// Those that it could yet hit.
    pub ahead: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Hit,
    Rosette,
    /// The step's piece is the only one that can move, or its blockade must open.
    Forced,
}

pub const EFFECTS: [Effect; 3] = [Effect::Hit, Effect::Rosette, Effect::Forced];
/// How many values a count of pieces can have.
pub const COUNTS: usize = Variant::MOST_PIECES as usize + 1;

/// The lead is kept within this many standard deviations.
pub const GREATEST_LEAD: f32 = 4.0;
pub const LEAD_BASE: usize = 64;

/// A window is eight steps long, and starts so many after the last.
pub const WINDOW_SPACING: usize = 6;
pub const FILLINGS: usize = 1 << 8;

pub const MOST_BEHIND: usize = 4;
pub const MOST_WAITING: usize = 2;
pub const MOST_AHEAD: usize = 3;
const NEIGHBOURS: usize = 2 * (MOST_BEHIND + 1) * (MOST_WAITING + 1) * (MOST_AHEAD + 1);

impl Neighbours {
    #[inline(always)]
    fn number(self) -> usize {
        let number = usize::from(self.blockading);
        let number = number * (MOST_BEHIND + 1) + self.behind;
        let number = number * (MOST_WAITING + 1) + self.waiting;
        number * (MOST_AHEAD + 1) + self.ahead
    }

    fn all() -> impl Iterator<Item = Neighbours> {
        let values = iproduct!(
            [false, true],
            0..=MOST_BEHIND,
            0..=MOST_WAITING,
            0..=MOST_AHEAD
        );
        values.map(|(blockading, behind, waiting, ahead)| Neighbours {
            blockading,
            behind,
            waiting,
            ahead,
        })
    }
}

/// How many of each thing one set of rules has, from which its features are numbered.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// From waiting to the goal.
    pub steps: usize,
    pub windows: usize,
    /// Those that move.
    pub throws: usize,
}

impl Numbering {
    #[inline(always)]
    pub fn number(&self, feature: Feature) -> usize {
        let counts = 2 * LEAD_BASE;
        let windows = counts + COUNTS * COUNTS;
        let pieces = windows + self.windows * FILLINGS;
        let stacks = pieces + self.steps * NEIGHBOURS;
        let throws = stacks + self.steps;
        let first_of_throw =
            |side, throw| throws + (side * self.throws + throw) * (1 + self.steps * EFFECTS.len());
        match feature {
            Feature::Lead { place, digit } => place * LEAD_BASE + digit,
            Feature::Counts {
                waiting,
                unfinished,
            } => counts + waiting * COUNTS + unfinished,
            Feature::Window { window, filling } => windows + window * FILLINGS + filling,
            Feature::Piece { step, neighbours } => {
                pieces + usize::from(step) * NEIGHBOURS + neighbours.number()
            }
            Feature::Stack { step } => stacks + usize::from(step),
            Feature::Stuck { side, throw } => first_of_throw(side, throw),
            Feature::Throw {
                side,
                throw,
                effect,
                step,
            } => {
                first_of_throw(side, throw)
                    + 1
                    + usize::from(step) * EFFECTS.len()
                    + effect as usize
            }
        }
    }

    /// Every feature, in the order of their numbers.
    pub fn features(&self) -> Vec<Feature> {
        let steps = 0..self.steps as Step;
        let mut features = Vec::new();
        for (place, digit) in iproduct!(0..2, 0..LEAD_BASE) {
            features.push(Feature::Lead { place, digit });
        }
        for (waiting, unfinished) in iproduct!(0..COUNTS, 0..COUNTS) {
            features.push(Feature::Counts {
                waiting,
                unfinished,
            });
        }
        for (window, filling) in iproduct!(0..self.windows, 0..FILLINGS) {
            features.push(Feature::Window { window, filling });
        }
        for step in steps.clone() {
            features
                .extend(Neighbours::all().map(|neighbours| Feature::Piece { step, neighbours }));
        }
        features.extend(steps.clone().map(|step| Feature::Stack { step }));
        for (side, throw) in iproduct!(0..2, 0..self.throws) {
            features.push(Feature::Stuck { side, throw });
            for (step, effect) in iproduct!(steps.clone(), EFFECTS) {
                features.push(Feature::Throw {
                    side,
                    throw,
                    effect,
                    step,
                });
            }
        }
        features
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_are_listed_in_the_order_of_their_numbers() {
        let numbering = Numbering {
            steps: 16,
            windows: 2,
            throws: 4,
        };
        for (number, feature) in numbering.features().into_iter().enumerate() {
            assert_eq!(numbering.number(feature), number, "{feature:?}");
        }
    }
}
