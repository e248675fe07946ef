//! One formation's turn against many of the opponent's at once.

use ur_rules::{Capture as CaptureRule, Outcome, Pieces, Rules, Step, Steps, WAITING};

use super::lanes::{FORBIDDEN, Lanes, WHOLE, series_sum, times};
use super::moves::{Capture, Link, Moves, moving_outcomes};

/// Some of the opponent's formations, one to a lane.
pub struct Opponents {
    /// For each of the thrower's steps, the mask of those that stand on its square.
    standing: [Lanes; 32],
    /// For each throw that moves, and each step, the mask of those that bar the move. Empty
    /// without blockades.
    barring: Vec<[Lanes; 32]>,
}

impl Opponents {
    pub fn new(rules: &Rules, formations: &[Pieces]) -> Opponents {
        let by_step = |steps_of: &dyn Fn(&Pieces) -> Steps| {
            let mut masks = [Lanes::ZERO; 32];
            for (lane, pieces) in formations.iter().enumerate() {
                for step in steps_of(pieces) {
                    masks[usize::from(step)].as_mut_array()[lane] = -1;
                }
            }
            masks
        };
        let barring = |Outcome { throw, .. }| {
            by_step(&|pieces| {
                let is_barred = |&from: &Step| {
                    let alone = Pieces::new(1, Steps::only(from) & !Steps::only(WAITING), 0);
                    !rules.forward_origins(&alone, pieces, throw).contains(from)
                };
                if rules.barred(pieces).is_empty() {
                    Steps::NONE
                } else {
                    (0..rules.goal()).filter(is_barred).collect()
                }
            })
        };
        let outcomes = moving_outcomes(rules);
        Opponents {
            standing: by_step(&|pieces| rules.facing(pieces.on_board())),
            barring: outcomes
                .filter(|_| rules.variant().blockades)
                .map(barring)
                .collect(),
        }
    }

    /// The mask of those that stand where they would have made this capture.
    #[inline(always)]
    pub fn making(&self, capture: Capture) -> Lanes {
        self.on(capture.steps[0]) & self.on(capture.steps[1])
    }

    #[inline(always)]
    fn on(&self, step: Step) -> Lanes {
        self.standing[usize::from(step) % 32]
    }
}

/// One side's advantages for each of its places, against the same opponents.
///
/// Where the two sides would share a square, the entry is for the position after this side has
/// captured there. So a move reads the same place in every lane.
pub trait Advantages {
    /// When it is to throw.
    fn throwing(&self, place: u32) -> Lanes;
    /// When the opponent is.
    fn waiting(&self, place: u32) -> Lanes;
}

/// The thrower's advantage is `moving`, plus `passing` times its advantage if it passes.
pub struct Turn {
    pub moving: Lanes,
    pub passing: Lanes,
}

struct Throw {
    share: Lanes,
    earns_another: bool,
}

/// What a turn needs of the rules.
pub struct TurnRules {
    /// Those that move.
    throws: Vec<Throw>,
    share_of_zero: Lanes,
    has_repeated_throws: bool,
    capture_earns_throw: bool,
}

impl TurnRules {
    pub fn new(rules: &Rules) -> TurnRules {
        let dice = rules.any_dice();
        // Rounding the running total keeps the sum of the shares whole.
        let mut total = 0.0;
        let mut throws = Vec::new();
        for outcome in moving_outcomes(rules) {
            let before = (total * WHOLE).round();
            total += outcome.chance;
            throws.push(Throw {
                share: Lanes::splat(((total * WHOLE).round() - before) as i16),
                earns_another: dice.earns_another(outcome.throw),
            });
        }
        TurnRules {
            share_of_zero: Lanes::splat((WHOLE - (total * WHOLE).round()) as i16),
            has_repeated_throws: throws.iter().any(|throw| throw.earns_another),
            throws,
            capture_earns_throw: rules.options().capture == CaptureRule::Again,
        }
    }

    #[inline(always)]
    pub fn turn(
        &self,
        moves: &Moves,
        formation: usize,
        opponents: &Opponents,
        advantages: &impl Advantages,
    ) -> Turn {
        let forbidden = Lanes::splat(FORBIDDEN);
        let mut moving = Lanes::ZERO;
        let mut passing = self.share_of_zero;
        let mut repeating = Lanes::ZERO;
        for (number, throw) in self.throws.iter().enumerate() {
            let mut best = forbidden;
            for &link in moves.links(formation, number) {
                let mut advantage = self.after(link, opponents, advantages);
                if let Some(barring) = opponents.barring.get(number) {
                    advantage = barring[usize::from(link.from) % 32].select(forbidden, advantage);
                }
                best = best.max(advantage);
            }
            let is_stuck = best.simd_eq(forbidden);
            moving += times(best & !is_stuck, throw.share);
            if throw.earns_another {
                repeating = repeating.saturating_add(is_stuck & throw.share);
            } else {
                passing = passing.saturating_add(is_stuck & throw.share);
            }
        }
        if self.has_repeated_throws {
            moving = series_sum(moving, repeating);
            passing = series_sum(passing, repeating);
        }
        Turn { moving, passing }
    }

    #[inline(always)]
    fn after(&self, link: Link, opponents: &Opponents, advantages: &impl Advantages) -> Lanes {
        if link.is_again {
            advantages.throwing(link.place)
        } else if self.capture_earns_throw {
            let captures = opponents.on(link.to);
            captures.select(
                advantages.throwing(link.place),
                advantages.waiting(link.place),
            )
        } else {
            advantages.waiting(link.place)
        }
    }
}
