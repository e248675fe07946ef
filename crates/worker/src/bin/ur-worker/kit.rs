use std::rc::Rc;

use ur_engine::net::Net;
use ur_engine::{BotResources, Exact, plays_from_net, plays_from_table};
use ur_protocol::Bot;
use ur_rules::Rules;
use ur_solver::Size;

use crate::{nets, tables};

/// What a bot has to play from.
pub struct Kit {
    table: Option<Rc<dyn Exact>>,
    net: Option<Rc<Net>>,
    /// Why it will play below its name, if it will.
    pub lack: Option<String>,
}

impl Kit {
    pub async fn gather(bot: Bot, rules: &Rules) -> Kit {
        let mut kit = Kit {
            table: None,
            net: None,
            lack: None,
        };
        if plays_from_table(bot, rules) {
            match tables::find(rules).await {
                Ok(table) => {
                    return Kit {
                        table: Some(table),
                        ..kit
                    };
                }
                Err(cause) => kit.lack = (bot == Bot::Perfect).then_some(cause),
            }
        }
        if plays_from_net(bot) {
            match nets::find(rules).await.transpose() {
                Ok(net) => kit.net = net,
                Err(cause) => kit.lack = kit.lack.or(Some(cause)),
            }
        }
        kit
    }

    /// What `ur` would use, so that the two agree: no stand-ins, and a stored table only for `perfect`.
    pub async fn for_experiment(bots: [Bot; 2], rules: &Rules) -> Result<Kit, String> {
        let mut kit = Kit {
            table: None,
            net: None,
            lack: None,
        };
        if bots.contains(&Bot::Perfect)
            || bots.iter().any(|&bot| plays_from_table(bot, rules)) && Size::is_momentary(rules)
        {
            kit.table = Some(tables::find(rules).await?);
        }
        if bots.into_iter().any(plays_from_net) {
            kit.net = nets::find(rules).await.transpose()?;
        }
        Ok(kit)
    }

    pub fn aids(&self) -> BotResources<'_> {
        BotResources {
            table: self.table.as_deref(),
            net: self.net.as_deref(),
        }
    }
}
