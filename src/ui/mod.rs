//! Boards, dice and widgets: props in, callbacks out. Nothing here stores anything or knows what is legal.

pub mod board;
pub mod dice;
pub mod hooks;
pub mod move_list;
pub mod tokens;
pub mod widgets;
