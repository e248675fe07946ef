//! The levels below the master.
//!
//! Each adds its character to a sound judgement. How much that costs depends on the rules, so the
//! character is scaled, on a sample of decisions, until the level gives up what its place on the
//! ladder calls for.

mod calibrated;
mod calibration;
mod duel;
mod sample;
mod spacing;

use ur_protocol::Bot;
use ur_rules::{Entry, Move, Position, Rules};

pub use self::calibration::weaknesses;
use crate::impatient::waits;
use crate::resources::Judgement;
use crate::simple::best_by;
use crate::{BotRng, Decision, HeuristicPlayer, Strategy};

/// A game that is played to measure a level is cut off after so many.
const MOST_THROWS_IN_A_GAME: usize = 2000;
/// A level this weak plays almost at random.
const GREATEST_WEAKNESS: f32 = 10_000.0;

#[derive(Clone, Copy)]
pub enum Level {
    Novice,
    Casual,
    Strong,
    Expert,
}

impl Level {
    const ALL: [Level; 4] = [Level::Novice, Level::Casual, Level::Strong, Level::Expert];

    pub fn of(bot: Bot) -> Option<Level> {
        match bot {
            Bot::Novice => Some(Level::Novice),
            Bot::Casual => Some(Level::Casual),
            Bot::Strong => Some(Level::Strong),
            Bot::EXPERT => Some(Level::Expert),
            _ => None,
        }
    }

    /// The log-odds by which the best play should beat it. A novice is often far weaker than this.
    fn usual_handicap(self, rules: &Rules) -> f32 {
        match self {
            Level::Novice => 1.2,
            // With backward moves a net is rough, and overrates what rules of thumb give up.
            Level::Casual if rules.variant().backward => 2.2,
            Level::Casual => 1.1,
            Level::Strong => 0.6,
            Level::Expert => 0.25,
        }
    }

    pub fn character(self, rules: &Rules) -> HeuristicPlayer {
        match self {
            Level::Expert => HeuristicPlayer::EXPERT_BIAS,
            // Two players who make light of the risk to a stack lose theirs again and again.
            Level::Strong if rules.options().stacks => HeuristicPlayer {
                capture: 1.0,
                safety: 0.0,
                advance: 0.3,
                ..HeuristicPlayer::STRONG_BIAS
            },
            // Where pieces come back past the enemy's, two players who put captures first would
            // hardly ever bring one home.
            Level::Strong if rules.path().doubles_back() => HeuristicPlayer {
                advance: 0.3,
                ..HeuristicPlayer::STRONG_BIAS
            },
            Level::Casual if rules.path().doubles_back() => HeuristicPlayer {
                advance: 1.5,
                safety: 0.0,
                ..HeuristicPlayer::CASUAL
            },
            Level::Strong => HeuristicPlayer::STRONG_BIAS,
            Level::Casual => HeuristicPlayer::CASUAL,
            // Where only a 5 enters, skill counts for so little that the ladder needs a novice who
            // is slow to enter and shy of captures.
            Level::Novice if rules.options().entry == Entry::Five => HeuristicPlayer {
                capture: -30.0,
                enter: 6.0,
                ..HeuristicPlayer::NOVICE
            },
            Level::Novice => HeuristicPlayer::NOVICE,
        }
    }

    /// The most that its character may count. Beyond this it would only drag games out.
    fn most_character(self) -> f32 {
        match self {
            Level::Expert | Level::Strong => 1.5,
            Level::Casual | Level::Novice => 10.0,
        }
    }

    /// What the level makes of a move that leaves it this `chance`.
    fn appeal(self, chance: f32, decision: &Decision, played: Move, after: &Position) -> Appeal {
        let judged = judged_score(chance, decision, played);
        let character = self.character(decision.rules);
        let (judged, character) = match self {
            Level::Expert | Level::Strong => (judged, character.score(decision, played, after)),
            Level::Casual => (judged, character.score_with_steps(decision, played, after)),
            Level::Novice => (0.0, character.score_with_steps(decision, played, after)),
        };
        Appeal {
            judged,
            character,
            misjudged: misjudgement(after),
        }
    }
}

/// The parts of a move's score.
struct Appeal {
    judged: f32,
    character: f32,
    misjudged: f32,
}

impl Appeal {
    /// A `weakness` too great for the level's character goes to misjudging positions.
    fn score(&self, level: Level, weakness: f32) -> f32 {
        let character = weakness.min(level.most_character());
        self.judged + character * self.character + (weakness - character) * self.misjudged
    }
}

/// From 0 to 1, and the same whenever a position comes up.
fn misjudgement(position: &Position) -> f32 {
    let [own, opposing] = [position.mover(), position.opponent()].map(|pieces| pieces.on_board().0);
    BotRng::new(u64::from(own) << 32 | u64::from(opposing)).fraction()
}

/// In percentage points. Without it, two such players would wait for each other for ever.
const WAITING_COST: f32 = 8.0;

/// The log-odds of a chance, scaled to be percentage points in an even game. In a lopsided one the
/// chances of all moves are close, and character alone would decide.
fn judged_score(chance: f32, decision: &Decision, played: Move) -> f32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    25.0 * libm::logf(chance / (1.0 - chance)) - WAITING_COST * f32::from(waits(decision, played))
}

/// Plays at a level.
pub struct LevelPlayer<'a> {
    level: Level,
    judgement: Judgement<'a>,
    weakness: f32,
}

impl<'a> LevelPlayer<'a> {
    pub fn new(level: Level, rules: &Rules, judgement: Judgement<'a>) -> LevelPlayer<'a> {
        LevelPlayer {
            level,
            judgement,
            weakness: weaknesses(rules, judgement, &mut || ())[level as usize],
        }
    }

    /// How much it likes a move that leaves it this `chance`.
    fn score(&self, chance: f32, decision: &Decision, played: Move, after: &Position) -> f32 {
        let appeal = self.level.appeal(chance, decision, played, after);
        appeal.score(self.level, self.weakness)
    }
}

impl Strategy for LevelPlayer<'_> {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        decision.only_move().unwrap_or_else(|| {
            best_by(decision, |played, after| {
                let chance = self.judgement.after_move(decision, after);
                self.score(chance, decision, played, after)
            })
        })
    }
}
