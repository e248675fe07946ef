//! What is legal in the Royal Game of Ur, and what follows.
//!
//! ```
//! use ur_rules::{Rules, Side};
//!
//! let rules: Rules = "finkel,pieces=3".parse()?;
//! let start = rules.start(Side::Light);
//! let entry = rules.moves(&start, 4)[0];
//! assert_eq!(rules.notation(&start, entry).to_string(), "A@A1");
//! // A1 is a rosette, so Light throws again.
//! assert_eq!(rules.play(&start, 4, entry).to_string(), "2:4:0/3::0 L");
//! # Ok::<(), ur_rules::RulesError>(())
//! ```
//!
//! The crate uses neither `std` nor `alloc`, and holds no randomness: the caller supplies each throw.
#![no_std]
#![forbid(unsafe_code)]

mod dice;
mod event;
mod excerpt;
mod explain;
mod generate;
mod move_builder;
mod moves;
mod notation;
mod option_key;
mod options;
mod path;
mod pieces;
mod position;
mod position_string;
mod preset;
mod rules;
mod rules_string;
mod side;
mod square;
mod steps;

pub use dice::{Dice, ImpossibleThrow, Outcome};
pub use event::{AgainFor, Event};
pub use excerpt::Excerpt;
pub use explain::{Gain, PassReason};
pub use generate::{MAX_MOVES, MoveList};
pub use move_builder::{IllegalMove, MoveBuilder, Obstacle};
pub use moves::{Move, Part};
pub use option_key::{OptionKey, OptionValue};
pub use options::{Capture, Conflict, Entry, Finish, Options, Rosette, Stakes};
pub use path::Path;
pub use pieces::Pieces;
pub use position::{Position, PositionError};
pub use preset::Preset;
pub use rules::Rules;
pub use rules_string::RulesError;
pub use side::{BySide, Side};
pub use square::{Row, Square};
pub use steps::{Step, Steps, WAITING};

/// The former name of [`MoveBuilder`].
#[deprecated(note = "renamed to `MoveBuilder`")]
pub type Draft<'r> = MoveBuilder<'r>;
