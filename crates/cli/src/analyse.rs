//! `ur analyse`

use anyhow::Result;
use serde_json::json;
use ur_engine::{BotRng, Decision, Ranked};
use ur_protocol::Bot;
use ur_words::percent;

use crate::equipment::TableArg;
use crate::query::{self, Answer};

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
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let equipment = args.table.equip(&args.query.rules, &[args.bot])?;
    let (mut player, mut whim) = (
        equipment.player(args.bot, &args.query.rules),
        BotRng::new(args.seed),
    );
    let is_exact = equipment.is_exact(args.bot, &args.query.rules);
    args.query.answer_each(
        |decision @ &Decision {
             rules,
             position,
             throw,
         }| {
            let (mut moves, mut rows) = (Vec::new(), Vec::new());
            for Ranked { played, chance } in player.rank(decision, &mut whim) {
                let (notation, after) = (
                    rules.notation(position, played).to_string(),
                    rules.play(position, throw, played),
                );
                let kind = if is_exact { "exact" } else { "estimate" };
                let figure =
                    chance.map(|chance| format!("{:>7} {kind}  ", percent(chance, is_exact)));
                rows.push(format!(
                    "{notation:<8} {}{after}",
                    figure.unwrap_or_default()
                ));
                moves.push(
                    json!({ "move": notation, "position": after.to_string(), "chance": chance }),
                );
            }
            Answer {
                json: json!({ "moves": moves, "exact": is_exact }),
                rows,
            }
        },
    )
}
