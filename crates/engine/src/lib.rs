#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod bots;
mod candidates;
mod danger;
mod game_lanes;
mod heuristic;
mod impatient;
mod learned;
mod levels;
pub mod net;
pub mod playout;
mod race;
mod random_games;
mod recipe;
mod resources;
mod search;
mod selective_search;
mod simple;
mod strategy;
mod vectors;
mod waiting;
mod xoshiro;

pub use bots::strategy;
pub use heuristic::{BiasedPlayer, HeuristicPlayer};
pub use learned::{LearnedNet, Learning, Round, Trainer};
pub use race::RaceEvaluator;
pub use recipe::RecipePlayer;
pub use resources::{Basis, BotResources, Exact, Resources, plays_from_net, plays_from_table};
pub use search::{Effort, Evaluator, Search, seen_by};
pub use simple::{Cautious, Greedy, Leader, Random};
pub use strategy::{BotRng, Decision, Ranked, Strategy};

/// The former name of [`BotResources`].
#[deprecated(note = "renamed to `BotResources`")]
pub type Aids<'a> = BotResources<'a>;

/// The former name of [`BiasedPlayer`].
#[deprecated(note = "renamed to `BiasedPlayer`")]
pub type Tempted<'a> = BiasedPlayer<'a>;

/// The former name of [`HeuristicPlayer`].
#[deprecated(note = "renamed to `HeuristicPlayer`")]
pub type Habits = HeuristicPlayer;

/// The former name of [`RaceEvaluator`], as a type.
#[deprecated(note = "renamed to `RaceEvaluator`")]
pub type Count = RaceEvaluator;

/// The former name of [`RaceEvaluator`], as a value.
#[deprecated(note = "renamed to `RaceEvaluator`")]
#[expect(non_upper_case_globals, reason = "it stands for a unit struct")]
pub const Count: RaceEvaluator = RaceEvaluator;

/// The former name of [`BotRng`].
#[deprecated(note = "renamed to `BotRng`")]
pub type Whim = BotRng;

/// The former name of [`playout`].
#[deprecated(note = "renamed to `playout`")]
pub mod trial {
    pub use crate::playout::{GameRng as Luck, chance_lost, play_out};
}
