//! The kinds of puzzle, and a player's progress through them.

mod daily;
mod position;
mod progress;
mod repeats;
mod version_1;

use ur_coach::Theme;
use ur_coach::puzzle::Difficulty;

pub use self::daily::{Daily, DailyState};
pub use self::position::PuzzlePosition;
pub use self::progress::{PuzzleProgress, Score};
pub use self::repeats::{Miss, Repeats};

/// A numbered run of puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Series {
    /// Those of one difficulty, which never run out.
    Level(Difficulty),
    /// Those of one theme.
    Theme(Theme),
}

impl Series {
    /// The difficulties, and then the themes.
    pub fn all() -> impl Iterator<Item = Series> {
        Difficulty::ALL
            .map(Series::Level)
            .into_iter()
            .chain(Theme::ALL.map(Series::Theme))
    }
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleKind {
    /// The same for everyone on a given day.
    Daily,
    /// A series.
    Practice(Series),
    /// The player's own serious mistakes.
    Mistakes,
    /// The positions that the player has starred.
    Starred,
}

impl PuzzleKind {
    /// Where practice begins.
    pub const EASY: PuzzleKind = PuzzleKind::Practice(Series::Level(Difficulty::Easy));

    /// Every kind.
    pub fn all() -> Vec<PuzzleKind> {
        let mut kinds = vec![PuzzleKind::Daily, PuzzleKind::Mistakes, PuzzleKind::Starred];
        kinds.extend(Series::all().map(PuzzleKind::Practice));
        kinds
    }

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleKind::Daily => "daily",
            PuzzleKind::Practice(Series::Level(difficulty)) => difficulty.name(),
            PuzzleKind::Practice(Series::Theme(theme)) => theme.name(),
            PuzzleKind::Mistakes => "mistakes",
            PuzzleKind::Starred => "starred",
        }
    }
}

/// One try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Try {
    /// The best move, or one as good.
    Right,
    /// Another move.
    Wrong,
    /// The player asked for the answer.
    GivenUp,
}
