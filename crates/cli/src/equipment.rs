//! The bots of one run, and what they play from.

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
pub struct Equipment {
    table: Option<Table>,
    net: Option<Box<Net>>,
}

impl TableArg {
    pub fn equip(&self, rules: &Rules, bots: &[Bot]) -> Result<Equipment> {
        let equipment = self.gather(rules, bots)?;
        if bots.contains(&Bot::Perfect) {
            equipment.table(rules)?;
        }
        Ok(equipment)
    }

    /// A table if one is to be had, and the net otherwise.
    pub fn equip_judge(&self, rules: &Rules) -> Result<Equipment> {
        self.gather(rules, &[Bot::Perfect])
    }

    fn gather(&self, rules: &Rules, bots: &[Bot]) -> Result<Equipment> {
        let table = match &self.table {
            Some(path) => Some(
                Table::load(path, rules)
                    .with_context(|| format!("cannot use the table {}", path.display()))?,
            ),
            None if bots.iter().any(|&bot| plays_from_table(bot, rules))
                && Size::is_momentary(rules) =>
            {
                Some(ur_solver::solve(rules, &mut |_| ())?)
            }
            None => None,
        };
        let net = bots
            .iter()
            .any(|&bot| plays_from_net(bot))
            .then(|| ur_nets::net_for(rules))
            .flatten();
        Ok(Equipment { table, net })
    }
}

impl Equipment {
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
        strategy(bot, rules, self.aids())
    }

    pub fn aids(&self) -> BotResources<'_> {
        BotResources {
            table: self.table.as_ref().map(|table| table as &dyn Exact),
            net: self.net.as_deref(),
        }
    }
}
