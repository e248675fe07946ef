use crate::{Step, Steps, WAITING};

/// Where one side's pieces are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pieces {
    /// The count on each step in binary, a mask to a digit. Without stacks only the first is used.
    digits: [u32; 3],
    waiting: u8,
    finished: u8,
}

impl Pieces {
    /// A side with one piece on each of `steps`, which are on the board.
    #[inline]
    pub const fn new(waiting: u8, steps: Steps, finished: u8) -> Pieces {
        Pieces { digits: [steps.0 & !1, 0, 0], waiting, finished }
    }

    #[inline]
    pub const fn waiting(&self) -> u8 {
        self.waiting
    }

    #[inline]
    pub const fn finished(&self) -> u8 {
        self.finished
    }

    /// The steps on the board that hold a piece or more.
    #[inline]
    pub const fn on_board(&self) -> Steps {
        Steps(self.digits[0] | self.digits[1] | self.digits[2])
    }

    /// The steps that hold two pieces or more.
    #[inline]
    pub const fn stacked(&self) -> Steps {
        Steps(self.digits[1] | self.digits[2])
    }

    /// The steps that a move could start from, [`WAITING`] included.
    #[inline]
    pub const fn origins(&self) -> Steps {
        Steps(self.on_board().0 | (self.waiting > 0) as u32)
    }

    /// How many pieces stand on `step`, which may be [`WAITING`].
    #[inline]
    pub const fn count(&self, step: Step) -> u8 {
        if step == WAITING {
            return self.waiting;
        }
        let [ones, twos, fours] = self.digits;
        ((ones >> step & 1) | (twos >> step & 1) << 1 | (fours >> step & 1) << 2) as u8
    }

    /// The step of every piece on the board, rising, with a stack's step repeated.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let pieces = *self;
        self.on_board().flat_map(move |step| core::iter::repeat_n(step, pieces.count(step).into()))
    }

    /// The steps of the pieces on the board, added up.
    #[inline]
    pub fn steps_travelled(&self) -> u32 {
        let sum = |mask| Steps(mask).map(u32::from).sum::<u32>();
        sum(self.digits[0]) + 2 * sum(self.digits[1]) + 4 * sum(self.digits[2])
    }

    #[inline]
    pub const fn all_finished(&self) -> bool {
        self.origins().is_empty()
    }

    /// Puts `count` more pieces on `step`, which may be [`WAITING`]. A step holds at most seven.
    #[inline]
    pub fn add(&mut self, step: Step, count: u8) {
        self.set(step, self.count(step) + count);
    }

    #[inline]
    pub(crate) fn remove(&mut self, step: Step, count: u8) {
        self.set(step, self.count(step) - count);
    }

    #[inline]
    pub(crate) fn finish(&mut self, count: u8) {
        self.finished += count;
    }

    #[inline]
    fn set(&mut self, step: Step, count: u8) {
        if step == WAITING {
            self.waiting = count;
            return;
        }
        for (place, digit) in self.digits.iter_mut().enumerate() {
            *digit = *digit & !(1 << step) | u32::from(count >> place & 1) << step;
        }
    }
}
