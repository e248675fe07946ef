//! The strategy behind each bot's name.

use ur_protocol::Bot;
use ur_rules::{Position, Rules};
use ur_solver::{Store, Table};

use crate::net::Net;
use crate::recipe::Follower;
use crate::{
    BiasedPlayer, Cautious, Count, Effort, Evaluator, Greedy, Habits, Leader, Random, Search,
    Strategy,
};

/// A solved table, wherever its values are kept.
pub trait Exact {
    /// The chance of the side to throw.
    fn chance(&self, position: &Position) -> f32;
}

impl<S: Store> Exact for Table<S> {
    fn chance(&self, position: &Position) -> f32 {
        Table::chance(self, position)
    }
}

impl Evaluator for &dyn Exact {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        Exact::chance(*self, position)
    }
}

/// What the caller has loaded for the rules in play.
#[derive(Clone, Copy, Default)]
pub struct BotResources<'a> {
    pub table: Option<&'a dyn Exact>,
    pub net: Option<&'a Net>,
}

const MASTER: Effort = Effort {
    depth: 5,
    budget: 120_000,
    margin: 0.03,
    reply_margin: 0.0025,
};
/// Stacks give more moves to a throw, and a split throw about ten times as many.
const MASTER_OF_STACKS: Effort = Effort { depth: 3, ..MASTER };
const MASTER_OF_SPLIT: Effort = Effort {
    depth: 2,
    budget: 60_000,
    margin: 0.015,
    reply_margin: 0.0,
};
const WITHOUT_A_NET: Effort = Effort {
    budget: 500_000,
    ..Effort::full_width(3)
};

/// The bot as well as `aids` allow: `perfect` falls back on a net, and a net on search or on habit.
pub fn strategy<'a>(bot: Bot, rules: &Rules, aids: BotResources<'a>) -> Box<dyn Strategy + 'a> {
    match (bot, aids) {
        (Bot::Random, _) => Box::new(Random),
        (Bot::Leader, _) => Box::new(Leader),
        (Bot::Greedy, _) => Box::new(Greedy),
        (Bot::Cautious, _) => Box::new(Cautious),
        (Bot::Search(depth), _) => Box::new(Search::new(Count, Effort::full_width(depth))),
        (Bot::Custom(recipe), _) => Box::new(Follower::from(recipe)),
        (Bot::Novice, _) => Box::new(Habits::NOVICE),
        (Bot::Casual, _) => Box::new(Habits::CASUAL),
        (Bot::Strong, BotResources { net: Some(net), .. }) => Box::new(BiasedPlayer {
            net,
            by: Habits::TEMPTATIONS,
        }),
        (Bot::Strong, _) => Box::new(Habits::CAREFUL),
        (
            Bot::Master | Bot::Perfect,
            BotResources {
                table: Some(table), ..
            },
        ) if plays_from_table(bot, rules) => Box::new(Search::new(table, Effort::full_width(0))),
        (Bot::Master | Bot::Perfect, BotResources { net: Some(net), .. }) => {
            let effort = match (rules.options().stacks, rules.options().split) {
                (_, true) => MASTER_OF_SPLIT,
                (true, _) => MASTER_OF_STACKS,
                _ => MASTER,
            };
            Box::new(Search::new(net, effort))
        }
        (Bot::Master | Bot::Perfect, _) => Box::new(Search::new(Count, WITHOUT_A_NET)),
    }
}

/// Whether the bot uses a table when there is one. `master` does under house rules, which have no net of their own.
pub fn plays_from_table(bot: Bot, rules: &Rules) -> bool {
    let game = ur_solver::same_game(rules);
    bot == Bot::Perfect
        || bot == Bot::Master && *game.options() != game.options().nearest_preset().options()
}

/// Whether the bot uses a net when it has no table.
pub fn plays_from_net(bot: Bot) -> bool {
    matches!(bot, Bot::Strong | Bot::Master | Bot::Perfect)
}
