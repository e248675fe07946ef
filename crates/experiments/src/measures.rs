//! What is reported of a rule set, and how each figure follows from the scores.

use serde_json::Value;
use ur_lab::{Estimate, Figure, Table, Unit};

use crate::Score;

/// A bot's games against itself, and against the weaker one.
pub type Scores<'a> = [&'a Score; 2];

pub struct Measure {
    key: &'static str,
    title: &'static str,
    pub unit: Unit,
    pub of: fn(Scores) -> Estimate,
}

pub const MEASURES: [Measure; 8] = [
    Measure {
        key: "mean_throws",
        title: "Throws",
        unit: Unit::Number(1),
        of: |[own, _]| own.lengths.sample.mean(),
    },
    Measure {
        key: "captures",
        title: "Pieces captured",
        unit: Unit::Number(2),
        of: |[own, _]| own.captures.mean(),
    },
    Measure {
        key: "passes",
        title: "Passes",
        unit: Unit::Number(1),
        of: |[own, _]| own.passes.mean(),
    },
    Measure {
        key: "choices_per_throw",
        title: "Choices a throw",
        unit: Unit::Number(2),
        of: choices,
    },
    Measure {
        key: "starter_share",
        title: "The starter wins",
        unit: Unit::Share,
        of: |[own, _]| own.starter_rate(),
    },
    Measure {
        key: "comeback_share",
        title: "Behind at half-way, and wins",
        unit: Unit::Share,
        of: |[own, _]| Estimate::share(own.comebacks.sum, own.comebacks.count),
    },
    Measure {
        key: "wasted_throws",
        title: "Throws wasted on the finish",
        unit: Unit::Number(1),
        of: |[own, _]| own.wasted.mean(),
    },
    Measure {
        key: "fines",
        title: "Fines",
        unit: Unit::Number(1),
        of: |[own, _]| own.fines.mean(),
    },
];

pub const SKILL: [Measure; 2] = [
    Measure {
        key: "stronger_wins",
        title: "Stronger bot wins a game",
        unit: Unit::Share,
        of: |[_, duel]| duel.win_rate(),
    },
    Measure {
        key: "stronger_wins_best_of_five",
        title: "Stronger bot wins a best of five",
        unit: Unit::Share,
        of: |[_, duel]| duel.win_rate().map(best_of_five),
    },
];

fn choices([own, _]: Scores) -> Estimate {
    Estimate {
        value: own.choices as f64 / own.lengths.sample.sum as f64,
        low: f64::NAN,
        high: f64::NAN,
    }
}

/// The chance of three wins or more in five games.
fn best_of_five(p: f64) -> f64 {
    p * p * p * (10.0 - 15.0 * p + 6.0 * p * p)
}

pub fn measures_table<'a>(
    title: &str,
    measures: impl IntoIterator<Item = &'a Measure>,
    columns: &[(String, Scores)],
) -> Figure {
    let row = |measure: &Measure| {
        (
            measure.title.to_owned(),
            measure.unit.cells(
                columns
                    .iter()
                    .map(|&(_, scores)| (measure.of)(scores).value),
            ),
        )
    };
    let (rows, columns) = (
        measures.into_iter().map(row).collect(),
        columns.iter().map(|(name, _)| name.clone()).collect(),
    );
    Figure {
        table: Table {
            title: title.to_owned(),
            corner: "Measure".to_owned(),
            columns,
            rows,
        },
        svg: None,
    }
}

pub fn measures_json<'a>(measures: impl IntoIterator<Item = &'a Measure>, scores: Scores) -> Value {
    measures
        .into_iter()
        .map(|measure| (measure.key, (measure.of)(scores).value))
        .collect()
}
