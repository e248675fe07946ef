//! Trains one net, on one thread, so that a seed always gives the same file.

mod bird_games;
mod from_table;
mod learner;
mod self_play;
mod ur_games;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ur_engine::BotRng;
use ur_engine::net::features;
use ur_rules::{Position, Rules};
use ur_solver::Table;

use self::learner::{Example, Learner, RateShares};

/// Trains a value net for the master bot.
#[derive(Parser)]
struct Args {
    /// The rules of Ur to train for
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// Train the net of the five birds instead, by self-play
    #[arg(long, conflicts_with_all = ["rules", "table"])]
    birds: bool,
    /// Fit the net to this table from `ur solve`; without one it learns by self-play
    #[arg(long)]
    table: Option<PathBuf>,
    /// Each round is a million positions from a table, or twenty thousand of self-play
    #[arg(long)]
    rounds: u32,
    /// Learn at lower rates, for a net that judges better but runs more slowly
    #[arg(long)]
    low_rates: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    out: PathBuf,
}

fn main() -> Result<()> {
    let Args {
        rules,
        birds,
        table,
        rounds,
        low_rates,
        seed,
        out,
    } = Args::parse();
    ensure!(
        !rules.path().doubles_back() && rules.options().pieces <= 7,
        "a net sees at most 7 pieces, on a path of at most 16 steps"
    );
    let table = match table {
        Some(path) => Some(load_table(&path, &rules)?),
        None => None,
    };
    let mut rng = BotRng::new(seed);
    let shares = if low_rates {
        RateShares::LOW
    } else {
        RateShares::FULL
    };
    let mut learner = Learner::new(shares, &mut rng);
    for round in 0..rounds {
        // The learning rate dies away, so that the last rounds only polish.
        let left = 1.0 - round as f32 / rounds as f32;
        let rate_scale = left * left.sqrt();
        let error = match &table {
            Some(table) => from_table::round(&mut learner, table, rate_scale, &mut rng),
            None if birds => self_play::round(&mut learner, rate_scale, &mut rng, bird_games::play),
            None => self_play::round(&mut learner, rate_scale, &mut rng, |net, rng| {
                ur_games::play(net, &rules, rng)
            }),
        };
        eprintln!(
            "round {} of {rounds}: error {:.3} points",
            round + 1,
            100.0 * error
        );
    }
    fs::write(&out, learner.net().to_bytes())
        .with_context(|| format!("cannot write {}", out.display()))
}

fn example(position: &Position, target: f32) -> Example {
    Example {
        features: features(position),
        turn: position.turn(),
        target,
    }
}

fn load_table(path: &Path, rules: &Rules) -> Result<Table> {
    Table::load(path, rules).with_context(|| format!("cannot use the table {}", path.display()))
}
