//! The library of kept games, and the screen on which one is replayed.

mod import;
mod list;
mod replay;
mod sharing;

pub use list::Games;
pub use replay::Replay;
pub use sharing::Sharing;
