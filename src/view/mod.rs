//! The Yew components of play, and those that the annexes share.

mod app;
pub mod ask;
pub mod board;
pub mod coaching;
pub mod dice;
pub mod dice_check;
mod home;
pub mod lab;
pub mod play;
mod settings;
mod setup;
pub mod sharing;
mod solving;
pub mod widgets;

pub use app::App;
