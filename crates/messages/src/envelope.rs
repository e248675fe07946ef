//! How any request goes to a worker, and its response comes back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::WorkerError;

/// Raise this with any change to the messages.
pub const PROTOCOL_VERSION: u32 = 2;

/// Something that a worker can be asked.
pub trait Request: Serialize + DeserializeOwned {
    /// Tells this request from the others in an [`Envelope`].
    const NAME: &str;
    /// Whether it may rightly be silent for long. It is then neither timed nor tried twice.
    const IS_OPEN_ENDED: bool = false;
    /// What the worker answers with.
    type Response: Serialize + DeserializeOwned + 'static;
}

/// Carries any [`Request`] to a worker, which is given one at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    /// A [`Request::NAME`].
    pub name: String,
    /// The request as JSON.
    pub json: String,
}

/// What a worker posts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Sent once, with the [`PROTOCOL_VERSION`]. Requests posted before it are lost.
    Ready(u32),
    /// The share done so far, from 0 to 1. It also shows that the worker is alive.
    Progress(f32),
    /// The [`Request::Response`] as JSON.
    Answer(String),
    /// The request cannot be met. The worker can take another.
    Refused(WorkerError),
    /// The worker panicked, with this message for developers. It must be replaced.
    Crashed(String),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_worker_can_be_told_by_its_greeting() {
        let reply: Reply = serde_json::from_str(r#"{"ready":1}"#).unwrap();
        assert_eq!(reply, Reply::Ready(1));
    }
}
