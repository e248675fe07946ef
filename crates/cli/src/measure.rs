//! `ur measure`

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde_json::json;
use ur_engine::playout::{GameRng, chance_lost};
use ur_lab::{Sample, Tally};
use ur_protocol::Bot;
use ur_rules::Rules;

use crate::equipment::TableArg;
use crate::machine::{Threads, progress_bar};

/// Losses are summed as whole numbers of this much, so that the order of the games does not matter.
const GRAIN: f64 = 1e-6;

#[derive(clap::Args)]
pub struct Args {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// The bot to measure
    #[arg(long)]
    bot: Bot,
    /// Follow the bot's own games, as a review does, rather than perfect ones
    #[arg(long)]
    own_games: bool,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    table: TableArg,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(
    args @ Args {
        rules, bot, games, ..
    }: &Args,
) -> Result<()> {
    args.threads.start()?;
    let equipment = args.table.equip(rules, &[*bot, Bot::Perfect])?;
    let table = equipment.table(rules)?;
    let play = |game: u32| {
        let (lost, decisions) = chance_lost(
            rules,
            table,
            &mut *equipment.player(*bot, rules),
            GameRng::new(args.seed, game.into()),
            args.own_games,
        );
        (
            Sample::from_iter([(lost / GRAIN).round() as u64]),
            decisions,
        )
    };
    let played = (0..*games)
        .into_par_iter()
        .progress_with(progress_bar((*games).into()))
        .map(play);
    let (lost, decisions) = played.reduce(Default::default, |(mut lost, decisions), other| {
        lost.absorb(&other.0);
        (lost, decisions + other.1)
    });
    let [mean, error, per_decision] = [
        lost.mean().value,
        lost.standard_error(),
        lost.sum as f64 / decisions,
    ]
    .map(|grains| grains * GRAIN);
    let report = if args.json {
        json!({ "games": games, "lost": mean, "standard_error": error, "lost_per_decision": per_decision }).to_string()
    } else {
        let [points, error, per_decision] =
            [mean, error, per_decision].map(|chance| 100.0 * chance);
        format!(
            "{bot} loses {points:.4} points a game under {rules} (standard error {error:.4}, {games} games), or {per_decision:.4} a decision."
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
