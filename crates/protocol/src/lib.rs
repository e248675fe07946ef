//! What the page and the engine must agree on: the bots' names and the coach's figures.
#![forbid(unsafe_code)]

mod bot;
mod coaching;
mod errands;
mod recipe;
pub mod text;
mod ticket;

pub use bot::{Bot, UnknownBot};
pub use coaching::{Analysis, Candidate, Grade, Ranking, Risk, Source};
#[allow(deprecated)]
pub use errands::{
    Analyse, Choose, Chosen, Errand, PROTOCOL_VERSION, Reply, Request, Solve, Standing, Stock,
    Survey,
};
pub use recipe::{Entrant, Preference, Recipe};
pub use ticket::Ticket;
