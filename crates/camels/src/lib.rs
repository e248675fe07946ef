//! Camel Race: a betting race with the mechanics of the board game Camel Up.
//!
//! ```
//! use ur_camels::{Camel, Leg};
//!
//! let leg = Leg::parse("3:blue,green 4:white 6:orange,yellow", "", "")?;
//! assert_eq!(format!("{:.6}", leg.odds().placings.first[Camel::Yellow as usize]), "0.429733");
//! # Ok::<(), ur_camels::BadInput>(())
//! ```
#![forbid(unsafe_code)]

mod almanac;
mod camel;
mod leg;
mod odds;
mod pyramid;
mod race;
mod report;
mod simulation;
mod strategy;
mod table;
mod text;
mod track;

pub use camel::Camel;
pub use leg::{Die, Leg, Tile};
pub use odds::{Odds, Placings};
pub use pyramid::Pyramid;
pub use race::{Race, View};
pub use simulation::{Results, Simulation};
pub use strategy::{Bot, Strategy};
pub use table::{Action, Event, Illegal, PLAYERS, Pile, Player, Rules, SLIPS, Table};
pub use text::BadInput;
pub use track::{LAST_SPACE, Track};
