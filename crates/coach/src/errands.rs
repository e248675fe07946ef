//! The coach's part in version 1 of the worker's messages, which the page no longer speaks.
//! They stay for the programs that were written against them.
#![allow(deprecated)]

use serde::{Deserialize, Serialize};
use ur_protocol::{Errand, Source, text};
use ur_rules::Rules;

use crate::puzzle::Difficulty;
use crate::review::Appraised;

/// Appraises some turns of a game.
#[deprecated(note = "call `Judge::appraise` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraise {
    /// The rules of the game.
    #[serde(with = "text")]
    pub rules: Rules,
    /// The position before the first of the turns.
    pub start: String,
    /// The throws and moves that follow from `start`.
    pub turns: Vec<(u8, String)>,
    /// Whether [`Judge::quick`](crate::Judge::quick) is enough.
    pub is_quick: bool,
}

impl Errand for Appraise {
    const NAME: &str = "appraise";
    type Outcome = Appraised;
}

/// Finds a puzzle on the device, and gives its line.
#[deprecated(note = "call `Puzzle::find` instead")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPuzzle {
    /// How hard the puzzle is to be.
    pub difficulty: Difficulty,
    /// Seeds the games in which it is looked for.
    pub seed: u32,
}

impl Errand for FindPuzzle {
    const NAME: &str = "find_puzzle";
    const IS_OPEN_ENDED: bool = true;
    type Outcome = (String, Source);
}
