use crate::{Capture, Dice, Entry, Finish, Options, Path, Rosette, Stakes};

/// A rule set with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// The classic game: four dice, and safe rosettes that give another throw.
    Finkel,
    /// Played for stakes: pieces enter on a 5, and each rosette wins a fine.
    Bell,
    /// Pieces enter on a 5, or for free after a rosette. Nowhere is safe.
    Jewels,
    /// Three dice, with pieces that pile up and move together.
    Stacks,
    /// Stacks with four dice, and a throw that can be shared among pieces.
    Split,
    /// A longer path with no safe rosettes, and three dice on which no marks scores 4.
    Masters,
    /// Five pieces on the Masters path. Nowhere is safe, and a capture gives another throw.
    Blitz,
    /// Five pieces on the long Egyptian board.
    Aseb,
}

const FINKEL: Options = Options {
    path: Path::Bell,
    dice: Dice::Four,
    pieces: 7,
    entry: Entry::Any,
    finish: Finish::Off,
    safe: true,
    rosette: Rosette::Again,
    capture: Capture::None,
    stacks: false,
    split: false,
    stakes: Stakes::USUAL,
};

const JEWELS: Options = Options {
    dice: Dice::Bell,
    entry: Entry::Five,
    safe: false,
    rosette: Rosette::Enter,
    ..FINKEL
};

impl Preset {
    /// Every preset, with the classic game first.
    pub const ALL: [Preset; 8] = [
        Preset::Finkel,
        Preset::Bell,
        Preset::Jewels,
        Preset::Stacks,
        Preset::Split,
        Preset::Masters,
        Preset::Blitz,
        Preset::Aseb,
    ];

    /// The preset's name in a rules string, such as `finkel`.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Finkel => "finkel",
            Preset::Bell => "bell",
            Preset::Jewels => "jewels",
            Preset::Stacks => "stacks",
            Preset::Split => "split",
            Preset::Masters => "masters",
            Preset::Blitz => "blitz",
            Preset::Aseb => "aseb",
        }
    }

    /// The options that the preset stands for.
    pub const fn options(self) -> Options {
        match self {
            Preset::Finkel => FINKEL,
            Preset::Bell => Options {
                finish: Finish::Last,
                rosette: Rosette::Fine,
                ..JEWELS
            },
            Preset::Jewels => JEWELS,
            Preset::Stacks => Options {
                dice: Dice::Three,
                finish: Finish::Last,
                stacks: true,
                ..FINKEL
            },
            Preset::Split => Options {
                finish: Finish::Last,
                stacks: true,
                split: true,
                ..FINKEL
            },
            Preset::Masters => Options {
                path: Path::Masters,
                dice: Dice::Masters,
                safe: false,
                ..FINKEL
            },
            Preset::Blitz => Options {
                path: Path::Masters,
                pieces: 5,
                safe: false,
                capture: Capture::Again,
                ..FINKEL
            },
            Preset::Aseb => Options {
                path: Path::Aseb,
                pieces: 5,
                ..FINKEL
            },
        }
    }
}
