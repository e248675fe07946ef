//! What is best. Nothing here reads a clock or does I/O, so one seed always gives one result.
//!
//! ```
//! use ur_engine::{Decision, Greedy, Strategy, Whim};
//! use ur_rules::Rules;
//!
//! let rules = Rules::default();
//! let position = rules.parse_position("5:2,5:0/6:7:0 L")?;
//! let decision = Decision { rules: &rules, position: &position, throw: 2 };
//! let chosen = Greedy.choose(&decision, &mut Whim::new(1));
//! assert_eq!(rules.notation(&position, chosen).to_string(), "B1B3x");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod plain;
mod roster;
mod search;
mod strategy;

pub use count::Count;
pub use plain::{Greedy, Random};
pub use roster::{Aids, Exact, strategy, strongest};
pub use search::{Evaluator, Search};
pub use strategy::{Decision, Ranked, Strategy, Whim};
