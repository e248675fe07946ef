#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod bot;
mod coaching;
mod entrant;
mod errands;
mod recipe;
pub mod text;
mod ticket;

pub use bot::{Bot, UnknownBot};
pub use coaching::{Analysis, Candidate, Grade, Ranking, Risk, Source};
pub use entrant::Entrant;
#[allow(deprecated)]
pub use errands::{
    Analyse, Choose, Chosen, Errand, PROTOCOL_VERSION, Reply, Request, Solve, Standing, Stock,
    Survey,
};
pub use recipe::{Preference, Recipe};
pub use ticket::Ticket;
