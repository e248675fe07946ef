//! Finds the features of a position.

use ur_rules::{Entry, Outcome, Pieces, Position, Rules, Step, Steps};

use super::features::{
    Effect, FILLINGS, Feature, GREATEST_LEAD, LEAD_BASE, MOST_AHEAD, MOST_BEHIND, MOST_WAITING,
    Neighbours, Numbering, WINDOW_SPACING,
};

/// Waiting for the exact finish costs about this many steps a piece.
const FINISHING_COST: u32 = 2;
/// Nine pieces, five windows and twelve throws give a side at most 57.
const MOST_FEATURES: usize = 64;

/// The numbers of one side's features.
pub struct SideFeatures {
    numbers: [u16; MOST_FEATURES],
    count: usize,
}

/// The features of the side to throw, and then the other's.
pub type Features = [SideFeatures; 2];

impl SideFeatures {
    pub const NONE: SideFeatures = SideFeatures {
        numbers: [0; MOST_FEATURES],
        count: 0,
    };

    #[inline(always)]
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.numbers[..self.count]
            .iter()
            .map(|&number| number.into())
    }
}

/// Turns the positions of one set of rules into features.
#[derive(Clone)]
pub struct Encoder {
    pub rules: Rules,
    pub numbering: Numbering,
    pub moving_throws: Vec<Outcome>,
    mean_throw: f32,
    /// For each step, the opponent's steps from which its square is still to come.
    attackers: [Steps; 32],
}

impl Encoder {
    pub fn new(rules: &Rules) -> Encoder {
        let outcomes = rules.any_dice().outcomes();
        let moving_throws: Vec<_> = outcomes.filter(|outcome| outcome.throw > 0).collect();
        let attackers = std::array::from_fn(|step| {
            let unsafe_step = Steps::only(step as Step) & !rules.safe();
            let furthest = rules.facing(unsafe_step).last();
            furthest.map_or(Steps::NONE, |step| Steps::through(step - 1))
        });
        let goal = usize::from(rules.goal());
        Encoder {
            rules: *rules,
            numbering: Numbering {
                steps: goal + 1,
                // The last window has two steps more to itself.
                windows: (goal - 3).div_ceil(WINDOW_SPACING),
                throws: moving_throws.len(),
            },
            mean_throw: moving_throws
                .iter()
                .map(|outcome| outcome.chance * f32::from(outcome.throw))
                .sum(),
            moving_throws,
            attackers,
        }
    }

    /// Fills `features`. They are too large to return cheaply.
    #[inline(always)]
    pub fn encode(&self, position: &Position, features: &mut Features) {
        let numbering = self.numbering;
        let sides = [position.mover(), position.opponent()];
        for (side, features) in features.iter_mut().enumerate() {
            let mut count = 0;
            // It has no branch, as the processor could not foresee `holds`.
            let mut add_if = |holds: bool, feature| {
                features.numbers[count] = numbering.number(feature) as u16;
                count += usize::from(holds);
            };
            if side == 0 {
                let lead = self.lead(position);
                add_if(
                    true,
                    Feature::Lead {
                        place: 0,
                        digit: lead % LEAD_BASE,
                    },
                );
                add_if(
                    true,
                    Feature::Lead {
                        place: 1,
                        digit: lead / LEAD_BASE,
                    },
                );
            }
            self.add_pieces(sides[side], sides[1 - side], &mut add_if);
            self.add_throws(sides[side], sides[1 - side], side, &mut add_if);
            features.count = count;
        }
    }

    /// The thrower's lead, as a number of two digits.
    #[inline(always)]
    fn lead(&self, position: &Position) -> usize {
        let own = self.steps_to_go(position.mover());
        let opposing = self.steps_to_go(position.opponent());
        let lead = opposing - own + self.mean_throw / 2.0;
        let spread = ((own + opposing) * self.mean_throw).sqrt();
        let share = (lead / spread + GREATEST_LEAD) / (2.0 * GREATEST_LEAD);
        let values = LEAD_BASE * LEAD_BASE;
        ((share * values as f32) as usize).min(values - 1)
    }

    #[inline(always)]
    fn unfinished(&self, pieces: &Pieces) -> u8 {
        self.rules.options().pieces - pieces.finished()
    }

    #[inline(always)]
    fn steps_to_go(&self, pieces: &Pieces) -> f32 {
        let whole_path = u32::from(self.rules.goal()) + FINISHING_COST;
        (u32::from(self.unfinished(pieces)) * whole_path - pieces.steps_travelled()) as f32
    }

    /// The steps on which the `pieces` make a blockade.
    #[inline(always)]
    fn blockading(&self, pieces: &Pieces) -> Steps {
        if self.rules.variant().blockades {
            self.rules.facing(self.rules.barred(pieces))
        } else {
            Steps::NONE
        }
    }

    #[inline(always)]
    fn add_pieces(&self, own: &Pieces, opposing: &Pieces, add_if: &mut impl FnMut(bool, Feature)) {
        let waiting = own.waiting().into();
        let unfinished = self.unfinished(own).into();
        add_if(
            true,
            Feature::Counts {
                waiting,
                unfinished,
            },
        );
        for window in 0..self.numbering.windows {
            let filling = (own.on_board().0 as usize >> (1 + WINDOW_SPACING * window)) % FILLINGS;
            add_if(true, Feature::Window { window, filling });
        }

        let out_of_reach = self.rules.safe() | self.rules.barred(opposing);
        let targets = self.rules.facing(opposing.on_board()) & !out_of_reach;
        let blockades = self.blockading(own);
        let piece_on = |step| {
            let blockading = blockades.contains(step);
            let behind = if blockading {
                Steps::through(step)
            } else {
                self.attackers[usize::from(step)]
            };
            let waiting = if behind.is_empty() {
                0
            } else {
                opposing.waiting()
            };
            let neighbours = Neighbours {
                blockading,
                behind: MOST_BEHIND.min((opposing.on_board() & behind).len()),
                waiting: MOST_WAITING.min(waiting.into()),
                ahead: MOST_AHEAD.min((targets & !Steps::through(step)).len()),
            };
            Feature::Piece { step, neighbours }
        };
        for step in own.on_board() {
            add_if(true, piece_on(step));
        }
        for step in own.stacked() {
            add_if(true, Feature::Stack { step });
            for _ in 1..own.count(step) {
                add_if(true, piece_on(step));
            }
        }
    }

    #[inline(always)]
    fn add_throws(
        &self,
        own: &Pieces,
        opposing: &Pieces,
        side: usize,
        add_if: &mut impl FnMut(bool, Feature),
    ) {
        let rules = &self.rules;
        let targets = rules.facing(opposing.on_board());
        let blocked = rules.blocked(own.on_board(), opposing.on_board());
        let is_barred = !rules.barred(opposing).is_empty();
        let blockading = self.blockading(own);
        for (throw, outcome) in self.moving_throws.iter().enumerate() {
            let origins = if is_barred {
                rules.forward_origins(own, opposing, outcome.throw)
            } else {
                rules.movable(own.origins(), blocked, outcome.throw)
            };
            add_if(origins.is_empty(), Feature::Stuck { side, throw });

            let mut add_furthest = |holds: bool, effect, steps: Steps| {
                let step = (steps.0 | 1).ilog2() as Step;
                add_if(
                    holds & !steps.is_empty(),
                    Feature::Throw {
                        side,
                        throw,
                        effect,
                        step,
                    },
                );
            };
            let is_forced = (origins.len() == 1) | (origins & !blockading).is_empty();
            let landings = self.landings(origins, outcome.throw);
            add_furthest(is_forced, Effect::Forced, origins);
            add_furthest(true, Effect::Hit, landings & targets);
            add_furthest(true, Effect::Rosette, landings & rules.rosettes());
        }
    }

    /// [`Rules::landing`] for all the origins at once, but for throws that pass the goal.
    #[inline(always)]
    fn landings(&self, origins: Steps, throw: u8) -> Steps {
        match self.rules.options().entry {
            Entry::Five => Steps((origins.0 & !1) << throw | (origins.0 & 1) << 1),
            Entry::Any => Steps(origins.0 << throw),
        }
    }
}
