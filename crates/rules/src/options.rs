use crate::{Dice, Path};

/// How a waiting piece comes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// Like any other piece, from step 0.
    Any,
    /// Only on a throw of 5, onto step 1.
    Five,
}

/// Where a piece finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// One step past the last square.
    Off,
    /// On the last square, which it leaves at once.
    Last,
}

/// What landing on a rosette earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rosette {
    /// Another throw.
    Again,
    /// Another throw, but not in the middle row.
    AgainOuter,
    /// The opponent pays a fine.
    Fine,
    /// A waiting piece may enter for free.
    Enter,
    /// Nothing.
    None,
}

/// What a capture earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// Another throw.
    Again,
    /// Nothing beyond sending the piece back.
    None,
}

/// The tokens played for under [`Rosette::Fine`]. They never change what is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stakes {
    /// What each player starts with.
    pub purse: u16,
    /// What each player puts into the pool for a game.
    pub stake: u16,
    /// What the opponent pays for each landing on a rosette.
    pub fine: u16,
}

impl Stakes {
    /// The amounts that every preset has: a purse of 20, a stake of 5 and a fine of 1.
    pub const USUAL: Stakes = Stakes {
        purse: 20,
        stake: 5,
        fine: 1,
    };
    /// The largest purse, stake or fine.
    pub const MOST: u16 = 999;
}

/// A rule set as a person would list it. [`Rules::new`](crate::Rules::new) checks and compiles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// The route that pieces take, and so the board.
    pub path: Path,
    /// The dice, and how they score.
    pub dice: Dice,
    /// How many pieces each side has, from 1 to [`Options::MOST_PIECES`].
    pub pieces: u8,
    /// How a waiting piece comes on.
    pub entry: Entry,
    /// Where a piece finishes.
    pub finish: Finish,
    /// Whether a piece on a rosette is safe from capture.
    pub safe: bool,
    /// What landing on a rosette earns.
    pub rosette: Rosette,
    /// What a capture earns.
    pub capture: Capture,
    /// Whether a side's pieces may share a square, and move together.
    pub stacks: bool,
    /// Whether a throw may be shared among several pieces.
    pub split: bool,
    /// The tokens played for, which count only under [`Rosette::Fine`].
    pub stakes: Stakes,
}

/// Why some options make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Conflict {
    /// The number of pieces is not from 1 to [`Options::MOST_PIECES`].
    #[error("each side needs 1 to 7 pieces")]
    PieceCount,
    /// The purse, stake or fine is above [`Stakes::MOST`].
    #[error("a purse, stake or fine is at most 999 tokens")]
    TooManyTokens,
    /// Pieces enter on a 5, but the dice cannot throw one.
    #[error("entering on a 5 needs Bell's dice, as no others throw a 5 (dice=bell)")]
    FiveNeedsBellDice,
    /// Throws can be split, but pieces cannot stack.
    #[error("split throws need stacks, as the parts may end on one square (stacks=yes)")]
    SplitNeedsStacks,
    /// Split throws are combined with [`Dice::Bell`].
    #[error("split throws cannot be played with Bell's dice (dice=bell)")]
    SplitWithBellDice,
    /// Split throws are combined with [`Rosette::Enter`].
    #[error("split throws cannot be played with rosettes that give a free entry (rosette=enter)")]
    SplitWithFreeEntry,
    /// Split throws are combined with [`Rosette::Fine`].
    #[error("split throws cannot be played with rosettes that earn a fine (rosette=fine)")]
    SplitWithFines,
    /// The stakes are changed, but nothing is played for.
    #[error("a purse, stake or fine needs rosettes that earn a fine (rosette=fine)")]
    StakesWithoutFines,
}

impl Options {
    /// The most pieces that a side can have.
    pub const MOST_PIECES: u8 = 7;

    /// Everything that stands in the way of playing by these options.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + use<> {
        let Stakes { purse, stake, fine } = self.stakes;
        let fines = self.rosette == Rosette::Fine;
        let bell_dice = self.dice == Dice::Bell;
        let free_entry = self.rosette == Rosette::Enter;
        let bad_piece_count = !(1..=Self::MOST_PIECES).contains(&self.pieces);
        let too_many_tokens = purse.max(stake).max(fine) > Stakes::MOST;
        let enters_on_five = self.entry == Entry::Five;
        let changed_stakes = self.stakes != Stakes::USUAL;
        let found = [
            bad_piece_count.then_some(Conflict::PieceCount),
            too_many_tokens.then_some(Conflict::TooManyTokens),
            (enters_on_five && !bell_dice).then_some(Conflict::FiveNeedsBellDice),
            (self.split && !self.stacks).then_some(Conflict::SplitNeedsStacks),
            (self.split && bell_dice).then_some(Conflict::SplitWithBellDice),
            (self.split && free_entry).then_some(Conflict::SplitWithFreeEntry),
            (self.split && fines).then_some(Conflict::SplitWithFines),
            (changed_stakes && !fines).then_some(Conflict::StakesWithoutFines),
        ];
        found.into_iter().flatten()
    }
}
