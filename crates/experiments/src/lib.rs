//! The Lab's questions about Ur: a duel, a tournament, and rules side by side.
//!
//! ```
//! use ur_engine::BotResources;
//! use ur_experiments::{Kind, Plan};
//! use ur_lab::{Batch, Experiment};
//!
//! let bots = vec!["greedy".parse()?, "random".parse()?];
//! let plan = Plan { kind: Kind::Duel, rules: vec![Default::default()], bots, ..Plan::default() }.checked()?;
//! let tally = plan.play(&Batch { arm: 0, games: 0..100 }, BotResources::default());
//! assert!(plan.report(&[tally]).json["wins"][0].as_u64() > Some(80));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod compare;
mod duel;
mod measures;
mod plan;
mod score;
mod tournament;

pub use plan::{Arm, Kind, MOST_BOTS, MOST_RULE_SETS, Plan};
pub use score::{Score, Series};
