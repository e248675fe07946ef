//! What bots judge positions by.

use ur_protocol::Bot;
use ur_rules::{Position, RuleSet, Rules, Side};
use ur_solver::{Size, Store, Table};

use crate::net::{Net, own_net};
use crate::{Decision, Evaluator, LearnedNet, seen_by};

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

/// What a bot needs in order to play at its usual strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The table of a game that is quick to solve.
    Table,
    /// The net that was trained for this rule set.
    Net(RuleSet),
    /// A [`LearnedNet`].
    Learned,
}

impl Basis {
    /// What `bot` needs under these rules, if anything. A bot for which [`plays_from_table`] holds
    /// can do with any table instead.
    ///
    /// # Examples
    ///
    /// ```
    /// use ur_engine::Basis;
    /// use ur_protocol::Bot;
    ///
    /// assert_eq!(Basis::of(Bot::Master, &"finkel,dice=d6".parse()?), Some(Basis::Learned));
    /// assert_eq!(Basis::of(Bot::Greedy, &"finkel,dice=d6".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(bot: Bot, rules: &Rules) -> Option<Basis> {
        if bot != Bot::Novice && !plays_from_net(bot) {
            None
        } else if Size::is_quick_to_solve(rules) {
            Some(Basis::Table)
        } else if bot == Bot::Novice && own_net(rules).is_some() {
            // A first game waits for nothing. Under house rules its character may be too sound, so
            // there it is measured as the other levels are.
            None
        } else {
            Some(own_net(rules).map_or(Basis::Learned, Basis::Net))
        }
    }
}

/// A table and a shipped net, either of which may be missing. [`Resources`] can hold a learned net
/// as well.
#[derive(Clone, Copy, Default)]
pub struct BotResources<'a> {
    /// The solved table for the rules, used by the bots for which [`plays_from_table`] holds.
    pub table: Option<&'a dyn Exact>,
    /// A net that suits the rules, used by the bots for which [`plays_from_net`] holds.
    pub net: Option<&'a Net>,
}

impl<'a> BotResources<'a> {
    /// Adds a net that has learned the rules, if there is one.
    pub fn with_learned(self, learned: Option<&'a LearnedNet>) -> Resources<'a> {
        Resources {
            table: self.table,
            net: self.net,
            learned,
        }
    }
}

/// What the caller has loaded for the rules in play. [`Basis::of`] says what to load.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Resources<'a> {
    /// The solved table.
    pub table: Option<&'a dyn Exact>,
    /// A shipped net that suits the rules.
    pub net: Option<&'a Net>,
    /// A net that has learned the rules. It is preferred to a shipped one.
    pub learned: Option<&'a LearnedNet>,
}

impl<'a> From<BotResources<'a>> for Resources<'a> {
    fn from(resources: BotResources<'a>) -> Resources<'a> {
        resources.with_learned(None)
    }
}

impl<'a> Resources<'a> {
    /// Whether there is a net of either kind.
    pub fn has_net(&self) -> bool {
        self.best_net().is_some()
    }

    pub(crate) fn best_net(&self) -> Option<Judgement<'a>> {
        let learned = self.learned.map(Judgement::Learned);
        learned.or(self.net.map(Judgement::Net))
    }
}

/// One source of chances.
#[derive(Clone, Copy)]
pub(crate) enum Judgement<'a> {
    Table(&'a dyn Exact),
    Net(&'a Net),
    Learned(&'a LearnedNet),
}

impl Judgement<'_> {
    /// The chance of the side to throw.
    pub fn of(self, position: &Position) -> f32 {
        match self {
            Judgement::Table(table) => table.chance(position),
            Judgement::Net(net) => net.chance(position),
            Judgement::Learned(net) => net.chance(position),
        }
    }

    /// Whether it was learned on the device and is not solved whole. Its errors then add up over a
    /// long game.
    pub fn is_rough(self, rules: &Rules) -> bool {
        matches!(self, Judgement::Learned(net) if !net.is_solved(&rules.start(Side::Light)))
    }

    /// The chance of the side that is deciding, after its move.
    pub fn after_move(self, decision: &Decision, after: &Position) -> f32 {
        seen_by(decision.position.turn(), after, self.of(after))
    }
}

impl Evaluator for Judgement<'_> {
    fn chance(&mut self, _: &Rules, position: &Position) -> f32 {
        self.of(position)
    }
}

/// Whether the bot plays perfectly when there is a table. `master` does under all but the presets.
pub fn plays_from_table(bot: Bot, rules: &Rules) -> bool {
    match bot {
        Bot::Perfect => true,
        Bot::Master => {
            let rule_set = ur_solver::same_game(rules).variant().rule_set();
            !matches!(rule_set, Some(RuleSet::Preset(_)))
        }
        _ => false,
    }
}

/// Whether the bot uses a net when it has no table.
pub fn plays_from_net(bot: Bot) -> bool {
    matches!(
        bot,
        Bot::Casual | Bot::Strong | Bot::EXPERT | Bot::Master | Bot::Perfect
    )
}
