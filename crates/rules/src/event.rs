use crate::{Part, Side, Step};

/// Something that a move brings about. Animation, sound and words all follow from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        side: Side,
        part: Part,
    },
    /// `count` of `owner`'s pieces go back to wait, from their own `step`.
    Captured {
        owner: Side,
        step: Step,
        count: u8,
    },
    Finished {
        side: Side,
        count: u8,
    },
    Fined {
        payer: Side,
    },
    Passed {
        side: Side,
    },
    ThrowsAgain {
        side: Side,
        reason: AgainFor,
    },
    Won {
        side: Side,
    },
}

/// What earned another throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgainFor {
    Rosette,
    Capture,
    /// Bell's dice give another after every throw but 0.
    Throw,
}
