//! Loads the table or the net that a bot plays from.

use std::rc::Rc;

use ur_engine::net::Net;
use ur_engine::{BotResources, Exact, plays_from_net, plays_from_table};
use ur_messages::WorkerError;
use ur_protocol::Bot;
use ur_rules::Rules;
use ur_solver::Size;

use crate::{nets, tables};

/// Owns what a [`BotResources`] borrows, and knows why anything is missing.
#[derive(Default)]
pub struct LoadedResources {
    table: Option<Rc<dyn Exact>>,
    net: Option<Rc<Net>>,
    table_error: Option<WorkerError>,
    pub net_error: Option<WorkerError>,
}

impl LoadedResources {
    /// The best that can be had. A bot that lacks something plays on, but less well.
    pub async fn for_bot(bot: Bot, rules: &Rules) -> LoadedResources {
        let mut loaded = LoadedResources::default();
        if plays_from_table(bot, rules) {
            match tables::load(rules).await {
                Ok(table) => loaded.table = Some(table),
                Err(error) if bot == Bot::Perfect => loaded.table_error = Some(error),
                // The other bots keep their strength without a table.
                Err(_) => {}
            }
        }
        if loaded.table.is_none() && plays_from_net(bot) {
            match nets::load(rules).await {
                Ok(net) => loaded.net = net,
                Err(error) => loaded.net_error = Some(error),
            }
        }
        loaded
    }

    /// What `ur` would use, so that the two agree: no fallbacks, and a stored table only for `perfect`.
    pub async fn for_experiment(
        bots: [Bot; 2],
        rules: &Rules,
    ) -> Result<LoadedResources, WorkerError> {
        let mut loaded = LoadedResources::default();
        let can_use_table = bots.iter().any(|&bot| plays_from_table(bot, rules));
        if bots.contains(&Bot::Perfect) || (can_use_table && Size::is_quick_to_solve(rules)) {
            loaded.table = Some(tables::load(rules).await?);
        }
        if bots.into_iter().any(plays_from_net) {
            loaded.net = nets::load(rules).await?;
        }
        Ok(loaded)
    }

    pub fn borrowed(&self) -> BotResources<'_> {
        BotResources {
            table: self.table.as_deref(),
            net: self.net.as_deref(),
        }
    }

    /// Why the bot will play below its usual strength, if it will.
    pub fn fallback_cause(&self) -> Option<WorkerError> {
        let cause = self.table_error.as_ref().or(self.net_error.as_ref());
        cause.cloned()
    }
}
