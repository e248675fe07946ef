//! Divides a game's result into luck and errors.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use ur_protocol::{Bot, Grade, Source};
use ur_rules::{BySide, Side};

use crate::english;
#[allow(deprecated)]
pub use crate::errands::Appraise;

/// Luck, or a difference in it, below this is not worth a mention.
const NOTABLE_LUCK: f64 = 0.05;
/// The same for the chance that errors give up.
const NOTABLE_ERRORS: f64 = 0.02;

/// The chance that each level gives up at a decision under Finkel's rules; `docs/coach.md` has the method.
const LEVELS: [(Bot, f64); 5] = [
    (Bot::Novice, 0.0125),
    (Bot::Casual, 0.002_75),
    (Bot::Strong, 0.001_7),
    (Bot::EXPERT, 0.000_9),
    (Bot::Master, 0.000_001),
];

/// What one throw offered and what was made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The mover's chance of winning after the best move.
    pub best: f32,
    /// The mover's chance of winning after the move that was played.
    pub played: f32,
    /// The notation of the best move.
    pub best_move: String,
    /// Whether there was only one move, or none.
    pub is_forced: bool,
}

impl Appraisal {
    /// The chance of winning that the move gave up.
    pub fn lost(&self) -> f32 {
        self.best - self.played
    }

    /// How good the move was, unless it was forced.
    pub fn grade(&self) -> Option<Grade> {
        if self.is_forced {
            None
        } else {
            Some(Grade::of(self.lost()))
        }
    }
}

/// The appraisals of a run of turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraised {
    /// Where the chances come from.
    pub source: Source,
    /// Light's chance before the first of the turns.
    pub start: f32,
    /// One for each turn, in order.
    pub turns: Vec<Appraisal>,
}

/// One turn in the [`Ledger`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The side that threw and moved.
    pub side: Side,
    /// What the throw added to the mover's chance of winning. Bad luck is negative.
    pub luck: f64,
    /// The chance of winning that the move gave up.
    pub lost: f64,
    /// Light's chance after the move.
    pub chance: f64,
}

/// One side's totals in the [`Ledger`], as chances of winning.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    /// What its throws added. Bad luck is negative.
    pub luck: f64,
    /// What its moves gave up. A resignation is counted apart.
    pub lost: f64,
    /// What it had left when it resigned, or 0 if it did not.
    pub resigned: f64,
    /// How many of its moves were not forced.
    pub decisions: u32,
}

impl Account {
    /// The average chance that a decision gave up, if there were any.
    pub fn lost_per_decision(&self) -> Option<f64> {
        (self.decisions > 0).then(|| self.lost / f64::from(self.decisions))
    }
}

/// How one side did beside its opponent. `Greater` is better, and `Equal` is too close to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// By the chance that its moves gave up.
    pub play: Ordering,
    /// By the luck of its throws.
    pub dice: Ordering,
}

/// `start` + Light's luck − Dark's luck − Light's losses + Dark's losses = `end`.
///
/// A throw is measured from the chance that the move before it left, so this holds for estimates too.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    /// Light's chance before the first turn.
    pub start: f64,
    /// Light's chance after the last turn, which is 0 or 1 once the game is over.
    pub end: f64,
    /// Each side's totals.
    pub accounts: BySide<Account>,
    /// One for each turn, in order.
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// Adds up the turns that follow from Light's chance at the `start`, and any resignation after them.
    pub fn new<'a>(
        start: f32,
        turns: impl IntoIterator<Item = (Side, &'a Appraisal)>,
        resigned: Option<Side>,
    ) -> Ledger {
        let start = f64::from(start);
        let mut ledger = Ledger {
            start,
            end: start,
            accounts: BySide::default(),
            entries: Vec::new(),
        };
        for (side, appraisal) in turns {
            ledger.add_turn(side, appraisal);
        }
        if let Some(side) = resigned {
            ledger.accounts[side].resigned = flipped_for(side, ledger.end);
            ledger.end = flipped_for(side, 0.0);
        }
        ledger
    }

    fn add_turn(&mut self, side: Side, appraisal: &Appraisal) {
        let before_throw = flipped_for(side, self.end);
        let best = f64::from(appraisal.best);
        let played = f64::from(appraisal.played);
        let entry = Entry {
            side,
            luck: best - before_throw,
            lost: best - played,
            chance: flipped_for(side, played),
        };

        let account = &mut self.accounts[side];
        account.luck += entry.luck;
        account.lost += entry.lost;
        if !appraisal.is_forced {
            account.decisions += 1;
        }
        self.end = entry.chance;
        self.entries.push(entry);
    }

    /// The turns that decided the game, in order: the greatest errors and the greatest strokes of luck.
    pub fn moments(&self) -> Vec<usize> {
        let errors = self.greatest(2, NOTABLE_ERRORS, |entry| entry.lost);
        let luck = self.greatest(3, NOTABLE_LUCK, |entry| entry.luck.abs());
        (0..self.entries.len())
            .filter(|turn| errors.contains(turn) || luck.contains(turn))
            .collect()
    }

    /// The `count` turns of the greatest `size`, leaving out any below `least`.
    fn greatest(&self, count: usize, least: f64, size: fn(&Entry) -> f64) -> Vec<usize> {
        let size_of_turn = |turn: usize| size(&self.entries[turn]);
        let mut turns: Vec<usize> = (0..self.entries.len()).collect();
        turns.retain(|&turn| size_of_turn(turn) >= least);
        turns.sort_by(|&a, &b| size_of_turn(b).total_cmp(&size_of_turn(a)));
        turns.truncate(count);
        turns
    }

    /// How `side`'s play and dice compare with its opponent's.
    pub fn compare(&self, side: Side) -> Verdict {
        let own = self.accounts[side];
        let other = self.accounts[side.other()];
        Verdict {
            play: compare_lead(other.lost - own.lost, NOTABLE_ERRORS),
            dice: compare_lead(own.luck - other.luck, NOTABLE_LUCK),
        }
    }

    /// [`Ledger::compare`] in English: "You played better and had worse dice.", where `subject` is "You".
    pub fn verdict(&self, side: Side, subject: &str) -> String {
        english::verdict(self.compare(side), subject)
    }
}

fn compare_lead(lead: f64, notable: f64) -> Ordering {
    if lead > notable {
        Ordering::Greater
    } else if lead < -notable {
        Ordering::Less
    } else {
        Ordering::Equal
    }
}

/// Turns Light's chance into `side`'s, and back.
fn flipped_for(side: Side, chance: f64) -> f64 {
    match side {
        Side::Light => chance,
        Side::Dark => 1.0 - chance,
    }
}

/// The level whose loss at a decision is nearest.
pub fn matching_level(lost_per_decision: f64) -> Bot {
    let distance = |lost: f64| (lost - lost_per_decision).abs();
    let nearest = LEVELS
        .into_iter()
        .min_by(|&(_, a), &(_, b)| distance(a).total_cmp(&distance(b)));
    nearest.map_or(Bot::Novice, |(level, _)| level)
}
