//! `ur simulate`, `ur tournament` and `ur compare`

use anyhow::{Error, Result};
use ur_experiments::{Kind, Plan};
use ur_protocol::Entrant;
use ur_rules::Rules;

use crate::equipment::TableArg;
use crate::lab::LabArgs;

#[derive(clap::Args)]
struct MatchConfig {
    /// Play each set of dice twice, with the bots changing places
    #[arg(long)]
    paired: bool,
    #[command(flatten)]
    table: TableArg,
    #[command(flatten)]
    lab: LabArgs,
}

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// Two bots, such as "greedy,random". They take turns to start
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    bots: Vec<Entrant>,
    /// Also count captures, passes, choices and the like, which is slower
    #[arg(long)]
    details: bool,
    #[command(flatten)]
    terms: MatchConfig,
}

#[derive(clap::Args)]
pub struct TournamentArgs {
    /// A rule set and any changes, such as "finkel,pieces=3"
    #[arg(long, default_value = "finkel")]
    rules: Rules,
    /// The bots, such as "greedy,casual,prefer:capture/safety@Mine"
    #[arg(
        long,
        value_name = "A,B,…",
        value_delimiter = ',',
        default_value = "random,leader,greedy,cautious,novice,casual"
    )]
    bots: Vec<Entrant>,
    #[command(flatten)]
    terms: MatchConfig,
}

#[derive(clap::Args)]
pub struct CompareArgs {
    /// The rule sets, with spaces between, such as: stacks stacks,dice=four split
    #[arg(long, num_args = 1.., required = true)]
    rules: Vec<Rules>,
    /// The stronger bot, which also plays itself, and the weaker one
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        default_value = "strong,casual"
    )]
    bots: Vec<Entrant>,
    #[command(flatten)]
    terms: MatchConfig,
}

pub fn simulate(
    SimulateArgs {
        rules,
        bots,
        details,
        terms,
    }: SimulateArgs,
) -> Result<()> {
    terms.run(Plan {
        kind: Kind::Duel,
        rules: vec![rules],
        bots,
        is_detailed: details,
        ..Plan::default()
    })
}

pub fn tournament(TournamentArgs { rules, bots, terms }: TournamentArgs) -> Result<()> {
    terms.run(Plan {
        kind: Kind::Tournament,
        rules: vec![rules],
        bots,
        ..Plan::default()
    })
}

pub fn compare(CompareArgs { rules, bots, terms }: CompareArgs) -> Result<()> {
    terms.run(Plan {
        kind: Kind::Compare,
        rules,
        bots,
        ..Plan::default()
    })
}

impl MatchConfig {
    fn run(&self, plan: Plan) -> Result<()> {
        let plan = Plan {
            games: self.lab.games,
            seed: self.lab.seed,
            is_paired: self.paired,
            ..plan
        }
        .checked()
        .map_err(Error::msg)?;
        self.lab.threads.start()?;
        let bots: Vec<_> = plan.bots.iter().map(|entrant| entrant.bot).collect();
        let equipment = plan
            .rules
            .iter()
            .map(|rules| self.table.equip(rules, &bots))
            .collect::<Result<Vec<_>>>()?;
        self.lab.run(&plan, |batch| {
            Ok(plan.play(batch, equipment[plan.arm(batch.arm).rule_set].aids()))
        })
    }
}
