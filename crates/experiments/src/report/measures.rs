//! What is reported of a rule set, and how each number follows from the scores.

use serde_json::Value;
use ur_lab::{Estimate, Figure, Table, Unit};

use super::{Heading, PlanWording};
use crate::Score;

/// The games under one rule set. In a duel, both scores are the same.
#[derive(Clone, Copy)]
pub struct Scores<'a> {
    /// The games in which captures, passes and the like were counted.
    pub detailed: &'a Score,
    /// The stronger bot's games against the weaker one.
    pub duel: &'a Score,
}

/// A number that describes the games under a rule set: one row in a report's table of measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The mean number of throws in a game.
    Throws,
    /// The mean number of pieces captured in a game.
    Captures,
    /// The mean number of throws in a game that allow no move.
    Passes,
    /// The mean number of legal moves for a throw.
    ChoicesPerThrow,
    /// The share of games won by the player who moves first.
    StarterWins,
    /// How often the player who is behind half-way through a game wins it.
    Comebacks,
    /// The mean number of throws in a game that would take every piece past the finish.
    WastedThrows,
    /// The mean number of fines in a game.
    Fines,
    /// The share of games that the stronger bot wins against the weaker one.
    StrongerWins,
    /// The share of best-of-five matches that it would win.
    StrongerWinsBestOfFive,
}

impl Measure {
    /// Those that describe the games, whoever plays them.
    pub(super) const OF_GAMES: [Measure; 8] = [
        Measure::Throws,
        Measure::Captures,
        Measure::Passes,
        Measure::ChoicesPerThrow,
        Measure::StarterWins,
        Measure::Comebacks,
        Measure::WastedThrows,
        Measure::Fines,
    ];

    /// Those that say how much skill counts.
    pub(super) const OF_SKILL: [Measure; 2] =
        [Measure::StrongerWins, Measure::StrongerWinsBestOfFive];

    fn json_key(self) -> &'static str {
        match self {
            Measure::Throws => "mean_throws",
            Measure::Captures => "captures",
            Measure::Passes => "passes",
            Measure::ChoicesPerThrow => "choices_per_throw",
            Measure::StarterWins => "starter_share",
            Measure::Comebacks => "comeback_share",
            Measure::WastedThrows => "wasted_throws",
            Measure::Fines => "fines",
            Measure::StrongerWins => "stronger_wins",
            Measure::StrongerWinsBestOfFive => "stronger_wins_best_of_five",
        }
    }

    fn unit(self) -> Unit {
        match self {
            Measure::Throws | Measure::Passes | Measure::WastedThrows | Measure::Fines => {
                Unit::Number(1)
            }
            Measure::Captures | Measure::ChoicesPerThrow => Unit::Number(2),
            Measure::StarterWins
            | Measure::Comebacks
            | Measure::StrongerWins
            | Measure::StrongerWinsBestOfFive => Unit::Share,
        }
    }

    pub(super) fn estimate(self, Scores { detailed, duel }: Scores) -> Estimate {
        match self {
            Measure::Throws => detailed.lengths.sample.mean(),
            Measure::Captures => detailed.captures.mean(),
            Measure::Passes => detailed.passes.mean(),
            Measure::ChoicesPerThrow => Estimate {
                value: detailed.choices as f64 / detailed.lengths.sample.sum as f64,
                low: f64::NAN,
                high: f64::NAN,
            },
            Measure::StarterWins => detailed.starter_rate(),
            Measure::Comebacks => Estimate::share(detailed.comebacks.sum, detailed.comebacks.count),
            Measure::WastedThrows => detailed.wasted.mean(),
            Measure::Fines => detailed.fines.mean(),
            Measure::StrongerWins => duel.win_rate(),
            Measure::StrongerWinsBestOfFive => duel.win_rate().map(best_of_five),
        }
    }
}

/// The chance of three wins or more in five games, with a chance `p` in each.
fn best_of_five(p: f64) -> f64 {
    p * p * p * (10.0 - 15.0 * p + 6.0 * p * p)
}

pub fn measures_table(
    title: Heading,
    measures: &[Measure],
    columns: &[(String, Scores)],
    wording: &dyn PlanWording,
) -> Figure {
    let mut rows = Vec::new();
    for &measure in measures {
        let values = columns
            .iter()
            .map(|&(_, scores)| measure.estimate(scores).value);
        rows.push((wording.measure(measure), measure.unit().cells(values)));
    }
    let table = Table {
        title: wording.heading(title),
        corner: wording.heading(Heading::Measure),
        columns: columns.iter().map(|(name, _)| name.clone()).collect(),
        rows,
    };
    Figure { table, svg: None }
}

pub fn measures_json(measures: &[Measure], scores: Scores) -> Value {
    measures
        .iter()
        .map(|measure| (measure.json_key(), measure.estimate(scores).value))
        .collect()
}
