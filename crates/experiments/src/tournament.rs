use serde_json::json;
use ur_lab::charts::{Axis, Grid, heat_map, intervals};
use ur_lab::{Report, Table, Unit, ratings};
use ur_words::grouped;

use crate::{Plan, Score};

pub fn report(plan: &Plan, scores: &[Score]) -> Report {
    let (players, games) = (
        plan.bots.len(),
        scores.iter().map(Score::games).sum::<u64>(),
    );
    let mut wins = vec![vec![0; players]; players];
    for ([a, b], score) in plan.pairings().zip(scores) {
        (wins[a][b], wins[b][a]) = (score.wins.sum, score.games() - score.wins.sum);
    }
    let (elo, mut order) = (ratings(&wins), (0..players).collect::<Vec<_>>());
    order.sort_by(|&a, &b| elo[b].value.total_cmp(&elo[a].value));
    let placed = || {
        (1..)
            .zip(&order)
            .map(|(place, &bot)| (format!("{place}. {}", plan.bots[bot].label()), bot))
    };
    let shares = |a: usize| {
        Unit::Share.cells(
            order
                .iter()
                .map(|&b| wins[a][b] as f64 / (wins[a][b] + wins[b][a]) as f64),
        )
    };
    let matrix = Table {
        title: "Who beats whom".to_owned(),
        corner: "Winner".to_owned(),
        columns: (1..=players).map(|place| place.to_string()).collect(),
        rows: placed().map(|(label, bot)| (label, shares(bot))).collect(),
    };
    let axis = Axis {
        base: 1500.0,
        ..Axis::new("Elo", Unit::Number(0))
    };
    let [first, second] = [order[0], order[1]];
    Report {
        summary: vec![format!(
            "{} leads after {} games under {}, {:.0} Elo points ahead of {}.",
            plan.bots[first].label(),
            grouped(games),
            plan.rules[0],
            elo[first].value - elo[second].value,
            plan.bots[second].label()
        )],
        figures: vec![
            intervals(
                "Ratings",
                "Bot",
                axis,
                order
                    .iter()
                    .map(|&bot| (plan.bots[bot].label(), elo[bot]))
                    .collect(),
            ),
            heat_map(Grid {
                table: matrix,
                across: "Against number",
                meaning: "Share of the games between the two",
            }),
        ],
        json: json!({ "rules": plan.rules[0].to_string(), "games": games, "wins": wins, "elo": elo.iter().map(|rating| rating.value).collect::<Vec<_>>() }),
    }
}
