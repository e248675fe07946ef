//! A rating from the quality of a player's moves. `docs/progress.md` has the method and its calibration.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use ur_protocol::Bot;

/// Each level's rating, and the share of what is at stake that it gives up. Best first.
const LEVELS: [(Bot, f32, f32); 5] = [
    (Bot::Master, 2000.0, 0.0),
    (Bot::EXPERT, 1775.0, 0.0144),
    (Bot::Strong, 1640.0, 0.0260),
    (Bot::Casual, 1400.0, 0.0574),
    (Bot::Novice, 1000.0, 0.2294),
];
/// For always playing the worst move.
const LOWEST_RATING: f32 = 200.0;
/// Stands for a mistake that may yet come, so that a few faultless moves do not give a sure rating.
const UNSEEN_MISTAKE: f32 = 0.02;
/// A normal variable is within this many standard deviations 95 times in 100.
const DEVIATIONS: f32 = 1.96;
/// Errors come in runs, as one kind of position lasts for several turns, so their spread is this much wider than by chance.
const CLUSTERING: f32 = 1.6;

/// How well some decisions were made. The figures are chances of winning, added up over the decisions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    /// How far each best move was ahead of the worst.
    pub at_stake: f32,
    /// How far each best move was ahead of the one played.
    pub lost: f32,
    /// The squares of those losses, from which the uncertainty follows.
    pub lost_squared: f32,
}

impl Quality {
    /// The quality of one decision, from the chance after the best move, the one played and the worst.
    pub fn of_decision(best: f32, played: f32, worst: f32) -> Quality {
        let lost = best - played;
        Quality {
            at_stake: best - worst,
            lost,
            lost_squared: lost * lost,
        }
    }

    /// The share of what was at stake that the player kept: 1 for the best moves, and 0 for the worst.
    /// None if nothing was at stake.
    pub fn accuracy(&self) -> Option<f32> {
        (self.at_stake > 0.0).then(|| 1.0 - self.lost / self.at_stake)
    }

    /// None if nothing was at stake.
    pub fn rating(&self) -> Option<Rating> {
        let accuracy = self.accuracy()?;
        let share = 1.0 - accuracy;
        let variance = self.lost_squared * accuracy + UNSEEN_MISTAKE * UNSEEN_MISTAKE;
        let spread = DEVIATIONS * CLUSTERING * variance.sqrt() / self.at_stake;
        Some(Rating {
            value: rating_of(share),
            margin: (rating_of(share - spread) - rating_of(share + spread)) / 2.0,
        })
    }
}

impl Sum for Quality {
    fn sum<I: Iterator<Item = Quality>>(parts: I) -> Quality {
        parts.fold(Quality::default(), |sum, part| Quality {
            at_stake: sum.at_stake + part.at_stake,
            lost: sum.lost + part.lost,
            lost_squared: sum.lost_squared + part.lost_squared,
        })
    }
}

/// A player's strength, on a scale where the novice is 1,000 and faultless play is 2,000.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The best estimate.
    pub value: f32,
    /// Half the width of its 95% interval.
    pub margin: f32,
}

impl Rating {
    /// The rating of a level. `perfect` has the master's, and a plain strategy has none.
    pub fn of_level(level: Bot) -> Option<f32> {
        let level = if level == Bot::Perfect {
            Bot::Master
        } else {
            level
        };
        LEVELS
            .iter()
            .find(|(bot, ..)| *bot == level)
            .map(|&(_, rating, _)| rating)
    }

    /// The level whose rating is nearest.
    pub fn nearest_level(&self) -> Bot {
        let distance = |rating: f32| (rating - self.value).abs();
        let nearest = LEVELS
            .into_iter()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        nearest.map_or(Bot::Novice, |(level, ..)| level)
    }
}

/// Straight lines join the levels, and lead from the novice to the worst play that there can be.
fn rating_of(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    let points = LEVELS.iter().map(|&(_, rating, lost)| (rating, lost));
    let mut above = (LEVELS[0].1, LEVELS[0].2);
    for (rating, lost) in points.skip(1).chain([(LOWEST_RATING, 1.0)]) {
        if share <= lost {
            let (high, high_share) = above;
            return high + (rating - high) * (share - high_share) / (lost - high_share);
        }
        above = (rating, lost);
    }
    LOWEST_RATING
}
