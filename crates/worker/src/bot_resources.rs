//! Loads the table or the net that a bot plays from.

use std::rc::Rc;

use ur_engine::net::Net;
use ur_engine::{Basis, BotResources, Exact, LearnedNet, Resources, plays_from_table};
use ur_messages::WorkerError;
use ur_protocol::Bot;
use ur_rules::Rules;

use crate::browser::report_alive;
use crate::{learned_nets, nets, tables};

/// Owns what [`Resources`] borrow, and knows why anything is missing.
#[derive(Default)]
pub struct LoadedResources {
    table: Option<Rc<dyn Exact>>,
    net: Option<Rc<Net>>,
    learned: Option<Rc<LearnedNet>>,
    table_error: Option<WorkerError>,
    /// Why the bot's [`Basis`] could not be had.
    pub basis_error: Option<WorkerError>,
}

impl LoadedResources {
    /// The best that can be had. A bot that lacks something plays on, but less well.
    pub async fn for_bot(bot: Bot, rules: &Rules) -> LoadedResources {
        let mut loaded = LoadedResources::with_any_table(bot, rules).await;
        if loaded.table.is_none() {
            loaded.basis_error = loaded.add(Basis::of(bot, rules), rules).await.err();
        }
        loaded.prepare(bot, rules);
        loaded
    }

    /// For work that nobody is waiting for, which must not keep the worker busy with learning.
    pub async fn for_background(rules: &Rules) -> LoadedResources {
        if Basis::of(Bot::Perfect, rules) != Some(Basis::Learned) {
            return LoadedResources::for_bot(Bot::Perfect, rules).await;
        }
        LoadedResources {
            learned: learned_nets::find(rules).await,
            ..LoadedResources::with_any_table(Bot::Perfect, rules).await
        }
    }

    /// What `ur` would use, so that the two agree: no fallbacks, and a stored table only for `perfect`.
    pub async fn for_experiment(
        bots: [Bot; 2],
        rules: &Rules,
    ) -> Result<LoadedResources, WorkerError> {
        let mut loaded = LoadedResources::default();
        if bots.contains(&Bot::Perfect) {
            loaded.table = Some(tables::load(rules).await?);
        }
        for bot in bots {
            if loaded.table.is_none() || !plays_from_table(bot, rules) {
                loaded.add(Basis::of(bot, rules), rules).await?;
            }
            loaded.prepare(bot, rules);
        }
        Ok(loaded)
    }

    async fn with_any_table(bot: Bot, rules: &Rules) -> LoadedResources {
        let mut loaded = LoadedResources::default();
        if plays_from_table(bot, rules) {
            match tables::load(rules).await {
                Ok(table) => loaded.table = Some(table),
                Err(error) if bot == Bot::Perfect => loaded.table_error = Some(error),
                // The master keeps its strength without a table.
                Err(_) => {}
            }
        }
        loaded
    }

    async fn add(&mut self, basis: Option<Basis>, rules: &Rules) -> Result<(), WorkerError> {
        match basis {
            Some(Basis::Table) => self.table = Some(tables::load(rules).await?),
            Some(Basis::Net(rule_set)) => self.net = Some(nets::load(rule_set).await?),
            Some(Basis::Learned) => self.learned = Some(learned_nets::load(rules).await),
            None => (),
        }
        Ok(())
    }

    /// Keeps reporting, or the page would give up on this worker.
    fn prepare(&self, bot: Bot, rules: &Rules) {
        self.borrowed().prepare(bot, rules, &mut report_alive);
    }

    pub fn borrowed(&self) -> Resources<'_> {
        let shipped = BotResources {
            table: self.table.as_deref(),
            net: self.net.as_deref(),
        };
        shipped.with_learned(self.learned.as_deref())
    }

    /// Why the bot will play below its usual strength, if it will.
    pub fn fallback_cause(&self) -> Option<WorkerError> {
        let cause = self.table_error.as_ref().or(self.basis_error.as_ref());
        cause.cloned()
    }
}
