use serde_json::json;
use ur_lab::charts::{Axis, Grid, heat_map, histogram, intervals};
use ur_lab::{Figure, Report, Table, Unit};
use ur_rules::{Row, Rules, Square};
use ur_words::grouped;

use crate::measures::{MEASURES, measures_json, measures_table};
use crate::score::cell;
use crate::{Plan, Score};

pub fn report(plan: &Plan, score: &Score) -> Report {
    let (rules, [a, b]) = (&plan.rules[0], [0, 1].map(|seat| plan.bots[seat].label()));
    let (games, rate, starter, length) = (
        score.games(),
        score.win_rate(),
        score.starter_rate(),
        score.lengths.sample.mean(),
    );
    let [share, low, high, starter_share] =
        [rate.value, rate.low, rate.high, starter.value].map(|share| Unit::Share.show(share));
    let summary = vec![
        format!(
            "{a} wins {share} of {} games against {b} under {rules} (95% interval {low} to {high}).",
            grouped(games)
        ),
        format!(
            "The starter wins {starter_share}, and a game takes {} throws.",
            Unit::Number(1).show(length.value)
        ),
    ];
    let rates = vec![
        (a, rate),
        (b, rate.map(|share| 1.0 - share)),
        ("Whoever starts".to_owned(), starter),
    ];
    let mut figures = vec![
        intervals(
            "Win rates",
            "Player",
            Axis::new("Games won", Unit::Share),
            rates,
        ),
        histogram(
            "Game length",
            "Throws",
            "games",
            &[("Games".to_owned(), &score.lengths)],
        ),
    ];
    let mut json = json!({
        "rules": rules.to_string(), "games": games, "wins": [score.wins.sum, games - score.wins.sum], "standard_error": score.standard_error(),
        "interval": [rate.low, rate.high], "starter_wins": score.starter_wins, "mean_throws": length.value,
    });
    if plan.is_detailed {
        figures.extend([
            capture_map("Captures", rules, score),
            measures_table("In a game", &MEASURES, &[("Mean".to_owned(), [score; 2])]),
        ]);
        json["details"] = measures_json(&MEASURES, [score; 2]);
    }
    Report {
        summary,
        figures,
        json,
    }
}

pub fn capture_map(title: &str, rules: &Rules, score: &Score) -> Figure {
    let (path, columns) = (rules.path(), 1..=rules.path().columns());
    let a_game = |square| match path.has_square(square) {
        true => {
            score
                .captured_on
                .get(cell(square))
                .map_or(0.0, |&count| count as f64)
                / score.games() as f64
        }
        false => f64::NAN,
    };
    let row = |row: Row| {
        (
            row.to_string(),
            Unit::Number(2).cells(
                columns
                    .clone()
                    .map(|column| a_game(Square::new(row, column))),
            ),
        )
    };
    let (rows, columns) = (
        Row::ALL.into_iter().rev().map(row).collect(),
        columns.clone().map(|column| column.to_string()).collect(),
    );
    let table = Table {
        title: title.to_owned(),
        corner: "Row".to_owned(),
        columns,
        rows,
    };
    heat_map(Grid {
        table,
        across: "Column",
        meaning: "Pieces captured on each square in a game",
    })
}
