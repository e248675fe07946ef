//! What the page and the engine must agree on: the bots' names and the worker's messages.
#![forbid(unsafe_code)]

mod bot;
mod message;
pub mod text;

pub use bot::{Bot, UnknownBot};
pub use message::{
    Analysis, Outcome, PROTOCOL_VERSION, Question, Reply, Request, Standing, Survey, Task, Ticket,
};
