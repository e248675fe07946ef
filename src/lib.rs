//! The page: one Yew application. `docs/architecture.md` follows a click through it.
//!
//! - [`app`] follows the address, and owns what outlives a screen.
//! - `screens` has a folder for each route.
//! - [`ui`] draws what it is given: boards, dice and widgets.
//! - [`platform`] has every side effect.

pub mod app;
pub mod platform;
mod screens;
pub mod ui;
