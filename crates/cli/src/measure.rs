//! `ur measure`

use std::io::{self, Write};

use anyhow::{Context, Result};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde_json::json;
use ur_engine::playout::{GameRng, chance_lost};
use ur_engine::{BotRng, Decision, Exact, Strategy, seen_by};
use ur_lab::{Sample, Tally, Unit};
use ur_protocol::Bot;
use ur_rules::{Move, Rules};

use crate::machine::{Threads, progress_bar};
use crate::number;
use crate::resources::{Resources, TableArg};

/// Losses are summed as whole numbers of this much, so that the order of the games does not matter.
const UNIT: f64 = 1e-6;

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
    /// Use the table only to judge: the bot plays as it would if none were given
    #[arg(long)]
    hide_table: bool,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = number::within::<u32>(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_parser = number::seed)]
    seed: u64,
    #[command(flatten)]
    table: TableArg,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The sums over some games.
#[derive(Default)]
struct Totals {
    /// Each game's loss, in [`UNIT`]s.
    lost: Sample,
    decisions: f64,
    /// How far out each estimate of the chance of winning was, in [`UNIT`]s.
    estimate_errors: Sample,
}

impl Totals {
    fn merge(mut self, other: Totals) -> Totals {
        self.lost.absorb(&other.lost);
        self.decisions += other.decisions;
        self.estimate_errors.absorb(&other.estimate_errors);
        self
    }
}

/// Plays as `player` does, and holds its estimates against the table.
struct EstimateCheck<'a> {
    player: Box<dyn Strategy + 'a>,
    table: &'a dyn Exact,
    errors: Vec<u64>,
}

impl Strategy for EstimateCheck<'_> {
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        if decision.moves().len() < 2 {
            return self.player.choose(decision, rng);
        }
        let best = self.player.rank(decision, rng)[0];
        if let Some(estimate) = best.chance {
            let position = decision.position;
            let after = decision.rules.play(position, decision.throw, best.played);
            let exact = seen_by(position.turn(), &after, self.table.chance(&after));
            self.errors.push(units((estimate - exact).abs().into()));
        }
        best.played
    }
}

fn units(chance: f64) -> u64 {
    (chance / UNIT).round() as u64
}

pub fn run(args: &Args) -> Result<()> {
    let Args {
        rules, bot, games, ..
    } = *args;
    args.threads.start()?;
    let table = args.table.load_table(&rules)?;
    let (shown, hidden) = if args.hide_table {
        (None, Some(table))
    } else {
        (Some(table), None)
    };
    let resources = Resources::for_bots(shown, &rules, &[bot])?;
    let table = hidden.as_ref().or(resources.table());
    let table = table.context("there is no table to judge by")?;
    let play = |game: u32| {
        let mut player = EstimateCheck {
            player: resources.player(bot, &rules),
            table,
            errors: Vec::new(),
        };
        let rng = GameRng::new(args.seed, game.into());
        let (lost, decisions) = chance_lost(&rules, table, &mut player, rng, args.own_games);
        Totals {
            lost: Sample::from_iter([units(lost)]),
            decisions,
            estimate_errors: Sample::from_iter(player.errors),
        }
    };
    let Totals {
        lost,
        decisions,
        estimate_errors,
    } = (0..games)
        .into_par_iter()
        .progress_with(progress_bar(games.into()))
        .map(play)
        .reduce(Totals::default, Totals::merge);
    let mean = lost.mean().value * UNIT;
    let error = lost.standard_error() * UNIT;
    let per_decision = lost.sum as f64 / decisions * UNIT;
    let estimate_error = (estimate_errors.count > 0).then(|| estimate_errors.mean().value * UNIT);
    let report = if args.json {
        let report = json!({
            "games": games,
            "lost": mean,
            "standard_error": error,
            "lost_per_decision": per_decision,
            "estimate_error": estimate_error,
        });
        report.to_string()
    } else {
        let points = |chance: f64| Unit::Number(4).show(100.0 * chance);
        format!(
            "{bot} loses {} points a game under {rules} (standard error {}, {}), or {} a decision.",
            points(mean),
            points(error),
            number::games(games.into()),
            points(per_decision)
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
