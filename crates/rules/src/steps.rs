use core::ops::{BitAnd, BitOr, Not};

/// A piece's place along its owner's path, from 1.
pub type Step = u8;

/// The step of a piece that has not entered.
pub const WAITING: Step = 0;

/// A set of steps: bit `n` is step `n`. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steps(pub u32);

impl Steps {
    /// The empty set.
    pub const NONE: Steps = Steps(0);

    /// The set of just `step`, which must be below 32.
    #[inline]
    pub const fn only(step: Step) -> Steps {
        Steps(1 << step)
    }

    /// Every step from 0 to `last`.
    #[inline]
    pub const fn through(last: Step) -> Steps {
        Steps(u32::MAX >> (31 - last))
    }

    /// Whether `step` is in the set.
    #[inline]
    pub const fn contains(self, step: Step) -> bool {
        step < 32 && self.0 >> step & 1 == 1
    }

    /// Without its `count` lowest steps, which are at most six. The rests are worked out without
    /// waiting for `count`.
    #[inline]
    pub(crate) fn without_lowest(self, count: usize) -> Steps {
        let mut rests = [self.0; 8];
        for dropped in 1..7 {
            rests[dropped] = rests[dropped - 1] & rests[dropped - 1].wrapping_sub(1);
        }
        Steps(rests[count & 7])
    }

    /// Whether the set has no steps.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as Step);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Steps {}

impl FromIterator<Step> for Steps {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Steps {
        steps
            .into_iter()
            .fold(Steps::NONE, |set, step| set | Steps::only(step))
    }
}

impl BitAnd for Steps {
    type Output = Steps;

    #[inline]
    fn bitand(self, other: Steps) -> Steps {
        Steps(self.0 & other.0)
    }
}

impl BitOr for Steps {
    type Output = Steps;

    #[inline]
    fn bitor(self, other: Steps) -> Steps {
        Steps(self.0 | other.0)
    }
}

impl Not for Steps {
    type Output = Steps;

    #[inline]
    fn not(self) -> Steps {
        Steps(!self.0)
    }
}
