//! The Yew components.

mod app;
pub mod board;
pub mod dice;
mod home;
mod learn;
pub mod play;
mod settings;
mod setup;
mod widgets;

pub use app::App;
