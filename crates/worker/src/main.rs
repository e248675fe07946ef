//! The web worker in which the bots, the coach, the solver, the Lab and the readers of game files run.
//!
//! It answers the requests of `ur-messages` with facts and typed errors, and words nothing.

mod birds;
mod blob;
mod bot_resources;
mod browser;
mod database;
mod game_files;
mod handlers;
mod helper;
mod learned_nets;
mod learning;
mod message_loop;
mod nets;
mod solve_helpers;
mod solve_job;
mod solving;
mod table_store;
mod tables;

fn main() {
    message_loop::start();
}
