//! The Yew components.

mod app;
mod ask;
pub mod board;
pub mod dice;
mod home;
mod learn;
pub mod play;
mod settings;
mod setup;
mod solve_panel;
mod solving;
mod widgets;

pub use app::App;
