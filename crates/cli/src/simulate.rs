//! `ur simulate`

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use serde_json::json;
use ur_engine::trial::{Luck, play_out};
use ur_protocol::Bot;
use ur_rules::{BySide, Side};

use crate::series::{Mean, Series};

#[derive(clap::Args)]
pub struct Args {
    /// Two bots, such as "greedy,random". They take turns to start
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    bots: Vec<Bot>,
    /// Play each set of dice twice, with the bots changing places
    #[arg(long)]
    paired: bool,
    #[command(flatten)]
    series: Series,
}

pub fn run(Args { bots, paired, series }: &Args) -> Result<()> {
    let [a, b] = bots[..] else { bail!("--bots takes two bots, such as greedy,random") };
    ensure!(!paired || series.games % 2 == 0, "--paired needs an even number of games");
    let (rules, equipment) = (&series.rules, series.prepare(bots)?);
    // The games of a pair are not independent, so a pair is one sample.
    let per_sample = if *paired { 2 } else { 1 };
    let play = |sample: u64| -> Vec<(bool, bool, u32)> {
        let game = |number: u64| {
            let a_starts = number.is_multiple_of(2);
            let [mut light, mut dark] =
                (if a_starts { [a, b] } else { [b, a] }).map(|bot| equipment.player(bot, rules));
            let (winner, throws) =
                play_out(rules, BySide([&mut *light, &mut *dark]), Luck::new(series.seed, sample));
            ((winner == Side::Light) == a_starts, winner == Side::Light, throws)
        };
        (sample * per_sample..(sample + 1) * per_sample).map(game).collect()
    };
    let (mut share, mut wins, mut starter_wins, mut throws) = (Mean::default(), 0, 0, 0);
    Series::run(series.games / per_sample, play, |games| {
        let won = games.iter().filter(|game| game.0).count() as u64;
        share.add(won as f64 / per_sample as f64);
        wins += won;
        starter_wins += games.iter().filter(|game| game.1).count();
        throws += games.iter().map(|game| u64::from(game.2)).sum::<u64>();
    });
    let (games, error) = (series.games, share.standard_error());
    let (mean_throws, starter_share) =
        (throws as f64 / games as f64, starter_wins as f64 / games as f64);
    let report = if series.json {
        json!({ "games": games, "wins": [wins, games - wins], "standard_error": error, "starter_wins": starter_wins, "mean_throws": mean_throws }).to_string()
    } else {
        let [share, error, starter_share] =
            [share.mean(), error, starter_share].map(|fraction| 100.0 * fraction);
        format!(
            "{a} wins {share:.1}% of {games} games against {b} under {rules} (standard error {error:.1}).\n\
             The starter wins {starter_share:.1}%, and a game takes {mean_throws:.1} throws."
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
