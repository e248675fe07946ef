//! Divides a game's result into luck and errors.

use serde::{Deserialize, Serialize};
use ur_protocol::{Bot, Errand, Grade, Source, text};
use ur_rules::{BySide, Rules, Side};

/// What one throw offered and what was made of it, as the mover's chances.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub best: f32,
    pub played: f32,
    pub best_move: String,
    pub is_forced: bool,
}

impl Appraisal {
    pub fn lost(&self) -> f32 {
        self.best - self.played
    }

    pub fn grade(&self) -> Option<Grade> {
        (!self.is_forced).then(|| Grade::of(self.lost()))
    }
}

/// Appraises some turns of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraise {
    #[serde(with = "text")]
    pub rules: Rules,
    pub start: String,
    /// The throws and moves that follow from `start`.
    pub turns: Vec<(u8, String)>,
    pub is_quick: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraised {
    pub source: Source,
    /// Light's chance before the first of the turns.
    pub start: f32,
    pub turns: Vec<Appraisal>,
}

impl Errand for Appraise {
    const NAME: &str = "appraise";
    type Outcome = Appraised;
}

/// One turn in the ledger. Luck and loss are the mover's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub side: Side,
    pub luck: f64,
    pub lost: f64,
    /// Light's chance after the move.
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    pub luck: f64,
    /// In moves. A resignation is counted apart.
    pub lost: f64,
    pub resigned: f64,
    pub decisions: u32,
}

impl Account {
    pub fn lost_per_decision(&self) -> Option<f64> {
        (self.decisions > 0).then(|| self.lost / f64::from(self.decisions))
    }
}

/// `start` + Light's luck − Dark's luck − Light's losses + Dark's losses = `end`.
///
/// A throw is measured from the chance that the move before it left, so this holds for estimates too.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub start: f64,
    pub end: f64,
    pub accounts: BySide<Account>,
    pub entries: Vec<Entry>,
}

/// Differences smaller than these are called level.
const NOTABLE_LUCK: f64 = 0.05;
const NOTABLE_ERRORS: f64 = 0.02;

impl Ledger {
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
            let (best, played) = (f64::from(appraisal.best), f64::from(appraisal.played));
            let entry = Entry {
                side,
                luck: best - flipped_for(side, ledger.end),
                lost: best - played,
                chance: flipped_for(side, played),
            };
            let account = &mut ledger.accounts[side];
            account.luck += entry.luck;
            account.lost += entry.lost;
            account.decisions += u32::from(!appraisal.is_forced);
            ledger.end = entry.chance;
            ledger.entries.push(entry);
        }
        if let Some(side) = resigned {
            ledger.accounts[side].resigned = flipped_for(side, ledger.end);
            ledger.end = flipped_for(side, 0.0);
        }
        ledger
    }

    /// The turns that decided the game, in order: the greatest errors and the greatest strokes of luck.
    pub fn moments(&self) -> Vec<usize> {
        let greatest = |count, least: f64, size: fn(&Entry) -> f64| {
            let mut turns: Vec<_> = (0..self.entries.len())
                .filter(|&turn| size(&self.entries[turn]) >= least)
                .collect();
            turns.sort_by(|&a, &b| size(&self.entries[b]).total_cmp(&size(&self.entries[a])));
            turns.into_iter().take(count)
        };
        let errors = greatest(2, NOTABLE_ERRORS, |entry| entry.lost);
        let mut turns: Vec<_> = errors
            .chain(greatest(3, NOTABLE_LUCK, |entry| entry.luck.abs()))
            .collect();
        turns.sort_unstable();
        turns.dedup();
        turns
    }

    /// "You played better and had worse dice.", of `side` under the name `subject`.
    pub fn verdict(&self, side: Side, subject: &str) -> String {
        let (own, other) = (self.accounts[side], self.accounts[side.other()]);
        let compared = |lead: f64, notable, [less, level, more]: [&'static str; 3]| match lead {
            _ if lead > notable => more,
            _ if lead < -notable => less,
            _ => level,
        };
        let play = compared(
            other.lost - own.lost,
            NOTABLE_ERRORS,
            ["worse", "about as well", "better"],
        );
        let dice = compared(
            own.luck - other.luck,
            NOTABLE_LUCK,
            ["worse", "much the same", "better"],
        );
        format!("{subject} played {play} and had {dice} dice.")
    }
}

/// Turns Light's chance into `side`'s, and back.
fn flipped_for(side: Side, chance: f64) -> f64 {
    if side == Side::Light {
        chance
    } else {
        1.0 - chance
    }
}

/// The chance that each level gives up at a decision under Finkel's rules; `docs/coach.md` has the method.
const LEVELS: [(Bot, f64); 4] = [
    (Bot::Novice, 0.0125),
    (Bot::Casual, 0.002_83),
    (Bot::Strong, 0.001_11),
    (Bot::Master, 0.000_002),
];

/// The level whose loss at a decision is nearest.
pub fn matching_level(lost_per_decision: f64) -> Bot {
    let distance = |&(_, lost): &(Bot, f64)| (lost - lost_per_decision).abs();
    LEVELS
        .into_iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map_or(Bot::Novice, |level| level.0)
}
