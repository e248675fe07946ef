//! `ur analyse`

use anyhow::Result;
use serde_json::json;
use ur_engine::{BotRng, Decision, Ranked};
use ur_protocol::Bot;
use ur_words::percent;

use crate::number;
use crate::query::{self, Answer};
use crate::resources::TableArg;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    query: query::Args,
    /// The bot that ranks the moves
    #[arg(long, default_value = "master")]
    bot: Bot,
    #[command(flatten)]
    table: TableArg,
    /// Seeds a bot that chooses at random
    #[arg(long, default_value_t = 0, value_parser = number::seed)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = &args.query.rules;
    let resources = args.table.load_for_bots(rules, &[args.bot])?;
    let is_exact = resources.is_exact(args.bot, rules);
    let mut player = resources.player(args.bot, rules);
    let mut rng = BotRng::new(args.seed);
    args.query.answer_each(|decision| {
        let ranking = player.rank(decision, &mut rng);
        answer(decision, &ranking, is_exact)
    })
}

fn answer(decision: &Decision, ranking: &[Ranked], is_exact: bool) -> Answer {
    let Decision {
        rules,
        position,
        throw,
    } = *decision;
    let kind = if is_exact { "exact" } else { "estimate" };
    let mut moves = Vec::new();
    let mut rows = Vec::new();
    for &Ranked { played, chance } in ranking {
        let notation = rules.notation(position, played).to_string();
        let after = rules.play(position, throw, played).to_string();
        let figure = match chance {
            Some(chance) => format!("{:>7} {kind}  ", percent(chance, is_exact)),
            None => String::new(),
        };
        rows.push(format!("{notation:<8} {figure}{after}"));
        moves.push(json!({ "move": notation, "position": after, "chance": chance }));
    }
    Answer {
        json: json!({ "moves": moves, "exact": is_exact }),
        rows,
    }
}
