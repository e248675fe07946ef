//! The strategy behind each bot's name.

use ur_protocol::Bot;
use ur_rules::{Position, Rules};
use ur_solver::{Store, Table};

use crate::{Count, Evaluator, Greedy, Random, Search, Strategy};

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
pub struct Aids<'a> {
    pub table: Option<&'a dyn Exact>,
}

/// None if the bot needs an aid that is not among `aids`.
pub fn strategy<'a>(bot: Bot, aids: Aids<'a>) -> Option<Box<dyn Strategy + 'a>> {
    Some(match bot {
        Bot::Random => Box::new(Random),
        Bot::Greedy => Box::new(Greedy),
        Bot::Search(depth) => Box::new(Search::new(Count, depth)),
        Bot::Perfect => Box::new(Search::new(aids.table?, 0)),
    })
}

/// The strongest strategy that `aids` allow.
pub fn strongest<'a>(aids: Aids<'a>) -> Box<dyn Strategy + 'a> {
    strategy(Bot::Perfect, aids).unwrap_or_else(|| Box::new(Search::new(Count, 3)))
}
