//! Races a second on one thread, and the time for a leg's odds:
//! `cargo run --release -p ur-camels --example bench`

use std::hint::black_box;
use std::time::Instant;

use ur_camels::Bot::{AlwaysRoll, BestOdds, LeaderSlip};
use ur_camels::{Leg, Rules, Simulation};
use ur_lab::Batch;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (rules, last, games) in [
        (Rules::Basic, LeaderSlip, 100_000),
        (Rules::Basic, BestOdds, 100_000),
        (Rules::Full, BestOdds, 500),
    ] {
        let simulation = Simulation {
            rules,
            players: vec![AlwaysRoll, LeaderSlip, LeaderSlip, last],
            games,
            seed: 1,
            rotates: false,
        };
        let started = Instant::now();
        black_box(simulation.play(&Batch {
            arm: 0,
            games: 0..games,
        })?);
        let (seconds, players) = (
            started.elapsed().as_secs_f64(),
            simulation
                .players
                .iter()
                .map(|bot| bot.name())
                .collect::<Vec<_>>(),
        );
        println!(
            "{}, {}: {games} races in {seconds:.2} s, {:.0} a second",
            rules.name(),
            players.join(","),
            games as f64 / seconds
        );
    }
    let (leg, started) = (
        Leg::parse("3:blue,green 4:white 6:orange,yellow", "", "")?,
        Instant::now(),
    );
    (0..1000).for_each(|_| _ = black_box(black_box(&leg).odds()));
    println!(
        "A leg's odds with five dice left: {:.2} ms",
        started.elapsed().as_secs_f64()
    );
    Ok(())
}
