//! The bots of one run, and what they play from.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ur_engine::{Aids, Exact, Strategy, strategy, strongest};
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
}

impl TableArg {
    pub fn equip(&self, rules: &Rules, bots: &[Bot]) -> Result<Equipment> {
        let table = match &self.table {
            Some(path) => Some(read_table(path, rules)?),
            None if !bots.contains(&Bot::Perfect) => None,
            None if Size::is_momentary(rules) => Some(ur_solver::solve(rules, &mut |_| ())?),
            None => bail!(
                "perfect play needs a table: run `ur solve --rules {rules} --out FILE`, then pass --table FILE"
            ),
        };
        Ok(Equipment { table })
    }
}

impl Equipment {
    /// One of the bots for which this was loaded.
    pub fn player(&self, bot: Bot) -> Box<dyn Strategy + '_> {
        let aids = Aids { table: self.table.as_ref().map(|table| table as &dyn Exact) };
        strategy(bot, aids).unwrap_or_else(|| strongest(aids))
    }
}

pub fn read_table(path: &Path, rules: &Rules) -> Result<Table> {
    let read = || Ok::<_, anyhow::Error>(Table::read(&mut File::open(path)?, rules)?);
    read().with_context(|| format!("cannot use the table {}", path.display()))
}
