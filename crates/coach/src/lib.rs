//! Why a move is best, and how much of a game was luck.
//!
//! ```
//! use ur_engine::Decision;
//! use ur_rules::Rules;
//!
//! let rules = Rules::default();
//! let position = rules.parse_position("6:8:0/6:7:0 L")?;
//! let played = rules.parse_move(&position, 1, "B4B5")?;
//! let reasons = ur_coach::reasons(&Decision { rules: &rules, position: &position, throw: 1 }, played);
//! assert!(reasons.starts_with("leaves the safe rosette"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod english;
mod errands;
mod evaluation;
mod judge;
pub mod puzzle;
mod reasons;
pub mod review;
mod risk;

pub use english::{explained, reasons};
pub use evaluation::{Evaluation, MoveRanking, RatedMove, rate_moves};
pub use judge::Judge;
pub use reasons::Reason;
pub use risk::risks;
