#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod plan;
mod report;
mod score;
mod series;

pub use plan::{Arm, Kind, MOST_BOTS, MOST_RULE_SETS, Plan, PlanError};
pub use report::{Heading, Measure, Phrase, PlanWording, Quantity};
pub use score::Score;
pub use series::Series;
