//! RoyalUr-Java's JSON, in its notation version 2. A piece is its step, negative for Dark.

mod read;
mod write;

use std::collections::BTreeMap;

pub use read::{extract, read};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ur_rules::Dice;
pub use write::{Inexpressible, write};

const VERSION: u32 = 2;
const DICE_NAMES: [(Dice, &str); 2] = [
    (Dice::Four, "four_binary"),
    (Dice::Masters, "three_binary_0eq4"),
];

#[derive(Serialize, Deserialize)]
struct File {
    notation_version: u32,
    #[serde(default)]
    metadata: BTreeMap<String, Value>,
    settings: Settings,
    initial_state: FirstState,
    states: Vec<State>,
}

#[derive(Serialize, Deserialize)]
struct Settings {
    board_shape: String,
    paths: String,
    dice: String,
    start_pieces: u8,
    safe_rosettes: bool,
    rosettes_grant_rolls: bool,
    captures_grant_rolls: bool,
}

#[derive(Serialize, Deserialize)]
struct FirstState {
    board: Board,
    players: BTreeMap<String, Player>,
    #[serde(flatten)]
    state: State,
}

/// The pieces on the board, by the name of their square.
#[derive(Serialize, Deserialize)]
struct Board {
    pieces: BTreeMap<String, i8>,
}

/// How many of a side's pieces are waiting, and how many have finished.
#[derive(Serialize, Deserialize)]
struct Player {
    pieces: u8,
    score: u8,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    time: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Roll>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    chosen: Option<PieceMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<PieceMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Roll {
    value: u8,
}

/// `src` is missing for a piece that enters, and `dest` for one that finishes.
#[derive(Serialize, Deserialize)]
// `ur` prints this name in its errors, so it stays as released.
#[serde(expecting = "struct Hop")]
struct PieceMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    src: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dest: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<i8>,
}
