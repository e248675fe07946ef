//! RoyalUr-Java's JSON, read in its notation versions 1 and 2, and written in version 2.

mod find;
mod piece;
mod read;
mod write;

use std::collections::BTreeMap;

pub use find::{Object, Segment, is_json, segments};
use piece::Piece;
pub use read::read;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ur_rules::Dice;
pub use write::{Inexpressible, write};

const VERSION: u32 = 2;
const DICE_NAMES: [(Dice, &str); 2] = [
    (Dice::Four, "four_binary"),
    (Dice::Masters, "three_binary_0eq4"),
];

/// The notation passes as soon as a throw cannot be played, so this key in the metadata of a `roll`
/// says that the pass is still to be made.
const UNPLAYED_KEY: &str = "Unplayed";

#[derive(Serialize, Deserialize)]
struct File {
    notation_version: u32,
    #[serde(default)]
    metadata: BTreeMap<String, Value>,
    settings: Settings,
    initial_state: FirstState,
    states: Vec<State>,
}

/// Here and below, the aliases are the names that version 1 had at first.
#[derive(Serialize, Deserialize)]
struct Settings {
    board_shape: String,
    paths: String,
    dice: String,
    #[serde(alias = "starting_piece_count")]
    start_pieces: u8,
    safe_rosettes: bool,
    #[serde(alias = "rosettes_grant_extra_rolls")]
    rosettes_grant_rolls: bool,
    #[serde(alias = "captures_grant_extra_rolls")]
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
    pieces: BTreeMap<String, Piece>,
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
    #[serde(skip_deserializing)]
    time: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    metadata: Option<BTreeMap<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Roll>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    chosen: Option<PieceMove>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    moves: Option<Vec<PieceMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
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
    #[serde(skip_serializing_if = "Option::is_none", alias = "source")]
    src: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "destination")]
    dest: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<Piece>,
}
