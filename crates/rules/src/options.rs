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
    Again,
    /// Another throw, but not in the middle row.
    AgainOuter,
    /// The opponent pays a fine.
    Fine,
    /// A waiting piece may enter for free.
    Enter,
    None,
}

/// What a capture earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    Again,
    None,
}

/// The tokens played for under [`Rosette::Fine`]. They never change what is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stakes {
    pub purse: u16,
    pub stake: u16,
    pub fine: u16,
}

impl Stakes {
    pub const USUAL: Stakes = Stakes {
        purse: 20,
        stake: 5,
        fine: 1,
    };
    pub const MOST: u16 = 999;
}

/// A rule set as a person would list it. [`Rules::new`](crate::Rules::new) checks and compiles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub path: Path,
    pub dice: Dice,
    pub pieces: u8,
    pub entry: Entry,
    pub finish: Finish,
    pub safe: bool,
    pub rosette: Rosette,
    pub capture: Capture,
    pub stacks: bool,
    pub split: bool,
    pub stakes: Stakes,
}

/// Why some options make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    #[error("each side needs 1 to 7 pieces")]
    PieceCount,
    #[error("a purse, stake or fine is at most 999 tokens")]
    TooManyTokens,
    #[error("entering on a 5 needs Bell's dice, as no others throw a 5 (dice=bell)")]
    FiveNeedsBellDice,
    #[error("split throws need stacks, as the parts may end on one square (stacks=yes)")]
    SplitNeedsStacks,
    #[error("split throws cannot be played with Bell's dice (dice=bell)")]
    SplitWithBellDice,
    #[error("split throws cannot be played with rosettes that give a free entry (rosette=enter)")]
    SplitWithFreeEntry,
    #[error("split throws cannot be played with rosettes that earn a fine (rosette=fine)")]
    SplitWithFines,
    #[error("a purse, stake or fine needs rosettes that earn a fine (rosette=fine)")]
    StakesWithoutFines,
}

impl Options {
    pub const MOST_PIECES: u8 = 7;

    /// Everything that stands in the way of playing by these options.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + use<> {
        let Stakes { purse, stake, fine } = self.stakes;
        let fines = self.rosette == Rosette::Fine;
        [
            (
                !(1..=Self::MOST_PIECES).contains(&self.pieces),
                Conflict::PieceCount,
            ),
            (
                purse.max(stake).max(fine) > Stakes::MOST,
                Conflict::TooManyTokens,
            ),
            (
                self.entry == Entry::Five && self.dice != Dice::Bell,
                Conflict::FiveNeedsBellDice,
            ),
            (self.split && !self.stacks, Conflict::SplitNeedsStacks),
            (
                self.split && self.dice == Dice::Bell,
                Conflict::SplitWithBellDice,
            ),
            (
                self.split && self.rosette == Rosette::Enter,
                Conflict::SplitWithFreeEntry,
            ),
            (self.split && fines, Conflict::SplitWithFines),
            (
                self.stakes != Stakes::USUAL && !fines,
                Conflict::StakesWithoutFines,
            ),
        ]
        .into_iter()
        .filter_map(|(holds, conflict)| holds.then_some(conflict))
    }
}
