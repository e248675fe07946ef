//! A game as data. Its rules, start, dice seed and moves give everything else: undo, replay and saving.
//!
//! ```
//! use ur_record::{Game, Seed};
//! use ur_rules::{Rules, Side};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.start(Side::Light), Seed::from_phrase("lapis"));
//! let roll = game.throw()?;
//! game.play(rules.moves(game.position(), roll.throw())[0])?;
//! game.rewind(0);
//! assert_eq!(game.roll(), Some(roll));
//! # Ok::<(), ur_record::PlayError>(())
//! ```
#![forbid(unsafe_code)]

mod config;
mod contest;
mod game;
mod packed;
mod purses;
mod roll;
mod saved;
mod seat;
mod seed;
pub mod versioned;

pub use config::{BestOf, MatchConfig};
pub use contest::{Match, Opening};
pub use game::{Game, PlayError, Turn};
pub use purses::Purses;
pub use roll::Roll;
pub use saved::{LoadError, SavedMatch};
pub use seat::Seat;
pub use seed::Seed;

/// The former name of [`MatchConfig`].
#[deprecated(note = "renamed to `MatchConfig`")]
pub type Terms = MatchConfig;
