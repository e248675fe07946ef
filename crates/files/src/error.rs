//! Why a file cannot be opened.

use std::fmt;

use ur_record::JsonError;
use ur_rules::{Excerpt, Position, PositionError, Rules, RulesError, Side, Step};

use crate::{LARGEST_FILE, MOST_GAMES, TurnError};

/// Why a file cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum OpenError {
    /// The file is larger than [`LARGEST_FILE`].
    #[error("it is larger than {} MB, which no game is", LARGEST_FILE / 1_000_000)]
    TooLarge,
    /// The file holds more than [`MOST_GAMES`].
    #[error("it holds more than {MOST_GAMES} games")]
    TooManyGames,
    /// The file holds this many games, where one was wanted. [`find_games`](crate::find_games) gives each.
    #[error("it holds {0} games, not one")]
    SeveralGames(usize),
    /// The file has neither tags nor moves.
    #[error("it holds no game")]
    NoGame,
    /// The file is JSON, but not of a game's shape.
    #[error("line {line}, column {column}: {0}", line = .0.line, column = .0.column)]
    Json(JsonError),
    /// Something in the game is wrong.
    #[error("{location}: {problem}")]
    At {
        /// Where it is.
        location: Location,
        /// What is wrong there.
        problem: Problem,
    },
    /// The file names no rules, and its moves make different games under these. Give one to open it.
    #[error("it names no rules, and its moves make different games under {}", joined(.0))]
    SeveralFit(Vec<Rules>),
    /// The file names no rules, and none fit its moves.
    #[error("it names no rules, and none fit; the closest is {closest}, which fails at {cause}")]
    NoneFit {
        /// The rules that fit the most moves.
        closest: Box<Rules>,
        /// Where and why those rules fail.
        cause: Box<OpenError>,
    },
    /// The file names other rules than the caller gave.
    #[error("it was played under {named}, not {given}")]
    OtherRules {
        /// The file's rules.
        named: Box<Rules>,
        /// The caller's rules.
        given: Box<Rules>,
    },
}

impl OpenError {
    pub(crate) fn at(location: Location, problem: impl Into<Problem>) -> OpenError {
        OpenError::At {
            location,
            problem: problem.into(),
        }
    }
}

fn joined(rule_sets: &[Rules]) -> String {
    let names: Vec<String> = rule_sets.iter().map(Rules::to_string).collect();
    names.join(" and ")
}

/// Where in a file a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Location {
    /// This line, counted from 1.
    Line(usize),
    /// A numbered move in RGN.
    NumberedMove {
        /// Its line, counted from 1.
        line: usize,
        /// The number that the file gives it.
        number: u32,
    },
    /// The value of this key at the top level of the JSON.
    JsonKey(Excerpt),
    /// This move in the JSON, counting both sides' from 1.
    JsonMove(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Line(line) => write!(f, "line {line}"),
            Location::NumberedMove { line, number } => write!(f, "line {line}, move {number}"),
            Location::JsonKey(key) => f.write_str(key.text()),
            Location::JsonMove(number) => write!(f, "move {number}"),
        }
    }
}

/// What is wrong at one [`Location`] in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde-errors", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Problem {
    /// The rules cannot be read or played by.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The starting position is not one under the rules.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// A throw or a move breaks the rules.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// A side plays when it is the other's turn.
    #[error("it is {to_play}'s turn, not {}'s", to_play.other())]
    OutOfTurn {
        /// The side whose turn it is.
        to_play: Side,
    },
    /// The file gives the game to the side that has lost it.
    #[error("{winner} has won, not {}", winner.other())]
    WrongWinner {
        /// The side that the moves show to have won.
        winner: Side,
    },

    /// An RGN tag is not a name and a value in square brackets.
    #[error("a tag is written like [Event \"Club final\"]")]
    MalformedTag,
    /// An RGN game has this tag twice, with different values.
    #[error("the tag {0} is given twice, with different values")]
    RepeatedTag(Excerpt),
    /// An RGN comment has no closing brace.
    #[error("a comment is not closed")]
    UnclosedComment,
    /// This text stands where a move should.
    #[error("{0} is not a move")]
    NotAMove(Excerpt),
    /// These digits in RGN start neither a move number nor a pass.
    #[error("{0} is neither a move number, like 3., nor a pass, like 0 --")]
    StrayNumber(Excerpt),
    /// No throw makes a move in RGN legal.
    #[error("no throw lets {} play {written} in {position}", position.turn())]
    NoThrowAllows {
        /// The move as the file has it.
        written: Excerpt,
        /// The position in which it was to be played.
        position: Position,
    },
    /// RGN's `Throw` tag does not hold a number.
    #[error("a throw is a number")]
    BadThrowTag,
    /// RGN's `Resigned` tag does not name a side.
    #[error("only Light or Dark can resign")]
    BadResignedTag,

    /// A royalur log starts from this code, which stands for no board.
    #[error("{0} is not the code of a board")]
    BadBoardCode(Excerpt),

    /// The JSON is in another version of the notation.
    #[error("only versions 1 to {known} are read, not {found}")]
    NotationVersion {
        /// The version that the file gives.
        found: u32,
        /// The latest version that can be read.
        known: u32,
    },
    /// The JSON's dice have this name, which is not a known one.
    #[error("no dice are called {0}")]
    UnknownDice(Excerpt),
    /// A side in the JSON is missing, or is neither `L` nor `D`.
    #[error("a side must be given as L or D")]
    BadSide,
    /// The JSON's first state lacks this side.
    #[error("{0} is missing from its players")]
    MissingPlayer(Side),
    /// The JSON's first state has a piece of this side's on a step that its path lacks.
    #[error("a piece of {0}'s is off its path")]
    PieceOffPath(Side),
    /// A state in the JSON lacks its throw.
    #[error("its roll is missing")]
    MissingThrow,
    /// A throw that can be played has no move.
    #[error("its move is missing")]
    MissingMove,
    /// A state in the JSON has this type, which is not a known one.
    #[error("no state is of type {0}")]
    UnknownState(Excerpt),
    /// A move is not legal with the throw that the file gives it.
    #[error("a {throw} does not let {} go from step {from} to step {to} in {position}", position.turn())]
    ThrowForbids {
        /// The throw that the file gives.
        throw: u8,
        /// The step that the piece leaves.
        from: Step,
        /// The step that it goes to.
        to: Step,
        /// The position in which it was to be played.
        position: Position,
    },
}
