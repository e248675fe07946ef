//! Loads the solved table and the net that a command's bots play from.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ur_engine::net::Net;
use ur_engine::{BotResources, Exact, Strategy, plays_from_net, plays_from_table, strategy};
use ur_protocol::Bot;
use ur_rules::Rules;
use ur_solver::{Size, Table};

#[derive(clap::Args)]
pub struct TableArg {
    /// A table from `ur solve`. A small game needs none, as it is solved on the spot
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

/// All that some bots need, loaded once and shared among threads.
pub struct Resources {
    table: Option<Table>,
    net: Option<Box<Net>>,
}

impl TableArg {
    /// What `bots` play from. Fails if `perfect` is among them and there is no table.
    pub fn load_for_bots(&self, rules: &Rules, bots: &[Bot]) -> Result<Resources> {
        let resources = self.load(rules, bots)?;
        if bots.contains(&Bot::Perfect) {
            resources.table(rules)?;
        }
        Ok(resources)
    }

    /// A table if one is to be had, and the net otherwise.
    pub fn load_for_judge(&self, rules: &Rules) -> Result<Resources> {
        self.load(rules, &[Bot::Perfect])
    }

    fn load(&self, rules: &Rules, bots: &[Bot]) -> Result<Resources> {
        let wants_table = bots.iter().any(|&bot| plays_from_table(bot, rules));
        let wants_net = bots.iter().any(|&bot| plays_from_net(bot));
        let table = if let Some(path) = &self.table {
            let failure = || format!("cannot use the table {}", path.display());
            Some(Table::load(path, rules).with_context(failure)?)
        } else if wants_table && Size::is_quick_to_solve(rules) {
            Some(ur_solver::solve(rules, &mut |_| ())?)
        } else {
            None
        };
        let net = if wants_net {
            ur_nets::net_for(rules)
        } else {
            None
        };
        Ok(Resources { table, net })
    }
}

impl Resources {
    pub fn table(&self, rules: &Rules) -> Result<&Table> {
        let advice = || {
            format!(
                "perfect play needs a table: run `ur solve --rules {rules} --out FILE`, then pass --table FILE"
            )
        };
        self.table.as_ref().with_context(advice)
    }

    pub fn is_exact(&self, bot: Bot, rules: &Rules) -> bool {
        self.table.is_some() && plays_from_table(bot, rules)
    }

    pub fn player(&self, bot: Bot, rules: &Rules) -> Box<dyn Strategy + '_> {
        strategy(bot, rules, self.for_engine())
    }

    pub fn for_engine(&self) -> BotResources<'_> {
        BotResources {
            table: self.table.as_ref().map(|table| table as &dyn Exact),
            net: self.net.as_deref(),
        }
    }
}
