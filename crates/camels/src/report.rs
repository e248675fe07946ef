//! What a simulation has found.

use serde_json::json;
use ur_lab::charts::{Axis, histogram, intervals};
use ur_lab::{Estimate, Report, Sample, Unit};

use crate::simulation::{STARTS, WHOLE_WIN};
use crate::{Bot, Results, Simulation};

pub fn report(simulation: &Simulation, results: &Results) -> Report {
    let seats = simulation.players.len();
    let row = |samples: &[Sample], row: usize| samples.get(row).copied().unwrap_or_default();
    let by_seat = |samples: &[Sample], whole: u64| -> Vec<(String, Estimate)> {
        let seat = |(seat, bot): (usize, &Bot)| {
            (
                format!("Seat {}: {}", seat + 1, bot.name()),
                row(samples, seat).mean().map(|mean| mean / whole as f64),
            )
        };
        simulation.players.iter().enumerate().map(seat).collect()
    };
    let by_strategy = |samples: &[Sample], whole: u64| -> Vec<(String, Estimate)> {
        let playing = Bot::ALL
            .map(|bot| {
                (
                    bot,
                    simulation
                        .players
                        .iter()
                        .filter(|&&player| player == bot)
                        .count() as u64,
                )
            })
            .into_iter()
            .filter(|bot| bot.1 > 0);
        playing
            .map(|(bot, count)| {
                (
                    bot.name().to_owned(),
                    row(samples, seats + bot as usize)
                        .mean()
                        .map(|mean| mean / (whole * count) as f64),
                )
            })
            .collect()
    };
    let (wins, coins) = (
        by_seat(&results.wins, WHOLE_WIN),
        by_seat(&results.coins, 1),
    );
    let (won, held) = (
        Axis::new("Races won", Unit::Share),
        Axis::new("Coins at the end", Unit::Number(1)),
    );
    let starts = STARTS
        .into_iter()
        .enumerate()
        .map(|(place, label)| (label.to_owned(), row(&results.starts, place)))
        .map(|(label, won)| (label, Estimate::share(won.sum, won.count)));
    let (games, length) = (
        results.rolls.sample.count,
        results.rolls.sample.mean().value,
    );
    let best = wins.iter().max_by(|a, b| a.1.value.total_cmp(&b.1.value));
    let best = best.map(|(seat, share)| {
        format!(
            "{seat} does best, and wins {} of the races.",
            Unit::Share.show(share.value)
        )
    });
    let json = json!({
        "rules": simulation.rules, "players": simulation.players, "seed": simulation.seed, "rotates": simulation.rotates, "games": games, "mean_rolls": length,
        "wins": (0..seats).map(|seat| row(&results.wins, seat).sum as f64 / WHOLE_WIN as f64).collect::<Vec<_>>(),
        "mean_coins": coins.iter().map(|seat| seat.1.value).collect::<Vec<_>>(),
    });
    let figures = vec![
        intervals("Wins by seat", "Seat", won, wins),
        intervals("Coins by seat", "Seat", held, coins),
        intervals(
            "Wins by strategy",
            "Strategy",
            Axis {
                label: "Races won by each such player",
                ..won
            },
            by_strategy(&results.wins, WHOLE_WIN),
        ),
        intervals(
            "Coins by strategy",
            "Strategy",
            held,
            by_strategy(&results.coins, 1),
        ),
        histogram(
            "Race length",
            "Rolls",
            "races",
            &[("Races".to_owned(), &results.rolls)],
        ),
        intervals(
            "A camel's chance, by how it starts",
            "Start",
            won,
            starts.collect(),
        ),
    ];
    Report {
        summary: best
            .into_iter()
            .chain([format!(
                "A race takes {} rolls.",
                Unit::Number(1).show(length)
            )])
            .collect(),
        figures,
        json,
    }
}
