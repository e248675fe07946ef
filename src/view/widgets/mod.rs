//! The parts from which every screen is made.

mod controls;
mod copy_link;
mod frames;
mod pictures;
mod text_field;
mod wiring;

pub use controls::{
    button, chip, icon_button, link_button, radio, segmented, select, switch, typed_text,
};
pub use copy_link::CopyLink;
pub use frames::{Dialog, bar, broken_link, fold, page, tabs};
pub use pictures::{emblem, icon, piece_emblem, seal};
pub use text_field::{TextField, unless_invalid};
pub use wiring::{When, each, edit, setter, use_upright};
