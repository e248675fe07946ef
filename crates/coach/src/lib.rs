#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

pub mod assessment;
mod english;
mod errands;
mod evaluation;
mod faults;
mod judge;
pub mod puzzle;
pub mod rating;
mod reasons;
pub mod review;
mod risk;

pub use english::{explained, reasons};
pub use evaluation::{Evaluation, MoveRanking, RatedMove, rate_moves};
pub use faults::{Fault, Theme};
pub use judge::Judge;
pub use reasons::Reason;
pub use risk::risks;
