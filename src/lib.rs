//! The page. `session` decides what happens next, `view` draws it, and `browser` has every side effect.

pub mod browser;
pub mod session;
pub mod view;
