use serde::{Deserialize, Serialize};
use ur_rules::Rules;

use crate::{Bot, text};

/// Raise this with any change to the messages: a browser may keep an old worker, whose files are not hashed.
pub const PROTOCOL_VERSION: u32 = 1;

/// Marks a timer or a job. Tickets only rise, so an answer with an old one is known to be stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket(u32);

impl Ticket {
    pub fn number(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Ticket {
        Ticket(self.0 + 1)
    }
}

/// All that a bot is told. It holds nothing from which a later throw could be worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "text")]
    pub bot: Bot,
    #[serde(with = "text")]
    pub rules: Rules,
    pub position: String,
    pub throw: u8,
    /// Seeds any random choice that the bot makes.
    pub whim: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub ticket: Ticket,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Sent once. Requests posted before it are lost.
    Ready {
        version: u32,
    },
    Chosen {
        ticket: Ticket,
        notation: String,
    },
    Failed {
        cause: String,
    },
}
