//! The Yew components.

mod app;
mod ask;
pub mod board;
mod copy_link;
pub mod dice;
mod dice_check;
mod games;
mod home;
mod learn;
pub mod play;
mod settings;
mod setup;
mod solve_panel;
mod solving;
mod widgets;

pub use app::App;
