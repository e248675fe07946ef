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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub ticket: Ticket,
    #[serde(with = "text")]
    pub rules: Rules,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Choose(Question),
    /// The chance of the side to throw and, given a throw, of each move.
    Analyse {
        position: String,
        throw: Option<u8>,
    },
    /// Says what solving would take, and which tables are stored.
    Survey,
    /// Solves, and stores the table.
    Solve,
    /// Deletes a stored table, then surveys.
    Delete {
        table: String,
    },
}

/// All that a bot is told. It holds nothing from which a later throw could be worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "text")]
    pub bot: Bot,
    pub position: String,
    pub throw: u8,
    /// Seeds any random choice that the bot makes.
    pub whim: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Sent once. Requests posted before it are lost.
    Ready {
        version: u32,
    },
    Answer(Ticket, Outcome),
    Failed {
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The share done so far. Another outcome will follow.
    Progress(f32),
    /// `stand_in` says why a weaker bot chose, if one did.
    Chosen {
        notation: String,
        stand_in: Option<String>,
    },
    Analysed(Analysis),
    Surveyed(Survey),
    /// With the starter's chance.
    Solved(f32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Whether the figures come from a solved table.
    pub is_exact: bool,
    pub chance: f32,
    /// Each move in notation, with the mover's chance after it, best first.
    pub moves: Vec<(String, f32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub positions: u64,
    pub memory: u64,
    pub table_bytes: u64,
    pub standing: Standing,
    /// The rules string and the bytes of each stored table.
    pub stored: Vec<(String, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// So small that it is solved whenever it is needed.
    Momentary,
    Stored,
    Unsolved,
    /// It cannot be solved or kept here, and why.
    Refused(String),
}
