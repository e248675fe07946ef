//! Version 1 of the messages between the page and its worker, which neither speaks any longer.
//! They stay for the programs that were written against them.
#![allow(deprecated)]

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ur_lab::{Assignment, Experiment};
use ur_rules::Rules;

use crate::{Analysis, Bot, Ticket, text};

/// The version of these messages.
#[deprecated(note = "the page's worker no longer speaks these messages")]
pub const PROTOCOL_VERSION: u32 = 1;

/// Something that a worker can be asked.
#[deprecated(note = "the page's worker no longer speaks these messages")]
pub trait Errand: Serialize + DeserializeOwned {
    /// Tells this errand from the others in a [`Request`].
    const NAME: &str;
    /// Whether it may rightly be silent for long. It is then neither timed nor tried twice.
    const IS_OPEN_ENDED: bool = false;
    /// What the worker answers with.
    type Outcome: Serialize + DeserializeOwned + 'static;
}

impl<E: Experiment> Errand for Assignment<E> {
    const NAME: &str = "play_batch";
    const IS_OPEN_ENDED: bool = true;
    type Outcome = E::Tally;
}

/// Carries any [`Errand`] to a worker.
#[deprecated(note = "the page's worker no longer speaks these messages")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in the [`Reply::Answer`].
    pub ticket: Ticket,
    /// An [`Errand::NAME`].
    pub name: String,
    /// The errand as JSON.
    pub json: String,
}

/// What a worker posts.
#[deprecated(note = "the page's worker no longer speaks these messages")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Sent once, with the [`PROTOCOL_VERSION`]. Requests posted before it are lost.
    Ready(u32),
    /// The share done so far.
    Progress(f32),
    /// With the [`Errand::Outcome`] as JSON.
    Answer(Ticket, String),
    /// With the cause, as an English clause.
    Failed(String),
}

/// Asks a bot for its move. It holds nothing from which a later throw could be worked out.
#[deprecated(note = "call `ur_engine::strategy` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choose {
    /// The rules of the game.
    #[serde(with = "text")]
    pub rules: Rules,
    /// The bot that is to move.
    #[serde(with = "text")]
    pub bot: Bot,
    /// As [`Rules::parse_position`] reads it.
    pub position: String,
    /// The throw to be played.
    pub throw: u8,
    /// Seeds any random choice that the bot makes.
    pub whim: u64,
}

/// The outcome of [`Choose`].
#[deprecated(note = "call `ur_engine::strategy` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    /// The move, as [`Rules::parse_move`] reads it.
    pub notation: String,
    /// Why a weaker bot chose, if one did.
    pub stand_in: Option<String>,
}

impl Errand for Choose {
    const NAME: &str = "choose";
    type Outcome = Chosen;
}

/// Ranks the moves for one throw, or for every throw.
#[deprecated(note = "call `ur_coach::Judge::evaluate` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analyse {
    /// The rules of the game.
    #[serde(with = "text")]
    pub rules: Rules,
    /// As [`Rules::parse_position`] reads it.
    pub position: String,
    /// None before the dice are thrown.
    pub throw: Option<u8>,
    /// Whether the rankings are wanted, or only the chance and the risks.
    pub with_moves: bool,
}

impl Errand for Analyse {
    const NAME: &str = "analyse";
    type Outcome = Analysis;
}

/// Solves, stores the table, and gives the starter's chance.
#[deprecated(note = "call `ur_solver::solve` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(#[serde(with = "text")] pub Rules);

impl Errand for Solve {
    const NAME: &str = "solve";
    const IS_OPEN_ENDED: bool = true;
    type Outcome = f32;
}

/// Says what solving would take, and which tables are stored.
#[deprecated(note = "call `ur_solver::Size::of` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// The rules that might be solved.
    #[serde(with = "text")]
    pub rules: Rules,
    /// A stored table to delete first.
    pub delete: Option<String>,
}

impl Errand for Survey {
    const NAME: &str = "survey";
    type Outcome = Stock;
}

/// The outcome of [`Survey`].
#[deprecated(note = "call `ur_solver::Size::of` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    /// How many positions the game has.
    pub positions: u64,
    /// The bytes of memory that solving needs.
    pub memory: u64,
    /// The size of the solved table.
    pub table_bytes: u64,
    /// Whether the game is solved, or can be.
    pub standing: Standing,
    /// The rules string and the bytes of each stored table.
    pub stored: Vec<(String, u64)>,
}

/// Whether a game is solved on a device, or can be.
#[deprecated(note = "the page's worker no longer speaks these messages")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// So small that it is solved whenever it is needed.
    Momentary,
    /// Its table is stored.
    Stored,
    /// It can be solved, but has not been.
    Unsolved,
    /// It cannot be solved or kept here, and why.
    Refused(String),
}
