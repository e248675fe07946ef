use crate::{Capture, Dice, Entry, Finish, Options, Path, Rosette, Stakes};

/// A rule set with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Finkel,
    Bell,
    Jewels,
    Stacks,
    Split,
    Masters,
    Blitz,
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
