//! Races a second on one thread, and the time for a leg's odds:
//! `cargo run --release -p ur-camels --example bench`

use std::hint::black_box;
use std::time::Instant;

use ur_camels::Bot::{AlwaysRoll, BestOdds, LeaderSlip};
use ur_camels::{Leg, Rules, Simulation};
use ur_lab::Batch;

const REPEATS: u32 = 1000;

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
        let batch = Batch {
            arm: 0,
            games: 0..games,
        };
        let started = Instant::now();
        black_box(simulation.play_batch(&batch)?);
        let seconds = started.elapsed().as_secs_f64();
        let players: Vec<_> = simulation.players.iter().map(|bot| bot.name()).collect();
        println!(
            "{}, {}: {games} races in {seconds:.2} s, {:.0} a second",
            rules.name(),
            players.join(","),
            games as f64 / seconds
        );
    }

    let leg = Leg::parse("3:blue,green 4:white 6:orange,yellow", "", "")?;
    let started = Instant::now();
    for _ in 0..REPEATS {
        black_box(black_box(&leg).odds());
    }
    let millis = (started.elapsed() / REPEATS).as_secs_f64() * 1000.0;
    println!("A leg's odds with five dice left: {millis:.2} ms");
    Ok(())
}
