//! What happens next. Nothing here touches the browser, so it is all tested without one.

pub mod backup;
pub mod house_rules;
pub mod library;
pub mod link;
pub mod picking;
pub mod plan;
pub mod query;
pub mod route;
pub mod settings;
pub mod setup;
pub mod strategies;
mod table;
pub mod timeline;

pub use table::{Action, Input, Job, Phase, Session};
