//! What is best. Nothing here reads a clock or does I/O, so one seed always gives one result.
//!
//! ```
//! use ur_engine::{Decision, Whim, strategy};
//! use ur_rules::Rules;
//!
//! let rules = Rules::default();
//! let position = rules.parse_position("5:2,5:0/6:7:0 L")?;
//! let decision = Decision { rules: &rules, position: &position, throw: 2 };
//! let chosen = strategy("greedy".parse()?).choose(&decision, &mut Whim::new(1));
//! assert_eq!(rules.notation(&position, chosen).to_string(), "B1B3x");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod plain;
mod search;
mod strategy;

pub use count::Count;
pub use plain::{Greedy, Random};
pub use search::{Evaluator, Search};
pub use strategy::{Decision, Ranked, Strategy, Whim};
use ur_protocol::Bot;

/// The strategy behind a bot's name.
pub fn strategy(bot: Bot) -> Box<dyn Strategy> {
    match bot {
        Bot::Random => Box::new(Random),
        Bot::Greedy => Box::new(Greedy),
        Bot::Search(depth) => Box::new(Search::new(Count, depth)),
    }
}
