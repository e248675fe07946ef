//! What is best. Nothing here reads a clock or does I/O, so one seed always gives one result.
//!
//! ```
//! use ur_engine::{Decision, Greedy, Strategy, BotRng};
//! use ur_rules::Rules;
//!
//! let rules = Rules::default();
//! let position = rules.parse_position("5:2,5:0/6:7:0 L")?;
//! let decision = Decision { rules: &rules, position: &position, throw: 2 };
//! let chosen = Greedy.choose(&decision, &mut BotRng::new(1));
//! assert_eq!(rules.notation(&position, chosen).to_string(), "B1B3x");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod danger;
mod habits;
pub mod net;
mod plain;
pub mod playout;
mod recipe;
mod roster;
mod search;
mod strategy;

pub use count::Count;
pub use habits::{BiasedPlayer, Habits};
pub use plain::{Cautious, Greedy, Leader, Random};
pub use roster::{BotResources, Exact, plays_from_net, plays_from_table, strategy};
pub use search::{Effort, Evaluator, Search, seen_by};
pub use strategy::{BotRng, Decision, Ranked, Strategy};

/// The former name of [`BotResources`].
#[deprecated(note = "renamed to `BotResources`")]
pub type Aids<'a> = BotResources<'a>;

/// The former name of [`BiasedPlayer`].
#[deprecated(note = "renamed to `BiasedPlayer`")]
pub type Tempted<'a> = BiasedPlayer<'a>;

/// The former name of [`BotRng`].
#[deprecated(note = "renamed to `BotRng`")]
pub type Whim = BotRng;

/// The former name of [`playout`].
#[deprecated(note = "renamed to `playout`")]
pub mod trial {
    pub use crate::playout::{GameRng as Luck, chance_lost, play_out};
}
