//! `ur simulate`, `ur tournament` and `ur compare`

use anyhow::Result;
use ur_experiments::{Kind, Plan};
use ur_protocol::Entrant;
use ur_rules::Rules;

use crate::lab::LabArgs;
use crate::resources::TableArg;

#[derive(clap::Args)]
struct CommonArgs {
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
    common: CommonArgs,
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
    common: CommonArgs,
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
    common: CommonArgs,
}

pub fn simulate(args: SimulateArgs) -> Result<()> {
    args.common.run(Plan {
        kind: Kind::Duel,
        rules: vec![args.rules],
        bots: args.bots,
        is_detailed: args.details,
        ..Plan::default()
    })
}

pub fn tournament(args: TournamentArgs) -> Result<()> {
    args.common.run(Plan {
        kind: Kind::Tournament,
        rules: vec![args.rules],
        bots: args.bots,
        ..Plan::default()
    })
}

pub fn compare(args: CompareArgs) -> Result<()> {
    args.common.run(Plan {
        kind: Kind::Compare,
        rules: args.rules,
        bots: args.bots,
        ..Plan::default()
    })
}

impl CommonArgs {
    fn run(&self, plan: Plan) -> Result<()> {
        let plan = Plan {
            games: self.lab.games,
            seed: self.lab.seed,
            is_paired: self.paired,
            ..plan
        };
        let plan = plan.validate()?;
        self.lab.threads.start()?;
        let bots: Vec<_> = plan.bots.iter().map(|entrant| entrant.bot).collect();
        let mut resources = Vec::new();
        for rules in &plan.rules {
            resources.push(self.table.load_for_bots(rules, &bots)?);
        }
        self.lab.run(&plan, |batch| {
            let rule_set = plan.arm(batch.arm).rule_set;
            Ok(plan.play(batch, resources[rule_set].for_engine()))
        })
    }
}
