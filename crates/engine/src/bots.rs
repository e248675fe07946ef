//! The strategy behind each bot's name.

use ur_protocol::Bot;
use ur_rules::Rules;

use crate::impatient::Impatient;
use crate::levels::{self, Level, LevelPlayer};
use crate::recipe::RecipePlayer;
use crate::resources::Judgement;
use crate::selective_search::{Limits, SelectiveSearch};
use crate::{
    Basis, BotResources, Cautious, Effort, Greedy, HeuristicPlayer, Leader, RaceEvaluator, Random,
    Resources, Search, Strategy, plays_from_table,
};

/// For a shipped net, and for solved endgames, in which the search has only rounding to even out.
const WITH_FINE_NET: Limits = Limits {
    positions: 17_000,
    least_gain: 2e-10,
};
/// A learned net leaves more to the search. It is also quicker.
const WITH_ROUGH_NET: Limits = Limits {
    positions: 700_000,
    least_gain: 2e-11,
};
const WITHOUT_A_NET: Effort = Effort {
    budget: 500_000,
    ..Effort::full_width(3)
};

/// What a move that waits must gain. From a table, that is just more than the rounding.
const EXACT_IMPATIENCE: f32 = 0.0001;
pub const MASTER_IMPATIENCE: f32 = 0.03;

/// [`Resources::strategy`], with no learned net.
pub fn strategy<'a>(
    bot: Bot,
    rules: &Rules,
    resources: BotResources<'a>,
) -> Box<dyn Strategy + 'a> {
    Resources::from(resources).strategy(bot, rules)
}

impl<'a> Resources<'a> {
    /// The strategy of a named bot, as strong as these resources allow.
    ///
    /// Without a table, `perfect` plays as `master` does. Without a net, `master` searches with a
    /// [`RaceEvaluator`], and the levels below it go by a [`HeuristicPlayer`] or a shallow search.
    pub fn strategy(self, bot: Bot, rules: &Rules) -> Box<dyn Strategy + 'a> {
        if let Some((level, judgement)) = self.level_and_judgement(bot, rules) {
            return Box::new(LevelPlayer::new(level, rules, judgement));
        }
        let search = |depth| Box::new(Search::new(RaceEvaluator, Effort::full_width(depth)));
        match bot {
            Bot::Novice => Box::new(Level::Novice.character(rules)),
            Bot::Casual => Box::new(HeuristicPlayer::CASUAL),
            Bot::Strong => Box::new(HeuristicPlayer::CAREFUL),
            Bot::EXPERT => search(2),
            Bot::Master | Bot::Perfect => self.master(bot, rules),
            Bot::Random => Box::new(Random),
            Bot::Leader => Box::new(Leader),
            Bot::Greedy => Box::new(Greedy),
            Bot::Cautious => Box::new(Cautious),
            Bot::Search(depth) => search(depth),
            Bot::Custom(recipe) => Box::new(RecipePlayer::from(recipe)),
        }
    }

    /// Does the slow part of [`Resources::strategy`] now. Under house rules, the levels below the
    /// master are scaled once, which can take some seconds. Meanwhile `on_work` is called often.
    pub fn prepare(self, bot: Bot, rules: &Rules, on_work: &mut dyn FnMut()) {
        if let Some((_, judgement)) = self.level_and_judgement(bot, rules) {
            levels::weaknesses(rules, judgement, on_work);
        }
    }

    /// The best move by these resources with no looking ahead, or with very little if they are empty.
    pub fn quick_strategy(self) -> Box<dyn Strategy + 'a> {
        match self.table.map(Judgement::Table).or(self.best_net()) {
            Some(judgement) => Box::new(Search::new(judgement, Effort::full_width(0))),
            None => Box::new(Search::new(RaceEvaluator, Effort::full_width(1))),
        }
    }

    /// Gives none unless the bot is a level below the master, and has something to judge by. A large
    /// table is left alone, so that a level plays the same whether or not it is there.
    fn level_and_judgement(self, bot: Bot, rules: &Rules) -> Option<(Level, Judgement<'a>)> {
        let level = Level::of(bot)?;
        let judgement = match (Basis::of(bot, rules)?, self.table) {
            (Basis::Table, Some(table)) => Judgement::Table(table),
            _ => self.best_net()?,
        };
        Some((level, judgement))
    }

    fn master(self, bot: Bot, rules: &Rules) -> Box<dyn Strategy + 'a> {
        if let Some(table) = self.table
            && plays_from_table(bot, rules)
        {
            let cost = if bot == Bot::Perfect {
                EXACT_IMPATIENCE
            } else {
                MASTER_IMPATIENCE
            };
            return impatient(Search::new(table, Effort::full_width(0)), cost, rules);
        }
        let Some(net) = self.best_net() else {
            return Box::new(Search::new(RaceEvaluator, WITHOUT_A_NET));
        };
        let limits = if net.is_rough(rules) {
            WITH_ROUGH_NET
        } else {
            WITH_FINE_NET
        };
        impatient(SelectiveSearch::new(net, limits), MASTER_IMPATIENCE, rules)
    }
}

fn impatient<'a>(strategy: impl Strategy + 'a, cost: f32, rules: &Rules) -> Box<dyn Strategy + 'a> {
    if rules.variant().backward || rules.path().doubles_back() {
        Box::new(Impatient { strategy, cost })
    } else {
        Box::new(strategy)
    }
}
