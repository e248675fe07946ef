//! The charts that several kinds of report share.

use ur_lab::charts::{Axis, Grid, HistogramChart, IntervalChart};
use ur_lab::{Cell, Estimate, Figure, Histogram, Table, Unit};
use ur_rules::{Row, Rules, Square};

use super::{Heading, PlanWording, Quantity};
use crate::Score;

/// A bar for each row. `corner` says what the rows are.
pub fn bar_chart(
    title: Heading,
    corner: Heading,
    quantity: Quantity,
    rows: Vec<(String, Estimate)>,
    wording: &dyn PlanWording,
) -> Figure {
    let (unit, base) = match quantity {
        Quantity::GamesWon => (Unit::Share, 0.0),
        Quantity::Elo => (Unit::Number(0), 1500.0),
        Quantity::StrongerWins | Quantity::StrongerWinsMatches | Quantity::StarterWins => {
            (Unit::Share, 0.5)
        }
    };
    let label = &wording.quantity(quantity);
    let chart = IntervalChart {
        title: &wording.heading(title),
        corner: &wording.heading(corner),
        axis: Axis { label, unit, base },
        caption: &wording.quantity_caption(quantity),
        rows,
    };
    chart.draw(wording)
}

pub fn length_histogram(series: &[(String, &Histogram)], wording: &dyn PlanWording) -> Figure {
    let chart = HistogramChart {
        title: &wording.heading(Heading::GameLength),
        x_label: &wording.heading(Heading::Throws),
        y_label: &wording.heading(Heading::ShareOfGames),
        series,
    };
    chart.draw(wording)
}

/// The board, with the mean number of pieces captured on each square in a game.
pub fn capture_map(
    title: String,
    rules: &Rules,
    score: &Score,
    wording: &dyn PlanWording,
) -> Figure {
    let path = rules.path();
    let columns = 1..=path.columns();
    let mut rows = Vec::new();
    for row in Row::ALL.into_iter().rev() {
        let mut cells = Vec::new();
        for column in columns.clone() {
            let square = Square::new(row, column);
            let per_game = if path.has_square(square) {
                score.captures_on(square) as f64 / score.games() as f64
            } else {
                f64::NAN
            };
            cells.push(Cell(per_game, Unit::Number(2)));
        }
        rows.push((row.to_string(), cells));
    }
    let table = Table {
        title,
        corner: wording.heading(Heading::Row),
        columns: columns
            .map(|column| wording.number(column.into(), 0))
            .collect(),
        rows,
    };
    let grid = Grid {
        table,
        across: &wording.heading(Heading::Column),
        meaning: &wording.heading(Heading::CapturesPerSquare),
    };
    grid.draw(wording)
}
