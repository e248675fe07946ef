use crate::{Step, Steps};

/// A relation between steps. Steps that map to themselves alone, the usual case, cost one `and`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepMap {
    /// The steps that map to themselves alone.
    unchanged: Steps,
    /// The steps that have an entry in `images`.
    others: Steps,
    images: [Steps; 32],
}

impl StepMap {
    pub const EMPTY: StepMap = StepMap {
        unchanged: Steps::NONE,
        others: Steps::NONE,
        images: [Steps::NONE; 32],
    };

    pub fn new(image: impl Fn(Step) -> Steps) -> StepMap {
        let mut map = StepMap::EMPTY;
        for step in 0..32 {
            let steps = image(step);
            if steps == Steps::only(step) {
                map.unchanged = map.unchanged | steps;
            } else if !steps.is_empty() {
                map.others = map.others | Steps::only(step);
                map.images[usize::from(step)] = steps;
            }
        }
        map
    }

    /// Whether every step maps to itself or to nothing.
    #[inline(always)]
    pub fn is_simple(&self) -> bool {
        self.others.is_empty()
    }

    /// The part of the map in which steps map to themselves.
    #[inline(always)]
    pub fn unchanged_only(&self) -> StepMap {
        StepMap {
            unchanged: self.unchanged,
            ..StepMap::EMPTY
        }
    }

    #[inline]
    pub fn apply(&self, steps: Steps) -> Steps {
        let mut all = steps & self.unchanged;
        for step in steps & self.others {
            all = all | self.images[usize::from(step)];
        }
        all
    }
}
