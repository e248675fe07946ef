//! `ur measure`

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;
use ur_engine::trial::{Luck, chance_lost};
use ur_protocol::Bot;

use crate::series::{Mean, Series};

#[derive(clap::Args)]
pub struct Args {
    /// The bot to measure
    #[arg(long)]
    bot: Bot,
    #[command(flatten)]
    series: Series,
}

pub fn run(Args { bot, series }: &Args) -> Result<()> {
    let (rules, equipment) = (&series.rules, series.prepare(&[*bot, Bot::Perfect])?);
    let (table, mut lost) = (equipment.table(rules)?, Mean::default());
    let play = |game| {
        chance_lost(rules, table, &mut *equipment.player(*bot, rules), Luck::new(series.seed, game))
    };
    Series::run(series.games, play, |chance| lost.add(chance));
    let (mean, error) = (lost.mean(), lost.standard_error());
    let report = if series.json {
        json!({ "games": series.games, "lost": mean, "standard_error": error }).to_string()
    } else {
        let (points, error) = (100.0 * mean, 100.0 * error);
        format!(
            "{bot} loses {points:.4} points a game under {rules} (standard error {error:.4}, {} games).",
            series.games
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
